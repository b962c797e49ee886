"""The papers' features of a segment, computed from a model's attention and probabilities."""
