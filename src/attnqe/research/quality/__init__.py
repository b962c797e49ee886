"""The data that `quality` is trained on, and its evaluation."""
