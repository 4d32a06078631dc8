"""The stores and their layers. All SQL is here."""
