"""Reads and edits the working tree, within a scope."""
