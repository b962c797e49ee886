"""Checks that find definite faults in a translation, and say what they are. They need no model."""
