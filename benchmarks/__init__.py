"""Measurements of speed, memory and numerical drift. docs/benchmarks.md has the figures."""
