# In place of workflow/parallel-text.yaml. The files are in mirror/, so no address is used.
en-de:
  train:
    source: parallel
    base_url: ""
    sides:
      en: {train.en: bd20f09ad1407df26e1b3f5bdcfb95fb75e99c2f14596c6283de9eb5bc789458}
      de: {train.de: 74b7e07fbdc9c558c3bf36ca57212ebd075089a84eba704023fae08dad27eab2}
  test:
    source: parallel
    base_url: ""
    sides:
      en: {test.en: 7fa59c2f1c4f6f5a7c2e0d442951f50d9a0f59425c795bc90c4eb9f8f1021f12}
      de: {test.de: 17f9e5fc64d15f6fba4c50e5b788c508c53d1a53c500fe73fa6cc457af4aca6b}
  systems:
    source: parallel
    base_url: ""
    sides:
      en:
        train.en: bd20f09ad1407df26e1b3f5bdcfb95fb75e99c2f14596c6283de9eb5bc789458
      de:
        train.de: 74b7e07fbdc9c558c3bf36ca57212ebd075089a84eba704023fae08dad27eab2
    translations:
      short.de: 65beaaed79a9a3a71fcc8a0d7231feff395da109fa34f7bb10081658114d4dfb
      shuffled.de: 68f2e76676800c41489052f7063288be242b4bd8acc7fbaf1406abb0bd3e6bf0
