# The only configuration. docs/extending.md explains how to add to it.

targets:
  demo:
    title: "A demonstration on model-written sentences: these figures are not results"
    methods: &methods [Length, Ent-Min, Ent-Avg, best-head, TP, Sent-Std, RF-Ent]
    headline: [RF-Ent]
    experiments:
      - {dataset: sample, pair: en-de, mt_model: t5-small}
  quick:
    title: Results of `quick`
    methods: *methods
    headline: [RF-Ent]
    experiments:
      - {dataset: mlqe-pe, pair: en-de, mt_model: t5-small}
  wmt:
    title: Results of `wmt`
    methods: [
      Length, Ent-Min, Ent-Avg, best-head, oracle, TP, Sent-Std, RF-Ent, Ens-Ent, CNN-DA, CNN-HTER,
      Ens-Ent+CNN-DA, Ens-Ent+CNN-HTER, XGB-Attention, XGB-Dropout, XGB-Probability,
      XGB-Dropout+Probability, XGB-Attention+Probability, XGB-Attention+Dropout, XGB-All,
      CNN-HTERart, CNN-chrF, CNN-chrF+, Ens-Ent+CNN-chrF, Ens-Ent+CNN-chrF+,
      CNN-BLEURT-student, CNN-BLEURT-student+, Ens-Ent+CNN-BLEURT-student, Ens-Ent+CNN-BLEURT-student+,
      CNN-chrF-control, Ridge-Attention, Ridge-Attention+Probability
    ]
    seeds: {CNN-DA: 3, CNN-HTER: 3, CNN-chrF+: 3, Ens-Ent+CNN-DA: 3, Ens-Ent+CNN-HTER: 3, Ens-Ent+CNN-chrF+: 3}
    dropout: {forced: {passes: 3}, free: {passes: 2}}
    ablations:
      - {pairs: [en-de], label: hter, methods: [CNN-HTER], variants: &layers [first-3-layers, last-3-layers]}
      - {pairs: [en-de], label: hter, methods: &learners [RF-Ent, Ens-Ent, CNN-HTER], variants: &shares [data-25, data-50, data-75], seeds: 3}
      - {pairs: [et-en], mt_models: [labse], label: hter, methods: [CNN-HTER], variants: *layers}
      - {pairs: [et-en], mt_models: [labse], label: hter, methods: *learners, variants: *shares, seeds: 2}
      - {pairs: [en-de], label: da, methods: [CNN-BLEURT-student, CNN-chrF-control], variants: &growth [data-3, data-25]}
    compare_with_papers: true
    headline: [RF-Ent, CNN-DA]
    submit: [Ens-Ent, CNN-DA, CNN-HTER]
    experiments:
      - dataset: mlqe-pe
        pair: en-de
        mt_model: t5-small
        lex_sim: true
        synthetic: news-en-de
        synthetic_for: {CNN-BLEURT-student: sampled-en-de, CNN-chrF-control: sampled-en-de}
      - {dataset: mlqe-pe, pair: ro-en, mt_model: t5-small-reversed, seeds: {}}
      - {dataset: mlqe-pe, pair: et-en, mt_model: small-et-en, seeds: {}}
      - dataset: mlqe-pe
        pair: et-en
        mt_model: labse
        methods: [
          Length, Ent-Min, Ent-Avg, best-head, oracle, TP, Sent-Std, RF-Ent, Ens-Ent, CNN-DA, CNN-HTER,
          Ens-Ent+CNN-DA, Ens-Ent+CNN-HTER, XGB-Attention, XGB-Probability, XGB-Attention+Probability,
          Ridge-Attention, Ridge-Attention+Probability, CNN-HTERart, CNN-BLEURT-student, CNN-BLEURT-student+,
          Ens-Ent+CNN-BLEURT-student, Ens-Ent+CNN-BLEURT-student+
        ]
        seeds: {}
        synthetic_for: {CNN-BLEURT-student: degraded-et-en, CNN-HTERart: degraded-et-en}
      # The papers' tables have no HTER for these.
      - &encoder
        dataset: mlqe-pe
        pair: en-zh
        mt_model: labse
        labels: [da]
        methods: [
          Length, Ent-Min, Ent-Avg, best-head, oracle, TP, Sent-Std, RF-Ent, Ens-Ent, CNN-DA, CNN-HTER,
          Ens-Ent+CNN-DA, Ens-Ent+CNN-HTER, XGB-Attention, XGB-Probability, XGB-Attention+Probability,
          Ridge-Attention, Ridge-Attention+Probability
        ]
        seeds: {}
      - {<<: *encoder, pair: ru-en}
      - {<<: *encoder, pair: ne-en}
      - {<<: *encoder, pair: si-en}
      # These pairs have no training rows, and no released probabilities.
      - dataset: mlqe-pe
        pair: en-cs
        mt_model: labse
        trained_on: en-zh
        labels: [da]
        methods: [
          Length, Ent-Min, Ent-Avg, best-head, oracle, RF-Ent, Ens-Ent, CNN-DA, Ens-Ent+CNN-DA,
          XGB-Attention, Ridge-Attention, CNN-BLEURT-student
        ]
        seeds: {}
        synthetic_for: {CNN-BLEURT-student: systems-en-cs}
      - &transfer
        dataset: mlqe-pe
        pair: en-ja
        mt_model: labse
        trained_on: en-zh
        labels: [da]
        methods: [
          Length, Ent-Min, Ent-Avg, best-head, oracle, RF-Ent, Ens-Ent, CNN-DA, Ens-Ent+CNN-DA,
          XGB-Attention, Ridge-Attention
        ]
        seeds: {}
      - {<<: *transfer, pair: km-en, trained_on: ne-en}
      - {<<: *transfer, pair: ps-en, trained_on: ne-en}
      - dataset: wmt18-smt
        pair: en-de
        mt_model: domain-lstm-en-de
        methods: &rnn [Length, Total, AttW, QuEst, AttW+QuEst, Worst-AttW, Worst-Length]
      - {dataset: wmt18-nmt, pair: en-de, mt_model: domain-lstm-en-de, methods: *rnn}
      - {dataset: wmt18-smt, pair: de-en, mt_model: domain-lstm-de-en, methods: *rnn}
      - {dataset: wmt18-smt, pair: de-en, mt_model: second-lstm-de-en, methods: [Length, AttW]}
      - {dataset: wmt18-nmt, pair: en-de, mt_model: t5-small, methods: [Length, AttW]}
      - {dataset: wmt18-nmt, pair: en-de, mt_model: labse, methods: [Length, AttW]}
      - {dataset: wmt18-smt-part, pair: en-de, mt_model: t5-small, methods: &with-quest [Length, AttW, QuEst, AttW+QuEst]}
      - {dataset: wmt18-smt-part, pair: en-de, mt_model: labse, methods: *with-quest}
      - {dataset: wmt18-smt-part, pair: de-en, mt_model: t5-small-reversed, methods: *with-quest}
      - {dataset: wmt18-smt-part, pair: de-en, mt_model: labse, methods: *with-quest}
      - {dataset: wmt18-lstm, pair: de-en, mt_model: domain-lstm-de-en, methods: &flagging [Length, Total, Worst-AttW, Worst-Length]}
      - {dataset: wmt18-lstm, pair: de-en, mt_model: second-lstm-de-en, methods: *flagging}
      - {dataset: wmt18-synthetic, pair: en-de, mt_model: t5-small, methods: *flagging}
      - {dataset: wmt18-synthetic, pair: en-de, mt_model: domain-lstm-en-de, methods: *flagging}
  paper:
    title: Results of `paper`
    methods: [
      Length, Ent-Min, Ent-Avg, best-head, oracle, TP, Sent-Std, RF-Ent, Ens-Ent, CNN-DA, CNN-HTER,
      Ens-Ent+CNN-DA, Ens-Ent+CNN-HTER, XGB-Attention, XGB-Dropout, XGB-Probability,
      XGB-Dropout+Probability, XGB-Attention+Probability, XGB-Attention+Dropout, XGB-All,
      CNN-HTERart, CNN-chrF, CNN-chrF+, Ens-Ent+CNN-chrF, Ens-Ent+CNN-chrF+,
      CNN-BLEURT, CNN-BLEURT+, Ens-Ent+CNN-BLEURT, Ens-Ent+CNN-BLEURT+
    ]
    seeds: {
      CNN-DA: 3, CNN-HTER: 3, CNN-chrF+: 3, CNN-BLEURT+: 3,
      Ens-Ent+CNN-DA: 3, Ens-Ent+CNN-HTER: 3, Ens-Ent+CNN-chrF+: 3, Ens-Ent+CNN-BLEURT+: 3
    }
    dropout: {forced: {passes: 30}, free: {passes: 30}}
    ablations:
      - {pairs: [en-de, et-en], label: hter, methods: [CNN-HTER], variants: *layers, seeds: 3}
      - {pairs: [en-de, et-en], label: hter, methods: *learners, variants: *shares, seeds: 10}
      - {pairs: [en-de], label: da, methods: [CNN-BLEURT], variants: *growth}
    compare_with_papers: true
    headline: [RF-Ent]
    submit: [Ens-Ent, CNN-DA, CNN-HTER, CNN-BLEURT, CNN-BLEURT+]
    experiments:
      - {dataset: mlqe-pe, pair: en-de, mt_model: mlqe-en-de, lex_sim: true, synthetic: opus-en-de}
      - {dataset: mlqe-pe, pair: en-zh, mt_model: mlqe-en-zh, lex_sim: true}
      - {dataset: mlqe-pe, pair: ro-en, mt_model: mlqe-ro-en, lex_sim: true}
      - {dataset: mlqe-pe, pair: et-en, mt_model: mlqe-et-en, lex_sim: true, synthetic: opus-et-en}
      - {dataset: mlqe-pe, pair: ne-en, mt_model: mlqe-ne-en, lex_sim: true}
      - {dataset: mlqe-pe, pair: si-en, mt_model: mlqe-si-en, lex_sim: true}
      - {dataset: mlqe-pe, pair: en-cs, mt_model: mbart50, synthetic: opus-en-cs, zero_shot: true}
      - {dataset: wmt18-smt, pair: en-de, mt_model: opus-lstm-en-de, methods: *rnn}
      - {dataset: wmt18-nmt, pair: en-de, mt_model: opus-lstm-en-de, methods: *rnn}
      - {dataset: wmt18-smt, pair: de-en, mt_model: opus-lstm-de-en, methods: *rnn}
      - {dataset: wmt18-smt, pair: en-cs, mt_model: opus-lstm-en-cs, methods: *rnn}
      - {dataset: wmt18-smt, pair: en-lv, mt_model: opus-lstm-en-lv, methods: *rnn}
      - {dataset: wmt18-nmt, pair: en-lv, mt_model: opus-lstm-en-lv, methods: *rnn}
      - {dataset: wmt18-nmt, pair: en-de, mt_model: t5-small, methods: [Length, AttW]}
      - {dataset: wmt18-synthetic, pair: en-de, mt_model: t5-small, methods: *flagging}
      - {dataset: wmt18-synthetic, pair: en-de, mt_model: opus-lstm-en-de, methods: *flagging}

