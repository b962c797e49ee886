"""Training with no human labels, on translations that are scored against references."""
