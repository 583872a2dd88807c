"""Learning from tasks and deliveries, without a model. `memory/lessons.py` stores the lessons."""