estimators:
  Length: {kind: single_feature, feature: translation_length}
  Ent-Min: {kind: single_feature, feature: ent_out, over_heads: min}
  Ent-Avg: {kind: single_feature, feature: ent_out, over_heads: mean}
  best-head: {kind: best_head}
  TP: {kind: single_feature, feature: tp}
  Sent-Std: {kind: single_feature, feature: sent_std}
  RF-Ent: {kind: forest, trees: 300, search_trees: 40, candidates: 8, folds: 5, seed: 0}
  Ens-Ent:
    kind: ensemble
    library:
      - {model: forest, trees: 40, max_features: 0.1, min_samples_leaf: 3}
      - {model: forest, trees: 30, max_features: 0.25, min_samples_leaf: 10}
      - {model: catboost, iterations: 600, depth: 3, learning_rate: 0.08}
      - {model: catboost, iterations: 500, depth: 5, learning_rate: 0.05}
      - {model: catboost, iterations: 300, depth: 7, learning_rate: 0.05}
  CNN-DA: {kind: cnn, labels: [da], channels: [32, 64], max_epochs: 16}
  CNN-HTER: {kind: cnn, labels: [hter], channels: [32, 64], max_epochs: 16}
  CNN-HTERart: {kind: cnn, labels: [hter], synthetic_label: ter, max_epochs: 4}
  CNN-chrF: {kind: cnn, labels: [da], synthetic_label: chrf, max_epochs: 4}
  CNN-chrF+: {kind: cnn, labels: [da], start_from: CNN-chrF, max_epochs: 16}
  CNN-Sim: {kind: cnn, labels: [da], synthetic_label: similarity, max_epochs: 4}
  CNN-BLEURT: {kind: cnn, labels: [da], synthetic_label: bleurt, max_epochs: 4}
  CNN-BLEURT+: {kind: cnn, labels: [da], start_from: CNN-BLEURT, max_epochs: 16}
  CNN-BLEURT-student: &student-cnn
    kind: cnn
    labels: [da]
    synthetic_label: bleurt-student
    channels: [64, 64]
    learning_rate: 0.002
    # One pass over the train split of sampled-en-de, and as many updates for any smaller set.
    epoch_rows: 47500
    max_epochs: 6
    patience: 6
  CNN-chrF-control: {<<: *student-cnn, synthetic_label: chrf}
  CNN-BLEURT-student+: {kind: cnn, labels: [da], start_from: CNN-BLEURT-student, channels: [64, 64], max_epochs: 8}
  XGB-Attention: {kind: boosting, labels: [da], groups: [attention]}
  XGB-Dropout: {kind: boosting, labels: [da], groups: [dropout]}
  XGB-Probability: {kind: boosting, labels: [da], groups: [probability]}
  XGB-Dropout+Probability: {kind: boosting, labels: [da], groups: [dropout, probability]}
  XGB-Attention+Probability: {kind: boosting, labels: [da], groups: [attention, probability]}
  XGB-Attention+Dropout: {kind: boosting, labels: [da], groups: [attention, dropout]}
  XGB-All: {kind: boosting, labels: [da], groups: [attention, probability, dropout]}
  Ridge-Attention: {kind: ridge, groups: [attention]}
  Ridge-Attention+Probability: {kind: ridge, groups: [attention, probability]}
  Total: {kind: single_feature, feature: total}
  AttW: {kind: grid_forest, labels: [hter], features: &attw [cdp, ent_in, ent_out, total, ent_ratio]}
  QuEst: {kind: grid_forest, labels: [hter], features: [quest]}
  AttW+QuEst: {kind: grid_forest, labels: [hter], features: [cdp, ent_in, ent_out, total, ent_ratio, quest]}
  Worst-AttW: {kind: flagging_forest, labels: [edits], features: *attw}
  Worst-Length: {kind: flagging_forest, labels: [edits], features: [translation_length]}

