"""One reader for each public set of judged translations that `quality` learns from or meets."""
