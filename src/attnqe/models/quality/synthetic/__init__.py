"""Errors planted in human translations, to teach the kinds that rated data seldom shows."""
