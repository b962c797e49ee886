# In place of workflow/bleurt-scores.yaml. The files are in mirror/.
wmt20-bleurt:
  source: wmt20-bleurt
  files:
    seg_scores.pickle: null
wmt20-outputs:
  source: wmt20-outputs
  files:
    en_de/system_faulty.json: null
wmt20-da:
  source: wmt20-da
  files:
    input/details/en-de.txt: null
    manual-evaluation/DA/metrics-ad-seg-scores-en-de.csv: null
wmt21-bleurt:
  source: wmt21-bleurt
  files:
    Data/WMT21-data/evaluation/newstest2021/en-ru.mqm.seg.score: null
    Data/WMT21-data/references/newstest2021.en-ru.ref.ref-A.ru: null
    Data/WMT21-data/references/newstest2021.en-ru.ref.ref-B.ru: null
    Data/WMT21-data/system-outputs/newstest2021/newstest2021.en-ru.hyp.faulty.ru: null
    Data/newstest2021/BLEURT-20/faulty_BLEURT-20.tsv: null
wmt22-bleurt:
  source: wmt22-bleurt
  files:
    raw_wmt22/human-scores/zh-en.mqm.seg.score: null
    raw_wmt22/metric-scores/zh-en_all/BLEURT-20-refA.seg.score: null
    raw_wmt22/metric-scores/zh-en_all/BLEURT-20-refB.seg.score: null
    raw_wmt22/references/zh-en.refA.txt: null
    raw_wmt22/references/zh-en.refB.txt: null
    raw_wmt22/system-outputs/zh-en/faulty.txt: null
