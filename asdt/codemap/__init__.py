"""The codebase map (languages, symbols, imports and manifests), and `locate`, which finds the files
that a request is likely to touch. Start at `Codebase` in codebase.py.
"""
