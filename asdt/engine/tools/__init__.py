"""The tools that a model can call. To add one, add an entry to `_TOOLS` in `table.py`."""
