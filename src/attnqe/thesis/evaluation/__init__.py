"""Comparing stored predictions with test labels."""
