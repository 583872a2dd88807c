"""Findings: recognising them, naming them for good, and accepting them."""
