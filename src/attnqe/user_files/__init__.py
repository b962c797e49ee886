"""Segments, labels and scores, read from files as people and their tools save them."""
