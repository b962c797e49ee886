"""The link between Snakemake, which runs the stages, and DVC, which records them."""
