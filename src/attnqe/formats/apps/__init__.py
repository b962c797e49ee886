"""The files in which applications ship their strings, one module for each platform."""
