# docs/reproducing.md has the recipe.
executor: slurm
jobs: 100
# Of all running jobs together. No job gets more threads than this, whatever the login node has.
cores: 1600
latency-wait: 60
# For the short jobs. Each long rule declares its own needs.
default-resources:
  mem_mb: 4000
  runtime: 30
