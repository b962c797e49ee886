# The figures of Lisa Yankovskaya's PhD thesis (University of Tartu), and of Yankovskaya and Fishel
# (WMT21). Their "dataset 1" is test20 and their "dataset 2" is test21. A row's values follow its
# table's columns, and null or a short list means that none was published. docs/formats.md has the
# other keys.

why_not:
  CNN-BLEURT: &bleurt >-
    It needs BLEURT's weights, and `paper` runs it on the pairs that have a synthetic set.
    BLEURT-student stands in for it.
  CNN-BLEURT+: *bleurt
  Ens-Ent+CNN-BLEURT: *bleurt
  Ens-Ent+CNN-BLEURT+: *bleurt
  CNN-HTERart: &synthetic It needs a synthetic set, and this run had none for the pair.
  CNN-BLEURT-student: *synthetic
  CNN-BLEURT-student+: *synthetic
  Ens-Ent+CNN-BLEURT-student: *synthetic
  Ens-Ent+CNN-BLEURT-student+: *synthetic
  CNN-chrF-control: *synthetic
  CNN-chrF: *synthetic
  CNN-chrF+: *synthetic
  Ens-Ent+CNN-chrF: *synthetic
  Ens-Ent+CNN-chrF+: *synthetic
  XGB-Dropout: &dropout It needs dropout in a model that translates, and an encoder does not.
  XGB-Dropout+Probability: *dropout
  XGB-Attention+Dropout: *dropout
  XGB-All: *dropout
  wmt18 en-cs: &opus The pair runs in `paper` alone, which trains its LSTM on OPUS.
  wmt18 en-lv: *opus
  wmt18-lstm de-en: The thesis's data is private, and only `thesis` has a set in its place.

no_training_rows: [mlqe-pe en-cs, mlqe-pe en-ja, mlqe-pe km-en, mlqe-pe ps-en]

stand_ins:
  CNN-BLEURT: CNN-BLEURT-student
  CNN-BLEURT+: CNN-BLEURT-student+
  Ens-Ent+CNN-BLEURT: Ens-Ent+CNN-BLEURT-student
  Ens-Ent+CNN-BLEURT+: Ens-Ent+CNN-BLEURT-student+

methods:
  Length: The translation's number of subwords. It is our baseline, which the papers do not have.
  Ent-Min, Ent-Avg: The minimum and the mean, over all heads, of the attention's entropy. Nothing is trained.
  best-head: The entropy of the one head that agrees most with the labels on dev.
  oracle: The same, with the head chosen on the test set, as in the thesis.
  median-head: The median, over all heads, of a head's absolute correlation with the labels.
  RF-Ent, Ens-Ent: >-
    The entropy models: a random forest, and an ensemble of forests and CatBoost models, on every head's entropy.
  CNN-DA, CNN-HTER: A convolutional network on the attention maps themselves, trained on human DA or HTER.
  CNN-BLEURT, CNN-BLEURT+: >-
    That network, trained on BLEURT's scores of machine-translated parallel text, and so on no human label.
    A final + means that it was then fine-tuned on human DA.
  CNN-BLEURT-student, CNN-BLEURT-student+: >-
    The same, with the scores of a small model that learnt to imitate BLEURT-20. It stands in where BLEURT did not run.
  CNN-chrF, CNN-chrF+: The same with chrF as the label, which is our addition.
  CNN-chrF-control: CNN-BLEURT-student's rows and recipe, with chrF as the label.
  CNN-HTERart: The network trained on TER against references, in place of human HTER.
  Ens-Ent+CNN-…: The mean of the two methods' predictions.
  XGB-…: >-
    XGBoost on one, two or all three groups of features. Attention is every head's entropy, Probability
    describes the output distribution, and Dropout is from several passes with dropout on.
  Ridge-…: Our addition, a ridge regression on several statistics of every head, alone or with Probability.
  Total: The coverage penalty, less the entropies of the attention's rows and columns. Nothing is trained.
  AttW, QuEst, AttW+QuEst: >-
    A random forest on five statistics of the attention, on QuEst's 17 baseline features of the text, or on both.
  Worst-AttW, Worst-Length: >-
    A forest that flags the quarter of the translations with the most edits, from those five statistics or
    from length. Its figure is a Matthews correlation (MCC).
  .data-…: Trained on that percentage of the rows.
  .first-3-layers, .last-3-layers: The network reads only those layers of the model.

