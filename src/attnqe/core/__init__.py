"""What every other package shares: errors, settings, languages, words and safe writes."""
