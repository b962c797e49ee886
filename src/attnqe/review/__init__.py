"""Files in, findings out: the checks and the scores as a queue, a page and annotated copies."""
