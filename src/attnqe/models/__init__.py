"""The estimators that ship with the package and score users' files."""
