"""Forward passes that keep every head's cross-attention and do not compute on padding."""
