"""Runs a project's own test command, and reads what happened to each test.

Start at `run.py`. `table.py` lists the runners, and `calls.py` finds them in a command.
"""
