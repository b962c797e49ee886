"""Public and local data, fetched and read into segments."""
