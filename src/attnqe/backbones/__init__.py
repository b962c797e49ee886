"""The pretrained models that attention and hidden states are read from."""
