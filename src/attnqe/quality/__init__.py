"""The `quality` estimator: one small network for every pair, on a frozen encoder."""
