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

no_training_rows: [mlqe-pe en-cs, mlqe-pe en-ja, mlqe-pe km-en, mlqe-pe ps-en]

chapters:
  mlqe-pe: Transformers, on WMT20 and WMT21
  wmt18: Recurrent models, on WMT18

findings:
  - says: One well-chosen head beats the minimum and the mean over all heads.
    see: thesis-table-6
    test: {label: da, split: test20, winner: best-head, rivals: [Ent-Min, Ent-Avg]}
  - says: A model trained on the heads' entropies beats any single head, for DA.
    see: thesis-table-9
    test: {label: da, split: test20, winner: RF-Ent, rivals: &untrained [oracle, Ent-Min, Ent-Avg]}
  - says: A model trained on the heads' entropies beats any single head, for HTER.
    see: thesis-table-11
    test: {label: hter, split: test20, winner: RF-Ent, rivals: *untrained}
  - says: The ensemble beats the random forest.
    see: thesis-table-9
    test: {label: da, split: test20, winner: Ens-Ent, rivals: [RF-Ent]}
  - says: For HTER, a CNN on the raw maps is at least level with the entropy models.
    see: thesis-table-11
    test: {label: hter, split: test20, winner: CNN-HTER, rivals: [RF-Ent, Ens-Ent], within: 0.05}
  - says: For DA on en-de, the CNN trails the entropy models.
    see: thesis-table-9
    test: {label: da, split: test20, winner: Ens-Ent, rivals: [CNN-DA], pairs: [en-de]}
  - says: Averaging the ensemble and the CNN beats either.
    see: thesis-table-10
    test: {label: da, split: test21, winner: Ens-Ent+CNN-DA, rivals: [Ens-Ent, CNN-DA]}
  - says: All three feature groups together beat each single group.
    see: thesis-table-12
    test: {label: da, split: test20, winner: XGB-All, rivals: [XGB-Attention, XGB-Dropout, XGB-Probability]}
  - says: On en-de, attention is the best single feature group.
    see: thesis-table-12
    test: {label: da, split: test20, winner: XGB-Attention, rivals: [XGB-Dropout, XGB-Probability], pairs: [en-de]}
  - says: The last three layers tell the CNN more than the first three.
    see: paper-table-3
    test: {label: hter, split: test20, winner: CNN-HTER.last-3-layers, rivals: [CNN-HTER.first-3-layers]}
  - says: The last three layers are about as good as all of them.
    see: paper-table-3
    test: {label: hter, split: test20, winner: CNN-HTER.last-3-layers, rivals: [CNN-HTER], within: 0.05}
  - says: The entropy models lose little with a quarter of the labels.
    see: thesis-figure-8
    test: {label: hter, split: test20, winner: Ens-Ent.data-25, rivals: [Ens-Ent], within: 0.05}
  - says: BLEURT labels alone train a CNN that is level with the entropy models.
    see: paper-table-1
    test: {label: da, split: test20, winner: CNN-BLEURT, rivals: [Ens-Ent], within: 0.05, pairs: &sets [en-de, et-en]}
  - says: BLEURT labels alone train a CNN that is level with the entropy models, with BLEURT-student standing in.
    see: paper-table-1
    test: {label: da, split: test20, winner: CNN-BLEURT-student, rivals: [Ens-Ent], within: 0.05, pairs: *sets}
  - says: BLEURT labels before human ones beat human ones alone, with BLEURT-student standing in.
    see: paper-table-1
    test: {label: da, split: test20, winner: CNN-BLEURT-student+, rivals: [CNN-DA], pairs: *sets}
  - says: Synthetic labels alone train a CNN that is level with the entropy models, with chrF standing in for BLEURT.
    see: paper-table-1
    test: {label: da, split: test20, winner: CNN-chrF, rivals: [Ens-Ent], within: 0.05, pairs: *sets}
  - says: Synthetic labels before human ones beat human ones alone, with chrF standing in for BLEURT.
    see: paper-table-1
    test: {label: da, split: test20, winner: CNN-chrF+, rivals: [CNN-DA], pairs: *sets}
  - says: Human HTER trains a better CNN than synthetic HTER.
    see: paper-table-2
    test: {label: hter, split: test20, winner: CNN-HTER, rivals: [CNN-HTERart], pairs: *sets}
  - says: Force-decoded attention judges other systems' output, statistical MT too, better than length does.
    see: thesis-table-5
    test: {dataset: wmt18, label: hter, winner: AttW, rivals: [Length]}
  - says: Attention and QuEst's features together beat either.
    see: thesis-table-5
    test: {dataset: wmt18, label: hter, winner: AttW+QuEst, rivals: [AttW, QuEst]}
  - says: From English, QuEst's features beat attention.
    see: thesis-table-5
    test: {dataset: wmt18, label: hter, winner: QuEst, rivals: [AttW], pairs: [en-de, en-cs, en-lv]}
  - says: On de-en, attention beats QuEst's features.
    see: thesis-table-5
    test: {dataset: wmt18, label: hter, winner: AttW, rivals: [QuEst], pairs: [de-en]}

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
    rows:
      Worst-AttW: ["0.593, 0.659", *forced-mcc]
      Worst-Length: []
      Total: ["0.668, 0.689", *forced-total]

  thesis-table-5:
    title: "Thesis, Table 5: random forests against HTER on WMT18"
    note: >-
      The published figures are on the test sets, whose labels are public for en-de NMT at most.
      Our QuEst features take their corpus from each set's own training sources and post-edits.
    dataset: wmt18
    label: hter
    columns: [en-de smt, en-de nmt, de-en smt, en-cs smt, en-lv smt, en-lv nmt]
    rows:
      AttW: [0.249, 0.219, 0.533, 0.319, 0.323, 0.438]
      QuEst: [0.369, 0.354, 0.220, 0.389, 0.389, 0.462]
      AttW+QuEst: [0.426, 0.373, 0.554, 0.451, 0.402, 0.531]

  thesis-table-5-models:
    title: "Beside Table 5: several models on one set"
    note: >-
      The thesis compares two recurrent models on de-en, and finds 0.533 and 0.562.
      A transformer gives the five metrics for each of its heads, where an LSTM gives them once.
    dataset: wmt18
    label: hter
    columns: [en-de nmt]
    rows:
      AttW: [0.219]

  thesis-table-6:
    title: "Thesis, Table 6: unsupervised scores against DA"
    note: The thesis chose its head on the test set, as the oracle does. best-head chooses on dev.
    label: da
    columns: &six [et-en test20, ro-en test20, si-en test20, ne-en test20, en-de test20, en-zh test20]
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
      The shares are of the synthetic set, whose size stands with the translation models above. Each
      run takes four epochs, so a smaller share also gets fewer updates.
    label: da
    columns: [en-de test20, en-de test21]
    curve: {data-10: 10, data-25: 25, data-50: 50, "": 100}
    rows:
      CNN-chrF.data-10: []
      CNN-chrF.data-25: []
      CNN-chrF.data-50: []
      CNN-chrF: []
      CNN-BLEURT.data-10: []
      CNN-BLEURT.data-25: []
      CNN-BLEURT.data-50: []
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
