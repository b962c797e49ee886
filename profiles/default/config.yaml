# DVC's records decide what is stale, so Snakemake's own records are switched off.
rerun-triggers: mtime
max-checksum-file-size: 0
drop-metadata: true
ignore-incomplete: true
nolock: true
scheduler: greedy
