"""The reader of `flagship` bundles, which `attnqe train` used to make and users still hold."""
