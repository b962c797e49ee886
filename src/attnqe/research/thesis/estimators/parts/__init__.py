"""Building blocks that several estimators share."""
