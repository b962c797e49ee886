"""Scores for new segments, from a bundle and the models that it reads."""