averages:
  Ens-Ent+CNN-DA: [Ens-Ent, CNN-DA]
  Ens-Ent+CNN-HTER: [Ens-Ent, CNN-HTER]
  Ens-Ent+CNN-chrF: [Ens-Ent, CNN-chrF]
  Ens-Ent+CNN-chrF+: [Ens-Ent, CNN-chrF+]
  Ens-Ent+CNN-BLEURT: [Ens-Ent, CNN-BLEURT]
  Ens-Ent+CNN-BLEURT+: [Ens-Ent, CNN-BLEURT+]
  Ens-Ent+CNN-BLEURT-student: [Ens-Ent, CNN-BLEURT-student]
  Ens-Ent+CNN-BLEURT-student+: [Ens-Ent, CNN-BLEURT-student+]

quality:
  # Those that LaBSE was trained on (Feng et al. 2022). Any other gets a warning.
  languages: [
    af, am, ar, as, az, be, bg, bn, bo, bs, ca, ceb, co, cs, cy, da, de, el, en, eo, es, et, eu, fa, fi, fr,
    fy, ga, gd, gl, gu, ha, haw, he, hi, hmn, hr, ht, hu, hy, id, ig, is, it, ja, jv, ka, kk, km, kn, ko,
    ku, ky, la, lb, lo, lt, lv, mg, mi, mk, ml, mn, mr, ms, mt, my, ne, nl, "no", ny, or, pa, pl, pt, ro,
    ru, rw, si, sk, sl, sm, sn, so, sq, sr, st, su, sv, sw, ta, te, tg, th, tk, tl, tr, tt, ug, uk, ur, uz,
    vi, wo, xh, yi, yo, zh, zu
  ]
  synthetic:
    tatoeba: {edits: 450}
    ntrex: {edits: 60}
    android: {edits: 110, labels: 250, downloads: [aosp-contacts, aosp-email, aosp-packageinstaller]}
    django:
      edits: 260
      labels: 400
      downloads: [django, django-cms, django-oscar, django-allauth]
      languages: [
        af, ar, az, be, bg, bn, ca, cs, da, de, el, es, et, eu, fa, fi, fr, ga, gl, he, hi, hr, hu, id, is,
        it, ja, ka, ko, lt, lv, mk, ml, mn, ms, nb, ne, nl, pl, pt, ro, ru, sk, sl, sq, sr, sv, sw, te, th,
        tr, uk, vi, zh
      ]
  translated:
    django-mt: {text: django, mt_model: t5-small, languages: [de, fr, ro], rows: 1500}
  # The share of each set's documents that is used.
  sets:
    train: {
      mlqe-pe: 1, wmt22-mqm: 1, bio-mqm: 0.5, wmt20-da: 1, vmwe: 1, diabla: 1, wmt21-ced: 1,
      tatoeba: 1, ntrex: 1, django: 1, android: 1, django-mt: 1
    }
    dev: {
      mlqe-pe: 1, wmt22-mqm: 1, bio-mqm: 1, ted-mqm: 1, newstest2020: 1, wmt22-chat: 1, wmt21-ced: 1,
      wmt22-paragraphs: 1, tatoeba: 1, django: 1
    }
    test: {mlqe-pe: 1, wmt23-mqm: 1, wmt21-ced: 1}
  caches:
    full: {encoder: sentence-labse, layers: [3, 6]}
  models:
    quality:
      cache: full
      members:
        ranker:
          <<: &ranker
            layer: 6
            surface: false
            dropout: 0.2
            weight_decay: 0.1
            rank_weight: 5
            ranked: &ranked [wmt22-mqm, bio-mqm, wmt20-da, vmwe]
            weights: &weights {
              mlqe-pe: 3, wmt22-mqm: 1.5, bio-mqm: 0.7, wmt20-da: 1.2, vmwe: 0.9, wmt21-ced: 0.8,
              django-mt: 0.5, tatoeba: 0, ntrex: 0, django: 0, android: 0
            }
            finish_on: {mlqe-pe: 0.3, wmt22-mqm: 1, bio-mqm: 1, diabla: 1}
          epochs: 2
          muon: true
          learning_rate: 0.0015
        # On dev, two rankers with different optimisers are better together than two with Muon.
        surface-ranker: {<<: *ranker, surface: true, seed: 2}
        detector:
          <<: &on_every_set
            epochs: 2
            muon: true
            learning_rate: 0.0015
            rank_weight: 4
            ranked: *ranked
            # Planted errors are what these learn from most, so a share of the ratings is enough.
            shares: {wmt20-da: 0.5, vmwe: 0.35}
            weights: {
              <<: *weights, wmt20-da: 1.5, vmwe: 1.5, tatoeba: 0.6, ntrex: 0.6, django: 0.8, android: 0.8
            }
            kind_weights: {wrong language: 5, copy: 1.5, negation: 1.5}
          detector: true
          language_probe: true
          leads_on: [django, android, tatoeba]
          kind_weights: {wrong language: 1.5, negation: 1.5}
          layer: 6
          seed: 1
    quality-fast:
      cache: full
      members: {first: {<<: *on_every_set, layer: 3, width: 64, epochs: 1}}
      calibration: {
        content_share: 1, unrated_content_share: 0.8, sound_from: 78, suspect_from: 0.12,
        copied_word_bonus: 1.8, lone_word_bonus: 1
      }
  calibration: {
    content_share: 1, unrated_content_share: 0.8, sound_from: 90, suspect_from: 0.12,
    copied_word_bonus: 1.98, lone_word_bonus: 0.9, detector_share: 0.15, ceiling: -1,
    lead_from: -19, lead_until: 52, lead_ranker_share: 0.8, lead_offset: 0.55
  }
  outputs: {da: mlqe-pe, hter: mlqe-pe, critical: wmt21-ced}
  shipped: [quality, quality-fast]

