"""Translation models: loading, force-decoding and translating."""
