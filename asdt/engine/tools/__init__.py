"""The tools that a model can call. To add one, add an entry to `MODEL_TOOLS` in `table.py`."""
