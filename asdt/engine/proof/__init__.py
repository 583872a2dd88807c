"""Runs a change's tests with and without the change. It needs no model."""
