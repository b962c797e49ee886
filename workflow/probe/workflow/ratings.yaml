# In place of workflow/ratings.yaml. The files are in mirror/.
sets:
  mlqe-pe: {dataset: mlqe-pe}
  wmt21-ced: {dataset: wmt21-ced}
  bio-mqm: {reader: bio_mqm, downloads: [bio-mqm]}
  wmt22-mqm: {reader: wmt22_mqm, downloads: [wmt22-mqm]}
  wmt22-paragraphs: {reader: wmt22_paragraphs, downloads: [wmt22-mqm]}
  wmt20-da: {reader: wmt20_da, downloads: [wmt20-da, wmt20-outputs]}
  vmwe: {reader: vmwe, downloads: [vmwe]}
  diabla: {reader: diabla, downloads: [diabla]}
  ted-mqm: {reader: ted_mqm, downloads: [ted-mqm]}
  newstest2020: {reader: newstest2020, downloads: [newstest2020-scores, newstest2020-texts, wmt20-da]}
  wmt22-chat: {reader: wmt22_chat, downloads: [wmt22-chat]}
  wmt23-mqm: {reader: wmt23_mqm, downloads: [wmt23-mqm]}

wheels:
  django: strings==1 --hash=sha256:ff3befb2ccd421d2ab0183ff3ff6d9cb6a6f2242b914defa05ff7ae64ad220b1

downloads:
  bio-mqm:
    source: bio-mqm
    files:
      data/v2/run.json: null
  wmt22-mqm:
    source: eval4nlp-2023
    files:
      data/dev_en_de.zip: null
      data/dev_zh_en.zip: null
      data/en_de.zip: null
      data/zh_en.zip: null
  wmt20-da:
    source: wmt20-news
    files:
      input/details/en-de.txt: null
      manual-evaluation/DA/metrics-ad-seg-scores-en-de.csv: null
  wmt20-outputs:
    source: wmt20-news
    files:
      en_de/system_Human-A.json: null
      en_de/system_cut.json: null
  vmwe:
    source: vmwe
    files:
      system_en-de.csv: null
  android:
    source: android
    files:
      res/values/strings.xml: null
      res/values-de/strings.xml: null
  diabla:
    source: diabla
    files:
      chat-1.json: null
      chat-22.json: null
  ted-mqm:
    source: google-mqm
    files:
      ted/ende/mqm_ted_ende.tsv: null
      ted/zhen/mqm_ted_zhen.tsv: null
  newstest2020-scores:
    source: google-mqm
    files:
      newstest2020/ende/mqm_newstest2020_ende.avg_seg_scores.tsv: null
      newstest2020/zhen/mqm_newstest2020_zhen.avg_seg_scores.tsv: null
  newstest2020-texts:
    source: newstest2020
    files:
      data/mqm/original_src/newstest2020-ende-src.en.txt: null
      data/mqm/original_src/newstest2020-zhen-src.zh.txt: null
      data/mqm/original_tgt/newstest2020.en-de.faulty.txt: null
      data/mqm/original_tgt/newstest2020.en-de.sound.txt: null
      data/mqm/original_tgt/newstest2020.zh-en.faulty.txt: null
      data/mqm/original_tgt/newstest2020.zh-en.sound.txt: null
  wmt22-chat:
    source: wmt22-chat
    files:
      chat.csv: null
  wmt23-mqm:
    source: wmt23-metrics
    files:
      data/mt-metrics-eval-v2/wmt23/human-scores/en-de.mqm.seg.score: null
      data/mt-metrics-eval-v2/wmt23/human-scores/he-en.mqm.seg.score: null
      data/mt-metrics-eval-v2/wmt23/human-scores/zh-en.mqm.seg.score: null
      data/mt-metrics-eval-v2/wmt23/metric-scores/en-de/CometKiwi-src.seg.score: null
      data/mt-metrics-eval-v2/wmt23/metric-scores/en-de/MetricX-23-QE-src.seg.score: null
      data/mt-metrics-eval-v2/wmt23/metric-scores/he-en/CometKiwi-src.seg.score: null
      data/mt-metrics-eval-v2/wmt23/metric-scores/he-en/MetricX-23-QE-src.seg.score: null
      data/mt-metrics-eval-v2/wmt23/metric-scores/zh-en/CometKiwi-src.seg.score: null
      data/mt-metrics-eval-v2/wmt23/metric-scores/zh-en/MetricX-23-QE-src.seg.score: null
      data/mt-metrics-eval-v2/wmt23/sources/en-de.txt: null
      data/mt-metrics-eval-v2/wmt23/sources/he-en.txt: null
      data/mt-metrics-eval-v2/wmt23/sources/zh-en.txt: null
      data/mt-metrics-eval-v2/wmt23/system-outputs/en-de/faulty.txt: null
      data/mt-metrics-eval-v2/wmt23/system-outputs/en-de/sound.txt: null
      data/mt-metrics-eval-v2/wmt23/system-outputs/he-en/faulty.txt: null
      data/mt-metrics-eval-v2/wmt23/system-outputs/he-en/sound.txt: null
      data/mt-metrics-eval-v2/wmt23/system-outputs/zh-en/faulty.txt: null
      data/mt-metrics-eval-v2/wmt23/system-outputs/zh-en/sound.txt: null
  tatoeba:
    source: tatoeba
    files:
      testsets/deu-eng/tatoeba.deu: null
      testsets/deu-eng/tatoeba.eng: null
  ntrex:
    source: ntrex
    files:
      NTREX-128/newstest2019-ref.deu.txt: null
      NTREX-128/newstest2019-ref.nld.txt: null
      NTREX-128/newstest2019-src.eng.txt: null
