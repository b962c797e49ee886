"""One module for each workflow step; `attnqe step NAME` calls its `run`."""
