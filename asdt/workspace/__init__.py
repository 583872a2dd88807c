"""The repository: its files, commands, git and stacks."""
