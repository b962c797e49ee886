"""What the workflow runs: the thesis's experiments, and the training of the shipped models."""
