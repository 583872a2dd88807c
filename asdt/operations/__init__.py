"""Tasks, plans, deliveries and reviews, which are each made of runs on the engine."""
