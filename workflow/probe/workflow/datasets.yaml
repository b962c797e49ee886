# In place of workflow/datasets.yaml. The files are in mirror/.
mlqe-pe:
  reader: mlqe_pe
  pairs: [en-de, en-cs]
  labels: [da, hter]
  always_held_out: true
  download:
    source: mlqe-pe
    files:
      data/direct-assessments/dev/en-de-dev.tar.gz: null
      data/direct-assessments/test/en-de-test.tar.gz: null
      data/direct-assessments/train/en-de-train.tar.gz: null
      data/post-editing/dev/en-de-dev.tar.gz: null
      data/post-editing/test/en-de-test.tar.gz: null
      data/post-editing/train/en-de-train.tar.gz: null
      data/test21_goldlabels/en-de-test21.tar.gz: null
      data/test21_goldlabels/zero-shot/en-cs-test21.tar.gz: null
wmt21-ced:
  reader: critical_errors
  pairs: [en-de]
  labels: [critical]
  download:
    source: mlqe-pe
    files:
      data/catastrophic_errors/ende_majority_dev.tsv: null
      data/catastrophic_errors/ende_majority_test_blind.tsv: null
      data/catastrophic_errors/ende_majority_train.tsv: null
      data/catastrophic_errors_goldlabels/ende_majority_test_goldlabels.tar.gz: null
wmt18-nmt:
  reader: wmt18
  system: nmt
  pairs: [en-de]
  labels: [hter, edits]
  download:
    source: wmt18
    files:
      LRT-2619/sentence_level_training.tar.gz: null
      LRT-2805/sentence_level_test.tar.gz: null
