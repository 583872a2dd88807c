"""Reads, edits, snapshots and restores the working tree, and decides what a model may touch."""
