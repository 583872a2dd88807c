"""Hooks, plugins, workflows, skills and configuration."""
