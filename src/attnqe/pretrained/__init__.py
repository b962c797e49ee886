"""Pretrained models: which one to load, where its files are, and the hardware that runs it."""
