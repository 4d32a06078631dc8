"""Reads, cites and audits the `corpus/` folder of a checkout."""
