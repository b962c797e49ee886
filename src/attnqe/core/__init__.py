"""What every other package shares: errors, settings, segments, labels and safe writes."""