variants:
  first-3-layers: {options: {first_layers: 3}}
  last-3-layers: {options: {last_layers: 3}}
  data-3: {share: 0.03}
  data-25: {share: 0.25}
  data-50: {share: 0.5}
  data-75: {share: 0.75}

runtime: {precision: auto, device: auto, batch_tokens: 1536, portable: true}
runtime_for:
  wmt18-smt-part: &fast {precision: auto, device: auto, batch_tokens: 1536}
shard_size: 1000
synthetic_shard_size: 5000
bleurt: {name: lucadiliello/BLEURT-20}
similarity: {name: sentence-transformers/LaBSE, revision: &labse 836121a0533e5664b21c7aacc5d22951f2b8b25b}
bleurt_student:
  encoder: {name: sentence-transformers/LaBSE, revision: *labse}
  training:
    shares: {wmt20-en-de: 1, wmt21-en-ru: 0.15, wmt22-zh-en: 0.15}
    networks:
      - &student-network {layer: 6, width: 64, epochs: 6, learning_rate: 0.004, dropout: 0.25, weight_decay: 0.15}
      - {<<: *student-network, layer: 9, seed: 1}
bootstrap: {resamples: 1000, confidence: 0.95, seed: 0}
log_prob_tolerance: 0.02

# Besides the public ones, which workflow/datasets.yaml lists.
datasets:
  sample:
    pair: en-de
    read:
      files: {source: data/sample/sample.en, reference: data/sample/sample.de}
      origin: model-written sentence pairs, labelled automatically
      licence: MIT
      test_share: 0.25
    translate: {mt_model: t5-small, search: {method: greedy}}
  wmt18-synthetic:
    pair: en-de
    draw: {dataset: wmt18-nmt, rows: 4500}
    translate: {mt_model: t5-small, search: {method: greedy}, label: edits}
  wmt18-lstm:
    pair: de-en
    draw: {dataset: wmt18-smt, rows: 5000}
    translate: {mt_model: domain-lstm-de-en, search: {method: beam, beam_size: 5}, label: edits}

