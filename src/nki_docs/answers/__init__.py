"""Answers lookups and questions from the catalog."""
