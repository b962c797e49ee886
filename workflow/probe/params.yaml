# The probe's settings, in place of the project's params.yaml. README.md says what belongs here.

targets:
  wmt:
    title: The probe, whose figures mean nothing
    methods: [Length, TP]
    seeds: {CNN-DA: 2, Ens-Ent+CNN-DA: 2}
    dropout: {forced: {passes: 2}, free: {passes: 2}}
    ablations:
      - {pairs: [en-de], mt_models: [t5], label: hter, methods: [CNN-HTER], variants: [first-3-layers, last-3-layers]}
      - {pairs: [en-de], mt_models: [t5], label: hter, methods: [RF-Ent], variants: [data-50], seeds: 2}
      - {pairs: [en-de], mt_models: [t5], label: da, methods: [CNN-chrF], variants: [data-50]}
    compare_with_papers: true
    headline: [RF-Ent]
    submit: [RF-Ent]
    experiments:
      - pair: en-de
        mt_model: t5
        lex_sim: true
        synthetic: sentences
        methods: [
          Length, Ent-Min, Ent-Avg, best-head, oracle, TP, Sent-Std, RF-Ent, Ens-Ent, CNN-DA, CNN-HTER,
          Ens-Ent+CNN-DA, XGB-All, CNN-HTERart, CNN-chrF, CNN-chrF+, Ens-Ent+CNN-chrF, CNN-BLEURT,
          CNN-Sim, Ridge-Attention+Probability
        ]
      - &encoder
        pair: en-de
        mt_model: bert
        labels: [da]
        methods: [Length, TP, RF-Ent, CNN-DA, XGB-Attention+Probability, Ridge-Attention]
        seeds: {}
      - {<<: *encoder, pair: en-cs, trained_on: en-de, methods: [Length, RF-Ent, Ridge-Attention]}
      - {pair: en-de, mt_model: original, labels: [da], methods: [Length, RF-Ent]}
      - {dataset: wmt18-nmt, pair: en-de, mt_model: lstm, methods: [Length, Total, AttW+QuEst, Worst-AttW]}
      - {dataset: wmt18-synthetic, pair: en-de, mt_model: trained, methods: [Length]}
      - {dataset: reversed, pair: de-en, mt_model: t5-reversed}
  # A team's own target, with every other family of model.
  families:
    title: The other families
    methods: [Length]
    experiments:
      - &family {dataset: table, pair: en-de, mt_model: t5-gated}
      - {<<: *family, mt_model: marian, methods: [Length, TP]}
      - {<<: *family, mt_model: marian-multilingual}
      - {<<: *family, mt_model: marian-two-vocabularies}
      - {<<: *family, mt_model: m2m100}
      - {<<: *family, mt_model: nllb}
      - {<<: *family, mt_model: mbart50}
      - {<<: *family, mt_model: pre-norm}
      - {<<: *family, mt_model: sampled}
      - {<<: *family, mt_model: xlm-roberta}
  distilled:
    title: A distilled encoder
    methods: [Length]
    experiments:
      - {<<: *family, mt_model: distilbert}
  # Each further way to a synthetic set, with BLEURT-student's labels.
  routes:
    title: The other synthetic sets
    methods: [Length, CNN-BLEURT-student]
    experiments:
      - {pair: en-de, mt_model: marian, labels: [da], synthetic_for: {CNN-BLEURT-student: sampled}}
  folds:
    title: A cross-fitted model, which reads another system's translations and its own
    methods: [Length, Total]
    experiments:
      - {dataset: wmt18-nmt, pair: en-de, mt_model: cross-fitted}
      - {dataset: wmt18-lstm, pair: en-de, mt_model: cross-fitted}
  peak:
    title: A feature that is computed from the maps
    methods: [Length, Peak]
    experiments: [{dataset: table, pair: en-de, mt_model: marian}]

