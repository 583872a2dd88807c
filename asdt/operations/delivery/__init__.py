"""A delivery: spec, confirmation, build and review."""
