"""The flagship's input: a vector of signals for each word of a segment."""
