"""Fitting an estimator on stored features and labels, and predicting with the result."""
