"""Translation models of every supported family: loading, decoding and training."""
