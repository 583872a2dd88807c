"""Tasks, plans and deliveries: compositions of specialists on the one engine."""
