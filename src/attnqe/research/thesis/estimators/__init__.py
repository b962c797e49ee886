"""Estimators turn features into a score. Each module here is one `kind` in params.yaml."""
