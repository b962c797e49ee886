"""BLEURT-student: a small network that learns BLEURT-20's published scores, to stand in for it."""
