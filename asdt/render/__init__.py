"""Lays out any payload for reading."""