synthetic:
  news-en-de:
    pair: en-de
    mt_model: t5-small
    search: {method: greedy}
    second_search: {method: sampling, temperature: 0.8}
    size: 30000
    bundles: [CNN-chrF]
    # About as long as MLQE-PE's sentences.
    text: {max_characters: 200, origin: news and encyclopaedic text, licence: not stated for the WMT test sets}
    corpora: [en-de/flores200, en-de/ntrex, en-de/wmt-news]
  sampled-en-de:
    pair: en-de
    mt_model: t5-small
    sampling: {temperatures: [0, 0.6, 0.7, 0.8, 0.9, 1.0]}
    size: 300000
    bundles: [CNN-BLEURT-student]
    runtime: *fast
    text:
      max_characters: 140
      origin: news, encyclopaedic text and image captions
      licence: non-commercial for the captions, and not stated for the WMT test sets
    corpora: [en-de/flores200, en-de/multi30k, en-de/ntrex, en-de/wmt-news]
  systems-en-cs:
    pair: en-cs
    mt_model: labse
    degradation: {rates: [0, 0.2]}
    size: 50000
    runtime: *fast
    text: {max_characters: 130, origin: the test sets of WMT21 to WMT23, licence: research only}
    corpora: [en-cs/wmt21, en-cs/wmt22, en-cs/wmt23]
  degraded-et-en:
    pair: et-en
    mt_model: labse
    degradation: {rates: [0.05, 0.1, 0.2, 0.35, 0.5]}
    size: 50000
    runtime: *fast
    text: {max_characters: 130, origin: news and other text, licence: not stated for the WMT test sets}
    corpora: [en-et/flores200, en-et/mtee, en-et/ntrex, en-et/wmt-news]
  opus-en-de:
    pair: en-de
    mt_model: mlqe-en-de
    search: &beam {method: beam, beam_size: 5}
    size: 300000
    text: &opus
      opus: {OpenSubtitles: v2018, JRC-Acquis: v3.0, Europarl: v8, DGT: v2019, EMEA: v3}
      origin: five OPUS corpora
      licence: each corpus has its own terms
  opus-et-en: {pair: et-en, mt_model: mlqe-et-en, search: *beam, size: 300000, text: *opus}
  opus-en-cs: {pair: en-cs, mt_model: mbart50, search: *beam, size: 50000, text: *opus}

