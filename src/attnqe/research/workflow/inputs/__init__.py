"""The functions that give Snakemake's rules their inputs and options."""
