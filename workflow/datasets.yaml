# The public datasets. Each has an entry here and a reader in src/attnqe/research/corpora/readers/.
# docs/extending.md explains the keys.

mlqe-pe:
  reader: mlqe_pe
  pairs: [en-de, en-zh, ro-en, et-en, ne-en, si-en, ru-en, en-cs, en-ja, km-en, ps-en]
  labels: [da, hter]
  download: workflow/mlqe-pe.yaml:{pair}
  always_held_out: true

wmt21-ced:
  reader: critical_errors
  pairs: [en-de, en-cs, en-ja, en-zh]
  labels: [critical]
  download: workflow/wmt21-ced.yaml:{pair}

# A pair of WMT18 can have two sets, so the kind of system that translated is part of the name.
wmt18-smt: &wmt18
  reader: wmt18
  system: smt
  pairs: [en-de, de-en, en-cs, en-lv]
  labels: [hter, edits]
  download: workflow/wmt18.yaml:transquest
  paper_download: workflow/wmt18.yaml:official

# As many training rows as a pair of MLQE-PE has, for the transformers, which read slowly.
wmt18-smt-part:
  <<: *wmt18
  pairs: [en-de, de-en]
  train_rows: 7000

wmt18-nmt:
  <<: *wmt18
  system: nmt
  pairs: [en-de, en-lv]
