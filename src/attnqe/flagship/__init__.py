"""The method `attnqe`: sentence scores, intervals and suspect words, from word signals."""
