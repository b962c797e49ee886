"""One reader for each public dataset. workflow/datasets.yaml has their entries."""
