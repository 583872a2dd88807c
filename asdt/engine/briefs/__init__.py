"""Writes a step's brief: gathers its inputs, builds its sections and fits them to the budget."""
