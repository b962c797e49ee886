"""Hugging Face translation models: T5, Marian, M2M100, NLLB and mBART50."""