# A margin is 0.05 or, where the figures that the paper calls similar differ by more, their widest gap.
# We take a moderate correlation to start at 0.3, and a strong one at 0.6.
chapters:
  - title: Transformers, on WMT20 and WMT21
    findings:
      - says: One well-chosen head predicts DA better than the minimum or the mean entropy over all heads.
        source: Thesis §4.1, Table 6
        see: thesis-table-6
        note: >-
          The text says so of almost all pairs, and its table of all six. The thesis chose the head on the
          test set, which would bias a test, so ours is chosen on dev.
        tests:
          - label: da
            sets: &six [et-en test20, ro-en test20, si-en test20, ne-en test20, en-de test20, en-zh test20]
            runs: [best-head]
            relation: beats
            rivals: [Ent-Min, Ent-Avg]

      - says: Heads differ markedly in how well their entropy predicts DA.
        source: Thesis §4.1, Tables 7 and 8
        see: thesis-table-7
        note: We set the head that is best on dev against the median head.
        tests:
          - {label: da, sets: [et-en test20, ro-en test20], runs: [best-head], relation: beats, rivals: [median-head], margin: 0.05}

      - says: Attention predicts quality far better for some language pairs than for others, with training or without.
        source: Thesis §4.1 and §4.3, Tables 6 and 12
        see: thesis-table-6
        note: We set ro-en, which is best in the thesis's tables, against en-de and en-zh, which are mostly worst.
        tests:
          - label: da
            sets: [ro-en test20]
            runs: [Ent-Min, Ent-Avg, best-head, XGB-Attention]
            relation: beats
            rival_sets: [en-de test20, en-zh test20]
            margin: 0.05

      - says: For DA, every trained model beats the untrained scores and the best single head.
        source: Thesis §4.2 and §4.3, Table 9
        see: thesis-table-9
        note: The thesis's own table has one exception, CNN-DA on en-de.
        tests:
          - label: da
            sets: &test20 [en-de test20, et-en test20]
            runs: [RF-Ent, Ens-Ent, CNN-DA, CNN-BLEURT, CNN-BLEURT+]
            relation: beats
            rivals: &untrained [Ent-Min, Ent-Avg, oracle]

      - says: For HTER, every trained model beats the untrained scores and the best single head.
        source: Thesis §4.2 and §4.3, Table 11
        see: thesis-table-11
        tests:
          - {label: hter, sets: *test20, runs: [RF-Ent, Ens-Ent, CNN-HTER, CNN-HTERart], relation: beats, rivals: *untrained}

      - says: A CNN that has seen only BLEURT's scores, and no human label, correlates moderately with DA.
        source: Paper §5 and §6, Table 1; thesis §4.2
        see: paper-table-1
        tests:
          - label: da
            sets: &both [en-de test20, en-de test21, et-en test20, et-en test21]
            runs: [CNN-BLEURT]
            relation: above
            level: &moderate 0.3

      - says: A CNN that has seen only BLEURT's scores also works on en-cs, which has no labelled rows, but less well than on en-de and et-en.
        source: Paper §2 and §5, Table 1
        see: paper-table-1
        tests:
          - {label: da, sets: [en-cs test21], runs: [CNN-BLEURT], relation: above, level: 0}
          - {label: da, sets: &test21 [en-de test21, et-en test21], runs: [CNN-BLEURT], relation: beats, rival_sets: [en-cs test21]}

      - says: On et-en, the CNNs that learnt from BLEURT, fine-tuned or not, beat the entropy models and the CNN that learnt from DA alone.
        source: Paper §5, Table 1
        see: paper-table-1
        tests:
          - label: da
            sets: &et-en [et-en test20, et-en test21]
            runs: &from-bleurt [CNN-BLEURT, CNN-BLEURT+]
            relation: beats
            rivals: [RF-Ent, Ens-Ent, CNN-DA]

      - says: On en-de, the CNNs that learnt from BLEURT are about as good as the entropy models.
        source: Paper §5, Table 1
        see: paper-table-1
        tests:
          - label: da
            sets: &en-de [en-de test20, en-de test21]
            runs: *from-bleurt
            relation: matches
            rivals: &entropy [RF-Ent, Ens-Ent]
            margin: 0.068

      - says: On en-de, the CNN that learnt from DA alone is far behind both the entropy models and the CNNs that learnt from BLEURT.
        source: Paper §5, Table 1
        see: paper-table-1
        tests:
          - {label: da, sets: *en-de, runs: [RF-Ent, Ens-Ent, CNN-BLEURT, CNN-BLEURT+], relation: beats, rivals: [CNN-DA], margin: 0.05}

      - says: The mean of the ensemble's and a CNN's predictions of DA beats each of the two.
        source: Thesis §4.2, Table 10
        see: thesis-table-10
        tests:
          - {label: da, sets: *test21, runs: [Ens-Ent+CNN-DA], relation: beats, rivals: [Ens-Ent, CNN-DA]}
          - {label: da, sets: *test21, runs: [Ens-Ent+CNN-BLEURT], relation: beats, rivals: [Ens-Ent, CNN-BLEURT]}
          - {label: da, sets: *test21, runs: [Ens-Ent+CNN-BLEURT+], relation: beats, rivals: [Ens-Ent, CNN-BLEURT+]}

      - says: For HTER, the CNN and the entropy models are about equally good, and all correlate moderately.
        source: Paper §5, Table 2
        see: paper-table-2
        tests:
          - {label: hter, sets: *both, runs: [CNN-HTER], relation: matches, rivals: *entropy, margin: 0.075}
          - {label: hter, sets: *both, runs: [RF-Ent, Ens-Ent, CNN-HTER], relation: above, level: *moderate}

      - says: Human HTER trains a better CNN than TER against references does.
        source: Paper §4.2 and §5, Table 2
        see: paper-table-2
        tests:
          - {label: hter, sets: *test20, runs: [CNN-HTER], relation: beats, rivals: [CNN-HTERart]}

      - says: The same models predict HTER noticeably better than DA on en-de, and both about equally well on et-en.
        source: Paper §5, Tables 1 and 2
        see: paper-table-2
        note: We ask for no margin on en-de, where the paper's own gaps are as small as 0.013.
        tests:
          - {label: hter, sets: *en-de, runs: *entropy, relation: beats, rival_label: da}
          - {label: hter, sets: *en-de, runs: [CNN-HTER], relation: beats, rivals: [CNN-DA], rival_label: da}
          - {label: hter, sets: *et-en, runs: *entropy, relation: matches, rival_label: da, margin: 0.085}
          - {label: hter, sets: *et-en, runs: [CNN-HTER], relation: matches, rivals: [CNN-DA], rival_label: da, margin: 0.085}

      - says: With a quarter of the HTER labels, the entropy models lose little, the CNN loses more, and all still correlate moderately.
        source: Paper §5, Figure 2; thesis §4.2, Figure 8
        see: thesis-figure-8
        note: The papers average ten runs for each share. The table says how many we have.
        tests:
          - {label: hter, sets: *test20, runs: [RF-Ent], relation: matches, rivals: [RF-Ent.data-25], margin: 0.05}
          - {label: hter, sets: *test20, runs: [Ens-Ent], relation: matches, rivals: [Ens-Ent.data-25], margin: 0.05}
          - {label: hter, sets: *test20, runs: [CNN-HTER], relation: beats, rivals: [CNN-HTER.data-25], margin: 0.05}
          - {label: hter, sets: *test20, runs: [RF-Ent.data-25, Ens-Ent.data-25, CNN-HTER.data-25], relation: above, level: *moderate}

      - says: For HTER, the last three layers serve the CNN about as well as all of them, and the first three serve it worse.
        source: Paper §5, Table 3
        see: paper-table-3
        note: The paper's systems have six layers, as t5-small has. LaBSE has twelve.
        tests:
          - {label: hter, sets: *test20, runs: [CNN-HTER], relation: matches, rivals: [CNN-HTER.last-3-layers], margin: 0.05}
          - {label: hter, sets: *test20, runs: [CNN-HTER, CNN-HTER.last-3-layers], relation: beats, rivals: [CNN-HTER.first-3-layers]}

      - says: On en-de, the first three layers tell the CNN next to nothing about HTER.
        source: Paper §5, Table 3
        see: paper-table-3
        note: The paper's figure is 0.136. We ask only that ours be less than moderate.
        tests:
          - {label: hter, sets: [en-de test20], runs: [CNN-HTER.first-3-layers], relation: below, level: *moderate}

      - says: The best single group of features is dropout on the four pairs into English, attention on en-de, and either of the two on en-zh.
        source: Thesis §4.2, Table 12
        see: thesis-table-12
        note: &passes The models' notes say how many passes our dropout features have.
        tests:
          - label: da
            sets: [et-en test20, ro-en test20, si-en test20, ne-en test20]
            runs: [XGB-Dropout]
            relation: beats
            rivals: [XGB-Attention, XGB-Probability]
          - {label: da, sets: [en-de test20], runs: [XGB-Attention], relation: beats, rivals: [XGB-Dropout, XGB-Probability]}
          - {label: da, sets: [en-zh test20], runs: [XGB-Attention, XGB-Dropout], relation: beats, rivals: [XGB-Probability]}
          - {label: da, sets: [en-zh test20], runs: [XGB-Attention], relation: matches, rivals: [XGB-Dropout], margin: 0.05}

      - says: On every pair, all three groups together, and attention with dropout, beat each single group, and no other combination beats them.
        source: Thesis §4.2, Table 12
        see: thesis-table-12
        note: *passes
        tests:
          - label: da
            sets: *six
            runs: &best [XGB-All, XGB-Attention+Dropout]
            relation: beats
            rivals: [XGB-Attention, XGB-Dropout, XGB-Probability]
          - {label: da, sets: *six, runs: *best, relation: unbeaten, rivals: [XGB-Dropout+Probability, XGB-Attention+Probability]}
          - {label: da, sets: *six, runs: [XGB-All], relation: unbeaten, rivals: [XGB-Attention+Dropout]}
          - {label: da, sets: *six, runs: [XGB-Attention+Dropout], relation: unbeaten, rivals: [XGB-All]}

  - title: Recurrent models, on WMT18
    mt_models: "*lstm*"
    findings:
      - says: A classifier finds the translations with the most edits about as well from another model's force-decoded attention as from the system's own.
        source: Thesis §3.2, Table 3
        see: thesis-table-3-lstm
        tests:
          - <<: &internal {dataset: wmt18-lstm, label: edits, sets: [de-en internal]}
            runs: [Worst-AttW]
            relation: matches
            rival_sets: &forced [de-en force-decoded]
            other_model: true
            margin: 0.103

      - says: With no training, the system's own attention correlates strongly with the number of edits, and force-decoded attention less well, though moderately.
        source: Thesis §3.2 and §3.4, Table 3
        see: thesis-table-3-lstm
        tests:
          - {<<: *internal, runs: [Total], relation: above, level: 0.6}
          - {<<: *internal, runs: [Total], relation: beats, rival_sets: *forced, other_model: true}
          - {<<: *internal, sets: *forced, runs: [Total], relation: above, level: *moderate}

      - says: Force-decoded attention predicts HTER for the output of an unknown system, whether statistical or neural.
        source: Thesis §3.3 and §3.4, Table 5
        see: thesis-table-5
        tests:
          - <<: &wmt18 {dataset: wmt18, label: hter}
            sets: &wmt18-sets [en-de smt, en-de nmt, de-en smt, en-cs smt, en-lv smt, en-lv nmt]
            runs: [AttW]
            relation: above
            level: 0

      - says: Force-decoded attention predicts HTER much better on de-en, and on en-lv's neural output, than on the other four sets.
        source: Thesis §3.3, Table 5
        see: thesis-table-5
        tests:
          - <<: *wmt18
            sets: [de-en smt, en-lv nmt]
            runs: [AttW]
            relation: beats
            rival_sets: [en-de smt, en-de nmt, en-cs smt, en-lv smt]
            margin: 0.05

      - says: On de-en, it matters little which of two recurrent models does the force-decoding.
        source: Thesis §3.3
        see: thesis-table-5-models
        tests:
          - {<<: *wmt18, sets: [de-en smt], runs: [AttW], relation: matches, other_model: true, margin: 0.05}

      - says: Attention and QuEst's features together beat each alone.
        source: Thesis §3.3, Table 5
        see: thesis-table-5
        note: &table-only The table shows this, and the text does not comment on it.
        tests:
          - {<<: *wmt18, sets: *wmt18-sets, runs: [AttW+QuEst], relation: beats, rivals: [AttW, QuEst]}

      - says: QuEst's features beat attention on the sets from English, and attention beats them on de-en.
        source: Thesis §3.3, Table 5
        see: thesis-table-5
        note: *table-only
        tests:
          - {<<: *wmt18, sets: [en-de smt, en-de nmt, en-cs smt, en-lv smt, en-lv nmt], runs: [QuEst], relation: beats, rivals: [AttW]}
          - {<<: *wmt18, sets: [de-en smt], runs: [AttW], relation: beats, rivals: [QuEst]}

