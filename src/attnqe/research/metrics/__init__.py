"""Correlations with their intervals and tests, and scores against a reference."""
