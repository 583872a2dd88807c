"""Collects findings from artifacts, and records which ones the user has accepted."""
