"""A delivery: spec, plan, build, recovery and review."""