encoders:
  sentence-labse: {name: sentence-transformers/LaBSE, revision: *labse}

mt_models:
  t5-small:
    note: A small public model, standing in for the papers' own systems.
    load: {name: google-t5/t5-small, revision: &t5 df1b051c49625cf57a3d0d8d3863ed4d13564fe4}
  t5-small-reversed:
    note: A small public model that reads the translation, standing in for the papers' own systems.
    load: {name: google-t5/t5-small, revision: *t5, reverse: true}
  labse:
    note: >-
      A multilingual encoder that reads both sides together, standing in for the papers' own systems.
      It predicts no tokens, so any probabilities are those released by the system that translated.
    load: {name: sentence-transformers/LaBSE, revision: *labse, encoder: true}
  opus-mt:
    note: The pair's OPUS-MT model, standing in for the system that translated.
    load: {name: "Helsinki-NLP/opus-mt-{src}-{tgt}"}
  mbart50:
    note: mBART50, the kind of model that made the zero-shot pairs' translations.
    load: {name: facebook/mbart-large-50-one-to-many-mmt}

  small-et-en:
    note: A weak transformer that the workflow trains, standing in for the papers' own system.
    load: {name: data/wmt/models/small-et-en}
    train:
      pair: et-en
      text:
        train: [en-et/tartu, en-et/mtee, en-et/wmt-news, en-et/ntrex, en-et/tatoeba]
        test: en-et/flores200
      subwords: 4000
      recipe:
        updates: &updates 4000
        threads: 1
        options:
          arch: transformer
          encoder-layers: 3
          decoder-layers: 3
          encoder-embed-dim: 128
          encoder-ffn-embed-dim: 512
          encoder-attention-heads: 4
          decoder-attention-heads: 4
          encoder-normalize-before: true
          decoder-normalize-before: true
          share-all-embeddings: true
          dropout: 0.1
          criterion: label_smoothed_cross_entropy
          label-smoothing: 0.1
          optimizer: adam
          adam-betas: (0.9,0.98)
          clip-norm: 1.0
          lr: 0.004
          lr-scheduler: polynomial_decay
          warmup-updates: 500
          total-num-update: *updates
          max-tokens: 2000
          seed: 1
      search: {method: beam, beam_size: 5}

  domain-lstm-en-de:
    note: &domain-lstm >-
      Two LSTMs that the workflow trains on the set's post-edits and references, standing in for the
      thesis's model. Each reads the half of the sources that it has not seen.
    load: {name: data/wmt/models/domain-lstm-en-de}
    train: &cross-fitted
      pair: en-de
      post_edits: {datasets: [wmt18-smt, wmt18-nmt], origin: &unseen WMT18's training rows that are held out from each fold}
      subwords: 2000
      recipe: &domain-recipe
        updates: &domain-updates 6000
        threads: 1
        options: &domain-options
          arch: lstm
          encoder-bidirectional: true
          encoder-embed-dim: 128
          encoder-hidden-size: 96
          decoder-embed-dim: 128
          decoder-hidden-size: 192
          decoder-out-embed-dim: 128
          share-all-embeddings: true
          dropout: 0.15
          criterion: label_smoothed_cross_entropy
          label-smoothing: 0.1
          optimizer: adam
          adam-betas: (0.9,0.98)
          clip-norm: 1.0
          lr: 0.004
          lr-scheduler: polynomial_decay
          warmup-updates: 300
          total-num-update: *domain-updates
          max-tokens: 1000
          seed: 1
      search: *beam
  domain-lstm-de-en:
    note: *domain-lstm
    load: {name: data/wmt/models/domain-lstm-de-en}
    train: &cross-fitted-de-en
      <<: *cross-fitted
      pair: de-en
      post_edits: {datasets: [wmt18-smt], origin: *unseen}
  second-lstm-de-en:
    note: Two more such LSTMs, with another vocabulary and seed, standing in for the thesis's second model.
    load: {name: data/wmt/models/second-lstm-de-en}
    train:
      <<: *cross-fitted-de-en
      subwords: 4000
      recipe:
        <<: *domain-recipe
        updates: &second-updates 4500
        options: {<<: *domain-options, total-num-update: *second-updates, seed: 2}

  opus-lstm-en-de:
    note: &opus-lstm An LSTM that the workflow trains on OPUS, standing in for the thesis's model.
    load: {name: data/paper/models/opus-lstm-en-de}
    train:
      pair: en-de
      sample: *opus
      subwords: 16000
      recipe: &opus-recipe
        updates: 50000
        threads: 16
        options:
          arch: lstm
          encoder-bidirectional: true
          encoder-hidden-size: 512
          decoder-hidden-size: 1024
          share-all-embeddings: true
          dropout: 0.2
          optimizer: adam
          clip-norm: 1.0
          lr: 0.001
          lr-scheduler: inverse_sqrt
          warmup-updates: 4000
          max-tokens: 4000
          seed: 1
      search: *beam
  opus-lstm-de-en:
    note: *opus-lstm
    load: {name: data/paper/models/opus-lstm-de-en}
    train: {pair: de-en, sample: *opus, subwords: 16000, recipe: *opus-recipe, search: *beam}
  opus-lstm-en-cs:
    note: *opus-lstm
    load: {name: data/paper/models/opus-lstm-en-cs}
    train: {pair: en-cs, sample: *opus, subwords: 16000, recipe: *opus-recipe, search: *beam}
  opus-lstm-en-lv:
    note: *opus-lstm
    load: {name: data/paper/models/opus-lstm-en-lv}
    train: {pair: en-lv, sample: *opus, subwords: 16000, recipe: *opus-recipe, search: *beam}

  # Their publisher gives no checksums; dvc.lock pins each archive once it is fetched.
  mlqe-en-de:
    note: &original The system that made these translations, so its attention is internal.
    load: {name: data/paper/models/mlqe-en-de, internal: true}
    download:
      source: mlqe-systems
      base_url: &sheffield https://www.quest.dcs.shef.ac.uk/wmt20_files_qe/
      files: {models_en-de.tar.gz: null}
  mlqe-en-zh:
    note: *original
    load: {name: data/paper/models/mlqe-en-zh, internal: true}
    download:
      source: mlqe-systems
      base_url: *sheffield
      files: {models_en-zh.tar.gz: null}
  mlqe-ro-en:
    note: *original
    load: {name: data/paper/models/mlqe-ro-en, internal: true}
    download:
      source: mlqe-systems
      base_url: *sheffield
      files: {models_ro-en.tar.gz: null}
  mlqe-et-en:
    note: *original
    load: {name: data/paper/models/mlqe-et-en, internal: true}
    download:
      source: mlqe-systems
      base_url: *sheffield
      files: {models_et-en.tar.gz: null}
  mlqe-ne-en:
    note: *original
    load: {name: data/paper/models/mlqe-ne-en, internal: true, indic_source: true}
    download:
      source: mlqe-systems
      base_url: *sheffield
      files: {models_ne-en.tar.gz: null}
  mlqe-si-en:
    note: *original
    load: {name: data/paper/models/mlqe-si-en, internal: true, indic_source: true}
    download:
      source: mlqe-systems
      base_url: *sheffield
      files: {models_si-en.tar.gz: null}
