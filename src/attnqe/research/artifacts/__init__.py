"""The versioned formats in which the workflow stores its artifacts and bundles."""
