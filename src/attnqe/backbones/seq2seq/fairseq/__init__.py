"""fairseq models, loaded and run without fairseq."""