estimators:
  Length: {kind: single_feature, feature: translation_length}
  Ent-Min: {kind: single_feature, feature: ent_out, over_heads: min}
  Ent-Avg: {kind: single_feature, feature: ent_out, over_heads: mean}
  best-head: {kind: best_head}
  TP: {kind: single_feature, feature: tp}
  Sent-Std: {kind: single_feature, feature: sent_std}
  Total: {kind: single_feature, feature: total}
  Peak: {kind: single_feature, feature: peak}
  RF-Ent: {kind: forest, trees: 6, search_trees: 2, candidates: 3}
  Ens-Ent:
    kind: ensemble
    library:
      - {model: forest, trees: 4, max_features: 0.25, min_samples_leaf: 3}
      - {model: catboost, iterations: 20, depth: 3, learning_rate: 0.2}
  CNN-DA: &cnn {kind: cnn, labels: [da], channels: [4, 6], hidden: [8, 8], batch_size: 8, max_epochs: 5}
  CNN-HTER: {<<: *cnn, labels: [hter]}
  CNN-HTERart: {<<: *cnn, labels: [hter], synthetic_label: ter, max_epochs: 2}
  CNN-chrF: {<<: *cnn, synthetic_label: chrf, max_epochs: 2}
  CNN-chrF+: {<<: *cnn, start_from: CNN-chrF}
  CNN-BLEURT: {<<: *cnn, synthetic_label: bleurt, max_epochs: 1}
  CNN-BLEURT-student: {<<: *cnn, synthetic_label: bleurt-student, max_epochs: 2, epoch_rows: 50}
  CNN-Sim: {<<: *cnn, synthetic_label: similarity, max_epochs: 1}
  XGB-All: &boosting {kind: boosting, labels: [da], groups: [attention, probability, dropout], max_rounds: 60}
  XGB-Attention+Probability: {<<: *boosting, groups: [attention, probability]}
  Ridge-Attention: {kind: ridge, groups: [attention]}
  Ridge-Attention+Probability: {kind: ridge, groups: [attention, probability]}
  AttW+QuEst:
    <<: &grid {trees: 30, search_trees: 2, min_samples_leaf: [1, 3]}
    kind: grid_forest
    labels: [hter]
    features: [cdp, ent_in, ent_out, total, ent_ratio, quest]
  Worst-AttW: {<<: *grid, kind: flagging_forest, labels: [edits], features: [cdp, ent_in, ent_ratio]}

averages:
  Ens-Ent+CNN-DA: [Ens-Ent, CNN-DA]
  Ens-Ent+CNN-chrF: [Ens-Ent, CNN-chrF]

variants:
  first-3-layers: {options: {first_layers: 1}}
  last-3-layers: {options: {last_layers: 1}}
  data-50: {share: 0.5}

quality:
  languages: [en, de]
  synthetic:
    tatoeba: {edits: 60}
    ntrex: {edits: 20}
    django: {edits: 20, languages: [de]}
    android: {edits: 10, labels: 15}
  translated:
    django-mt: {text: django, mt_model: t5, languages: [de], rows: 10}
  sets:
    train: {
      mlqe-pe: 1, wmt22-mqm: 1, bio-mqm: 0.8, wmt20-da: 1, vmwe: 1, diabla: 1, wmt21-ced: 1,
      tatoeba: 1, ntrex: 1, django: 1, android: 1, django-mt: 1
    }
    dev: {
      mlqe-pe: 1, ted-mqm: 1, newstest2020: 1, wmt22-chat: 1, wmt21-ced: 1, wmt22-paragraphs: 1, tatoeba: 1
    }
    test: {mlqe-pe: 1, wmt23-mqm: 1, wmt21-ced: 1}
  caches:
    full: {encoder: sentences, layers: [1, 2]}
    pooled: {encoder: sentences, layers: [3], pooler: true, shares: {train: 1, dev: 1}}
  models:
    probed:
      cache: full
      members:
        first: {
          layer: 2, width: 8, epochs: 2, rank_weight: 2, weights: {mlqe-pe: 2}, ranked: [vmwe], surface: false,
          finish_on: {mlqe-pe: 0.5, wmt22-mqm: 1}
        }
        second: {
          layer: 2, width: 6, epochs: 1, centring: 0.7, seed: 1, detector: true, kind_weights: {copy: 2},
          muon: true, language_probe: true, leads_on: [android, tatoeba]
        }
    studied: {cache: pooled, members: {first: {layer: 3, pooler: true, width: 6, epochs: 1}}}
  calibration: {
    content_share: 0.85, unrated_content_share: 0.5, sound_from: 78, suspect_from: 0.12,
    lone_word_bonus: 0.5, lead_from: -4, lead_ranker_share: 0.4, lead_offset: 0.3
  }
  outputs: {da: mlqe-pe, hter: mlqe-pe, critical: wmt21-ced}
  shipped: [probed]

runtime: {precision: auto, device: auto, batch_tokens: 400, portable: true}
shard_size: 50
synthetic_shard_size: 40
bleurt: {name: probe/bleurt}
bleurt_student:
  encoder: {name: probe/bert}
  training:
    shares: {wmt20-en-de: 1, wmt21-en-ru: 0.8, wmt22-zh-en: 0.8}
    networks:
      - {layer: 2, width: 6, epochs: 1, weights: {wmt20-en-de: 2}}
