"""Ranks passages for a question: BM25 and vectors, fused."""
