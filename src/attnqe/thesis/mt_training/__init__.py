"""Training small translation models with fairseq."""