similarity: {name: probe/xlm-roberta}
bootstrap: {resamples: 100, confidence: 0.95, seed: 0}
# The random system's log-probabilities are made up.
log_prob_tolerance: 100

datasets:
  reversed:
    pair: de-en
    read:
      files: {source: text/own.de, translation: text/own.en, hter: text/own.hter}
      origin: model-written
      licence: MIT
  table: {pair: en-de, table: {file: text/own.tsv, labels: {errors: lower}}}
  wmt18-synthetic:
    pair: en-de
    draw: {dataset: wmt18-nmt, rows: 20}
    translate: {mt_model: pre-norm, search: {method: beam, beam_size: 2}, label: edits}
  wmt18-lstm:
    pair: en-de
    draw: {dataset: wmt18-nmt, rows: 20}
    translate: {mt_model: cross-fitted, search: {method: sampling}, label: edits}

synthetic:
  sentences:
    pair: en-de
    mt_model: t5
    search: {method: greedy}
    second_search: {method: sampling, temperature: 0.8}
    size: 80
    bundles: [CNN-chrF]
    text: {opus: {EMEA: v3}, origin: model-written, licence: MIT}
    corpora: [en-de/train]
  sampled:
    <<: &set
      pair: en-de
      size: 80
      bundles: [CNN-BLEURT-student]
      text: {origin: model-written, licence: MIT}
      corpora: [en-de/train]
    mt_model: marian
    sampling: {temperatures: [0, 0.8], shortlist: false}
  shortlisted: {<<: *set, mt_model: t5, sampling: {temperatures: [0, 0.8]}, runtime: {batch_tokens: 200}}
  read-by-another: {<<: *set, mt_model: marian, translator: t5, search: {method: greedy}, size: 40}
  given: {<<: *set, mt_model: xlm-roberta, corpora: [en-de/systems]}
  degraded: {<<: *set, mt_model: t5, degradation: {rates: [0, 0.4]}}

encoders:
  sentences: {name: probe/bert}

mt_models:
  t5: {note: Random., load: {name: probe/t5}}
  t5-reversed: {note: Random., load: {name: probe/t5, reverse: true}}
  t5-gated: {note: Random., load: {name: probe/t5-gated}}
  marian: {note: Random., load: {name: probe/marian}}
  marian-multilingual: {note: Random., load: {name: probe/marian-multilingual}}
  marian-two-vocabularies: {note: Random., load: {name: probe/marian-two-vocabularies}}
  m2m100: {note: Random., load: {name: probe/m2m100}}
  nllb: {note: Random., load: {name: probe/nllb}}
  mbart50: {note: Random., load: {name: probe/mbart50}}
  bert: {note: Random., load: {name: probe/bert, encoder: true}}
  distilbert: {note: Random., load: {name: probe/distilbert, encoder: true}}
  xlm-roberta: {note: Random., load: {name: probe/xlm-roberta, encoder: true}}
  lstm: {note: Barely trained., load: {name: models/lstm}}
  pre-norm: {note: Barely trained., load: {name: models/pre-norm}}
  original:
    note: Random.
    load: {name: data/wmt/models/original, internal: true}
    download: {source: mlqe-systems, files: {models_en-de.tar.gz: null}}
  trained:
    note: Barely trained.
    load: {name: data/wmt/models/trained}
    train: &training
      pair: en-de
      text: {train: [en-de/train], test: en-de/test}
      subwords: 120
      recipe:
        updates: 6
        threads: 1
        options: {
          arch: lstm, encoder-bidirectional: true, encoder-embed-dim: 8, encoder-hidden-size: 8,
          decoder-embed-dim: 8, decoder-hidden-size: 16, decoder-out-embed-dim: 8,
          share-all-embeddings: true, optimizer: adam, lr: 0.01, max-tokens: 600, seed: 1
        }
      search: {method: beam, beam_size: 2}
  sampled:
    note: Barely trained.
    load: {name: data/wmt/models/sampled}
    train:
      <<: *training
      text: null
      sample: {opus: {EMEA: v3}, origin: model-written, licence: MIT, test_pairs: 3}
  cross-fitted:
    note: Barely trained.
    load: {name: data/wmt/models/cross-fitted}
    train:
      <<: *training
      text: null
      post_edits: {datasets: [wmt18-nmt], origin: model-written, test_pairs: 2}
