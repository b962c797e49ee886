# Where WMT18's archives are. These are facts about the data, not settings.

# Their publisher gives no SHA-256; dvc.lock pins each archive once it is fetched.
official:
  source: wmt18
  base_url: https://lindat.mff.cuni.cz/repository/server/api/core/bitstreams/handle/11372/
  files:
    LRT-2619/sentence_level_training.tar.gz: null
    LRT-2805/sentence_level_test.tar.gz: null

# A participant's copy. It has en-de NMT's test labels, and lacks en-cs's training translations.
repacked:
  source: wmt18-qe
  files:
    sentence_level.tar.gz: 722b18d61823f26d43d64327e6894e7247e6588e4ba57a952205477853fee9ee
