"""`deliver` and `review`."""

COMMANDS = ()
