"""Arranges any payload as blocks for display, and writes Markdown that is safe to show."""
