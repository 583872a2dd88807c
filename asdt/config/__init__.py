"""Loads YAML files, merges settings, and records which repositories are trusted."""