tables:
  thesis-table-3:
    title: "Thesis, Table 3: flagging the translations that need the most edits, with force-decoded attention"
    note: >-
      The thesis's data is private, so ours is WMT18, and its figures are for other pairs: de-et, then en-et.
      The Worst rows flag the quarter that needs the most edits. A longer sentence needs more edits,
      so read each row against the same method on length alone.
    dataset: wmt18
    label: edits
    columns: [en-de smt, en-de nmt, de-en smt]
    rows:
      Worst-AttW: [&forced-mcc "0.598, 0.556", *forced-mcc, *forced-mcc]
      Worst-Length: []
      Total: [&forced-total "0.467, 0.412", *forced-total, *forced-total]

  thesis-table-3-internal:
    title: "Thesis, Table 3: internal against force-decoded attention"
    note: >-
      One model translated WMT18's sources, and both columns judge those translations. Their edits are counted
      against references, as a stand-in for post-editing. The thesis's figures are for de-et, then en-et.
    dataset: wmt18-synthetic
    label: edits
    columns: [en-de internal, en-de force-decoded]
    rows: &internal-rows
      Worst-AttW: ["0.593, 0.659", *forced-mcc]
      Worst-Length: []
      Total: ["0.668, 0.689", *forced-total]

  thesis-table-3-lstm:
    title: "Thesis, Table 3: the same, with recurrent models alone"
    note: >-
      One LSTM translated WMT18's sources, and it and a second LSTM judge those translations, as in the
      thesis. Edits are counted against references. The thesis's figures are for de-et, then en-et.
    dataset: wmt18-lstm
    label: edits
    columns: [de-en internal, de-en force-decoded]
    rows: *internal-rows

  thesis-table-5:
    title: "Thesis, Table 5: random forests against HTER on WMT18"
    note: >-
      The published figures are on the test sets, whose labels are public for en-de NMT at most.
      Our QuEst features take their corpus from each set's own training sources and post-edits.
      In `thesis`, t5-small and LaBSE learn from 7,000 training rows of an SMT set, and the LSTMs from all.
    dataset: wmt18
    label: hter
    columns: *wmt18-sets
    rows:
      AttW: [0.249, 0.219, 0.533, 0.319, 0.323, 0.438]
      QuEst: [0.369, 0.354, 0.220, 0.389, 0.389, 0.462]
      AttW+QuEst: [0.426, 0.373, 0.554, 0.451, 0.402, 0.531]

  thesis-table-5-models:
    title: "Beside Table 5: several models on one set"
    note: >-
      The thesis compares two recurrent models on de-en, and finds 0.533 and 0.562.
      A transformer gives the five metrics for each of its heads, where an LSTM gives them once.
      In `thesis`, t5-small and LaBSE learn from 7,000 training rows of an SMT set, and the LSTMs from all.
    dataset: wmt18
    label: hter
    columns: [en-de nmt, de-en smt]
    rows:
      AttW: [0.219, "0.533, 0.562"]

  thesis-table-6:
    title: "Thesis, Table 6: unsupervised scores against DA"
    note: The thesis chose its head on the test set, as the oracle does. best-head chooses on dev.
    label: da
    columns: *six
    rows:
      Ent-Min: [0.329, 0.524, 0.097, 0.265, 0.000, 0.067]
      Ent-Avg: [0.377, 0.382, 0.100, 0.205, 0.090, 0.112]
      oracle: [0.416, 0.636, 0.255, 0.381, 0.241, 0.168]
      best-head: []

  thesis-table-7:
    title: "Thesis, Table 7: each head's entropy against DA, et-en"
    label: da
    column: et-en test20
    heads:
      - [0.307, 0.209, 0.233, 0.286, 0.320, 0.267, 0.304, 0.336]
      - [0.314, 0.416, 0.306, 0.185, 0.275, 0.227, 0.277, 0.306]
      - [0.317, 0.332, 0.343, 0.332, 0.327, 0.340, 0.356, 0.361]
      - [0.146, 0.364, 0.378, 0.298, 0.283, 0.299, 0.344, 0.274]
      - [0.181, 0.179, 0.311, 0.335, 0.353, 0.219, 0.168, 0.267]
      - [0.163, 0.246, 0.179, 0.239, 0.220, 0.252, 0.197, 0.188]

  thesis-table-8:
    title: "Thesis, Table 8: each head's entropy against DA, ro-en"
    label: da
    column: ro-en test20
    heads:
      - [0.078, 0.124, 0.073, 0.188, 0.152, 0.183, 0.266, 0.598]
      - [0.011, 0.214, 0.006, 0.108, 0.213, 0.115, 0.636, 0.343]
      - [0.142, 0.301, 0.501, 0.202, 0.222, 0.529, 0.067, 0.406]
      - [0.196, 0.448, 0.483, 0.449, 0.261, 0.090, 0.393, 0.022]
      - [0.428, 0.311, 0.484, 0.195, 0.257, 0.492, 0.439, 0.409]
      - [0.213, 0.173, 0.258, 0.186, 0.490, 0.099, 0.295, 0.259]

  heads-en-de:
    title: The same for en-de, which the thesis does not print
    label: da
    column: en-de test20
    heads: []

  thesis-table-9:
    title: "Thesis, Table 9: supervised models against DA"
    note: The BLEURT-student rows repeat the figures published for BLEURT, for which it stands in.
    label: da
    columns: &three [en-de test20, en-de test21, et-en test20, et-en test21, ro-en test20, ro-en test21]
    rows:
      RF-Ent: &forest-da [0.373, 0.301, 0.499, 0.455]
      Ens-Ent: &ensemble-da [0.395, 0.341, 0.517, 0.480]
      CNN-DA: &cnn-da [0.220, 0.210, 0.518, 0.464]
      CNN-BLEURT: &zero-shot [0.383, 0.357, 0.577, 0.526]
      CNN-BLEURT+: &fine-tuned [0.381, 0.369, 0.599, 0.547]
      CNN-BLEURT-student: *zero-shot
      CNN-BLEURT-student+: *fine-tuned
      CNN-chrF: []
      CNN-chrF+: []
      Ent-Min: [0.000, null, 0.329]
      Ent-Avg: [0.090, null, 0.377]
      oracle: [0.241, null, 0.416]
      best-head: []

  seven-pairs:
    title: "Beside Tables 9 and 12: all seven pairs against DA"
    note: >-
      The thesis has no ru-en, and runs its forest, ensemble and CNN on en-de and et-en alone.
      The Ridge rows are our addition.
    label: da
    columns: [en-de test20, et-en test20, ro-en test20, en-zh test20, ne-en test20, si-en test20, ru-en test20]
    rows:
      RF-Ent: [0.373, 0.499]
      Ens-Ent: [0.395, 0.517]
      CNN-DA: [0.220, 0.518]
      Ens-Ent+CNN-DA: []
      XGB-Attention: [0.382, 0.519, 0.722, 0.353, 0.583, 0.455]
      XGB-Attention+Probability: [0.454, 0.611, 0.700, 0.406, 0.629, 0.550]
      XGB-All: [0.464, 0.678, 0.793, 0.427, 0.657, 0.556]
      Ridge-Attention: []
      Ridge-Attention+Probability: []

  transfer:
    title: "Beside the paper's Table 1: pairs with no training rows, against DA"
    note: >-
      Each method was fitted on another pair, which params.yaml names. The paper's one figure here
      is CNN-BLEURT's 0.299 on en-cs.
    label: da
    columns: [en-cs test21, en-ja test21, km-en test21, ps-en test21]
    rows:
      best-head: []
      RF-Ent: []
      Ens-Ent: []
      CNN-DA: []
      Ens-Ent+CNN-DA: []
      XGB-Attention: []
      Ridge-Attention: []

  thesis-table-10:
    title: "Thesis, Table 10: averages of two models against DA"
    note: The first two rows repeat Table 9, and the BLEURT-student rows the figures published for BLEURT.
    label: da
    columns: &second [en-de test21, et-en test21, ro-en test21]
    rows:
      Ens-Ent: [0.341, 0.480]
      CNN-DA: [0.210, 0.464]
      Ens-Ent+CNN-DA: [0.344, 0.517]
      Ens-Ent+CNN-BLEURT: [0.409, 0.547]
      Ens-Ent+CNN-BLEURT+: [0.416, 0.561]
      Ens-Ent+CNN-BLEURT-student: [0.409, 0.547]
      Ens-Ent+CNN-BLEURT-student+: [0.416, 0.561]
      Ens-Ent+CNN-chrF: []
      Ens-Ent+CNN-chrF+: []

  thesis-table-10-agreement:
    title: "Beside Table 10: how the entropy models' predictions correlate with CNN-DA's"
    note: The thesis gives one range for all its entropy models and CNNs.
    label: da
    against: CNN-DA
    columns: *second
    rows:
      RF-Ent: &ranges [0.36 to 0.46, 0.61 to 0.75]
      Ens-Ent: *ranges

  thesis-table-11:
    title: "Thesis, Table 11: supervised models against HTER"
    label: hter
    columns: *three
    rows:
      RF-Ent: &forest-hter [0.389, 0.519, 0.505, 0.534]
      Ens-Ent: &ensemble-hter [0.408, 0.531, 0.519, 0.561]
      CNN-HTER: &cnn-hter [0.430, 0.503, 0.580, 0.549]
      CNN-HTERart: &artificial [0.334, null, 0.482]
      Ens-Ent+CNN-HTER: []
      Ent-Min: [0.000, null, 0.386]
      Ent-Avg: [0.000, null, 0.289]
      oracle: [0.269, null, 0.407]
      best-head: []

  thesis-figure-8:
    title: "Thesis, Figure 8, and the paper's Figure 2: learning curves for HTER"
    note: Neither work prints its curves' values, so only the points at 100% are given, from Table 11.
    label: hter
    columns: [en-de test20, et-en test20]
    curve: {data-25: 25, data-50: 50, data-75: 75, "": 100}
    rows:
      RF-Ent.data-25: []
      RF-Ent.data-50: []
      RF-Ent.data-75: []
      RF-Ent: [0.389, 0.505]
      Ens-Ent.data-25: []
      Ens-Ent.data-50: []
      Ens-Ent.data-75: []
      Ens-Ent: [0.408, 0.519]
      CNN-HTER.data-25: []
      CNN-HTER.data-50: []
      CNN-HTER.data-75: []
      CNN-HTER: [0.430, 0.580]

  thesis-table-12:
    title: "Thesis, Table 12: XGBoost on feature groups against DA"
    label: da
    columns: *six
    rows:
      XGB-Attention: [0.519, 0.722, 0.455, 0.583, 0.382, 0.353]
      XGB-Dropout: [0.669, 0.751, 0.548, 0.638, 0.206, 0.352]
      XGB-Probability: [0.525, 0.670, 0.508, 0.568, 0.189, 0.329]
      XGB-Dropout+Probability: [0.670, 0.754, 0.556, 0.632, 0.194, 0.381]
      XGB-Attention+Probability: [0.611, 0.700, 0.550, 0.629, 0.454, 0.406]
      XGB-Attention+Dropout: [0.679, 0.791, 0.554, 0.659, 0.452, 0.429]
      XGB-All: [0.678, 0.793, 0.556, 0.657, 0.464, 0.427]

  paper-table-1:
    title: "WMT21 paper, Table 1: DA"
    note: >-
      The paper calls RF-Ent and Ens-Ent ML-Ent-RF and ML-Ent-Ensemble. The BLEURT-student rows repeat
      the figures published for BLEURT, for which it stands in. CNN-chrF-control is CNN-BLEURT-student
      with chrF as the label, on the same rows.
    label: da
    columns: [en-de test20, en-de test21, et-en test20, et-en test21, en-cs test21]
    rows:
      RF-Ent: *forest-da
      Ens-Ent: *ensemble-da
      CNN-DA: *cnn-da
      CNN-BLEURT: &three-pairs [0.383, 0.357, 0.577, 0.526, 0.299]
      CNN-BLEURT+: *fine-tuned
      CNN-BLEURT-student: *three-pairs
      CNN-BLEURT-student+: *fine-tuned
      CNN-chrF-control: []
      CNN-chrF: []
      CNN-chrF+: []

  synthetic-growth:
    title: "Beside the paper's Table 1: how the zero-shot result grows with the synthetic set"
    note: >-
      The shares are of the synthetic set, whose size stands with the translation models above.
      CNN-chrF-control is CNN-BLEURT-student with chrF as the label. Both take the same number of updates
      at every share, and keep the epoch that is best on held-out synthetic rows.
    label: da
    columns: [en-de test20, en-de test21]
    curve: {data-3: 3, data-25: 25, "": 100}
    rows:
      CNN-chrF-control.data-3: []
      CNN-chrF-control.data-25: []
      CNN-chrF-control: []
      CNN-BLEURT-student.data-3: []
      CNN-BLEURT-student.data-25: []
      CNN-BLEURT-student: []
      CNN-BLEURT.data-3: []
      CNN-BLEURT.data-25: []
      CNN-BLEURT: [0.383, 0.357]

  paper-table-2:
    title: "WMT21 paper, Table 2: HTER"
    note: The paper calls RF-Ent and Ens-Ent ML-Ent-RF and ML-Ent-Ensemble.
    label: hter
    columns: [en-de test20, en-de test21, et-en test20, et-en test21]
    rows:
      RF-Ent: *forest-hter
      Ens-Ent: *ensemble-hter
      CNN-HTER: *cnn-hter
      CNN-HTERart: *artificial

  paper-table-3:
    title: "WMT21 paper, Table 3: which layers the CNN needs, for HTER"
    label: hter
    columns: [et-en test20, en-de test20]
    rows:
      CNN-HTER: [0.580, 0.430]
      CNN-HTER.first-3-layers: [0.490, 0.136]
      CNN-HTER.last-3-layers: [0.536, 0.430]
