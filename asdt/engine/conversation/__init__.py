"""A step's conversation with a provider: keeping it inside the window, and resuming it."""
