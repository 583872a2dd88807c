"""Draws lessons from a finished task or delivery, without a model."""
