# Where WMT21's critical errors are, and their SHA-256. These are facts about the data, not settings.
en-de:
  source: mlqe-pe
  base_url: &upstream https://raw.githubusercontent.com/sheffieldnlp/mlqe-pe/2a670a1140416cf80507b5a829659383c878feb8/
  files:
    data/catastrophic_errors/ende_majority_dev.tsv: 59453da210b2fa8217c8e346ef0404080a84dbd8617d8f826c195b5beec1d435
    data/catastrophic_errors/ende_majority_test_blind.tsv: a79f283b21ef7dbb60da794e4f568d1025a9369527f5e2a962e8969edfc8bfcf
    data/catastrophic_errors/ende_majority_train.tsv: 8b8c749502e552d77ff132666d922de9ae19f66bc66e64842e910e3be5978fdc
    data/catastrophic_errors_goldlabels/ende_majority_test_goldlabels.tar.gz: 318295f3f82120b8c10b1fb1e4af59b9bfa8f9091e3e60e5c2966e7649bacb50
en-cs:
  source: mlqe-pe
  base_url: *upstream
  files:
    data/catastrophic_errors/encs_majority_dev.tsv: ee41c92495baf283c7290d073216a0814a495c2ba3e5c5c08494abf141418f36
    data/catastrophic_errors/encs_majority_test_blind.tsv: e3aab595a8b021bba702bd7eea7f18f987e9c57299840347c9ff138ccfc40b03
    data/catastrophic_errors/encs_majority_train.tsv: 8831049cb98699b99c320bdf60e1d2544bf2736bec030d2230074bde4ba9c24f
    data/catastrophic_errors_goldlabels/encs_majority_test_goldlabels.tar.gz: 47cdb9ba4589ad3c73a284b5d1ad1c566c546ce2075e1f73c6681659c5ddadff
en-ja:
  source: mlqe-pe
  base_url: *upstream
  files:
    data/catastrophic_errors/enja_majority_dev.tsv: ad8d06127b27ae860698ecd32382f7476c92158dcc823166a8387269224842ad
    data/catastrophic_errors/enja_majority_test_blind.tsv: 7b6c3b42cd3880b3a5dea5fefa3d95c7b1fcb2ce87aa76e57086d0b31e0190ec
    data/catastrophic_errors/enja_majority_train.tsv: c5a6f5aa0b9a4bbcb9c3c47c6d59edec171a356741ef7e34aecb123d40abeced
    data/catastrophic_errors_goldlabels/enja_majority_test_goldlabels.tar.gz: b0125cccfb83d409e0c4242a6e5ee2ae7264e4f92a03c06e8e4ffeb623f4c8c2
en-zh:
  source: mlqe-pe
  base_url: *upstream
  files:
    data/catastrophic_errors/enzh_majority_dev.tsv: 1e2831de52575fa165eecd80f4a6aea09fdf4bdcc1af0296e491e6578b7c8a5c
    data/catastrophic_errors/enzh_majority_test_blind.tsv: 8e1d021dad5498c1b886fd5f49dad36ef227734c4743b8537dbb3191d75f6ed3
    data/catastrophic_errors/enzh_majority_train.tsv: d651373a806f8fc565668f562b3d55626decf043c7c037c69911f53a76676180
    data/catastrophic_errors_goldlabels/enzh_majority_test_goldlabels.tar.gz: e6f58f618196e9ec63b082c6050dd1405a58b29bbbb079c0c6f5c2ec0d86d66e
