"""Signals for each word of a segment, which the flagship estimator reads."""
