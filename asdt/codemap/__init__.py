"""Maps the code without a model: languages, symbols, imports, manifests and likely files."""
