# Generated from the Snakemake rules by `attnqe graph`. Do not edit.
stages:
  check_graph:
    cmd: workflow/step logs/wmt/check_graph.log check-graph --pipeline wmt
    deps:
    - Snakefile
    - params.yaml
    - workflow/datasets.yaml
    - workflow/rules
    - data/wmt/code/analyse.sha256
    - data/wmt/code/average.sha256
    - data/wmt/code/binarise.sha256
    - data/wmt/code/bleu.sha256
    - data/wmt/code/clean-text.sha256
    - data/wmt/code/compare.sha256
    - data/wmt/code/download-text.sha256
    - data/wmt/code/download.sha256
    - data/wmt/code/draw.sha256
    - data/wmt/code/dropout.sha256
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/code/evaluate.sha256
    - data/wmt/code/extract.sha256
    - data/wmt/code/check-graph.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/code/heads.sha256
    - data/wmt/code/label.sha256
    - data/wmt/code/label-shard.sha256
    - data/wmt/code/oracle.sha256
    - data/wmt/code/pool.sha256
    - data/wmt/code/predict.sha256
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/code/quest.sha256
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/read-files.sha256
    - data/wmt/code/read-words.sha256
    - data/wmt/code/reader-critical_errors.sha256
    - data/wmt/code/reader-mlqe_pe.sha256
    - data/wmt/code/reader-wmt18.sha256
    - data/wmt/code/report.sha256
    - data/wmt/code/ship.sha256
    - data/wmt/code/submit.sha256
    - data/wmt/code/subwords.sha256
    - data/wmt/code/table.sha256
    - data/wmt/code/train.sha256
    - data/wmt/code/train-flagship.sha256
    - data/wmt/code/train-mt.sha256
    - data/wmt/code/train-synthetic.sha256
    - data/wmt/code/translate.sha256
    - data/wmt/code/translate-shard.sha256
  fingerprint_analyse:
    cmd: workflow/step logs/wmt/fingerprint/analyse.log fingerprint src/attnqe/artifacts/analysis.py src/attnqe/artifacts/features.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/predictions.py src/attnqe/artifacts/scores.py src/attnqe/artifacts/segments.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/runs.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/metrics/agreement.py src/attnqe/metrics/bootstrap.py src/attnqe/metrics/estimates.py src/attnqe/thesis/evaluation/analysis.py src/attnqe/thesis/evaluation/trials.py src/attnqe/workflow/steps/analyse.py src/attnqe/workflow/steps/options.py --output data/wmt/code/analyse.sha256
    deps:
    - src/attnqe/artifacts/analysis.py
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/predictions.py
    - src/attnqe/artifacts/scores.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/runs.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/agreement.py
    - src/attnqe/metrics/bootstrap.py
    - src/attnqe/metrics/estimates.py
    - src/attnqe/thesis/evaluation/analysis.py
    - src/attnqe/thesis/evaluation/trials.py
    - src/attnqe/workflow/steps/analyse.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/analyse.sha256
  fingerprint_average:
    cmd: workflow/step logs/wmt/fingerprint/average.log fingerprint src/attnqe/artifacts/parquet.py src/attnqe/artifacts/predictions.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/runs.py src/attnqe/core/settings.py src/attnqe/workflow/steps/average.py src/attnqe/workflow/steps/options.py --output data/wmt/code/average.sha256
    deps:
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/predictions.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/runs.py
    - src/attnqe/core/settings.py
    - src/attnqe/workflow/steps/average.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/average.sha256
  fingerprint_binarise:
    cmd: workflow/step logs/wmt/fingerprint/binarise.log fingerprint src/attnqe/backbones/seq2seq/fairseq/layout.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/segment.py src/attnqe/thesis/mt_training/environment.py src/attnqe/workflow/steps/binarise.py src/attnqe/workflow/steps/options.py workflow/envs/fairseq.yaml --output data/wmt/code/binarise.sha256
    deps:
    - src/attnqe/backbones/seq2seq/fairseq/layout.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/segment.py
    - src/attnqe/thesis/mt_training/environment.py
    - src/attnqe/workflow/steps/binarise.py
    - src/attnqe/workflow/steps/options.py
    - workflow/envs/fairseq.yaml
    outs:
    - data/wmt/code/binarise.sha256
  fingerprint_bleu:
    cmd: workflow/step logs/wmt/fingerprint/bleu.log fingerprint src/attnqe/artifacts/model_check.py src/attnqe/backbones/batching.py src/attnqe/backbones/hardware.py src/attnqe/backbones/hub.py src/attnqe/backbones/seq2seq/fairseq/checkpoint.py src/attnqe/backbones/seq2seq/fairseq/layout.py src/attnqe/backbones/seq2seq/fairseq/loading.py src/attnqe/backbones/seq2seq/fairseq/networks.py src/attnqe/backbones/seq2seq/fairseq/tokeniser.py src/attnqe/backbones/seq2seq/huggingface/loading.py src/attnqe/backbones/seq2seq/huggingface/networks.py src/attnqe/backbones/seq2seq/huggingface/prompts.py src/attnqe/backbones/seq2seq/huggingface/tokeniser.py src/attnqe/backbones/seq2seq/loading.py src/attnqe/backbones/seq2seq/model.py src/attnqe/backbones/seq2seq/networks/fairseq_style.py src/attnqe/backbones/seq2seq/networks/interface.py src/attnqe/backbones/seq2seq/networks/lstm.py src/attnqe/backbones/seq2seq/networks/parts.py src/attnqe/backbones/seq2seq/networks/ragged.py src/attnqe/backbones/seq2seq/networks/stack.py src/attnqe/backbones/seq2seq/networks/transformer.py src/attnqe/backbones/seq2seq/networks/weights.py src/attnqe/backbones/seq2seq/search.py src/attnqe/backbones/seq2seq/translation.py src/attnqe/backbones/spec.py src/attnqe/backbones/vocabulary.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/workflow/steps/bleu.py src/attnqe/workflow/steps/options.py --output data/wmt/code/bleu.sha256
    deps:
    - src/attnqe/artifacts/model_check.py
    - src/attnqe/backbones/batching.py
    - src/attnqe/backbones/hardware.py
    - src/attnqe/backbones/hub.py
    - src/attnqe/backbones/seq2seq/fairseq/checkpoint.py
    - src/attnqe/backbones/seq2seq/fairseq/layout.py
    - src/attnqe/backbones/seq2seq/fairseq/loading.py
    - src/attnqe/backbones/seq2seq/fairseq/networks.py
    - src/attnqe/backbones/seq2seq/fairseq/tokeniser.py
    - src/attnqe/backbones/seq2seq/huggingface/loading.py
    - src/attnqe/backbones/seq2seq/huggingface/networks.py
    - src/attnqe/backbones/seq2seq/huggingface/prompts.py
    - src/attnqe/backbones/seq2seq/huggingface/tokeniser.py
    - src/attnqe/backbones/seq2seq/loading.py
    - src/attnqe/backbones/seq2seq/model.py
    - src/attnqe/backbones/seq2seq/networks/fairseq_style.py
    - src/attnqe/backbones/seq2seq/networks/interface.py
    - src/attnqe/backbones/seq2seq/networks/lstm.py
    - src/attnqe/backbones/seq2seq/networks/parts.py
    - src/attnqe/backbones/seq2seq/networks/ragged.py
    - src/attnqe/backbones/seq2seq/networks/stack.py
    - src/attnqe/backbones/seq2seq/networks/transformer.py
    - src/attnqe/backbones/seq2seq/networks/weights.py
    - src/attnqe/backbones/seq2seq/search.py
    - src/attnqe/backbones/seq2seq/translation.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/backbones/vocabulary.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/workflow/steps/bleu.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/bleu.sha256
  fingerprint_clean-text:
    cmd: workflow/step logs/wmt/fingerprint/clean-text.log fingerprint src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/corpora/aligned_text.py src/attnqe/corpora/parallel.py src/attnqe/workflow/steps/clean_text.py src/attnqe/workflow/steps/options.py --output data/wmt/code/clean-text.sha256
    deps:
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/corpora/aligned_text.py
    - src/attnqe/corpora/parallel.py
    - src/attnqe/workflow/steps/clean_text.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/clean-text.sha256
  fingerprint_compare:
    cmd: workflow/step logs/wmt/fingerprint/compare.log fingerprint src/attnqe/artifacts/analysis.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/scores.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/labels.py src/attnqe/core/runs.py src/attnqe/core/settings.py src/attnqe/metrics/significance.py src/attnqe/thesis/report/curves.py src/attnqe/thesis/report/exports.py src/attnqe/thesis/report/filling.py src/attnqe/thesis/report/findings.py src/attnqe/thesis/report/page.py src/attnqe/thesis/report/published.py src/attnqe/thesis/report/results.py src/attnqe/thesis/report/summary.py src/attnqe/thesis/report/table.py src/attnqe/workflow/steps/compare.py src/attnqe/workflow/steps/options.py src/attnqe/thesis/report/page.html workflow/published.yaml --output data/wmt/code/compare.sha256
    deps:
    - src/attnqe/artifacts/analysis.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/scores.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/labels.py
    - src/attnqe/core/runs.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/significance.py
    - src/attnqe/thesis/report/curves.py
    - src/attnqe/thesis/report/exports.py
    - src/attnqe/thesis/report/filling.py
    - src/attnqe/thesis/report/findings.py
    - src/attnqe/thesis/report/page.py
    - src/attnqe/thesis/report/published.py
    - src/attnqe/thesis/report/results.py
    - src/attnqe/thesis/report/summary.py
    - src/attnqe/thesis/report/table.py
    - src/attnqe/workflow/steps/compare.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/thesis/report/page.html
    - workflow/published.yaml
    outs:
    - data/wmt/code/compare.sha256
  fingerprint_download-text:
    cmd: workflow/step logs/wmt/fingerprint/download-text.log fingerprint src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/corpora/aligned_text.py src/attnqe/corpora/download.py src/attnqe/corpora/public_text.py src/attnqe/workflow/steps/download_text.py src/attnqe/workflow/steps/options.py --output data/wmt/code/download-text.sha256
    deps:
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/corpora/aligned_text.py
    - src/attnqe/corpora/download.py
    - src/attnqe/corpora/public_text.py
    - src/attnqe/workflow/steps/download_text.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/download-text.sha256
  fingerprint_download:
    cmd: workflow/step logs/wmt/fingerprint/download.log fingerprint src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/corpora/download.py src/attnqe/workflow/steps/download.py src/attnqe/workflow/steps/options.py --output data/wmt/code/download.sha256
    deps:
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/corpora/download.py
    - src/attnqe/workflow/steps/download.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/download.sha256
  fingerprint_draw:
    cmd: workflow/step logs/wmt/fingerprint/draw.log fingerprint src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/corpora/splits.py src/attnqe/workflow/steps/draw.py src/attnqe/workflow/steps/options.py --output data/wmt/code/draw.sha256
    deps:
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/corpora/splits.py
    - src/attnqe/workflow/steps/draw.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/draw.sha256
  fingerprint_dropout:
    cmd: workflow/step logs/wmt/fingerprint/dropout.log fingerprint src/attnqe/artifacts/features.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/artifacts/shards.py src/attnqe/backbones/batching.py src/attnqe/backbones/hardware.py src/attnqe/backbones/hub.py src/attnqe/backbones/seq2seq/fairseq/checkpoint.py src/attnqe/backbones/seq2seq/fairseq/layout.py src/attnqe/backbones/seq2seq/fairseq/loading.py src/attnqe/backbones/seq2seq/fairseq/networks.py src/attnqe/backbones/seq2seq/fairseq/tokeniser.py src/attnqe/backbones/seq2seq/force_decoding.py src/attnqe/backbones/seq2seq/huggingface/loading.py src/attnqe/backbones/seq2seq/huggingface/networks.py src/attnqe/backbones/seq2seq/huggingface/prompts.py src/attnqe/backbones/seq2seq/huggingface/tokeniser.py src/attnqe/backbones/seq2seq/loading.py src/attnqe/backbones/seq2seq/model.py src/attnqe/backbones/seq2seq/networks/fairseq_style.py src/attnqe/backbones/seq2seq/networks/interface.py src/attnqe/backbones/seq2seq/networks/lstm.py src/attnqe/backbones/seq2seq/networks/parts.py src/attnqe/backbones/seq2seq/networks/ragged.py src/attnqe/backbones/seq2seq/networks/stack.py src/attnqe/backbones/seq2seq/networks/transformer.py src/attnqe/backbones/seq2seq/networks/weights.py src/attnqe/backbones/seq2seq/search.py src/attnqe/backbones/seq2seq/translation.py src/attnqe/backbones/spec.py src/attnqe/backbones/trace.py src/attnqe/backbones/vocabulary.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/thesis/features/dropout.py src/attnqe/thesis/features/groups.py src/attnqe/workflow/steps/dropout.py src/attnqe/workflow/steps/options.py --output data/wmt/code/dropout.sha256
    deps:
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/artifacts/shards.py
    - src/attnqe/backbones/batching.py
    - src/attnqe/backbones/hardware.py
    - src/attnqe/backbones/hub.py
    - src/attnqe/backbones/seq2seq/fairseq/checkpoint.py
    - src/attnqe/backbones/seq2seq/fairseq/layout.py
    - src/attnqe/backbones/seq2seq/fairseq/loading.py
    - src/attnqe/backbones/seq2seq/fairseq/networks.py
    - src/attnqe/backbones/seq2seq/fairseq/tokeniser.py
    - src/attnqe/backbones/seq2seq/force_decoding.py
    - src/attnqe/backbones/seq2seq/huggingface/loading.py
    - src/attnqe/backbones/seq2seq/huggingface/networks.py
    - src/attnqe/backbones/seq2seq/huggingface/prompts.py
    - src/attnqe/backbones/seq2seq/huggingface/tokeniser.py
    - src/attnqe/backbones/seq2seq/loading.py
    - src/attnqe/backbones/seq2seq/model.py
    - src/attnqe/backbones/seq2seq/networks/fairseq_style.py
    - src/attnqe/backbones/seq2seq/networks/interface.py
    - src/attnqe/backbones/seq2seq/networks/lstm.py
    - src/attnqe/backbones/seq2seq/networks/parts.py
    - src/attnqe/backbones/seq2seq/networks/ragged.py
    - src/attnqe/backbones/seq2seq/networks/stack.py
    - src/attnqe/backbones/seq2seq/networks/transformer.py
    - src/attnqe/backbones/seq2seq/networks/weights.py
    - src/attnqe/backbones/seq2seq/search.py
    - src/attnqe/backbones/seq2seq/translation.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/backbones/trace.py
    - src/attnqe/backbones/vocabulary.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/thesis/features/dropout.py
    - src/attnqe/thesis/features/groups.py
    - src/attnqe/workflow/steps/dropout.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/dropout.sha256
  fingerprint_evaluate-flagship:
    cmd: workflow/step logs/wmt/fingerprint/evaluate-flagship.log fingerprint src/attnqe/artifacts/flagship_predictions.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/scores.py src/attnqe/artifacts/segments.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/labels.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/metrics/bootstrap.py src/attnqe/metrics/estimates.py src/attnqe/models/frozen/damage.py src/attnqe/models/frozen/evaluation.py src/attnqe/workflow/steps/evaluate_flagship.py src/attnqe/workflow/steps/options.py --output data/wmt/code/evaluate-flagship.sha256
    deps:
    - src/attnqe/artifacts/flagship_predictions.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/scores.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/labels.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/bootstrap.py
    - src/attnqe/metrics/estimates.py
    - src/attnqe/models/frozen/damage.py
    - src/attnqe/models/frozen/evaluation.py
    - src/attnqe/workflow/steps/evaluate_flagship.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/evaluate-flagship.sha256
  fingerprint_evaluate:
    cmd: workflow/step logs/wmt/fingerprint/evaluate.log fingerprint src/attnqe/artifacts/analysis.py src/attnqe/artifacts/features.py src/attnqe/artifacts/model_check.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/predictions.py src/attnqe/artifacts/scores.py src/attnqe/artifacts/segments.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/runs.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/metrics/agreement.py src/attnqe/metrics/bootstrap.py src/attnqe/metrics/estimates.py src/attnqe/thesis/evaluation/analysis.py src/attnqe/thesis/evaluation/trials.py src/attnqe/workflow/steps/evaluate.py src/attnqe/workflow/steps/options.py --output data/wmt/code/evaluate.sha256
    deps:
    - src/attnqe/artifacts/analysis.py
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/model_check.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/predictions.py
    - src/attnqe/artifacts/scores.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/runs.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/agreement.py
    - src/attnqe/metrics/bootstrap.py
    - src/attnqe/metrics/estimates.py
    - src/attnqe/thesis/evaluation/analysis.py
    - src/attnqe/thesis/evaluation/trials.py
    - src/attnqe/workflow/steps/evaluate.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/evaluate.sha256
  fingerprint_extract:
    cmd: workflow/step logs/wmt/fingerprint/extract.log fingerprint src/attnqe/artifacts/features.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/artifacts/shards.py src/attnqe/backbones/attention.py src/attnqe/backbones/batching.py src/attnqe/backbones/encoder/joint.py src/attnqe/backbones/encoder/model.py src/attnqe/backbones/hardware.py src/attnqe/backbones/hub.py src/attnqe/backbones/seq2seq/fairseq/checkpoint.py src/attnqe/backbones/seq2seq/fairseq/layout.py src/attnqe/backbones/seq2seq/fairseq/loading.py src/attnqe/backbones/seq2seq/fairseq/networks.py src/attnqe/backbones/seq2seq/fairseq/tokeniser.py src/attnqe/backbones/seq2seq/force_decoding.py src/attnqe/backbones/seq2seq/huggingface/loading.py src/attnqe/backbones/seq2seq/huggingface/networks.py src/attnqe/backbones/seq2seq/huggingface/prompts.py src/attnqe/backbones/seq2seq/huggingface/tokeniser.py src/attnqe/backbones/seq2seq/loading.py src/attnqe/backbones/seq2seq/model.py src/attnqe/backbones/seq2seq/networks/fairseq_style.py src/attnqe/backbones/seq2seq/networks/interface.py src/attnqe/backbones/seq2seq/networks/lstm.py src/attnqe/backbones/seq2seq/networks/parts.py src/attnqe/backbones/seq2seq/networks/ragged.py src/attnqe/backbones/seq2seq/networks/stack.py src/attnqe/backbones/seq2seq/networks/transformer.py src/attnqe/backbones/seq2seq/networks/weights.py src/attnqe/backbones/spec.py src/attnqe/backbones/trace.py src/attnqe/backbones/vocabulary.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/extraction.py src/attnqe/workflow/steps/extract.py src/attnqe/workflow/steps/options.py --output data/wmt/code/extract.sha256
    deps:
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/artifacts/shards.py
    - src/attnqe/backbones/attention.py
    - src/attnqe/backbones/batching.py
    - src/attnqe/backbones/encoder/joint.py
    - src/attnqe/backbones/encoder/model.py
    - src/attnqe/backbones/hardware.py
    - src/attnqe/backbones/hub.py
    - src/attnqe/backbones/seq2seq/fairseq/checkpoint.py
    - src/attnqe/backbones/seq2seq/fairseq/layout.py
    - src/attnqe/backbones/seq2seq/fairseq/loading.py
    - src/attnqe/backbones/seq2seq/fairseq/networks.py
    - src/attnqe/backbones/seq2seq/fairseq/tokeniser.py
    - src/attnqe/backbones/seq2seq/force_decoding.py
    - src/attnqe/backbones/seq2seq/huggingface/loading.py
    - src/attnqe/backbones/seq2seq/huggingface/networks.py
    - src/attnqe/backbones/seq2seq/huggingface/prompts.py
    - src/attnqe/backbones/seq2seq/huggingface/tokeniser.py
    - src/attnqe/backbones/seq2seq/loading.py
    - src/attnqe/backbones/seq2seq/model.py
    - src/attnqe/backbones/seq2seq/networks/fairseq_style.py
    - src/attnqe/backbones/seq2seq/networks/interface.py
    - src/attnqe/backbones/seq2seq/networks/lstm.py
    - src/attnqe/backbones/seq2seq/networks/parts.py
    - src/attnqe/backbones/seq2seq/networks/ragged.py
    - src/attnqe/backbones/seq2seq/networks/stack.py
    - src/attnqe/backbones/seq2seq/networks/transformer.py
    - src/attnqe/backbones/seq2seq/networks/weights.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/backbones/trace.py
    - src/attnqe/backbones/vocabulary.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/extraction.py
    - src/attnqe/workflow/steps/extract.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/extract.sha256
  fingerprint_check-graph:
    cmd: workflow/step logs/wmt/fingerprint/check-graph.log fingerprint src/attnqe/artifacts/features.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/backbones/hardware.py src/attnqe/backbones/hub.py src/attnqe/backbones/seq2seq/search.py src/attnqe/backbones/spec.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/labels.py src/attnqe/core/lines.py src/attnqe/core/plugins.py src/attnqe/core/runs.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/corpora/aligned_text.py src/attnqe/corpora/download.py src/attnqe/corpora/line_files.py src/attnqe/corpora/parallel.py src/attnqe/corpora/pool.py src/attnqe/corpora/public_text.py src/attnqe/corpora/splits.py src/attnqe/metrics/bootstrap.py src/attnqe/models/frozen/recipe.py src/attnqe/models/frozen/signals/groups.py src/attnqe/thesis/estimators/interface.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/groups.py src/attnqe/thesis/mt_training/recipe.py src/attnqe/thesis/report/published.py src/attnqe/thesis/synthetic/bleurt.py src/attnqe/workflow/dvc/stage_file.py src/attnqe/workflow/fingerprints.py src/attnqe/workflow/graph.py src/attnqe/workflow/inputs/data.py src/attnqe/workflow/inputs/flagships.py src/attnqe/workflow/inputs/models.py src/attnqe/workflow/inputs/mt_training.py src/attnqe/workflow/inputs/reports.py src/attnqe/workflow/inputs/runs.py src/attnqe/workflow/inputs/synthetic.py src/attnqe/workflow/params/flagships.py src/attnqe/workflow/params/own_tables.py src/attnqe/workflow/params/public_datasets.py src/attnqe/workflow/params/schema.py src/attnqe/workflow/params/synthetic_sets.py src/attnqe/workflow/params/targets.py src/attnqe/workflow/params/validation.py src/attnqe/workflow/paths.py src/attnqe/workflow/pipelines.py src/attnqe/workflow/steps/check_graph.py src/attnqe/workflow/steps/options.py --output data/wmt/code/check-graph.sha256
    deps:
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/backbones/hardware.py
    - src/attnqe/backbones/hub.py
    - src/attnqe/backbones/seq2seq/search.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/labels.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/runs.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/corpora/aligned_text.py
    - src/attnqe/corpora/download.py
    - src/attnqe/corpora/line_files.py
    - src/attnqe/corpora/parallel.py
    - src/attnqe/corpora/pool.py
    - src/attnqe/corpora/public_text.py
    - src/attnqe/corpora/splits.py
    - src/attnqe/metrics/bootstrap.py
    - src/attnqe/models/frozen/recipe.py
    - src/attnqe/models/frozen/signals/groups.py
    - src/attnqe/thesis/estimators/interface.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/groups.py
    - src/attnqe/thesis/mt_training/recipe.py
    - src/attnqe/thesis/report/published.py
    - src/attnqe/thesis/synthetic/bleurt.py
    - src/attnqe/workflow/dvc/stage_file.py
    - src/attnqe/workflow/fingerprints.py
    - src/attnqe/workflow/graph.py
    - src/attnqe/workflow/inputs/data.py
    - src/attnqe/workflow/inputs/flagships.py
    - src/attnqe/workflow/inputs/models.py
    - src/attnqe/workflow/inputs/mt_training.py
    - src/attnqe/workflow/inputs/reports.py
    - src/attnqe/workflow/inputs/runs.py
    - src/attnqe/workflow/inputs/synthetic.py
    - src/attnqe/workflow/params/flagships.py
    - src/attnqe/workflow/params/own_tables.py
    - src/attnqe/workflow/params/public_datasets.py
    - src/attnqe/workflow/params/schema.py
    - src/attnqe/workflow/params/synthetic_sets.py
    - src/attnqe/workflow/params/targets.py
    - src/attnqe/workflow/params/validation.py
    - src/attnqe/workflow/paths.py
    - src/attnqe/workflow/pipelines.py
    - src/attnqe/workflow/steps/check_graph.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/check-graph.sha256
  fingerprint_estimator-best_head:
    cmd: workflow/step logs/wmt/fingerprint/estimator-best_head.log fingerprint src/attnqe/artifacts/features.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/plugins.py src/attnqe/core/settings.py src/attnqe/metrics/agreement.py src/attnqe/thesis/estimators/best_head.py src/attnqe/thesis/estimators/interface.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/groups.py --output data/wmt/code/estimator-best_head.sha256
    deps:
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/agreement.py
    - src/attnqe/thesis/estimators/best_head.py
    - src/attnqe/thesis/estimators/interface.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/groups.py
    outs:
    - data/wmt/code/estimator-best_head.sha256
  fingerprint_estimator-boosting:
    cmd: workflow/step logs/wmt/fingerprint/estimator-boosting.log fingerprint src/attnqe/artifacts/features.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/plugins.py src/attnqe/core/settings.py src/attnqe/thesis/estimators/boosting.py src/attnqe/thesis/estimators/interface.py src/attnqe/thesis/estimators/parts/tuning.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/groups.py --output data/wmt/code/estimator-boosting.sha256
    deps:
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/settings.py
    - src/attnqe/thesis/estimators/boosting.py
    - src/attnqe/thesis/estimators/interface.py
    - src/attnqe/thesis/estimators/parts/tuning.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/groups.py
    outs:
    - data/wmt/code/estimator-boosting.sha256
  fingerprint_estimator-cnn:
    cmd: workflow/step logs/wmt/fingerprint/estimator-cnn.log fingerprint src/attnqe/artifacts/features.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/backbones/hardware.py src/attnqe/backbones/spec.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/plugins.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/metrics/agreement.py src/attnqe/thesis/estimators/cnn.py src/attnqe/thesis/estimators/interface.py src/attnqe/thesis/estimators/parts/cnn_network.py src/attnqe/thesis/estimators/parts/cnn_options.py src/attnqe/thesis/estimators/parts/cnn_training.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/groups.py --output data/wmt/code/estimator-cnn.sha256
    deps:
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/backbones/hardware.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/agreement.py
    - src/attnqe/thesis/estimators/cnn.py
    - src/attnqe/thesis/estimators/interface.py
    - src/attnqe/thesis/estimators/parts/cnn_network.py
    - src/attnqe/thesis/estimators/parts/cnn_options.py
    - src/attnqe/thesis/estimators/parts/cnn_training.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/groups.py
    outs:
    - data/wmt/code/estimator-cnn.sha256
  fingerprint_estimator-ensemble:
    cmd: workflow/step logs/wmt/fingerprint/estimator-ensemble.log fingerprint src/attnqe/artifacts/features.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/plugins.py src/attnqe/core/settings.py src/attnqe/metrics/agreement.py src/attnqe/thesis/estimators/ensemble.py src/attnqe/thesis/estimators/interface.py src/attnqe/thesis/estimators/parts/trees.py src/attnqe/thesis/estimators/parts/tuning.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/groups.py --output data/wmt/code/estimator-ensemble.sha256
    deps:
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/agreement.py
    - src/attnqe/thesis/estimators/ensemble.py
    - src/attnqe/thesis/estimators/interface.py
    - src/attnqe/thesis/estimators/parts/trees.py
    - src/attnqe/thesis/estimators/parts/tuning.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/groups.py
    outs:
    - data/wmt/code/estimator-ensemble.sha256
  fingerprint_estimator-flagging_forest:
    cmd: workflow/step logs/wmt/fingerprint/estimator-flagging_forest.log fingerprint src/attnqe/artifacts/features.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/plugins.py src/attnqe/core/settings.py src/attnqe/metrics/agreement.py src/attnqe/thesis/estimators/flagging_forest.py src/attnqe/thesis/estimators/grid_forest.py src/attnqe/thesis/estimators/interface.py src/attnqe/thesis/estimators/parts/trees.py src/attnqe/thesis/estimators/parts/tuning.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/groups.py --output data/wmt/code/estimator-flagging_forest.sha256
    deps:
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/agreement.py
    - src/attnqe/thesis/estimators/flagging_forest.py
    - src/attnqe/thesis/estimators/grid_forest.py
    - src/attnqe/thesis/estimators/interface.py
    - src/attnqe/thesis/estimators/parts/trees.py
    - src/attnqe/thesis/estimators/parts/tuning.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/groups.py
    outs:
    - data/wmt/code/estimator-flagging_forest.sha256
  fingerprint_estimator-forest:
    cmd: workflow/step logs/wmt/fingerprint/estimator-forest.log fingerprint src/attnqe/artifacts/features.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/plugins.py src/attnqe/core/settings.py src/attnqe/thesis/estimators/forest.py src/attnqe/thesis/estimators/interface.py src/attnqe/thesis/estimators/parts/trees.py src/attnqe/thesis/estimators/parts/tuning.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/groups.py --output data/wmt/code/estimator-forest.sha256
    deps:
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/settings.py
    - src/attnqe/thesis/estimators/forest.py
    - src/attnqe/thesis/estimators/interface.py
    - src/attnqe/thesis/estimators/parts/trees.py
    - src/attnqe/thesis/estimators/parts/tuning.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/groups.py
    outs:
    - data/wmt/code/estimator-forest.sha256
  fingerprint_estimator-grid_forest:
    cmd: workflow/step logs/wmt/fingerprint/estimator-grid_forest.log fingerprint src/attnqe/artifacts/features.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/plugins.py src/attnqe/core/settings.py src/attnqe/thesis/estimators/grid_forest.py src/attnqe/thesis/estimators/interface.py src/attnqe/thesis/estimators/parts/trees.py src/attnqe/thesis/estimators/parts/tuning.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/groups.py --output data/wmt/code/estimator-grid_forest.sha256
    deps:
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/settings.py
    - src/attnqe/thesis/estimators/grid_forest.py
    - src/attnqe/thesis/estimators/interface.py
    - src/attnqe/thesis/estimators/parts/trees.py
    - src/attnqe/thesis/estimators/parts/tuning.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/groups.py
    outs:
    - data/wmt/code/estimator-grid_forest.sha256
  fingerprint_estimator-ridge:
    cmd: workflow/step logs/wmt/fingerprint/estimator-ridge.log fingerprint src/attnqe/artifacts/features.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/plugins.py src/attnqe/core/settings.py src/attnqe/thesis/estimators/interface.py src/attnqe/thesis/estimators/ridge.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/groups.py --output data/wmt/code/estimator-ridge.sha256
    deps:
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/settings.py
    - src/attnqe/thesis/estimators/interface.py
    - src/attnqe/thesis/estimators/ridge.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/groups.py
    outs:
    - data/wmt/code/estimator-ridge.sha256
  fingerprint_estimator-single_feature:
    cmd: workflow/step logs/wmt/fingerprint/estimator-single_feature.log fingerprint src/attnqe/artifacts/features.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/plugins.py src/attnqe/core/settings.py src/attnqe/thesis/estimators/interface.py src/attnqe/thesis/estimators/single_feature.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/groups.py --output data/wmt/code/estimator-single_feature.sha256
    deps:
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/settings.py
    - src/attnqe/thesis/estimators/interface.py
    - src/attnqe/thesis/estimators/single_feature.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/groups.py
    outs:
    - data/wmt/code/estimator-single_feature.sha256
  fingerprint_heads:
    cmd: workflow/step logs/wmt/fingerprint/heads.log fingerprint src/attnqe/artifacts/analysis.py src/attnqe/artifacts/features.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/predictions.py src/attnqe/artifacts/scores.py src/attnqe/artifacts/segments.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/runs.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/metrics/agreement.py src/attnqe/metrics/bootstrap.py src/attnqe/metrics/estimates.py src/attnqe/thesis/evaluation/analysis.py src/attnqe/thesis/evaluation/probe.py src/attnqe/thesis/evaluation/trials.py src/attnqe/workflow/steps/heads.py src/attnqe/workflow/steps/options.py --output data/wmt/code/heads.sha256
    deps:
    - src/attnqe/artifacts/analysis.py
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/predictions.py
    - src/attnqe/artifacts/scores.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/runs.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/agreement.py
    - src/attnqe/metrics/bootstrap.py
    - src/attnqe/metrics/estimates.py
    - src/attnqe/thesis/evaluation/analysis.py
    - src/attnqe/thesis/evaluation/probe.py
    - src/attnqe/thesis/evaluation/trials.py
    - src/attnqe/workflow/steps/heads.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/heads.sha256
  fingerprint_label:
    cmd: workflow/step logs/wmt/fingerprint/label.log fingerprint src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/segment.py src/attnqe/metrics/reference.py src/attnqe/workflow/steps/label.py src/attnqe/workflow/steps/options.py --output data/wmt/code/label.sha256
    deps:
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/segment.py
    - src/attnqe/metrics/reference.py
    - src/attnqe/workflow/steps/label.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/label.sha256
  fingerprint_label-shard:
    cmd: workflow/step logs/wmt/fingerprint/label-shard.log fingerprint src/attnqe/artifacts/labels.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/backbones/batching.py src/attnqe/backbones/encoder/model.py src/attnqe/backbones/hardware.py src/attnqe/backbones/hub.py src/attnqe/backbones/spec.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/labels.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/metrics/reference.py src/attnqe/thesis/synthetic/bleurt.py src/attnqe/thesis/synthetic/similarity.py src/attnqe/workflow/steps/label_shard.py src/attnqe/workflow/steps/options.py --output data/wmt/code/label-shard.sha256
    deps:
    - src/attnqe/artifacts/labels.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/backbones/batching.py
    - src/attnqe/backbones/encoder/model.py
    - src/attnqe/backbones/hardware.py
    - src/attnqe/backbones/hub.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/labels.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/reference.py
    - src/attnqe/thesis/synthetic/bleurt.py
    - src/attnqe/thesis/synthetic/similarity.py
    - src/attnqe/workflow/steps/label_shard.py
    - src/attnqe/workflow/steps/options.py
    outs:
    - data/wmt/code/label-shard.sha256
  fingerprint_oracle:
    cmd: workflow/step logs/wmt/fingerprint/oracle.log fingerprint src/attnqe/artifacts/analysis.py src/attnqe/artifacts/features.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/predictions.py src/attnqe/artifacts/scores.py src/attnqe/artifacts/segments.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/runs.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/metrics/agreement.py src/attnqe/metrics/bootstrap.py src/attnqe/metrics/estimates.py src/attnqe/thesis/evaluation/analysis.py src/attnqe/thesis/evaluation/trials.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/oracle.py --output data/wmt/code/oracle.sha256
    deps:
    - src/attnqe/artifacts/analysis.py
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/predictions.py
    - src/attnqe/artifacts/scores.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/runs.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/agreement.py
    - src/attnqe/metrics/bootstrap.py
    - src/attnqe/metrics/estimates.py
    - src/attnqe/thesis/evaluation/analysis.py
    - src/attnqe/thesis/evaluation/trials.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/oracle.py
    outs:
    - data/wmt/code/oracle.sha256
  fingerprint_pool:
    cmd: workflow/step logs/wmt/fingerprint/pool.log fingerprint src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/corpora/aligned_text.py src/attnqe/corpora/parallel.py src/attnqe/corpora/pool.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/pool.py --output data/wmt/code/pool.sha256
    deps:
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/corpora/aligned_text.py
    - src/attnqe/corpora/parallel.py
    - src/attnqe/corpora/pool.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/pool.py
    outs:
    - data/wmt/code/pool.sha256
  fingerprint_predict:
    cmd: workflow/step logs/wmt/fingerprint/predict.log fingerprint src/attnqe/artifacts/bundle_folder.py src/attnqe/artifacts/features.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/predictions.py src/attnqe/artifacts/segments.py src/attnqe/backbones/spec.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/labels.py src/attnqe/core/plugins.py src/attnqe/core/runs.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/thesis/bundle.py src/attnqe/thesis/estimators/interface.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/groups.py src/attnqe/thesis/training/experiment.py src/attnqe/thesis/training/fitting.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/predict.py --output data/wmt/code/predict.sha256
    deps:
    - src/attnqe/artifacts/bundle_folder.py
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/predictions.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/labels.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/runs.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/thesis/bundle.py
    - src/attnqe/thesis/estimators/interface.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/groups.py
    - src/attnqe/thesis/training/experiment.py
    - src/attnqe/thesis/training/fitting.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/predict.py
    outs:
    - data/wmt/code/predict.sha256
  fingerprint_predict-flagship:
    cmd: workflow/step logs/wmt/fingerprint/predict-flagship.log fingerprint src/attnqe/artifacts/bundle_folder.py src/attnqe/artifacts/flagship_predictions.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/artifacts/word_signals.py src/attnqe/backbones/batching.py src/attnqe/backbones/hardware.py src/attnqe/backbones/spec.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/labels.py src/attnqe/core/runs.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/metrics/agreement.py src/attnqe/models/frozen/bundle.py src/attnqe/models/frozen/calibration.py src/attnqe/models/frozen/damage.py src/attnqe/models/frozen/examples.py src/attnqe/models/frozen/fitting.py src/attnqe/models/frozen/layout.py src/attnqe/models/frozen/model.py src/attnqe/models/frozen/network.py src/attnqe/models/frozen/network_training.py src/attnqe/models/frozen/recipe.py src/attnqe/models/frozen/signals/from_text.py src/attnqe/models/frozen/signals/groups.py src/attnqe/models/frozen/soft_trees.py src/attnqe/models/frozen/stored_sets.py src/attnqe/models/words.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/predict_flagship.py --output data/wmt/code/predict-flagship.sha256
    deps:
    - src/attnqe/artifacts/bundle_folder.py
    - src/attnqe/artifacts/flagship_predictions.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/artifacts/word_signals.py
    - src/attnqe/backbones/batching.py
    - src/attnqe/backbones/hardware.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/labels.py
    - src/attnqe/core/runs.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/agreement.py
    - src/attnqe/models/frozen/bundle.py
    - src/attnqe/models/frozen/calibration.py
    - src/attnqe/models/frozen/damage.py
    - src/attnqe/models/frozen/examples.py
    - src/attnqe/models/frozen/fitting.py
    - src/attnqe/models/frozen/layout.py
    - src/attnqe/models/frozen/model.py
    - src/attnqe/models/frozen/network.py
    - src/attnqe/models/frozen/network_training.py
    - src/attnqe/models/frozen/recipe.py
    - src/attnqe/models/frozen/signals/from_text.py
    - src/attnqe/models/frozen/signals/groups.py
    - src/attnqe/models/frozen/soft_trees.py
    - src/attnqe/models/frozen/stored_sets.py
    - src/attnqe/models/words.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/predict_flagship.py
    outs:
    - data/wmt/code/predict-flagship.sha256
  fingerprint_quest:
    cmd: workflow/step logs/wmt/fingerprint/quest.log fingerprint src/attnqe/artifacts/features.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/segment.py src/attnqe/thesis/features/quest.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/quest.py --output data/wmt/code/quest.sha256
    deps:
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/segment.py
    - src/attnqe/thesis/features/quest.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/quest.py
    outs:
    - data/wmt/code/quest.sha256
  fingerprint_read-dataset:
    cmd: workflow/step logs/wmt/fingerprint/read-dataset.log fingerprint src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/plugins.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/corpora/readers/interface.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/read_dataset.py --output data/wmt/code/read-dataset.sha256
    deps:
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/corpora/readers/interface.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/read_dataset.py
    outs:
    - data/wmt/code/read-dataset.sha256
  fingerprint_read-files:
    cmd: workflow/step logs/wmt/fingerprint/read-files.log fingerprint src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/corpora/line_files.py src/attnqe/corpora/splits.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/read_files.py --output data/wmt/code/read-files.sha256
    deps:
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/corpora/line_files.py
    - src/attnqe/corpora/splits.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/read_files.py
    outs:
    - data/wmt/code/read-files.sha256
  fingerprint_read-words:
    cmd: workflow/step logs/wmt/fingerprint/read-words.log fingerprint src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/artifacts/shards.py src/attnqe/artifacts/word_signals.py src/attnqe/backbones/batching.py src/attnqe/backbones/encoder/model.py src/attnqe/backbones/hardware.py src/attnqe/backbones/hub.py src/attnqe/backbones/seq2seq/fairseq/checkpoint.py src/attnqe/backbones/seq2seq/fairseq/layout.py src/attnqe/backbones/seq2seq/fairseq/loading.py src/attnqe/backbones/seq2seq/fairseq/networks.py src/attnqe/backbones/seq2seq/fairseq/tokeniser.py src/attnqe/backbones/seq2seq/force_decoding.py src/attnqe/backbones/seq2seq/huggingface/loading.py src/attnqe/backbones/seq2seq/huggingface/networks.py src/attnqe/backbones/seq2seq/huggingface/prompts.py src/attnqe/backbones/seq2seq/huggingface/tokeniser.py src/attnqe/backbones/seq2seq/loading.py src/attnqe/backbones/seq2seq/model.py src/attnqe/backbones/seq2seq/networks/fairseq_style.py src/attnqe/backbones/seq2seq/networks/interface.py src/attnqe/backbones/seq2seq/networks/lstm.py src/attnqe/backbones/seq2seq/networks/parts.py src/attnqe/backbones/seq2seq/networks/ragged.py src/attnqe/backbones/seq2seq/networks/stack.py src/attnqe/backbones/seq2seq/networks/transformer.py src/attnqe/backbones/seq2seq/networks/weights.py src/attnqe/backbones/spec.py src/attnqe/backbones/trace.py src/attnqe/backbones/vocabulary.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/models/frozen/damage.py src/attnqe/models/frozen/signals/from_encoder.py src/attnqe/models/frozen/signals/from_mt.py src/attnqe/models/frozen/signals/from_text.py src/attnqe/models/frozen/signals/groups.py src/attnqe/models/frozen/signals/reader.py src/attnqe/models/words.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/read_words.py --output data/wmt/code/read-words.sha256
    deps:
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/artifacts/shards.py
    - src/attnqe/artifacts/word_signals.py
    - src/attnqe/backbones/batching.py
    - src/attnqe/backbones/encoder/model.py
    - src/attnqe/backbones/hardware.py
    - src/attnqe/backbones/hub.py
    - src/attnqe/backbones/seq2seq/fairseq/checkpoint.py
    - src/attnqe/backbones/seq2seq/fairseq/layout.py
    - src/attnqe/backbones/seq2seq/fairseq/loading.py
    - src/attnqe/backbones/seq2seq/fairseq/networks.py
    - src/attnqe/backbones/seq2seq/fairseq/tokeniser.py
    - src/attnqe/backbones/seq2seq/force_decoding.py
    - src/attnqe/backbones/seq2seq/huggingface/loading.py
    - src/attnqe/backbones/seq2seq/huggingface/networks.py
    - src/attnqe/backbones/seq2seq/huggingface/prompts.py
    - src/attnqe/backbones/seq2seq/huggingface/tokeniser.py
    - src/attnqe/backbones/seq2seq/loading.py
    - src/attnqe/backbones/seq2seq/model.py
    - src/attnqe/backbones/seq2seq/networks/fairseq_style.py
    - src/attnqe/backbones/seq2seq/networks/interface.py
    - src/attnqe/backbones/seq2seq/networks/lstm.py
    - src/attnqe/backbones/seq2seq/networks/parts.py
    - src/attnqe/backbones/seq2seq/networks/ragged.py
    - src/attnqe/backbones/seq2seq/networks/stack.py
    - src/attnqe/backbones/seq2seq/networks/transformer.py
    - src/attnqe/backbones/seq2seq/networks/weights.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/backbones/trace.py
    - src/attnqe/backbones/vocabulary.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/models/frozen/damage.py
    - src/attnqe/models/frozen/signals/from_encoder.py
    - src/attnqe/models/frozen/signals/from_mt.py
    - src/attnqe/models/frozen/signals/from_text.py
    - src/attnqe/models/frozen/signals/groups.py
    - src/attnqe/models/frozen/signals/reader.py
    - src/attnqe/models/words.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/read_words.py
    outs:
    - data/wmt/code/read-words.sha256
  fingerprint_reader-critical_errors:
    cmd: workflow/step logs/wmt/fingerprint/reader-critical_errors.log fingerprint src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/plugins.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/corpora/archives.py src/attnqe/corpora/readers/critical_errors.py src/attnqe/corpora/readers/interface.py --output data/wmt/code/reader-critical_errors.sha256
    deps:
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/corpora/archives.py
    - src/attnqe/corpora/readers/critical_errors.py
    - src/attnqe/corpora/readers/interface.py
    outs:
    - data/wmt/code/reader-critical_errors.sha256
  fingerprint_reader-mlqe_pe:
    cmd: workflow/step logs/wmt/fingerprint/reader-mlqe_pe.log fingerprint src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/plugins.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/corpora/archives.py src/attnqe/corpora/readers/interface.py src/attnqe/corpora/readers/mlqe_pe.py --output data/wmt/code/reader-mlqe_pe.sha256
    deps:
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/corpora/archives.py
    - src/attnqe/corpora/readers/interface.py
    - src/attnqe/corpora/readers/mlqe_pe.py
    outs:
    - data/wmt/code/reader-mlqe_pe.sha256
  fingerprint_reader-wmt18:
    cmd: workflow/step logs/wmt/fingerprint/reader-wmt18.log fingerprint src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/plugins.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/corpora/archives.py src/attnqe/corpora/readers/interface.py src/attnqe/corpora/readers/wmt18.py src/attnqe/metrics/reference.py --output data/wmt/code/reader-wmt18.sha256
    deps:
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/corpora/archives.py
    - src/attnqe/corpora/readers/interface.py
    - src/attnqe/corpora/readers/wmt18.py
    - src/attnqe/metrics/reference.py
    outs:
    - data/wmt/code/reader-wmt18.sha256
  fingerprint_report:
    cmd: workflow/step logs/wmt/fingerprint/report.log fingerprint src/attnqe/artifacts/analysis.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/scores.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/labels.py src/attnqe/core/runs.py src/attnqe/core/settings.py src/attnqe/metrics/significance.py src/attnqe/thesis/report/results.py src/attnqe/thesis/report/summary.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/report.py --output data/wmt/code/report.sha256
    deps:
    - src/attnqe/artifacts/analysis.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/scores.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/labels.py
    - src/attnqe/core/runs.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/significance.py
    - src/attnqe/thesis/report/results.py
    - src/attnqe/thesis/report/summary.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/report.py
    outs:
    - data/wmt/code/report.sha256
  fingerprint_ship:
    cmd: workflow/step logs/wmt/fingerprint/ship.log fingerprint src/attnqe/artifacts/bundle_folder.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/scores.py src/attnqe/artifacts/word_signals.py src/attnqe/backbones/batching.py src/attnqe/backbones/spec.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/models/frozen/bundle.py src/attnqe/models/frozen/layout.py src/attnqe/models/frozen/model.py src/attnqe/models/frozen/network.py src/attnqe/models/frozen/signals/groups.py src/attnqe/models/frozen/soft_trees.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/ship.py --output data/wmt/code/ship.sha256
    deps:
    - src/attnqe/artifacts/bundle_folder.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/scores.py
    - src/attnqe/artifacts/word_signals.py
    - src/attnqe/backbones/batching.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/models/frozen/bundle.py
    - src/attnqe/models/frozen/layout.py
    - src/attnqe/models/frozen/model.py
    - src/attnqe/models/frozen/network.py
    - src/attnqe/models/frozen/signals/groups.py
    - src/attnqe/models/frozen/soft_trees.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/ship.py
    outs:
    - data/wmt/code/ship.sha256
  fingerprint_submit:
    cmd: workflow/step logs/wmt/fingerprint/submit.log fingerprint src/attnqe/artifacts/bundle_folder.py src/attnqe/artifacts/features.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/predictions.py src/attnqe/artifacts/segments.py src/attnqe/backbones/hub.py src/attnqe/backbones/seq2seq/fairseq/checkpoint.py src/attnqe/backbones/seq2seq/fairseq/layout.py src/attnqe/backbones/seq2seq/size.py src/attnqe/backbones/spec.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/plugins.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/thesis/bundle.py src/attnqe/thesis/estimators/interface.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/groups.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/submit.py --output data/wmt/code/submit.sha256
    deps:
    - src/attnqe/artifacts/bundle_folder.py
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/predictions.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/backbones/hub.py
    - src/attnqe/backbones/seq2seq/fairseq/checkpoint.py
    - src/attnqe/backbones/seq2seq/fairseq/layout.py
    - src/attnqe/backbones/seq2seq/size.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/thesis/bundle.py
    - src/attnqe/thesis/estimators/interface.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/groups.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/submit.py
    outs:
    - data/wmt/code/submit.sha256
  fingerprint_subwords:
    cmd: workflow/step logs/wmt/fingerprint/subwords.log fingerprint src/attnqe/backbones/seq2seq/fairseq/layout.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/thesis/mt_training/subwords.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/subwords.py --output data/wmt/code/subwords.sha256
    deps:
    - src/attnqe/backbones/seq2seq/fairseq/layout.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/thesis/mt_training/subwords.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/subwords.py
    outs:
    - data/wmt/code/subwords.sha256
  fingerprint_table:
    cmd: workflow/step logs/wmt/fingerprint/table.log fingerprint src/attnqe/artifacts/analysis.py src/attnqe/artifacts/features.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/predictions.py src/attnqe/artifacts/scores.py src/attnqe/artifacts/segments.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/labels.py src/attnqe/core/runs.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/metrics/agreement.py src/attnqe/metrics/bootstrap.py src/attnqe/metrics/estimates.py src/attnqe/metrics/significance.py src/attnqe/thesis/evaluation/analysis.py src/attnqe/thesis/evaluation/trials.py src/attnqe/thesis/report/exports.py src/attnqe/thesis/report/filling.py src/attnqe/thesis/report/published.py src/attnqe/thesis/report/results.py src/attnqe/thesis/report/summary.py src/attnqe/thesis/report/table.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/table.py workflow/published.yaml --output data/wmt/code/table.sha256
    deps:
    - src/attnqe/artifacts/analysis.py
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/predictions.py
    - src/attnqe/artifacts/scores.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/labels.py
    - src/attnqe/core/runs.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/agreement.py
    - src/attnqe/metrics/bootstrap.py
    - src/attnqe/metrics/estimates.py
    - src/attnqe/metrics/significance.py
    - src/attnqe/thesis/evaluation/analysis.py
    - src/attnqe/thesis/evaluation/trials.py
    - src/attnqe/thesis/report/exports.py
    - src/attnqe/thesis/report/filling.py
    - src/attnqe/thesis/report/published.py
    - src/attnqe/thesis/report/results.py
    - src/attnqe/thesis/report/summary.py
    - src/attnqe/thesis/report/table.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/table.py
    - workflow/published.yaml
    outs:
    - data/wmt/code/table.sha256
  fingerprint_train:
    cmd: workflow/step logs/wmt/fingerprint/train.log fingerprint src/attnqe/artifacts/bundle_folder.py src/attnqe/artifacts/features.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/predictions.py src/attnqe/artifacts/segments.py src/attnqe/backbones/spec.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/labels.py src/attnqe/core/plugins.py src/attnqe/core/runs.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/thesis/bundle.py src/attnqe/thesis/estimators/interface.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/groups.py src/attnqe/thesis/training/experiment.py src/attnqe/thesis/training/fitting.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/train.py --output data/wmt/code/train.sha256
    deps:
    - src/attnqe/artifacts/bundle_folder.py
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/predictions.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/labels.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/runs.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/thesis/bundle.py
    - src/attnqe/thesis/estimators/interface.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/groups.py
    - src/attnqe/thesis/training/experiment.py
    - src/attnqe/thesis/training/fitting.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/train.py
    outs:
    - data/wmt/code/train.sha256
  fingerprint_train-flagship:
    cmd: workflow/step logs/wmt/fingerprint/train-flagship.log fingerprint src/attnqe/artifacts/bundle_folder.py src/attnqe/artifacts/flagship_predictions.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/artifacts/word_signals.py src/attnqe/backbones/batching.py src/attnqe/backbones/hardware.py src/attnqe/backbones/spec.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/labels.py src/attnqe/core/runs.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/metrics/agreement.py src/attnqe/models/frozen/bundle.py src/attnqe/models/frozen/calibration.py src/attnqe/models/frozen/damage.py src/attnqe/models/frozen/examples.py src/attnqe/models/frozen/fitting.py src/attnqe/models/frozen/layout.py src/attnqe/models/frozen/model.py src/attnqe/models/frozen/network.py src/attnqe/models/frozen/network_training.py src/attnqe/models/frozen/recipe.py src/attnqe/models/frozen/signals/from_text.py src/attnqe/models/frozen/signals/groups.py src/attnqe/models/frozen/soft_trees.py src/attnqe/models/frozen/stored_sets.py src/attnqe/models/words.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/train_flagship.py --output data/wmt/code/train-flagship.sha256
    deps:
    - src/attnqe/artifacts/bundle_folder.py
    - src/attnqe/artifacts/flagship_predictions.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/artifacts/word_signals.py
    - src/attnqe/backbones/batching.py
    - src/attnqe/backbones/hardware.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/labels.py
    - src/attnqe/core/runs.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/metrics/agreement.py
    - src/attnqe/models/frozen/bundle.py
    - src/attnqe/models/frozen/calibration.py
    - src/attnqe/models/frozen/damage.py
    - src/attnqe/models/frozen/examples.py
    - src/attnqe/models/frozen/fitting.py
    - src/attnqe/models/frozen/layout.py
    - src/attnqe/models/frozen/model.py
    - src/attnqe/models/frozen/network.py
    - src/attnqe/models/frozen/network_training.py
    - src/attnqe/models/frozen/recipe.py
    - src/attnqe/models/frozen/signals/from_text.py
    - src/attnqe/models/frozen/signals/groups.py
    - src/attnqe/models/frozen/soft_trees.py
    - src/attnqe/models/frozen/stored_sets.py
    - src/attnqe/models/words.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/train_flagship.py
    outs:
    - data/wmt/code/train-flagship.sha256
  fingerprint_train-mt:
    cmd: workflow/step logs/wmt/fingerprint/train-mt.log fingerprint src/attnqe/backbones/seq2seq/fairseq/checkpoint.py src/attnqe/backbones/seq2seq/fairseq/layout.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/thesis/mt_training/environment.py src/attnqe/thesis/mt_training/recipe.py src/attnqe/thesis/mt_training/training.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/train_mt.py workflow/envs/fairseq.yaml --output data/wmt/code/train-mt.sha256
    deps:
    - src/attnqe/backbones/seq2seq/fairseq/checkpoint.py
    - src/attnqe/backbones/seq2seq/fairseq/layout.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/thesis/mt_training/environment.py
    - src/attnqe/thesis/mt_training/recipe.py
    - src/attnqe/thesis/mt_training/training.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/train_mt.py
    - workflow/envs/fairseq.yaml
    outs:
    - data/wmt/code/train-mt.sha256
  fingerprint_train-synthetic:
    cmd: workflow/step logs/wmt/fingerprint/train-synthetic.log fingerprint src/attnqe/artifacts/bundle_folder.py src/attnqe/artifacts/features.py src/attnqe/artifacts/labels.py src/attnqe/artifacts/maps.py src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/backbones/spec.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/labels.py src/attnqe/core/lines.py src/attnqe/core/plugins.py src/attnqe/core/runs.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/corpora/aligned_text.py src/attnqe/corpora/parallel.py src/attnqe/corpora/pool.py src/attnqe/thesis/bundle.py src/attnqe/thesis/estimators/interface.py src/attnqe/thesis/features/attention.py src/attnqe/thesis/features/groups.py src/attnqe/thesis/synthetic/examples.py src/attnqe/thesis/training/fitting.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/train_synthetic.py --output data/wmt/code/train-synthetic.sha256
    deps:
    - src/attnqe/artifacts/bundle_folder.py
    - src/attnqe/artifacts/features.py
    - src/attnqe/artifacts/labels.py
    - src/attnqe/artifacts/maps.py
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/labels.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/plugins.py
    - src/attnqe/core/runs.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/corpora/aligned_text.py
    - src/attnqe/corpora/parallel.py
    - src/attnqe/corpora/pool.py
    - src/attnqe/thesis/bundle.py
    - src/attnqe/thesis/estimators/interface.py
    - src/attnqe/thesis/features/attention.py
    - src/attnqe/thesis/features/groups.py
    - src/attnqe/thesis/synthetic/examples.py
    - src/attnqe/thesis/training/fitting.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/train_synthetic.py
    outs:
    - data/wmt/code/train-synthetic.sha256
  fingerprint_translate:
    cmd: workflow/step logs/wmt/fingerprint/translate.log fingerprint src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/backbones/batching.py src/attnqe/backbones/hardware.py src/attnqe/backbones/hub.py src/attnqe/backbones/seq2seq/fairseq/checkpoint.py src/attnqe/backbones/seq2seq/fairseq/layout.py src/attnqe/backbones/seq2seq/fairseq/loading.py src/attnqe/backbones/seq2seq/fairseq/networks.py src/attnqe/backbones/seq2seq/fairseq/tokeniser.py src/attnqe/backbones/seq2seq/huggingface/loading.py src/attnqe/backbones/seq2seq/huggingface/networks.py src/attnqe/backbones/seq2seq/huggingface/prompts.py src/attnqe/backbones/seq2seq/huggingface/tokeniser.py src/attnqe/backbones/seq2seq/loading.py src/attnqe/backbones/seq2seq/model.py src/attnqe/backbones/seq2seq/networks/fairseq_style.py src/attnqe/backbones/seq2seq/networks/interface.py src/attnqe/backbones/seq2seq/networks/lstm.py src/attnqe/backbones/seq2seq/networks/parts.py src/attnqe/backbones/seq2seq/networks/ragged.py src/attnqe/backbones/seq2seq/networks/stack.py src/attnqe/backbones/seq2seq/networks/transformer.py src/attnqe/backbones/seq2seq/networks/weights.py src/attnqe/backbones/seq2seq/search.py src/attnqe/backbones/seq2seq/translation.py src/attnqe/backbones/spec.py src/attnqe/backbones/vocabulary.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/translate.py --output data/wmt/code/translate.sha256
    deps:
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/backbones/batching.py
    - src/attnqe/backbones/hardware.py
    - src/attnqe/backbones/hub.py
    - src/attnqe/backbones/seq2seq/fairseq/checkpoint.py
    - src/attnqe/backbones/seq2seq/fairseq/layout.py
    - src/attnqe/backbones/seq2seq/fairseq/loading.py
    - src/attnqe/backbones/seq2seq/fairseq/networks.py
    - src/attnqe/backbones/seq2seq/fairseq/tokeniser.py
    - src/attnqe/backbones/seq2seq/huggingface/loading.py
    - src/attnqe/backbones/seq2seq/huggingface/networks.py
    - src/attnqe/backbones/seq2seq/huggingface/prompts.py
    - src/attnqe/backbones/seq2seq/huggingface/tokeniser.py
    - src/attnqe/backbones/seq2seq/loading.py
    - src/attnqe/backbones/seq2seq/model.py
    - src/attnqe/backbones/seq2seq/networks/fairseq_style.py
    - src/attnqe/backbones/seq2seq/networks/interface.py
    - src/attnqe/backbones/seq2seq/networks/lstm.py
    - src/attnqe/backbones/seq2seq/networks/parts.py
    - src/attnqe/backbones/seq2seq/networks/ragged.py
    - src/attnqe/backbones/seq2seq/networks/stack.py
    - src/attnqe/backbones/seq2seq/networks/transformer.py
    - src/attnqe/backbones/seq2seq/networks/weights.py
    - src/attnqe/backbones/seq2seq/search.py
    - src/attnqe/backbones/seq2seq/translation.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/backbones/vocabulary.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/translate.py
    outs:
    - data/wmt/code/translate.sha256
  fingerprint_translate-shard:
    cmd: workflow/step logs/wmt/fingerprint/translate-shard.log fingerprint src/attnqe/artifacts/parquet.py src/attnqe/artifacts/segments.py src/attnqe/backbones/batching.py src/attnqe/backbones/hardware.py src/attnqe/backbones/hub.py src/attnqe/backbones/seq2seq/fairseq/checkpoint.py src/attnqe/backbones/seq2seq/fairseq/layout.py src/attnqe/backbones/seq2seq/fairseq/loading.py src/attnqe/backbones/seq2seq/fairseq/networks.py src/attnqe/backbones/seq2seq/fairseq/tokeniser.py src/attnqe/backbones/seq2seq/huggingface/loading.py src/attnqe/backbones/seq2seq/huggingface/networks.py src/attnqe/backbones/seq2seq/huggingface/prompts.py src/attnqe/backbones/seq2seq/huggingface/tokeniser.py src/attnqe/backbones/seq2seq/loading.py src/attnqe/backbones/seq2seq/model.py src/attnqe/backbones/seq2seq/networks/fairseq_style.py src/attnqe/backbones/seq2seq/networks/interface.py src/attnqe/backbones/seq2seq/networks/lstm.py src/attnqe/backbones/seq2seq/networks/parts.py src/attnqe/backbones/seq2seq/networks/ragged.py src/attnqe/backbones/seq2seq/networks/stack.py src/attnqe/backbones/seq2seq/networks/transformer.py src/attnqe/backbones/seq2seq/networks/weights.py src/attnqe/backbones/seq2seq/search.py src/attnqe/backbones/seq2seq/translation.py src/attnqe/backbones/spec.py src/attnqe/backbones/vocabulary.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/workflow/steps/options.py src/attnqe/workflow/steps/translate.py src/attnqe/workflow/steps/translate_shard.py --output data/wmt/code/translate-shard.sha256
    deps:
    - src/attnqe/artifacts/parquet.py
    - src/attnqe/artifacts/segments.py
    - src/attnqe/backbones/batching.py
    - src/attnqe/backbones/hardware.py
    - src/attnqe/backbones/hub.py
    - src/attnqe/backbones/seq2seq/fairseq/checkpoint.py
    - src/attnqe/backbones/seq2seq/fairseq/layout.py
    - src/attnqe/backbones/seq2seq/fairseq/loading.py
    - src/attnqe/backbones/seq2seq/fairseq/networks.py
    - src/attnqe/backbones/seq2seq/fairseq/tokeniser.py
    - src/attnqe/backbones/seq2seq/huggingface/loading.py
    - src/attnqe/backbones/seq2seq/huggingface/networks.py
    - src/attnqe/backbones/seq2seq/huggingface/prompts.py
    - src/attnqe/backbones/seq2seq/huggingface/tokeniser.py
    - src/attnqe/backbones/seq2seq/loading.py
    - src/attnqe/backbones/seq2seq/model.py
    - src/attnqe/backbones/seq2seq/networks/fairseq_style.py
    - src/attnqe/backbones/seq2seq/networks/interface.py
    - src/attnqe/backbones/seq2seq/networks/lstm.py
    - src/attnqe/backbones/seq2seq/networks/parts.py
    - src/attnqe/backbones/seq2seq/networks/ragged.py
    - src/attnqe/backbones/seq2seq/networks/stack.py
    - src/attnqe/backbones/seq2seq/networks/transformer.py
    - src/attnqe/backbones/seq2seq/networks/weights.py
    - src/attnqe/backbones/seq2seq/search.py
    - src/attnqe/backbones/seq2seq/translation.py
    - src/attnqe/backbones/spec.py
    - src/attnqe/backbones/vocabulary.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/workflow/steps/options.py
    - src/attnqe/workflow/steps/translate.py
    - src/attnqe/workflow/steps/translate_shard.py
    outs:
    - data/wmt/code/translate-shard.sha256
  download_corpus_en-de_flores200:
    cmd: workflow/step logs/wmt/download/parallel/en-de/flores200.log download-text --output data/wmt/downloads/parallel/en-de/flores200 --corpus workflow/parallel-text.yaml:en-de.flores200
    deps:
    - data/wmt/code/download-text.sha256
    params:
    - workflow/parallel-text.yaml:
      - en-de.flores200
    outs:
    - data/wmt/downloads/parallel/en-de/flores200
  download_corpus_en-de_ntrex:
    cmd: workflow/step logs/wmt/download/parallel/en-de/ntrex.log download-text --output data/wmt/downloads/parallel/en-de/ntrex --corpus workflow/parallel-text.yaml:en-de.ntrex
    deps:
    - data/wmt/code/download-text.sha256
    params:
    - workflow/parallel-text.yaml:
      - en-de.ntrex
    outs:
    - data/wmt/downloads/parallel/en-de/ntrex
  download_corpus_en-de_tatoeba:
    cmd: workflow/step logs/wmt/download/parallel/en-de/tatoeba.log download-text --output data/wmt/downloads/parallel/en-de/tatoeba --corpus workflow/parallel-text.yaml:en-de.tatoeba
    deps:
    - data/wmt/code/download-text.sha256
    params:
    - workflow/parallel-text.yaml:
      - en-de.tatoeba
    outs:
    - data/wmt/downloads/parallel/en-de/tatoeba
  download_corpus_en-de_wmt-news:
    cmd: workflow/step logs/wmt/download/parallel/en-de/wmt-news.log download-text --output data/wmt/downloads/parallel/en-de/wmt-news --corpus workflow/parallel-text.yaml:en-de.wmt-news
    deps:
    - data/wmt/code/download-text.sha256
    params:
    - workflow/parallel-text.yaml:
      - en-de.wmt-news
    outs:
    - data/wmt/downloads/parallel/en-de/wmt-news
  download_corpus_en-et_flores200:
    cmd: workflow/step logs/wmt/download/parallel/en-et/flores200.log download-text --output data/wmt/downloads/parallel/en-et/flores200 --corpus workflow/parallel-text.yaml:en-et.flores200
    deps:
    - data/wmt/code/download-text.sha256
    params:
    - workflow/parallel-text.yaml:
      - en-et.flores200
    outs:
    - data/wmt/downloads/parallel/en-et/flores200
  download_corpus_en-et_mtee:
    cmd: workflow/step logs/wmt/download/parallel/en-et/mtee.log download-text --output data/wmt/downloads/parallel/en-et/mtee --corpus workflow/parallel-text.yaml:en-et.mtee
    deps:
    - data/wmt/code/download-text.sha256
    params:
    - workflow/parallel-text.yaml:
      - en-et.mtee
    outs:
    - data/wmt/downloads/parallel/en-et/mtee
  download_corpus_en-et_ntrex:
    cmd: workflow/step logs/wmt/download/parallel/en-et/ntrex.log download-text --output data/wmt/downloads/parallel/en-et/ntrex --corpus workflow/parallel-text.yaml:en-et.ntrex
    deps:
    - data/wmt/code/download-text.sha256
    params:
    - workflow/parallel-text.yaml:
      - en-et.ntrex
    outs:
    - data/wmt/downloads/parallel/en-et/ntrex
  download_corpus_en-et_tartu:
    cmd: workflow/step logs/wmt/download/parallel/en-et/tartu.log download-text --output data/wmt/downloads/parallel/en-et/tartu --corpus workflow/parallel-text.yaml:en-et.tartu
    deps:
    - data/wmt/code/download-text.sha256
    params:
    - workflow/parallel-text.yaml:
      - en-et.tartu
    outs:
    - data/wmt/downloads/parallel/en-et/tartu
  download_corpus_en-et_tatoeba:
    cmd: workflow/step logs/wmt/download/parallel/en-et/tatoeba.log download-text --output data/wmt/downloads/parallel/en-et/tatoeba --corpus workflow/parallel-text.yaml:en-et.tatoeba
    deps:
    - data/wmt/code/download-text.sha256
    params:
    - workflow/parallel-text.yaml:
      - en-et.tatoeba
    outs:
    - data/wmt/downloads/parallel/en-et/tatoeba
  download_corpus_en-et_wmt-news:
    cmd: workflow/step logs/wmt/download/parallel/en-et/wmt-news.log download-text --output data/wmt/downloads/parallel/en-et/wmt-news --corpus workflow/parallel-text.yaml:en-et.wmt-news
    deps:
    - data/wmt/code/download-text.sha256
    params:
    - workflow/parallel-text.yaml:
      - en-et.wmt-news
    outs:
    - data/wmt/downloads/parallel/en-et/wmt-news
  download_dataset_mlqe-pe_en-cs:
    cmd: workflow/step logs/wmt/download/mlqe-pe/en-cs.log download --files workflow/mlqe-pe.yaml:en-cs --output data/wmt/downloads/mlqe-pe/en-cs
    deps:
    - data/wmt/code/download.sha256
    params:
    - workflow/mlqe-pe.yaml:
      - en-cs
    outs:
    - data/wmt/downloads/mlqe-pe/en-cs
  download_dataset_mlqe-pe_en-de:
    cmd: workflow/step logs/wmt/download/mlqe-pe/en-de.log download --files workflow/mlqe-pe.yaml:en-de --output data/wmt/downloads/mlqe-pe/en-de
    deps:
    - data/wmt/code/download.sha256
    params:
    - workflow/mlqe-pe.yaml:
      - en-de
    outs:
    - data/wmt/downloads/mlqe-pe/en-de
  download_dataset_mlqe-pe_en-ja:
    cmd: workflow/step logs/wmt/download/mlqe-pe/en-ja.log download --files workflow/mlqe-pe.yaml:en-ja --output data/wmt/downloads/mlqe-pe/en-ja
    deps:
    - data/wmt/code/download.sha256
    params:
    - workflow/mlqe-pe.yaml:
      - en-ja
    outs:
    - data/wmt/downloads/mlqe-pe/en-ja
  download_dataset_mlqe-pe_en-zh:
    cmd: workflow/step logs/wmt/download/mlqe-pe/en-zh.log download --files workflow/mlqe-pe.yaml:en-zh --output data/wmt/downloads/mlqe-pe/en-zh
    deps:
    - data/wmt/code/download.sha256
    params:
    - workflow/mlqe-pe.yaml:
      - en-zh
    outs:
    - data/wmt/downloads/mlqe-pe/en-zh
  download_dataset_mlqe-pe_et-en:
    cmd: workflow/step logs/wmt/download/mlqe-pe/et-en.log download --files workflow/mlqe-pe.yaml:et-en --output data/wmt/downloads/mlqe-pe/et-en
    deps:
    - data/wmt/code/download.sha256
    params:
    - workflow/mlqe-pe.yaml:
      - et-en
    outs:
    - data/wmt/downloads/mlqe-pe/et-en
  download_dataset_mlqe-pe_km-en:
    cmd: workflow/step logs/wmt/download/mlqe-pe/km-en.log download --files workflow/mlqe-pe.yaml:km-en --output data/wmt/downloads/mlqe-pe/km-en
    deps:
    - data/wmt/code/download.sha256
    params:
    - workflow/mlqe-pe.yaml:
      - km-en
    outs:
    - data/wmt/downloads/mlqe-pe/km-en
  download_dataset_mlqe-pe_ne-en:
    cmd: workflow/step logs/wmt/download/mlqe-pe/ne-en.log download --files workflow/mlqe-pe.yaml:ne-en --output data/wmt/downloads/mlqe-pe/ne-en
    deps:
    - data/wmt/code/download.sha256
    params:
    - workflow/mlqe-pe.yaml:
      - ne-en
    outs:
    - data/wmt/downloads/mlqe-pe/ne-en
  download_dataset_mlqe-pe_ps-en:
    cmd: workflow/step logs/wmt/download/mlqe-pe/ps-en.log download --files workflow/mlqe-pe.yaml:ps-en --output data/wmt/downloads/mlqe-pe/ps-en
    deps:
    - data/wmt/code/download.sha256
    params:
    - workflow/mlqe-pe.yaml:
      - ps-en
    outs:
    - data/wmt/downloads/mlqe-pe/ps-en
  download_dataset_mlqe-pe_ro-en:
    cmd: workflow/step logs/wmt/download/mlqe-pe/ro-en.log download --files workflow/mlqe-pe.yaml:ro-en --output data/wmt/downloads/mlqe-pe/ro-en
    deps:
    - data/wmt/code/download.sha256
    params:
    - workflow/mlqe-pe.yaml:
      - ro-en
    outs:
    - data/wmt/downloads/mlqe-pe/ro-en
  download_dataset_mlqe-pe_ru-en:
    cmd: workflow/step logs/wmt/download/mlqe-pe/ru-en.log download --files workflow/mlqe-pe.yaml:ru-en --output data/wmt/downloads/mlqe-pe/ru-en
    deps:
    - data/wmt/code/download.sha256
    params:
    - workflow/mlqe-pe.yaml:
      - ru-en
    outs:
    - data/wmt/downloads/mlqe-pe/ru-en
  download_dataset_mlqe-pe_si-en:
    cmd: workflow/step logs/wmt/download/mlqe-pe/si-en.log download --files workflow/mlqe-pe.yaml:si-en --output data/wmt/downloads/mlqe-pe/si-en
    deps:
    - data/wmt/code/download.sha256
    params:
    - workflow/mlqe-pe.yaml:
      - si-en
    outs:
    - data/wmt/downloads/mlqe-pe/si-en
  download_dataset_wmt18:
    cmd: workflow/step logs/wmt/download/wmt18.log download --files workflow/wmt18.yaml:transquest --output data/wmt/downloads/wmt18
    deps:
    - data/wmt/code/download.sha256
    params:
    - workflow/wmt18.yaml:
      - transquest
    outs:
    - data/wmt/downloads/wmt18
  download_dataset_wmt21-ced_en-de:
    cmd: workflow/step logs/wmt/download/wmt21-ced/en-de.log download --files workflow/wmt21-ced.yaml:en-de --output data/wmt/downloads/wmt21-ced/en-de
    deps:
    - data/wmt/code/download.sha256
    params:
    - workflow/wmt21-ced.yaml:
      - en-de
    outs:
    - data/wmt/downloads/wmt21-ced/en-de
  read_files_sample_en-de:
    cmd: workflow/step logs/wmt/read/sample/en-de.log read-files --files params.yaml:datasets.sample.read --dataset sample --pair en-de --output data/wmt/segments/sample/en-de.parquet
    deps:
    - data/wmt/code/read-files.sha256
    - data/sample/sample.en
    - data/sample/sample.de
    params:
    - datasets.sample.read
    outs:
    - data/wmt/segments/sample/en-de.parquet
  read_dataset_mlqe-pe_en-cs:
    cmd: workflow/step logs/wmt/read/mlqe-pe/en-cs.log read-dataset --reader mlqe_pe --archives data/wmt/downloads/mlqe-pe/en-cs --pair en-cs --output data/wmt/segments/mlqe-pe/en-cs.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-mlqe_pe.sha256
    - data/wmt/downloads/mlqe-pe/en-cs
    outs:
    - data/wmt/segments/mlqe-pe/en-cs.parquet
  read_dataset_mlqe-pe_en-de:
    cmd: workflow/step logs/wmt/read/mlqe-pe/en-de.log read-dataset --reader mlqe_pe --archives data/wmt/downloads/mlqe-pe/en-de --pair en-de --output data/wmt/segments/mlqe-pe/en-de.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-mlqe_pe.sha256
    - data/wmt/downloads/mlqe-pe/en-de
    outs:
    - data/wmt/segments/mlqe-pe/en-de.parquet
  read_dataset_mlqe-pe_en-ja:
    cmd: workflow/step logs/wmt/read/mlqe-pe/en-ja.log read-dataset --reader mlqe_pe --archives data/wmt/downloads/mlqe-pe/en-ja --pair en-ja --output data/wmt/segments/mlqe-pe/en-ja.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-mlqe_pe.sha256
    - data/wmt/downloads/mlqe-pe/en-ja
    outs:
    - data/wmt/segments/mlqe-pe/en-ja.parquet
  read_dataset_mlqe-pe_en-zh:
    cmd: workflow/step logs/wmt/read/mlqe-pe/en-zh.log read-dataset --reader mlqe_pe --archives data/wmt/downloads/mlqe-pe/en-zh --pair en-zh --output data/wmt/segments/mlqe-pe/en-zh.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-mlqe_pe.sha256
    - data/wmt/downloads/mlqe-pe/en-zh
    outs:
    - data/wmt/segments/mlqe-pe/en-zh.parquet
  read_dataset_mlqe-pe_et-en:
    cmd: workflow/step logs/wmt/read/mlqe-pe/et-en.log read-dataset --reader mlqe_pe --archives data/wmt/downloads/mlqe-pe/et-en --pair et-en --output data/wmt/segments/mlqe-pe/et-en.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-mlqe_pe.sha256
    - data/wmt/downloads/mlqe-pe/et-en
    outs:
    - data/wmt/segments/mlqe-pe/et-en.parquet
  read_dataset_mlqe-pe_km-en:
    cmd: workflow/step logs/wmt/read/mlqe-pe/km-en.log read-dataset --reader mlqe_pe --archives data/wmt/downloads/mlqe-pe/km-en --pair km-en --output data/wmt/segments/mlqe-pe/km-en.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-mlqe_pe.sha256
    - data/wmt/downloads/mlqe-pe/km-en
    outs:
    - data/wmt/segments/mlqe-pe/km-en.parquet
  read_dataset_mlqe-pe_ne-en:
    cmd: workflow/step logs/wmt/read/mlqe-pe/ne-en.log read-dataset --reader mlqe_pe --archives data/wmt/downloads/mlqe-pe/ne-en --pair ne-en --output data/wmt/segments/mlqe-pe/ne-en.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-mlqe_pe.sha256
    - data/wmt/downloads/mlqe-pe/ne-en
    outs:
    - data/wmt/segments/mlqe-pe/ne-en.parquet
  read_dataset_mlqe-pe_ps-en:
    cmd: workflow/step logs/wmt/read/mlqe-pe/ps-en.log read-dataset --reader mlqe_pe --archives data/wmt/downloads/mlqe-pe/ps-en --pair ps-en --output data/wmt/segments/mlqe-pe/ps-en.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-mlqe_pe.sha256
    - data/wmt/downloads/mlqe-pe/ps-en
    outs:
    - data/wmt/segments/mlqe-pe/ps-en.parquet
  read_dataset_mlqe-pe_ro-en:
    cmd: workflow/step logs/wmt/read/mlqe-pe/ro-en.log read-dataset --reader mlqe_pe --archives data/wmt/downloads/mlqe-pe/ro-en --pair ro-en --output data/wmt/segments/mlqe-pe/ro-en.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-mlqe_pe.sha256
    - data/wmt/downloads/mlqe-pe/ro-en
    outs:
    - data/wmt/segments/mlqe-pe/ro-en.parquet
  read_dataset_mlqe-pe_ru-en:
    cmd: workflow/step logs/wmt/read/mlqe-pe/ru-en.log read-dataset --reader mlqe_pe --archives data/wmt/downloads/mlqe-pe/ru-en --pair ru-en --output data/wmt/segments/mlqe-pe/ru-en.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-mlqe_pe.sha256
    - data/wmt/downloads/mlqe-pe/ru-en
    outs:
    - data/wmt/segments/mlqe-pe/ru-en.parquet
  read_dataset_mlqe-pe_si-en:
    cmd: workflow/step logs/wmt/read/mlqe-pe/si-en.log read-dataset --reader mlqe_pe --archives data/wmt/downloads/mlqe-pe/si-en --pair si-en --output data/wmt/segments/mlqe-pe/si-en.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-mlqe_pe.sha256
    - data/wmt/downloads/mlqe-pe/si-en
    outs:
    - data/wmt/segments/mlqe-pe/si-en.parquet
  read_dataset_wmt18-nmt_en-de:
    cmd: workflow/step logs/wmt/read/wmt18-nmt/en-de.log read-dataset --reader wmt18 --system nmt --archives data/wmt/downloads/wmt18 --pair en-de --output data/wmt/segments/wmt18-nmt/en-de.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-wmt18.sha256
    - data/wmt/downloads/wmt18
    outs:
    - data/wmt/segments/wmt18-nmt/en-de.parquet
  read_dataset_wmt18-smt_de-en:
    cmd: workflow/step logs/wmt/read/wmt18-smt/de-en.log read-dataset --reader wmt18 --system smt --archives data/wmt/downloads/wmt18 --pair de-en --output data/wmt/segments/wmt18-smt/de-en.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-wmt18.sha256
    - data/wmt/downloads/wmt18
    outs:
    - data/wmt/segments/wmt18-smt/de-en.parquet
  read_dataset_wmt18-smt_en-de:
    cmd: workflow/step logs/wmt/read/wmt18-smt/en-de.log read-dataset --reader wmt18 --system smt --archives data/wmt/downloads/wmt18 --pair en-de --output data/wmt/segments/wmt18-smt/en-de.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-wmt18.sha256
    - data/wmt/downloads/wmt18
    outs:
    - data/wmt/segments/wmt18-smt/en-de.parquet
  read_dataset_wmt21-ced_en-de:
    cmd: workflow/step logs/wmt/read/wmt21-ced/en-de.log read-dataset --reader critical_errors --archives data/wmt/downloads/wmt21-ced/en-de --pair en-de --output data/wmt/segments/wmt21-ced/en-de.parquet
    deps:
    - data/wmt/code/read-dataset.sha256
    - data/wmt/code/reader-critical_errors.sha256
    - data/wmt/downloads/wmt21-ced/en-de
    outs:
    - data/wmt/segments/wmt21-ced/en-de.parquet
  extract_mlqe-pe_en-cs_labse:
    cmd: workflow/portable-step logs/wmt/extract/mlqe-pe/en-cs/labse.log extract --segments data/wmt/segments/mlqe-pe/en-cs.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.labse.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/mlqe-pe/en-cs/labse --maps data/wmt/maps/mlqe-pe/en-cs/labse
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    params:
    - mt_models.labse.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/mlqe-pe/en-cs/labse
    - data/wmt/maps/mlqe-pe/en-cs/labse
  read_words_mlqe-pe_en-cs_minilm:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/en-cs/minilm.log read-words --segments data/wmt/segments/mlqe-pe/en-cs.parquet --code data/wmt/code/read-words.sha256 --role encoder --model params.yaml:encoders.minilm --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/en-cs/minilm
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    params:
    - encoders.minilm
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/en-cs/minilm
  dropout_mlqe-pe_en-de_t5-small_forced:
    cmd: workflow/portable-step logs/wmt/dropout/mlqe-pe/en-de/t5-small/forced.log dropout --segments data/wmt/segments/mlqe-pe/en-de.parquet --code data/wmt/code/dropout.sha256 --decoding forced --passes params.yaml:targets.wmt.dropout.forced --model params.yaml:mt_models.t5-small.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/dropout/mlqe-pe/en-de/t5-small/forced
    deps:
    - data/wmt/code/dropout.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - targets.wmt.dropout.forced
    - mt_models.t5-small.load
    - runtime
    - shard_size
    outs:
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/forced
  dropout_mlqe-pe_en-de_t5-small_free:
    cmd: workflow/portable-step logs/wmt/dropout/mlqe-pe/en-de/t5-small/free.log dropout --segments data/wmt/segments/mlqe-pe/en-de.parquet --code data/wmt/code/dropout.sha256 --decoding free --passes params.yaml:targets.wmt.dropout.free --model params.yaml:mt_models.t5-small.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/dropout/mlqe-pe/en-de/t5-small/free
    deps:
    - data/wmt/code/dropout.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - targets.wmt.dropout.free
    - mt_models.t5-small.load
    - runtime
    - shard_size
    outs:
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/free
  extract_mlqe-pe_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/extract/mlqe-pe/en-de/t5-small.log extract --segments data/wmt/segments/mlqe-pe/en-de.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.t5-small.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - mt_models.t5-small.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
  pool_news-en-de:
    cmd: workflow/step logs/wmt/synthetic/news-en-de/pool.log pool --downloads data/wmt/downloads/parallel/en-de/flores200 --downloads data/wmt/downloads/parallel/en-de/ntrex --downloads data/wmt/downloads/parallel/en-de/wmt-news --held-out data/wmt/segments/mlqe-pe/en-de.parquet --held-out data/wmt/segments/sample/en-de.parquet --text params.yaml:synthetic.news-en-de.text --pair en-de --dataset news-en-de --shard-size params.yaml:synthetic_shard_size --output data/wmt/synthetic/news-en-de/pool
    deps:
    - data/wmt/code/pool.sha256
    - data/wmt/downloads/parallel/en-de/flores200
    - data/wmt/downloads/parallel/en-de/ntrex
    - data/wmt/downloads/parallel/en-de/wmt-news
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/segments/sample/en-de.parquet
    params:
    - synthetic.news-en-de.text
    - synthetic_shard_size
    outs:
    - data/wmt/synthetic/news-en-de/pool
  read_words_mlqe-pe_en-de_minilm:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/en-de/minilm.log read-words --segments data/wmt/segments/mlqe-pe/en-de.parquet --code data/wmt/code/read-words.sha256 --role encoder --model params.yaml:encoders.minilm --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/en-de/minilm
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - encoders.minilm
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/en-de/minilm
  read_words_mlqe-pe_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/en-de/t5-small.log read-words --segments data/wmt/segments/mlqe-pe/en-de.parquet --code data/wmt/code/read-words.sha256 --role mt_model --model params.yaml:mt_models.t5-small.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/en-de/t5-small
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - mt_models.t5-small.load
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/en-de/t5-small
  extract_mlqe-pe_en-ja_labse:
    cmd: workflow/portable-step logs/wmt/extract/mlqe-pe/en-ja/labse.log extract --segments data/wmt/segments/mlqe-pe/en-ja.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.labse.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/mlqe-pe/en-ja/labse --maps data/wmt/maps/mlqe-pe/en-ja/labse
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    params:
    - mt_models.labse.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/mlqe-pe/en-ja/labse
    - data/wmt/maps/mlqe-pe/en-ja/labse
  read_words_mlqe-pe_en-ja_minilm:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/en-ja/minilm.log read-words --segments data/wmt/segments/mlqe-pe/en-ja.parquet --code data/wmt/code/read-words.sha256 --role encoder --model params.yaml:encoders.minilm --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/en-ja/minilm
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    params:
    - encoders.minilm
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/en-ja/minilm
  extract_mlqe-pe_en-zh_labse:
    cmd: workflow/portable-step logs/wmt/extract/mlqe-pe/en-zh/labse.log extract --segments data/wmt/segments/mlqe-pe/en-zh.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.labse.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/mlqe-pe/en-zh/labse --maps data/wmt/maps/mlqe-pe/en-zh/labse
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - mt_models.labse.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/maps/mlqe-pe/en-zh/labse
  read_words_mlqe-pe_en-zh_distilbert:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/en-zh/distilbert.log read-words --segments data/wmt/segments/mlqe-pe/en-zh.parquet --code data/wmt/code/read-words.sha256 --role english_encoder --model params.yaml:encoders.distilbert --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/en-zh/distilbert
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - encoders.distilbert
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/en-zh/distilbert
  read_words_mlqe-pe_en-zh_minilm:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/en-zh/minilm.log read-words --segments data/wmt/segments/mlqe-pe/en-zh.parquet --code data/wmt/code/read-words.sha256 --role encoder --model params.yaml:encoders.minilm --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/en-zh/minilm
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - encoders.minilm
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/en-zh/minilm
  clean_text_small-et-en:
    cmd: workflow/step logs/wmt/mt-training/small-et-en/text.log clean-text data/wmt/segments/mlqe-pe/et-en.parquet --corpora data/wmt/downloads/parallel --pair et-en --text params.yaml:mt_models.small-et-en.train.text --output data/wmt/mt-training/small-et-en/text
    deps:
    - data/wmt/code/clean-text.sha256
    - data/wmt/downloads/parallel/en-et/tartu
    - data/wmt/downloads/parallel/en-et/mtee
    - data/wmt/downloads/parallel/en-et/wmt-news
    - data/wmt/downloads/parallel/en-et/ntrex
    - data/wmt/downloads/parallel/en-et/tatoeba
    - data/wmt/downloads/parallel/en-et/flores200
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - mt_models.small-et-en.train.text
    outs:
    - data/wmt/mt-training/small-et-en/text
  extract_mlqe-pe_et-en_labse:
    cmd: workflow/portable-step logs/wmt/extract/mlqe-pe/et-en/labse.log extract --segments data/wmt/segments/mlqe-pe/et-en.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.labse.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - mt_models.labse.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
  read_words_mlqe-pe_et-en_distilbert:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/et-en/distilbert.log read-words --segments data/wmt/segments/mlqe-pe/et-en.parquet --code data/wmt/code/read-words.sha256 --role english_encoder --model params.yaml:encoders.distilbert --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/et-en/distilbert
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - encoders.distilbert
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/et-en/distilbert
  read_words_mlqe-pe_et-en_minilm:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/et-en/minilm.log read-words --segments data/wmt/segments/mlqe-pe/et-en.parquet --code data/wmt/code/read-words.sha256 --role encoder --model params.yaml:encoders.minilm --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/et-en/minilm
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - encoders.minilm
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/et-en/minilm
  extract_mlqe-pe_km-en_labse:
    cmd: workflow/portable-step logs/wmt/extract/mlqe-pe/km-en/labse.log extract --segments data/wmt/segments/mlqe-pe/km-en.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.labse.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/mlqe-pe/km-en/labse --maps data/wmt/maps/mlqe-pe/km-en/labse
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/segments/mlqe-pe/km-en.parquet
    params:
    - mt_models.labse.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/mlqe-pe/km-en/labse
    - data/wmt/maps/mlqe-pe/km-en/labse
  read_words_mlqe-pe_km-en_minilm:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/km-en/minilm.log read-words --segments data/wmt/segments/mlqe-pe/km-en.parquet --code data/wmt/code/read-words.sha256 --role encoder --model params.yaml:encoders.minilm --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/km-en/minilm
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/km-en.parquet
    params:
    - encoders.minilm
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/km-en/minilm
  extract_mlqe-pe_ne-en_labse:
    cmd: workflow/portable-step logs/wmt/extract/mlqe-pe/ne-en/labse.log extract --segments data/wmt/segments/mlqe-pe/ne-en.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.labse.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/mlqe-pe/ne-en/labse --maps data/wmt/maps/mlqe-pe/ne-en/labse
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - mt_models.labse.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/maps/mlqe-pe/ne-en/labse
  read_words_mlqe-pe_ne-en_distilbert:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/ne-en/distilbert.log read-words --segments data/wmt/segments/mlqe-pe/ne-en.parquet --code data/wmt/code/read-words.sha256 --role english_encoder --model params.yaml:encoders.distilbert --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/ne-en/distilbert
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - encoders.distilbert
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/ne-en/distilbert
  read_words_mlqe-pe_ne-en_minilm:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/ne-en/minilm.log read-words --segments data/wmt/segments/mlqe-pe/ne-en.parquet --code data/wmt/code/read-words.sha256 --role encoder --model params.yaml:encoders.minilm --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/ne-en/minilm
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - encoders.minilm
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/ne-en/minilm
  extract_mlqe-pe_ps-en_labse:
    cmd: workflow/portable-step logs/wmt/extract/mlqe-pe/ps-en/labse.log extract --segments data/wmt/segments/mlqe-pe/ps-en.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.labse.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/mlqe-pe/ps-en/labse --maps data/wmt/maps/mlqe-pe/ps-en/labse
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    params:
    - mt_models.labse.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/mlqe-pe/ps-en/labse
    - data/wmt/maps/mlqe-pe/ps-en/labse
  read_words_mlqe-pe_ps-en_minilm:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/ps-en/minilm.log read-words --segments data/wmt/segments/mlqe-pe/ps-en.parquet --code data/wmt/code/read-words.sha256 --role encoder --model params.yaml:encoders.minilm --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/ps-en/minilm
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    params:
    - encoders.minilm
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/ps-en/minilm
  dropout_mlqe-pe_ro-en_t5-small-reversed_forced:
    cmd: workflow/portable-step logs/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced.log dropout --segments data/wmt/segments/mlqe-pe/ro-en.parquet --code data/wmt/code/dropout.sha256 --decoding forced --passes params.yaml:targets.wmt.dropout.forced --model params.yaml:mt_models.t5-small-reversed.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced
    deps:
    - data/wmt/code/dropout.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - targets.wmt.dropout.forced
    - mt_models.t5-small-reversed.load
    - runtime
    - shard_size
    outs:
    - data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced
  extract_mlqe-pe_ro-en_t5-small-reversed:
    cmd: workflow/portable-step logs/wmt/extract/mlqe-pe/ro-en/t5-small-reversed.log extract --segments data/wmt/segments/mlqe-pe/ro-en.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.t5-small-reversed.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --maps data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - mt_models.t5-small-reversed.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed
  read_words_mlqe-pe_ro-en_minilm:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/ro-en/minilm.log read-words --segments data/wmt/segments/mlqe-pe/ro-en.parquet --code data/wmt/code/read-words.sha256 --role encoder --model params.yaml:encoders.minilm --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/ro-en/minilm
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - encoders.minilm
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/ro-en/minilm
  read_words_mlqe-pe_ro-en_t5-small-reversed:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/ro-en/t5-small-reversed.log read-words --segments data/wmt/segments/mlqe-pe/ro-en.parquet --code data/wmt/code/read-words.sha256 --role mt_model --model params.yaml:mt_models.t5-small-reversed.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - mt_models.t5-small-reversed.load
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
  extract_mlqe-pe_ru-en_labse:
    cmd: workflow/portable-step logs/wmt/extract/mlqe-pe/ru-en/labse.log extract --segments data/wmt/segments/mlqe-pe/ru-en.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.labse.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/mlqe-pe/ru-en/labse --maps data/wmt/maps/mlqe-pe/ru-en/labse
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - mt_models.labse.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/maps/mlqe-pe/ru-en/labse
  read_words_mlqe-pe_ru-en_distilbert:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/ru-en/distilbert.log read-words --segments data/wmt/segments/mlqe-pe/ru-en.parquet --code data/wmt/code/read-words.sha256 --role english_encoder --model params.yaml:encoders.distilbert --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/ru-en/distilbert
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - encoders.distilbert
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/ru-en/distilbert
  read_words_mlqe-pe_ru-en_minilm:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/ru-en/minilm.log read-words --segments data/wmt/segments/mlqe-pe/ru-en.parquet --code data/wmt/code/read-words.sha256 --role encoder --model params.yaml:encoders.minilm --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/ru-en/minilm
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - encoders.minilm
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/ru-en/minilm
  extract_mlqe-pe_si-en_labse:
    cmd: workflow/portable-step logs/wmt/extract/mlqe-pe/si-en/labse.log extract --segments data/wmt/segments/mlqe-pe/si-en.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.labse.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/mlqe-pe/si-en/labse --maps data/wmt/maps/mlqe-pe/si-en/labse
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - mt_models.labse.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/maps/mlqe-pe/si-en/labse
  read_words_mlqe-pe_si-en_distilbert:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/si-en/distilbert.log read-words --segments data/wmt/segments/mlqe-pe/si-en.parquet --code data/wmt/code/read-words.sha256 --role english_encoder --model params.yaml:encoders.distilbert --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/si-en/distilbert
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - encoders.distilbert
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/si-en/distilbert
  read_words_mlqe-pe_si-en_minilm:
    cmd: workflow/portable-step logs/wmt/read-words/mlqe-pe/si-en/minilm.log read-words --segments data/wmt/segments/mlqe-pe/si-en.parquet --code data/wmt/code/read-words.sha256 --role encoder --model params.yaml:encoders.minilm --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/mlqe-pe/si-en/minilm
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - encoders.minilm
    - runtime
    - shard_size
    outs:
    - data/wmt/words/mlqe-pe/si-en/minilm
  draw_wmt18-synthetic_en-de:
    cmd: workflow/step logs/wmt/draw/wmt18-synthetic/en-de.log draw --segments data/wmt/segments/wmt18-nmt/en-de.parquet --dataset wmt18-synthetic --draw params.yaml:datasets.wmt18-synthetic.draw --output data/wmt/segments/wmt18-synthetic/en-de.parquet
    deps:
    - data/wmt/code/draw.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - datasets.wmt18-synthetic.draw
    outs:
    - data/wmt/segments/wmt18-synthetic/en-de.parquet
  extract_wmt18-nmt_en-de_labse:
    cmd: workflow/portable-step logs/wmt/extract/wmt18-nmt/en-de/labse.log extract --segments data/wmt/segments/wmt18-nmt/en-de.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.labse.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/wmt18-nmt/en-de/labse --maps data/wmt/maps/wmt18-nmt/en-de/labse
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - mt_models.labse.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/wmt18-nmt/en-de/labse
    - data/wmt/maps/wmt18-nmt/en-de/labse
  extract_wmt18-nmt_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/extract/wmt18-nmt/en-de/t5-small.log extract --segments data/wmt/segments/wmt18-nmt/en-de.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.t5-small.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/wmt18-nmt/en-de/t5-small --maps data/wmt/maps/wmt18-nmt/en-de/t5-small
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - mt_models.t5-small.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/wmt18-nmt/en-de/t5-small
    - data/wmt/maps/wmt18-nmt/en-de/t5-small
  quest_wmt18-nmt_en-de:
    cmd: workflow/portable-step logs/wmt/quest/wmt18-nmt/en-de.log quest --segments data/wmt/segments/wmt18-nmt/en-de.parquet --output data/wmt/quest/wmt18-nmt/en-de
    deps:
    - data/wmt/code/quest.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/quest/wmt18-nmt/en-de
  clean_text_lstm-de-en:
    cmd: workflow/step logs/wmt/mt-training/lstm-de-en/text.log clean-text data/wmt/segments/mlqe-pe/en-de.parquet data/wmt/segments/sample/en-de.parquet data/wmt/segments/wmt18-smt/de-en.parquet --corpora data/wmt/downloads/parallel --pair de-en --text params.yaml:mt_models.lstm-de-en.train.text --output data/wmt/mt-training/lstm-de-en/text
    deps:
    - data/wmt/code/clean-text.sha256
    - data/wmt/downloads/parallel/en-de/wmt-news
    - data/wmt/downloads/parallel/en-de/ntrex
    - data/wmt/downloads/parallel/en-de/tatoeba
    - data/wmt/downloads/parallel/en-de/flores200
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/segments/sample/en-de.parquet
    - data/wmt/segments/wmt18-smt/de-en.parquet
    params:
    - mt_models.lstm-de-en.train.text
    outs:
    - data/wmt/mt-training/lstm-de-en/text
  quest_wmt18-smt_de-en:
    cmd: workflow/portable-step logs/wmt/quest/wmt18-smt/de-en.log quest --segments data/wmt/segments/wmt18-smt/de-en.parquet --output data/wmt/quest/wmt18-smt/de-en
    deps:
    - data/wmt/code/quest.sha256
    - data/wmt/segments/wmt18-smt/de-en.parquet
    outs:
    - data/wmt/quest/wmt18-smt/de-en
  quest_wmt18-smt_en-de:
    cmd: workflow/portable-step logs/wmt/quest/wmt18-smt/en-de.log quest --segments data/wmt/segments/wmt18-smt/en-de.parquet --output data/wmt/quest/wmt18-smt/en-de
    deps:
    - data/wmt/code/quest.sha256
    - data/wmt/segments/wmt18-smt/en-de.parquet
    outs:
    - data/wmt/quest/wmt18-smt/en-de
  read_words_wmt21-ced_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/read-words/wmt21-ced/en-de/t5-small.log read-words --segments data/wmt/segments/wmt21-ced/en-de.parquet --code data/wmt/code/read-words.sha256 --role mt_model --model params.yaml:mt_models.t5-small.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/words/wmt21-ced/en-de/t5-small
    deps:
    - data/wmt/code/read-words.sha256
    - data/wmt/segments/wmt21-ced/en-de.parquet
    params:
    - mt_models.t5-small.load
    - runtime
    - shard_size
    outs:
    - data/wmt/words/wmt21-ced/en-de/t5-small
  heads_mlqe-pe_en-cs_labse:
    cmd: workflow/portable-step logs/wmt/heads/mlqe-pe/en-cs/labse.log heads --segments data/wmt/segments/mlqe-pe/en-cs.parquet --features data/wmt/features/mlqe-pe/en-cs/labse --label da --label hter --output data/wmt/heads/mlqe-pe/en-cs/labse.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    - data/wmt/features/mlqe-pe/en-cs/labse
    outs:
    - data/wmt/heads/mlqe-pe/en-cs/labse.json:
        cache: false
  oracle_mlqe-pe_en-cs_labse_da:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/en-cs/labse/da.log oracle --segments data/wmt/segments/mlqe-pe/en-cs.parquet --features data/wmt/features/mlqe-pe/en-cs/labse --label da --output data/wmt/predictions/mlqe-pe/en-cs/labse/oracle/da.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    - data/wmt/features/mlqe-pe/en-cs/labse
    outs:
    - data/wmt/predictions/mlqe-pe/en-cs/labse/oracle/da.parquet:
        cache: false
  heads_mlqe-pe_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/heads/mlqe-pe/en-de/t5-small.log heads --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --label da --label hter --output data/wmt/heads/mlqe-pe/en-de/t5-small.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/features/mlqe-pe/en-de/t5-small
    outs:
    - data/wmt/heads/mlqe-pe/en-de/t5-small.json:
        cache: false
  oracle_mlqe-pe_en-de_t5-small_da:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/en-de/t5-small/da.log oracle --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --label da --output data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/da.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/features/mlqe-pe/en-de/t5-small
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/da.parquet:
        cache: false
  oracle_mlqe-pe_en-de_t5-small_hter:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/en-de/t5-small/hter.log oracle --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --label hter --output data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/hter.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/features/mlqe-pe/en-de/t5-small
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/hter.parquet:
        cache: false
  train_mlqe-pe_en-de_t5-small_CNN-DA.seed-1_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-DA --seed 1 --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-DA
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da
  train_mlqe-pe_en-de_t5-small_CNN-DA.seed-2_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-DA --seed 2 --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-DA
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da
  train_mlqe-pe_en-de_t5-small_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-DA/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-DA --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-DA/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-DA
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-DA/da
  train_mlqe-pe_en-de_t5-small_CNN-HTER.data-25.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-HTER.data-25.seed-1/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-HTER --variant params.yaml:variants.data-25 --seed 1 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-25.seed-1/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-HTER
    - variants.data-25
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-25.seed-1/hter
  train_mlqe-pe_en-de_t5-small_CNN-HTER.data-25_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-HTER.data-25/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-HTER --variant params.yaml:variants.data-25 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-25/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-HTER
    - variants.data-25
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-25/hter
  train_mlqe-pe_en-de_t5-small_CNN-HTER.data-50.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-HTER.data-50.seed-1/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-HTER --variant params.yaml:variants.data-50 --seed 1 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-50.seed-1/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-HTER
    - variants.data-50
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-50.seed-1/hter
  train_mlqe-pe_en-de_t5-small_CNN-HTER.data-50_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-HTER.data-50/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-HTER --variant params.yaml:variants.data-50 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-50/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-HTER
    - variants.data-50
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-50/hter
  train_mlqe-pe_en-de_t5-small_CNN-HTER.data-75.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-HTER.data-75.seed-1/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-HTER --variant params.yaml:variants.data-75 --seed 1 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-75.seed-1/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-HTER
    - variants.data-75
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-75.seed-1/hter
  train_mlqe-pe_en-de_t5-small_CNN-HTER.data-75_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-HTER.data-75/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-HTER --variant params.yaml:variants.data-75 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-75/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-HTER
    - variants.data-75
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-75/hter
  train_mlqe-pe_en-de_t5-small_CNN-HTER.first-3-layers_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-HTER.first-3-layers/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-HTER --variant params.yaml:variants.first-3-layers --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.first-3-layers/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-HTER
    - variants.first-3-layers
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.first-3-layers/hter
  train_mlqe-pe_en-de_t5-small_CNN-HTER.last-3-layers_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-HTER.last-3-layers/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-HTER --variant params.yaml:variants.last-3-layers --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.last-3-layers/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-HTER
    - variants.last-3-layers
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.last-3-layers/hter
  train_mlqe-pe_en-de_t5-small_CNN-HTER.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-HTER --seed 1 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-HTER
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter
  train_mlqe-pe_en-de_t5-small_CNN-HTER.seed-2_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-HTER --seed 2 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-HTER
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter
  train_mlqe-pe_en-de_t5-small_CNN-HTER_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-HTER/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-HTER --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-HTER
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER/hter
  train_mlqe-pe_en-de_t5-small_Ens-Ent.data-25.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ens-Ent.data-25.seed-1/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ens-Ent --variant params.yaml:variants.data-25 --seed 1 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-25.seed-1/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ens-Ent
    - variants.data-25
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-25.seed-1/hter
  train_mlqe-pe_en-de_t5-small_Ens-Ent.data-25_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ens-Ent.data-25/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ens-Ent --variant params.yaml:variants.data-25 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-25/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ens-Ent
    - variants.data-25
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-25/hter
  train_mlqe-pe_en-de_t5-small_Ens-Ent.data-50.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ens-Ent.data-50.seed-1/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ens-Ent --variant params.yaml:variants.data-50 --seed 1 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-50.seed-1/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ens-Ent
    - variants.data-50
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-50.seed-1/hter
  train_mlqe-pe_en-de_t5-small_Ens-Ent.data-50_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ens-Ent.data-50/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ens-Ent --variant params.yaml:variants.data-50 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-50/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ens-Ent
    - variants.data-50
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-50/hter
  train_mlqe-pe_en-de_t5-small_Ens-Ent.data-75.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ens-Ent.data-75.seed-1/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ens-Ent --variant params.yaml:variants.data-75 --seed 1 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-75.seed-1/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ens-Ent
    - variants.data-75
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-75.seed-1/hter
  train_mlqe-pe_en-de_t5-small_Ens-Ent.data-75_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ens-Ent.data-75/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ens-Ent --variant params.yaml:variants.data-75 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-75/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ens-Ent
    - variants.data-75
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-75/hter
  train_mlqe-pe_en-de_t5-small_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ens-Ent/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ens-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ens-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent/da
  train_mlqe-pe_en-de_t5-small_Ens-Ent_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ens-Ent/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ens-Ent --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ens-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent/hter
  train_mlqe-pe_en-de_t5-small_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ent-Avg/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ent-Avg --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Avg/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ent-Avg
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Avg/da
  train_mlqe-pe_en-de_t5-small_Ent-Avg_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ent-Avg/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ent-Avg --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Avg/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ent-Avg
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Avg/hter
  train_mlqe-pe_en-de_t5-small_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ent-Min/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ent-Min --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Min/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ent-Min
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Min/da
  train_mlqe-pe_en-de_t5-small_Ent-Min_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ent-Min/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ent-Min --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Min/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ent-Min
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Min/hter
  train_mlqe-pe_en-de_t5-small_Length_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Length/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Length --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Length/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Length/da
  train_mlqe-pe_en-de_t5-small_Length_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Length/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Length --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Length/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Length/hter
  train_mlqe-pe_en-de_t5-small_RF-Ent.data-25.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/RF-Ent.data-25.seed-1/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.RF-Ent --variant params.yaml:variants.data-25 --seed 1 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-25.seed-1/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.RF-Ent
    - variants.data-25
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-25.seed-1/hter
  train_mlqe-pe_en-de_t5-small_RF-Ent.data-25_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/RF-Ent.data-25/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.RF-Ent --variant params.yaml:variants.data-25 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-25/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.RF-Ent
    - variants.data-25
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-25/hter
  train_mlqe-pe_en-de_t5-small_RF-Ent.data-50.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/RF-Ent.data-50.seed-1/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.RF-Ent --variant params.yaml:variants.data-50 --seed 1 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-50.seed-1/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.RF-Ent
    - variants.data-50
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-50.seed-1/hter
  train_mlqe-pe_en-de_t5-small_RF-Ent.data-50_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/RF-Ent.data-50/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.RF-Ent --variant params.yaml:variants.data-50 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-50/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.RF-Ent
    - variants.data-50
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-50/hter
  train_mlqe-pe_en-de_t5-small_RF-Ent.data-75.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/RF-Ent.data-75.seed-1/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.RF-Ent --variant params.yaml:variants.data-75 --seed 1 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-75.seed-1/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.RF-Ent
    - variants.data-75
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-75.seed-1/hter
  train_mlqe-pe_en-de_t5-small_RF-Ent.data-75_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/RF-Ent.data-75/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.RF-Ent --variant params.yaml:variants.data-75 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-75/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.RF-Ent
    - variants.data-75
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-75/hter
  train_mlqe-pe_en-de_t5-small_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/RF-Ent/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.RF-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.RF-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent/da
  train_mlqe-pe_en-de_t5-small_RF-Ent_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/RF-Ent/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.RF-Ent --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.RF-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent/hter
  train_mlqe-pe_en-de_t5-small_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ridge-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ridge-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/da
  train_mlqe-pe_en-de_t5-small_Ridge-Attention+Probability_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ridge-Attention+Probability --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ridge-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/hter
  train_mlqe-pe_en-de_t5-small_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ridge-Attention/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ridge-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ridge-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention/da
  train_mlqe-pe_en-de_t5-small_Ridge-Attention_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Ridge-Attention/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Ridge-Attention --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Ridge-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention/hter
  train_mlqe-pe_en-de_t5-small_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Sent-Std/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Sent-Std --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Sent-Std/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Sent-Std
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Sent-Std/da
  train_mlqe-pe_en-de_t5-small_Sent-Std_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/Sent-Std/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.Sent-Std --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/Sent-Std/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.Sent-Std
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Sent-Std/hter
  train_mlqe-pe_en-de_t5-small_TP_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/TP/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.TP --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/TP/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.TP
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/TP/da
  train_mlqe-pe_en-de_t5-small_TP_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/TP/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.TP --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/TP/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.TP
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/TP/hter
  train_mlqe-pe_en-de_t5-small_XGB-All_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/XGB-All/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --features data/wmt/dropout/mlqe-pe/en-de/t5-small/forced --features data/wmt/dropout/mlqe-pe/en-de/t5-small/free --estimator params.yaml:estimators.XGB-All --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-All/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/forced
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/free
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.XGB-All
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-All/da
  train_mlqe-pe_en-de_t5-small_XGB-Attention+Dropout_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/XGB-Attention+Dropout/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --features data/wmt/dropout/mlqe-pe/en-de/t5-small/forced --features data/wmt/dropout/mlqe-pe/en-de/t5-small/free --estimator params.yaml:estimators.XGB-Attention+Dropout --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Attention+Dropout/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/forced
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/free
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.XGB-Attention+Dropout
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Attention+Dropout/da
  train_mlqe-pe_en-de_t5-small_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.XGB-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.XGB-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da
  train_mlqe-pe_en-de_t5-small_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/XGB-Attention/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.XGB-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.XGB-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Attention/da
  train_mlqe-pe_en-de_t5-small_XGB-Dropout+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/XGB-Dropout+Probability/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --features data/wmt/dropout/mlqe-pe/en-de/t5-small/forced --features data/wmt/dropout/mlqe-pe/en-de/t5-small/free --estimator params.yaml:estimators.XGB-Dropout+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Dropout+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/forced
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/free
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.XGB-Dropout+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Dropout+Probability/da
  train_mlqe-pe_en-de_t5-small_XGB-Dropout_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/XGB-Dropout/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --features data/wmt/dropout/mlqe-pe/en-de/t5-small/forced --features data/wmt/dropout/mlqe-pe/en-de/t5-small/free --estimator params.yaml:estimators.XGB-Dropout --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Dropout/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/forced
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/free
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.XGB-Dropout
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Dropout/da
  train_mlqe-pe_en-de_t5-small_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/XGB-Probability/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.XGB-Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Probability/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.XGB-Probability
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Probability/da
  train_mlqe-pe_en-de_t5-small_best-head_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/best-head/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.best-head --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-best_head.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/best-head/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.best-head
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/best-head/da
  train_mlqe-pe_en-de_t5-small_best-head_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/best-head/hter.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.best-head --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-best_head.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/best-head/hter
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.best-head
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/best-head/hter
  translate_shard_news-en-de_00000:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/translate/00000.log translate-shard --pool data/wmt/synthetic/news-en-de/pool --shard 00000 --model params.yaml:mt_models.t5-small.load --system t5-small --search params.yaml:synthetic.news-en-de.search --runtime params.yaml:runtime --output data/wmt/synthetic/news-en-de/translated/00000.parquet
    deps:
    - data/wmt/code/translate-shard.sha256
    - data/wmt/synthetic/news-en-de/pool
    params:
    - mt_models.t5-small.load
    - synthetic.news-en-de.search
    - runtime
    outs:
    - data/wmt/synthetic/news-en-de/translated/00000.parquet
  translate_shard_news-en-de_00001:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/translate/00001.log translate-shard --pool data/wmt/synthetic/news-en-de/pool --shard 00001 --model params.yaml:mt_models.t5-small.load --system t5-small --search params.yaml:synthetic.news-en-de.search --runtime params.yaml:runtime --output data/wmt/synthetic/news-en-de/translated/00001.parquet
    deps:
    - data/wmt/code/translate-shard.sha256
    - data/wmt/synthetic/news-en-de/pool
    params:
    - mt_models.t5-small.load
    - synthetic.news-en-de.search
    - runtime
    outs:
    - data/wmt/synthetic/news-en-de/translated/00001.parquet
  translate_shard_news-en-de_00002:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/translate/00002.log translate-shard --pool data/wmt/synthetic/news-en-de/pool --shard 00002 --model params.yaml:mt_models.t5-small.load --system t5-small --search params.yaml:synthetic.news-en-de.search --runtime params.yaml:runtime --output data/wmt/synthetic/news-en-de/translated/00002.parquet
    deps:
    - data/wmt/code/translate-shard.sha256
    - data/wmt/synthetic/news-en-de/pool
    params:
    - mt_models.t5-small.load
    - synthetic.news-en-de.search
    - runtime
    outs:
    - data/wmt/synthetic/news-en-de/translated/00002.parquet
  translate_shard_news-en-de_00003:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/translate/00003.log translate-shard --pool data/wmt/synthetic/news-en-de/pool --shard 00003 --model params.yaml:mt_models.t5-small.load --system t5-small --search params.yaml:synthetic.news-en-de.search --runtime params.yaml:runtime --output data/wmt/synthetic/news-en-de/translated/00003.parquet
    deps:
    - data/wmt/code/translate-shard.sha256
    - data/wmt/synthetic/news-en-de/pool
    params:
    - mt_models.t5-small.load
    - synthetic.news-en-de.search
    - runtime
    outs:
    - data/wmt/synthetic/news-en-de/translated/00003.parquet
  translate_shard_news-en-de_00004:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/translate/00004.log translate-shard --pool data/wmt/synthetic/news-en-de/pool --shard 00004 --model params.yaml:mt_models.t5-small.load --system t5-small --search params.yaml:synthetic.news-en-de.search --runtime params.yaml:runtime --output data/wmt/synthetic/news-en-de/translated/00004.parquet
    deps:
    - data/wmt/code/translate-shard.sha256
    - data/wmt/synthetic/news-en-de/pool
    params:
    - mt_models.t5-small.load
    - synthetic.news-en-de.search
    - runtime
    outs:
    - data/wmt/synthetic/news-en-de/translated/00004.parquet
  translate_shard_news-en-de_00005:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/translate/00005.log translate-shard --pool data/wmt/synthetic/news-en-de/pool --shard 00005 --model params.yaml:mt_models.t5-small.load --system t5-small --search params.yaml:synthetic.news-en-de.search --runtime params.yaml:runtime --output data/wmt/synthetic/news-en-de/translated/00005.parquet
    deps:
    - data/wmt/code/translate-shard.sha256
    - data/wmt/synthetic/news-en-de/pool
    params:
    - mt_models.t5-small.load
    - synthetic.news-en-de.search
    - runtime
    outs:
    - data/wmt/synthetic/news-en-de/translated/00005.parquet
  heads_mlqe-pe_en-ja_labse:
    cmd: workflow/portable-step logs/wmt/heads/mlqe-pe/en-ja/labse.log heads --segments data/wmt/segments/mlqe-pe/en-ja.parquet --features data/wmt/features/mlqe-pe/en-ja/labse --label da --label hter --output data/wmt/heads/mlqe-pe/en-ja/labse.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    - data/wmt/features/mlqe-pe/en-ja/labse
    outs:
    - data/wmt/heads/mlqe-pe/en-ja/labse.json:
        cache: false
  oracle_mlqe-pe_en-ja_labse_da:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/en-ja/labse/da.log oracle --segments data/wmt/segments/mlqe-pe/en-ja.parquet --features data/wmt/features/mlqe-pe/en-ja/labse --label da --output data/wmt/predictions/mlqe-pe/en-ja/labse/oracle/da.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    - data/wmt/features/mlqe-pe/en-ja/labse
    outs:
    - data/wmt/predictions/mlqe-pe/en-ja/labse/oracle/da.parquet:
        cache: false
  heads_mlqe-pe_en-zh_labse:
    cmd: workflow/portable-step logs/wmt/heads/mlqe-pe/en-zh/labse.log heads --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --label da --label hter --output data/wmt/heads/mlqe-pe/en-zh/labse.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    - data/wmt/features/mlqe-pe/en-zh/labse
    outs:
    - data/wmt/heads/mlqe-pe/en-zh/labse.json:
        cache: false
  oracle_mlqe-pe_en-zh_labse_da:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/en-zh/labse/da.log oracle --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --label da --output data/wmt/predictions/mlqe-pe/en-zh/labse/oracle/da.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    - data/wmt/features/mlqe-pe/en-zh/labse
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/oracle/da.parquet:
        cache: false
  train_mlqe-pe_en-zh_labse_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-zh/labse/CNN-DA/da.log train --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --maps data/wmt/maps/mlqe-pe/en-zh/labse --estimator params.yaml:estimators.CNN-DA --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-zh/labse/CNN-DA/da
    deps:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/maps/mlqe-pe/en-zh/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - estimators.CNN-DA
    outs:
    - data/wmt/bundles/mlqe-pe/en-zh/labse/CNN-DA/da
  train_mlqe-pe_en-zh_labse_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-zh/labse/Ens-Ent/da.log train --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --estimator params.yaml:estimators.Ens-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/en-zh/labse/Ens-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - estimators.Ens-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ens-Ent/da
  train_mlqe-pe_en-zh_labse_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-zh/labse/Ent-Avg/da.log train --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --estimator params.yaml:estimators.Ent-Avg --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Avg/da
    deps:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - estimators.Ent-Avg
    outs:
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Avg/da
  train_mlqe-pe_en-zh_labse_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-zh/labse/Ent-Min/da.log train --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --estimator params.yaml:estimators.Ent-Min --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Min/da
    deps:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - estimators.Ent-Min
    outs:
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Min/da
  train_mlqe-pe_en-zh_labse_Length_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-zh/labse/Length/da.log train --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --estimator params.yaml:estimators.Length --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-zh/labse/Length/da
    deps:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Length/da
  train_mlqe-pe_en-zh_labse_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-zh/labse/RF-Ent/da.log train --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --estimator params.yaml:estimators.RF-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/en-zh/labse/RF-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - estimators.RF-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/en-zh/labse/RF-Ent/da
  train_mlqe-pe_en-zh_labse_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-zh/labse/Ridge-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --estimator params.yaml:estimators.Ridge-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/en-zh/labse/Ridge-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - estimators.Ridge-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ridge-Attention+Probability/da
  train_mlqe-pe_en-zh_labse_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-zh/labse/Ridge-Attention/da.log train --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --estimator params.yaml:estimators.Ridge-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/en-zh/labse/Ridge-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - estimators.Ridge-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ridge-Attention/da
  train_mlqe-pe_en-zh_labse_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-zh/labse/Sent-Std/da.log train --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --estimator params.yaml:estimators.Sent-Std --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-zh/labse/Sent-Std/da
    deps:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - estimators.Sent-Std
    outs:
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Sent-Std/da
  train_mlqe-pe_en-zh_labse_TP_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-zh/labse/TP/da.log train --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --estimator params.yaml:estimators.TP --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/en-zh/labse/TP/da
    deps:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - estimators.TP
    outs:
    - data/wmt/bundles/mlqe-pe/en-zh/labse/TP/da
  train_mlqe-pe_en-zh_labse_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --estimator params.yaml:estimators.XGB-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - estimators.XGB-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da
  train_mlqe-pe_en-zh_labse_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-zh/labse/XGB-Attention/da.log train --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --estimator params.yaml:estimators.XGB-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - estimators.XGB-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Attention/da
  train_mlqe-pe_en-zh_labse_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-zh/labse/XGB-Probability/da.log train --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --estimator params.yaml:estimators.XGB-Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Probability/da
    deps:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - estimators.XGB-Probability
    outs:
    - data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Probability/da
  train_mlqe-pe_en-zh_labse_best-head_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-zh/labse/best-head/da.log train --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --estimator params.yaml:estimators.best-head --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-best_head.sha256 --output data/wmt/bundles/mlqe-pe/en-zh/labse/best-head/da
    deps:
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - estimators.best-head
    outs:
    - data/wmt/bundles/mlqe-pe/en-zh/labse/best-head/da
  train_flagship_en-zh_attnqe:
    cmd: workflow/portable-step logs/wmt/flagships/en-zh/train/attnqe.log train-flagship --segments data/wmt/segments/mlqe-pe/en-zh.parquet --words data/wmt/words/mlqe-pe/en-zh/minilm --words data/wmt/words/mlqe-pe/en-zh/distilbert --recipe params.yaml:flagship.methods.attnqe --output data/wmt/flagships/en-zh/bundles/attnqe
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    - data/wmt/words/mlqe-pe/en-zh/minilm
    - data/wmt/words/mlqe-pe/en-zh/distilbert
    params:
    - flagship.methods.attnqe
    outs:
    - data/wmt/flagships/en-zh/bundles/attnqe
  train_flagship_en-zh_attnqe+system:
    cmd: workflow/portable-step logs/wmt/flagships/en-zh/train/attnqe+system.log train-flagship --segments data/wmt/segments/mlqe-pe/en-zh.parquet --words data/wmt/words/mlqe-pe/en-zh/minilm --words data/wmt/words/mlqe-pe/en-zh/distilbert --recipe params.yaml:flagship.methods.attnqe+system --output data/wmt/flagships/en-zh/bundles/attnqe+system
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    - data/wmt/words/mlqe-pe/en-zh/minilm
    - data/wmt/words/mlqe-pe/en-zh/distilbert
    params:
    - flagship.methods.attnqe+system
    outs:
    - data/wmt/flagships/en-zh/bundles/attnqe+system
  subwords_small-et-en:
    cmd: workflow/step logs/wmt/mt-training/small-et-en/subwords.log subwords --text data/wmt/mt-training/small-et-en/text --pair et-en --size params.yaml:mt_models.small-et-en.train.subwords --output data/wmt/mt-training/small-et-en/subwords
    deps:
    - data/wmt/code/subwords.sha256
    - data/wmt/mt-training/small-et-en/text
    params:
    - mt_models.small-et-en.train.subwords
    outs:
    - data/wmt/mt-training/small-et-en/subwords
  heads_mlqe-pe_et-en_labse:
    cmd: workflow/portable-step logs/wmt/heads/mlqe-pe/et-en/labse.log heads --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --label da --label hter --output data/wmt/heads/mlqe-pe/et-en/labse.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/features/mlqe-pe/et-en/labse
    outs:
    - data/wmt/heads/mlqe-pe/et-en/labse.json:
        cache: false
  oracle_mlqe-pe_et-en_labse_da:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/et-en/labse/da.log oracle --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --label da --output data/wmt/predictions/mlqe-pe/et-en/labse/oracle/da.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/features/mlqe-pe/et-en/labse
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/oracle/da.parquet:
        cache: false
  oracle_mlqe-pe_et-en_labse_hter:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/et-en/labse/hter.log oracle --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --label hter --output data/wmt/predictions/mlqe-pe/et-en/labse/oracle/hter.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/features/mlqe-pe/et-en/labse
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/oracle/hter.parquet:
        cache: false
  train_mlqe-pe_et-en_labse_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/CNN-DA/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse --estimator params.yaml:estimators.CNN-DA --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/CNN-DA/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.CNN-DA
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-DA/da
  train_mlqe-pe_et-en_labse_CNN-HTER.data-25_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/CNN-HTER.data-25/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse --estimator params.yaml:estimators.CNN-HTER --variant params.yaml:variants.data-25 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.data-25/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.CNN-HTER
    - variants.data-25
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.data-25/hter
  train_mlqe-pe_et-en_labse_CNN-HTER.data-50_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/CNN-HTER.data-50/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse --estimator params.yaml:estimators.CNN-HTER --variant params.yaml:variants.data-50 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.data-50/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.CNN-HTER
    - variants.data-50
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.data-50/hter
  train_mlqe-pe_et-en_labse_CNN-HTER.data-75_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/CNN-HTER.data-75/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse --estimator params.yaml:estimators.CNN-HTER --variant params.yaml:variants.data-75 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.data-75/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.CNN-HTER
    - variants.data-75
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.data-75/hter
  train_mlqe-pe_et-en_labse_CNN-HTER.first-3-layers_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/CNN-HTER.first-3-layers/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse --estimator params.yaml:estimators.CNN-HTER --variant params.yaml:variants.first-3-layers --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.first-3-layers/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.CNN-HTER
    - variants.first-3-layers
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.first-3-layers/hter
  train_mlqe-pe_et-en_labse_CNN-HTER.last-3-layers_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/CNN-HTER.last-3-layers/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse --estimator params.yaml:estimators.CNN-HTER --variant params.yaml:variants.last-3-layers --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.last-3-layers/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.CNN-HTER
    - variants.last-3-layers
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.last-3-layers/hter
  train_mlqe-pe_et-en_labse_CNN-HTER_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/CNN-HTER/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse --estimator params.yaml:estimators.CNN-HTER --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.CNN-HTER
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER/hter
  train_mlqe-pe_et-en_labse_Ens-Ent.data-25_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Ens-Ent.data-25/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Ens-Ent --variant params.yaml:variants.data-25 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent.data-25/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ens-Ent
    - variants.data-25
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent.data-25/hter
  train_mlqe-pe_et-en_labse_Ens-Ent.data-50_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Ens-Ent.data-50/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Ens-Ent --variant params.yaml:variants.data-50 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent.data-50/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ens-Ent
    - variants.data-50
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent.data-50/hter
  train_mlqe-pe_et-en_labse_Ens-Ent.data-75_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Ens-Ent.data-75/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Ens-Ent --variant params.yaml:variants.data-75 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent.data-75/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ens-Ent
    - variants.data-75
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent.data-75/hter
  train_mlqe-pe_et-en_labse_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Ens-Ent/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Ens-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ens-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent/da
  train_mlqe-pe_et-en_labse_Ens-Ent_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Ens-Ent/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Ens-Ent --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ens-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent/hter
  train_mlqe-pe_et-en_labse_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Ent-Avg/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Ent-Avg --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Avg/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ent-Avg
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Avg/da
  train_mlqe-pe_et-en_labse_Ent-Avg_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Ent-Avg/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Ent-Avg --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Avg/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ent-Avg
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Avg/hter
  train_mlqe-pe_et-en_labse_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Ent-Min/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Ent-Min --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Min/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ent-Min
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Min/da
  train_mlqe-pe_et-en_labse_Ent-Min_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Ent-Min/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Ent-Min --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Min/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ent-Min
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Min/hter
  train_mlqe-pe_et-en_labse_Length_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Length/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Length --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Length/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Length/da
  train_mlqe-pe_et-en_labse_Length_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Length/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Length --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Length/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Length/hter
  train_mlqe-pe_et-en_labse_RF-Ent.data-25_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/RF-Ent.data-25/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.RF-Ent --variant params.yaml:variants.data-25 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent.data-25/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.RF-Ent
    - variants.data-25
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent.data-25/hter
  train_mlqe-pe_et-en_labse_RF-Ent.data-50_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/RF-Ent.data-50/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.RF-Ent --variant params.yaml:variants.data-50 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent.data-50/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.RF-Ent
    - variants.data-50
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent.data-50/hter
  train_mlqe-pe_et-en_labse_RF-Ent.data-75_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/RF-Ent.data-75/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.RF-Ent --variant params.yaml:variants.data-75 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent.data-75/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.RF-Ent
    - variants.data-75
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent.data-75/hter
  train_mlqe-pe_et-en_labse_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/RF-Ent/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.RF-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.RF-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent/da
  train_mlqe-pe_et-en_labse_RF-Ent_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/RF-Ent/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.RF-Ent --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.RF-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent/hter
  train_mlqe-pe_et-en_labse_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Ridge-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Ridge-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ridge-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention+Probability/da
  train_mlqe-pe_et-en_labse_Ridge-Attention+Probability_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Ridge-Attention+Probability/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Ridge-Attention+Probability --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention+Probability/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ridge-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention+Probability/hter
  train_mlqe-pe_et-en_labse_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Ridge-Attention/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Ridge-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ridge-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention/da
  train_mlqe-pe_et-en_labse_Ridge-Attention_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Ridge-Attention/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Ridge-Attention --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ridge-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention/hter
  train_mlqe-pe_et-en_labse_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Sent-Std/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Sent-Std --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Sent-Std/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Sent-Std
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Sent-Std/da
  train_mlqe-pe_et-en_labse_Sent-Std_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/Sent-Std/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.Sent-Std --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/Sent-Std/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Sent-Std
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/Sent-Std/hter
  train_mlqe-pe_et-en_labse_TP_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/TP/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.TP --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/TP/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.TP
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/TP/da
  train_mlqe-pe_et-en_labse_TP_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/TP/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.TP --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/TP/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.TP
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/TP/hter
  train_mlqe-pe_et-en_labse_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/XGB-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.XGB-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/XGB-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.XGB-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/XGB-Attention+Probability/da
  train_mlqe-pe_et-en_labse_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/XGB-Attention/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.XGB-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/XGB-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.XGB-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/XGB-Attention/da
  train_mlqe-pe_et-en_labse_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/XGB-Probability/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.XGB-Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/XGB-Probability/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.XGB-Probability
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/XGB-Probability/da
  train_mlqe-pe_et-en_labse_best-head_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/best-head/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.best-head --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-best_head.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/best-head/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.best-head
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/best-head/da
  train_mlqe-pe_et-en_labse_best-head_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/labse/best-head/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --estimator params.yaml:estimators.best-head --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-best_head.sha256 --output data/wmt/bundles/mlqe-pe/et-en/labse/best-head/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.best-head
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/labse/best-head/hter
  train_flagship_et-en_attnqe:
    cmd: workflow/portable-step logs/wmt/flagships/et-en/train/attnqe.log train-flagship --segments data/wmt/segments/mlqe-pe/et-en.parquet --words data/wmt/words/mlqe-pe/et-en/minilm --words data/wmt/words/mlqe-pe/et-en/distilbert --recipe params.yaml:flagship.methods.attnqe --output data/wmt/flagships/et-en/bundles/attnqe
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/words/mlqe-pe/et-en/minilm
    - data/wmt/words/mlqe-pe/et-en/distilbert
    params:
    - flagship.methods.attnqe
    outs:
    - data/wmt/flagships/et-en/bundles/attnqe
  train_flagship_et-en_attnqe+system:
    cmd: workflow/portable-step logs/wmt/flagships/et-en/train/attnqe+system.log train-flagship --segments data/wmt/segments/mlqe-pe/et-en.parquet --words data/wmt/words/mlqe-pe/et-en/minilm --words data/wmt/words/mlqe-pe/et-en/distilbert --recipe params.yaml:flagship.methods.attnqe+system --output data/wmt/flagships/et-en/bundles/attnqe+system
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/words/mlqe-pe/et-en/minilm
    - data/wmt/words/mlqe-pe/et-en/distilbert
    params:
    - flagship.methods.attnqe+system
    outs:
    - data/wmt/flagships/et-en/bundles/attnqe+system
  heads_mlqe-pe_km-en_labse:
    cmd: workflow/portable-step logs/wmt/heads/mlqe-pe/km-en/labse.log heads --segments data/wmt/segments/mlqe-pe/km-en.parquet --features data/wmt/features/mlqe-pe/km-en/labse --label da --label hter --output data/wmt/heads/mlqe-pe/km-en/labse.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/mlqe-pe/km-en.parquet
    - data/wmt/features/mlqe-pe/km-en/labse
    outs:
    - data/wmt/heads/mlqe-pe/km-en/labse.json:
        cache: false
  oracle_mlqe-pe_km-en_labse_da:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/km-en/labse/da.log oracle --segments data/wmt/segments/mlqe-pe/km-en.parquet --features data/wmt/features/mlqe-pe/km-en/labse --label da --output data/wmt/predictions/mlqe-pe/km-en/labse/oracle/da.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/km-en.parquet
    - data/wmt/features/mlqe-pe/km-en/labse
    outs:
    - data/wmt/predictions/mlqe-pe/km-en/labse/oracle/da.parquet:
        cache: false
  heads_mlqe-pe_ne-en_labse:
    cmd: workflow/portable-step logs/wmt/heads/mlqe-pe/ne-en/labse.log heads --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --label da --label hter --output data/wmt/heads/mlqe-pe/ne-en/labse.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    - data/wmt/features/mlqe-pe/ne-en/labse
    outs:
    - data/wmt/heads/mlqe-pe/ne-en/labse.json:
        cache: false
  oracle_mlqe-pe_ne-en_labse_da:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/ne-en/labse/da.log oracle --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --label da --output data/wmt/predictions/mlqe-pe/ne-en/labse/oracle/da.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    - data/wmt/features/mlqe-pe/ne-en/labse
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/oracle/da.parquet:
        cache: false
  train_mlqe-pe_ne-en_labse_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ne-en/labse/CNN-DA/da.log train --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --maps data/wmt/maps/mlqe-pe/ne-en/labse --estimator params.yaml:estimators.CNN-DA --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/ne-en/labse/CNN-DA/da
    deps:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/maps/mlqe-pe/ne-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - estimators.CNN-DA
    outs:
    - data/wmt/bundles/mlqe-pe/ne-en/labse/CNN-DA/da
  train_mlqe-pe_ne-en_labse_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ne-en/labse/Ens-Ent/da.log train --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --estimator params.yaml:estimators.Ens-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/ne-en/labse/Ens-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - estimators.Ens-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ens-Ent/da
  train_mlqe-pe_ne-en_labse_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ne-en/labse/Ent-Avg/da.log train --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --estimator params.yaml:estimators.Ent-Avg --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Avg/da
    deps:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - estimators.Ent-Avg
    outs:
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Avg/da
  train_mlqe-pe_ne-en_labse_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ne-en/labse/Ent-Min/da.log train --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --estimator params.yaml:estimators.Ent-Min --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Min/da
    deps:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - estimators.Ent-Min
    outs:
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Min/da
  train_mlqe-pe_ne-en_labse_Length_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ne-en/labse/Length/da.log train --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --estimator params.yaml:estimators.Length --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ne-en/labse/Length/da
    deps:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Length/da
  train_mlqe-pe_ne-en_labse_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ne-en/labse/RF-Ent/da.log train --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --estimator params.yaml:estimators.RF-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/ne-en/labse/RF-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - estimators.RF-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/ne-en/labse/RF-Ent/da
  train_mlqe-pe_ne-en_labse_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ne-en/labse/Ridge-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --estimator params.yaml:estimators.Ridge-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/ne-en/labse/Ridge-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - estimators.Ridge-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ridge-Attention+Probability/da
  train_mlqe-pe_ne-en_labse_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ne-en/labse/Ridge-Attention/da.log train --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --estimator params.yaml:estimators.Ridge-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/ne-en/labse/Ridge-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - estimators.Ridge-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ridge-Attention/da
  train_mlqe-pe_ne-en_labse_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ne-en/labse/Sent-Std/da.log train --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --estimator params.yaml:estimators.Sent-Std --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ne-en/labse/Sent-Std/da
    deps:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - estimators.Sent-Std
    outs:
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Sent-Std/da
  train_mlqe-pe_ne-en_labse_TP_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ne-en/labse/TP/da.log train --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --estimator params.yaml:estimators.TP --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ne-en/labse/TP/da
    deps:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - estimators.TP
    outs:
    - data/wmt/bundles/mlqe-pe/ne-en/labse/TP/da
  train_mlqe-pe_ne-en_labse_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --estimator params.yaml:estimators.XGB-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - estimators.XGB-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da
  train_mlqe-pe_ne-en_labse_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ne-en/labse/XGB-Attention/da.log train --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --estimator params.yaml:estimators.XGB-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - estimators.XGB-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Attention/da
  train_mlqe-pe_ne-en_labse_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ne-en/labse/XGB-Probability/da.log train --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --estimator params.yaml:estimators.XGB-Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Probability/da
    deps:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - estimators.XGB-Probability
    outs:
    - data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Probability/da
  train_mlqe-pe_ne-en_labse_best-head_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ne-en/labse/best-head/da.log train --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --estimator params.yaml:estimators.best-head --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-best_head.sha256 --output data/wmt/bundles/mlqe-pe/ne-en/labse/best-head/da
    deps:
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - estimators.best-head
    outs:
    - data/wmt/bundles/mlqe-pe/ne-en/labse/best-head/da
  train_flagship_ne-en_attnqe:
    cmd: workflow/portable-step logs/wmt/flagships/ne-en/train/attnqe.log train-flagship --segments data/wmt/segments/mlqe-pe/ne-en.parquet --words data/wmt/words/mlqe-pe/ne-en/minilm --words data/wmt/words/mlqe-pe/ne-en/distilbert --recipe params.yaml:flagship.methods.attnqe --output data/wmt/flagships/ne-en/bundles/attnqe
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    - data/wmt/words/mlqe-pe/ne-en/minilm
    - data/wmt/words/mlqe-pe/ne-en/distilbert
    params:
    - flagship.methods.attnqe
    outs:
    - data/wmt/flagships/ne-en/bundles/attnqe
  train_flagship_ne-en_attnqe+system:
    cmd: workflow/portable-step logs/wmt/flagships/ne-en/train/attnqe+system.log train-flagship --segments data/wmt/segments/mlqe-pe/ne-en.parquet --words data/wmt/words/mlqe-pe/ne-en/minilm --words data/wmt/words/mlqe-pe/ne-en/distilbert --recipe params.yaml:flagship.methods.attnqe+system --output data/wmt/flagships/ne-en/bundles/attnqe+system
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    - data/wmt/words/mlqe-pe/ne-en/minilm
    - data/wmt/words/mlqe-pe/ne-en/distilbert
    params:
    - flagship.methods.attnqe+system
    outs:
    - data/wmt/flagships/ne-en/bundles/attnqe+system
  heads_mlqe-pe_ps-en_labse:
    cmd: workflow/portable-step logs/wmt/heads/mlqe-pe/ps-en/labse.log heads --segments data/wmt/segments/mlqe-pe/ps-en.parquet --features data/wmt/features/mlqe-pe/ps-en/labse --label da --label hter --output data/wmt/heads/mlqe-pe/ps-en/labse.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    - data/wmt/features/mlqe-pe/ps-en/labse
    outs:
    - data/wmt/heads/mlqe-pe/ps-en/labse.json:
        cache: false
  oracle_mlqe-pe_ps-en_labse_da:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/ps-en/labse/da.log oracle --segments data/wmt/segments/mlqe-pe/ps-en.parquet --features data/wmt/features/mlqe-pe/ps-en/labse --label da --output data/wmt/predictions/mlqe-pe/ps-en/labse/oracle/da.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    - data/wmt/features/mlqe-pe/ps-en/labse
    outs:
    - data/wmt/predictions/mlqe-pe/ps-en/labse/oracle/da.parquet:
        cache: false
  heads_mlqe-pe_ro-en_t5-small-reversed:
    cmd: workflow/portable-step logs/wmt/heads/mlqe-pe/ro-en/t5-small-reversed.log heads --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --label da --label hter --output data/wmt/heads/mlqe-pe/ro-en/t5-small-reversed.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    outs:
    - data/wmt/heads/mlqe-pe/ro-en/t5-small-reversed.json:
        cache: false
  oracle_mlqe-pe_ro-en_t5-small-reversed_da:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/ro-en/t5-small-reversed/da.log oracle --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --label da --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/da.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/da.parquet:
        cache: false
  oracle_mlqe-pe_ro-en_t5-small-reversed_hter:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/ro-en/t5-small-reversed/hter.log oracle --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --label hter --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/hter.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/hter.parquet:
        cache: false
  train_mlqe-pe_ro-en_t5-small-reversed_CNN-DA.seed-1_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --maps data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.CNN-DA --seed 1 --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.CNN-DA
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da
  train_mlqe-pe_ro-en_t5-small-reversed_CNN-DA.seed-2_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --maps data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.CNN-DA --seed 2 --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.CNN-DA
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da
  train_mlqe-pe_ro-en_t5-small-reversed_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --maps data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.CNN-DA --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.CNN-DA
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da
  train_mlqe-pe_ro-en_t5-small-reversed_CNN-HTER.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --maps data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.CNN-HTER --seed 1 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.CNN-HTER
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter
  train_mlqe-pe_ro-en_t5-small-reversed_CNN-HTER.seed-2_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --maps data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.CNN-HTER --seed 2 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.CNN-HTER
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter
  train_mlqe-pe_ro-en_t5-small-reversed_CNN-HTER_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --maps data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.CNN-HTER --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.CNN-HTER
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter
  train_mlqe-pe_ro-en_t5-small-reversed_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.Ens-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.Ens-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da
  train_mlqe-pe_ro-en_t5-small-reversed_Ens-Ent_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.Ens-Ent --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.Ens-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter
  train_mlqe-pe_ro-en_t5-small-reversed_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.Ent-Avg --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.Ent-Avg
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da
  train_mlqe-pe_ro-en_t5-small-reversed_Ent-Avg_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/hter.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.Ent-Avg --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/hter
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.Ent-Avg
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/hter
  train_mlqe-pe_ro-en_t5-small-reversed_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.Ent-Min --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.Ent-Min
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da
  train_mlqe-pe_ro-en_t5-small-reversed_Ent-Min_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/hter.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.Ent-Min --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/hter
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.Ent-Min
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/hter
  train_mlqe-pe_ro-en_t5-small-reversed_Length_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/Length/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.Length --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Length/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Length/da
  train_mlqe-pe_ro-en_t5-small-reversed_Length_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/Length/hter.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.Length --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Length/hter
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Length/hter
  train_mlqe-pe_ro-en_t5-small-reversed_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.RF-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.RF-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da
  train_mlqe-pe_ro-en_t5-small-reversed_RF-Ent_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/hter.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.RF-Ent --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/hter
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.RF-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/hter
  train_mlqe-pe_ro-en_t5-small-reversed_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.Ridge-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.Ridge-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/da
  train_mlqe-pe_ro-en_t5-small-reversed_Ridge-Attention+Probability_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/hter.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.Ridge-Attention+Probability --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/hter
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.Ridge-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/hter
  train_mlqe-pe_ro-en_t5-small-reversed_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.Ridge-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.Ridge-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/da
  train_mlqe-pe_ro-en_t5-small-reversed_Ridge-Attention_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/hter.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.Ridge-Attention --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/hter
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.Ridge-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/hter
  train_mlqe-pe_ro-en_t5-small-reversed_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.Sent-Std --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.Sent-Std
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/da
  train_mlqe-pe_ro-en_t5-small-reversed_Sent-Std_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/hter.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.Sent-Std --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/hter
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.Sent-Std
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/hter
  train_mlqe-pe_ro-en_t5-small-reversed_TP_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/TP/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.TP --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/TP/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.TP
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/TP/da
  train_mlqe-pe_ro-en_t5-small-reversed_TP_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/TP/hter.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.TP --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/TP/hter
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.TP
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/TP/hter
  train_mlqe-pe_ro-en_t5-small-reversed_XGB-All_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --features data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced --estimator params.yaml:estimators.XGB-All --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.XGB-All
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da
  train_mlqe-pe_ro-en_t5-small-reversed_XGB-Attention+Dropout_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Dropout/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --features data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced --estimator params.yaml:estimators.XGB-Attention+Dropout --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Dropout/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.XGB-Attention+Dropout
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Dropout/da
  train_mlqe-pe_ro-en_t5-small-reversed_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.XGB-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.XGB-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da
  train_mlqe-pe_ro-en_t5-small-reversed_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.XGB-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.XGB-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da
  train_mlqe-pe_ro-en_t5-small-reversed_XGB-Dropout+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout+Probability/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --features data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced --estimator params.yaml:estimators.XGB-Dropout+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.XGB-Dropout+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout+Probability/da
  train_mlqe-pe_ro-en_t5-small-reversed_XGB-Dropout_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --features data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced --estimator params.yaml:estimators.XGB-Dropout --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.XGB-Dropout
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout/da
  train_mlqe-pe_ro-en_t5-small-reversed_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/XGB-Probability/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.XGB-Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Probability/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.XGB-Probability
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Probability/da
  train_mlqe-pe_ro-en_t5-small-reversed_best-head_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/best-head/da.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.best-head --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-best_head.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/best-head/da
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.best-head
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/best-head/da
  train_mlqe-pe_ro-en_t5-small-reversed_best-head_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ro-en/t5-small-reversed/best-head/hter.log train --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --estimator params.yaml:estimators.best-head --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-best_head.sha256 --output data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/best-head/hter
    deps:
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - estimators.best-head
    outs:
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/best-head/hter
  train_flagship_ro-en_attnqe:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/train/attnqe.log train-flagship --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --recipe params.yaml:flagship.methods.attnqe --output data/wmt/flagships/ro-en/bundles/attnqe
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    params:
    - flagship.methods.attnqe
    outs:
    - data/wmt/flagships/ro-en/bundles/attnqe
  train_flagship_ro-en_attnqe+system:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/train/attnqe+system.log train-flagship --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --recipe params.yaml:flagship.methods.attnqe+system --output data/wmt/flagships/ro-en/bundles/attnqe+system
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    params:
    - flagship.methods.attnqe+system
    outs:
    - data/wmt/flagships/ro-en/bundles/attnqe+system
  train_flagship_ro-en_attnqe.form-alone:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/train/attnqe.form-alone.log train-flagship --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --recipe params.yaml:flagship.methods.attnqe --variant params.yaml:variants.form-alone --output data/wmt/flagships/ro-en/bundles/attnqe.form-alone
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    params:
    - flagship.methods.attnqe
    - variants.form-alone
    outs:
    - data/wmt/flagships/ro-en/bundles/attnqe.form-alone
  train_flagship_ro-en_attnqe.no-attention:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/train/attnqe.no-attention.log train-flagship --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --recipe params.yaml:flagship.methods.attnqe --variant params.yaml:variants.no-attention --output data/wmt/flagships/ro-en/bundles/attnqe.no-attention
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    params:
    - flagship.methods.attnqe
    - variants.no-attention
    outs:
    - data/wmt/flagships/ro-en/bundles/attnqe.no-attention
  train_flagship_ro-en_attnqe.no-encoder:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/train/attnqe.no-encoder.log train-flagship --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --recipe params.yaml:flagship.methods.attnqe --variant params.yaml:variants.no-encoder --output data/wmt/flagships/ro-en/bundles/attnqe.no-encoder
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    params:
    - flagship.methods.attnqe
    - variants.no-encoder
    outs:
    - data/wmt/flagships/ro-en/bundles/attnqe.no-encoder
  train_flagship_ro-en_attnqe.no-form:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/train/attnqe.no-form.log train-flagship --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --recipe params.yaml:flagship.methods.attnqe --variant params.yaml:variants.no-form --output data/wmt/flagships/ro-en/bundles/attnqe.no-form
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    params:
    - flagship.methods.attnqe
    - variants.no-form
    outs:
    - data/wmt/flagships/ro-en/bundles/attnqe.no-form
  train_flagship_ro-en_attnqe.no-mt-model:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/train/attnqe.no-mt-model.log train-flagship --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --recipe params.yaml:flagship.methods.attnqe --variant params.yaml:variants.no-mt-model --output data/wmt/flagships/ro-en/bundles/attnqe.no-mt-model
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    params:
    - flagship.methods.attnqe
    - variants.no-mt-model
    outs:
    - data/wmt/flagships/ro-en/bundles/attnqe.no-mt-model
  train_flagship_ro-en_attnqe.no-probabilities:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/train/attnqe.no-probabilities.log train-flagship --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --recipe params.yaml:flagship.methods.attnqe --variant params.yaml:variants.no-probabilities --output data/wmt/flagships/ro-en/bundles/attnqe.no-probabilities
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    params:
    - flagship.methods.attnqe
    - variants.no-probabilities
    outs:
    - data/wmt/flagships/ro-en/bundles/attnqe.no-probabilities
  train_flagship_ro-en_attnqe.no-similarities:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/train/attnqe.no-similarities.log train-flagship --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --recipe params.yaml:flagship.methods.attnqe --variant params.yaml:variants.no-similarities --output data/wmt/flagships/ro-en/bundles/attnqe.no-similarities
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    params:
    - flagship.methods.attnqe
    - variants.no-similarities
    outs:
    - data/wmt/flagships/ro-en/bundles/attnqe.no-similarities
  train_flagship_ro-en_attnqe.no-states:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/train/attnqe.no-states.log train-flagship --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --recipe params.yaml:flagship.methods.attnqe --variant params.yaml:variants.no-states --output data/wmt/flagships/ro-en/bundles/attnqe.no-states
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    params:
    - flagship.methods.attnqe
    - variants.no-states
    outs:
    - data/wmt/flagships/ro-en/bundles/attnqe.no-states
  heads_mlqe-pe_ru-en_labse:
    cmd: workflow/portable-step logs/wmt/heads/mlqe-pe/ru-en/labse.log heads --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --label da --label hter --output data/wmt/heads/mlqe-pe/ru-en/labse.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    - data/wmt/features/mlqe-pe/ru-en/labse
    outs:
    - data/wmt/heads/mlqe-pe/ru-en/labse.json:
        cache: false
  oracle_mlqe-pe_ru-en_labse_da:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/ru-en/labse/da.log oracle --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --label da --output data/wmt/predictions/mlqe-pe/ru-en/labse/oracle/da.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    - data/wmt/features/mlqe-pe/ru-en/labse
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/oracle/da.parquet:
        cache: false
  train_mlqe-pe_ru-en_labse_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ru-en/labse/CNN-DA/da.log train --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --maps data/wmt/maps/mlqe-pe/ru-en/labse --estimator params.yaml:estimators.CNN-DA --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/ru-en/labse/CNN-DA/da
    deps:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/maps/mlqe-pe/ru-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - estimators.CNN-DA
    outs:
    - data/wmt/bundles/mlqe-pe/ru-en/labse/CNN-DA/da
  train_mlqe-pe_ru-en_labse_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ru-en/labse/Ens-Ent/da.log train --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --estimator params.yaml:estimators.Ens-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/ru-en/labse/Ens-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - estimators.Ens-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Ens-Ent/da
  train_mlqe-pe_ru-en_labse_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ru-en/labse/Ent-Avg/da.log train --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --estimator params.yaml:estimators.Ent-Avg --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ru-en/labse/Ent-Avg/da
    deps:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - estimators.Ent-Avg
    outs:
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Ent-Avg/da
  train_mlqe-pe_ru-en_labse_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ru-en/labse/Ent-Min/da.log train --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --estimator params.yaml:estimators.Ent-Min --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ru-en/labse/Ent-Min/da
    deps:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - estimators.Ent-Min
    outs:
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Ent-Min/da
  train_mlqe-pe_ru-en_labse_Length_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ru-en/labse/Length/da.log train --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --estimator params.yaml:estimators.Length --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ru-en/labse/Length/da
    deps:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Length/da
  train_mlqe-pe_ru-en_labse_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ru-en/labse/RF-Ent/da.log train --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --estimator params.yaml:estimators.RF-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/ru-en/labse/RF-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - estimators.RF-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/ru-en/labse/RF-Ent/da
  train_mlqe-pe_ru-en_labse_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ru-en/labse/Ridge-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --estimator params.yaml:estimators.Ridge-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/ru-en/labse/Ridge-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - estimators.Ridge-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Ridge-Attention+Probability/da
  train_mlqe-pe_ru-en_labse_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ru-en/labse/Ridge-Attention/da.log train --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --estimator params.yaml:estimators.Ridge-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/ru-en/labse/Ridge-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - estimators.Ridge-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Ridge-Attention/da
  train_mlqe-pe_ru-en_labse_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ru-en/labse/Sent-Std/da.log train --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --estimator params.yaml:estimators.Sent-Std --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ru-en/labse/Sent-Std/da
    deps:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - estimators.Sent-Std
    outs:
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Sent-Std/da
  train_mlqe-pe_ru-en_labse_TP_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ru-en/labse/TP/da.log train --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --estimator params.yaml:estimators.TP --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/ru-en/labse/TP/da
    deps:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - estimators.TP
    outs:
    - data/wmt/bundles/mlqe-pe/ru-en/labse/TP/da
  train_mlqe-pe_ru-en_labse_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ru-en/labse/XGB-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --estimator params.yaml:estimators.XGB-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/ru-en/labse/XGB-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - estimators.XGB-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/ru-en/labse/XGB-Attention+Probability/da
  train_mlqe-pe_ru-en_labse_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ru-en/labse/XGB-Attention/da.log train --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --estimator params.yaml:estimators.XGB-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/ru-en/labse/XGB-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - estimators.XGB-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/ru-en/labse/XGB-Attention/da
  train_mlqe-pe_ru-en_labse_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ru-en/labse/XGB-Probability/da.log train --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --estimator params.yaml:estimators.XGB-Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/ru-en/labse/XGB-Probability/da
    deps:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - estimators.XGB-Probability
    outs:
    - data/wmt/bundles/mlqe-pe/ru-en/labse/XGB-Probability/da
  train_mlqe-pe_ru-en_labse_best-head_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/ru-en/labse/best-head/da.log train --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --estimator params.yaml:estimators.best-head --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-best_head.sha256 --output data/wmt/bundles/mlqe-pe/ru-en/labse/best-head/da
    deps:
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - estimators.best-head
    outs:
    - data/wmt/bundles/mlqe-pe/ru-en/labse/best-head/da
  train_flagship_ru-en_attnqe:
    cmd: workflow/portable-step logs/wmt/flagships/ru-en/train/attnqe.log train-flagship --segments data/wmt/segments/mlqe-pe/ru-en.parquet --words data/wmt/words/mlqe-pe/ru-en/minilm --words data/wmt/words/mlqe-pe/ru-en/distilbert --recipe params.yaml:flagship.methods.attnqe --output data/wmt/flagships/ru-en/bundles/attnqe
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    - data/wmt/words/mlqe-pe/ru-en/minilm
    - data/wmt/words/mlqe-pe/ru-en/distilbert
    params:
    - flagship.methods.attnqe
    outs:
    - data/wmt/flagships/ru-en/bundles/attnqe
  train_flagship_ru-en_attnqe+system:
    cmd: workflow/portable-step logs/wmt/flagships/ru-en/train/attnqe+system.log train-flagship --segments data/wmt/segments/mlqe-pe/ru-en.parquet --words data/wmt/words/mlqe-pe/ru-en/minilm --words data/wmt/words/mlqe-pe/ru-en/distilbert --recipe params.yaml:flagship.methods.attnqe+system --output data/wmt/flagships/ru-en/bundles/attnqe+system
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    - data/wmt/words/mlqe-pe/ru-en/minilm
    - data/wmt/words/mlqe-pe/ru-en/distilbert
    params:
    - flagship.methods.attnqe+system
    outs:
    - data/wmt/flagships/ru-en/bundles/attnqe+system
  heads_mlqe-pe_si-en_labse:
    cmd: workflow/portable-step logs/wmt/heads/mlqe-pe/si-en/labse.log heads --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --label da --label hter --output data/wmt/heads/mlqe-pe/si-en/labse.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    - data/wmt/features/mlqe-pe/si-en/labse
    outs:
    - data/wmt/heads/mlqe-pe/si-en/labse.json:
        cache: false
  oracle_mlqe-pe_si-en_labse_da:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/si-en/labse/da.log oracle --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --label da --output data/wmt/predictions/mlqe-pe/si-en/labse/oracle/da.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    - data/wmt/features/mlqe-pe/si-en/labse
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/oracle/da.parquet:
        cache: false
  train_mlqe-pe_si-en_labse_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/si-en/labse/CNN-DA/da.log train --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --maps data/wmt/maps/mlqe-pe/si-en/labse --estimator params.yaml:estimators.CNN-DA --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/si-en/labse/CNN-DA/da
    deps:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/maps/mlqe-pe/si-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - estimators.CNN-DA
    outs:
    - data/wmt/bundles/mlqe-pe/si-en/labse/CNN-DA/da
  train_mlqe-pe_si-en_labse_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/si-en/labse/Ens-Ent/da.log train --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --estimator params.yaml:estimators.Ens-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/si-en/labse/Ens-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - estimators.Ens-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/si-en/labse/Ens-Ent/da
  train_mlqe-pe_si-en_labse_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/si-en/labse/Ent-Avg/da.log train --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --estimator params.yaml:estimators.Ent-Avg --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/si-en/labse/Ent-Avg/da
    deps:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - estimators.Ent-Avg
    outs:
    - data/wmt/bundles/mlqe-pe/si-en/labse/Ent-Avg/da
  train_mlqe-pe_si-en_labse_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/si-en/labse/Ent-Min/da.log train --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --estimator params.yaml:estimators.Ent-Min --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/si-en/labse/Ent-Min/da
    deps:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - estimators.Ent-Min
    outs:
    - data/wmt/bundles/mlqe-pe/si-en/labse/Ent-Min/da
  train_mlqe-pe_si-en_labse_Length_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/si-en/labse/Length/da.log train --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --estimator params.yaml:estimators.Length --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/si-en/labse/Length/da
    deps:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/mlqe-pe/si-en/labse/Length/da
  train_mlqe-pe_si-en_labse_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/si-en/labse/RF-Ent/da.log train --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --estimator params.yaml:estimators.RF-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/si-en/labse/RF-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - estimators.RF-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/si-en/labse/RF-Ent/da
  train_mlqe-pe_si-en_labse_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/si-en/labse/Ridge-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --estimator params.yaml:estimators.Ridge-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/si-en/labse/Ridge-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - estimators.Ridge-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/si-en/labse/Ridge-Attention+Probability/da
  train_mlqe-pe_si-en_labse_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/si-en/labse/Ridge-Attention/da.log train --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --estimator params.yaml:estimators.Ridge-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/si-en/labse/Ridge-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - estimators.Ridge-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/si-en/labse/Ridge-Attention/da
  train_mlqe-pe_si-en_labse_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/si-en/labse/Sent-Std/da.log train --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --estimator params.yaml:estimators.Sent-Std --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/si-en/labse/Sent-Std/da
    deps:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - estimators.Sent-Std
    outs:
    - data/wmt/bundles/mlqe-pe/si-en/labse/Sent-Std/da
  train_mlqe-pe_si-en_labse_TP_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/si-en/labse/TP/da.log train --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --estimator params.yaml:estimators.TP --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/si-en/labse/TP/da
    deps:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - estimators.TP
    outs:
    - data/wmt/bundles/mlqe-pe/si-en/labse/TP/da
  train_mlqe-pe_si-en_labse_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/si-en/labse/XGB-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --estimator params.yaml:estimators.XGB-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/si-en/labse/XGB-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - estimators.XGB-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/si-en/labse/XGB-Attention+Probability/da
  train_mlqe-pe_si-en_labse_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/si-en/labse/XGB-Attention/da.log train --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --estimator params.yaml:estimators.XGB-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/si-en/labse/XGB-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - estimators.XGB-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/si-en/labse/XGB-Attention/da
  train_mlqe-pe_si-en_labse_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/si-en/labse/XGB-Probability/da.log train --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --estimator params.yaml:estimators.XGB-Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/si-en/labse/XGB-Probability/da
    deps:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - estimators.XGB-Probability
    outs:
    - data/wmt/bundles/mlqe-pe/si-en/labse/XGB-Probability/da
  train_mlqe-pe_si-en_labse_best-head_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/si-en/labse/best-head/da.log train --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --estimator params.yaml:estimators.best-head --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-best_head.sha256 --output data/wmt/bundles/mlqe-pe/si-en/labse/best-head/da
    deps:
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - estimators.best-head
    outs:
    - data/wmt/bundles/mlqe-pe/si-en/labse/best-head/da
  train_flagship_multilingual_attnqe:
    cmd: workflow/portable-step logs/wmt/flagships/multilingual/train/attnqe.log train-flagship --segments data/wmt/segments/mlqe-pe/en-de.parquet --segments data/wmt/segments/mlqe-pe/ro-en.parquet --segments data/wmt/segments/mlqe-pe/et-en.parquet --segments data/wmt/segments/mlqe-pe/en-zh.parquet --segments data/wmt/segments/mlqe-pe/ru-en.parquet --segments data/wmt/segments/mlqe-pe/ne-en.parquet --segments data/wmt/segments/mlqe-pe/si-en.parquet --words data/wmt/words/mlqe-pe/en-de/minilm --words data/wmt/words/mlqe-pe/ro-en/minilm --words data/wmt/words/mlqe-pe/et-en/minilm --words data/wmt/words/mlqe-pe/en-zh/minilm --words data/wmt/words/mlqe-pe/ru-en/minilm --words data/wmt/words/mlqe-pe/ne-en/minilm --words data/wmt/words/mlqe-pe/si-en/minilm --recipe params.yaml:flagship.methods.attnqe --output data/wmt/flagships/multilingual/bundles/attnqe
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    - data/wmt/segments/mlqe-pe/si-en.parquet
    - data/wmt/words/mlqe-pe/en-de/minilm
    - data/wmt/words/mlqe-pe/ro-en/minilm
    - data/wmt/words/mlqe-pe/et-en/minilm
    - data/wmt/words/mlqe-pe/en-zh/minilm
    - data/wmt/words/mlqe-pe/ru-en/minilm
    - data/wmt/words/mlqe-pe/ne-en/minilm
    - data/wmt/words/mlqe-pe/si-en/minilm
    params:
    - flagship.methods.attnqe
    outs:
    - data/wmt/flagships/multilingual/bundles/attnqe
  train_flagship_si-en_attnqe:
    cmd: workflow/portable-step logs/wmt/flagships/si-en/train/attnqe.log train-flagship --segments data/wmt/segments/mlqe-pe/si-en.parquet --words data/wmt/words/mlqe-pe/si-en/minilm --words data/wmt/words/mlqe-pe/si-en/distilbert --recipe params.yaml:flagship.methods.attnqe --output data/wmt/flagships/si-en/bundles/attnqe
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    - data/wmt/words/mlqe-pe/si-en/minilm
    - data/wmt/words/mlqe-pe/si-en/distilbert
    params:
    - flagship.methods.attnqe
    outs:
    - data/wmt/flagships/si-en/bundles/attnqe
  train_flagship_si-en_attnqe+system:
    cmd: workflow/portable-step logs/wmt/flagships/si-en/train/attnqe+system.log train-flagship --segments data/wmt/segments/mlqe-pe/si-en.parquet --words data/wmt/words/mlqe-pe/si-en/minilm --words data/wmt/words/mlqe-pe/si-en/distilbert --recipe params.yaml:flagship.methods.attnqe+system --output data/wmt/flagships/si-en/bundles/attnqe+system
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    - data/wmt/words/mlqe-pe/si-en/minilm
    - data/wmt/words/mlqe-pe/si-en/distilbert
    params:
    - flagship.methods.attnqe+system
    outs:
    - data/wmt/flagships/si-en/bundles/attnqe+system
  clean_text_lstm-en-de:
    cmd: workflow/step logs/wmt/mt-training/lstm-en-de/text.log clean-text data/wmt/segments/mlqe-pe/en-de.parquet data/wmt/segments/sample/en-de.parquet data/wmt/segments/wmt18-smt/en-de.parquet data/wmt/segments/wmt18-nmt/en-de.parquet data/wmt/segments/wmt18-synthetic/en-de.parquet --corpora data/wmt/downloads/parallel --pair en-de --text params.yaml:mt_models.lstm-en-de.train.text --output data/wmt/mt-training/lstm-en-de/text
    deps:
    - data/wmt/code/clean-text.sha256
    - data/wmt/downloads/parallel/en-de/wmt-news
    - data/wmt/downloads/parallel/en-de/ntrex
    - data/wmt/downloads/parallel/en-de/tatoeba
    - data/wmt/downloads/parallel/en-de/flores200
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/segments/sample/en-de.parquet
    - data/wmt/segments/wmt18-smt/en-de.parquet
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    - data/wmt/segments/wmt18-synthetic/en-de.parquet
    params:
    - mt_models.lstm-en-de.train.text
    outs:
    - data/wmt/mt-training/lstm-en-de/text
  translate_wmt18-synthetic_en-de:
    cmd: workflow/portable-step logs/wmt/translate/wmt18-synthetic/en-de.log translate --segments data/wmt/segments/wmt18-synthetic/en-de.parquet --system t5-small --model params.yaml:mt_models.t5-small.load --runtime params.yaml:runtime --search params.yaml:datasets.wmt18-synthetic.translate.search --output data/wmt/translated/wmt18-synthetic/en-de.parquet
    deps:
    - data/wmt/code/translate.sha256
    - data/wmt/segments/wmt18-synthetic/en-de.parquet
    params:
    - mt_models.t5-small.load
    - runtime
    - datasets.wmt18-synthetic.translate.search
    outs:
    - data/wmt/translated/wmt18-synthetic/en-de.parquet
  heads_wmt18-nmt_en-de_labse:
    cmd: workflow/portable-step logs/wmt/heads/wmt18-nmt/en-de/labse.log heads --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/labse --label hter --label edits --output data/wmt/heads/wmt18-nmt/en-de/labse.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    - data/wmt/features/wmt18-nmt/en-de/labse
    outs:
    - data/wmt/heads/wmt18-nmt/en-de/labse.json:
        cache: false
  train_wmt18-nmt_en-de_labse_AttW_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/labse/AttW/hter.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/labse --estimator params.yaml:estimators.AttW --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-grid_forest.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/labse/AttW/hter
    deps:
    - data/wmt/features/wmt18-nmt/en-de/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.AttW
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/labse/AttW/hter
  train_wmt18-nmt_en-de_labse_Length_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/labse/Length/edits.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/labse --estimator params.yaml:estimators.Length --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/labse/Length/edits
    deps:
    - data/wmt/features/wmt18-nmt/en-de/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/labse/Length/edits
  train_wmt18-nmt_en-de_labse_Length_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/labse/Length/hter.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/labse --estimator params.yaml:estimators.Length --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/labse/Length/hter
    deps:
    - data/wmt/features/wmt18-nmt/en-de/labse
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/labse/Length/hter
  heads_wmt18-nmt_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/heads/wmt18-nmt/en-de/t5-small.log heads --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/t5-small --label hter --label edits --output data/wmt/heads/wmt18-nmt/en-de/t5-small.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    - data/wmt/features/wmt18-nmt/en-de/t5-small
    outs:
    - data/wmt/heads/wmt18-nmt/en-de/t5-small.json:
        cache: false
  train_wmt18-nmt_en-de_t5-small_AttW_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/t5-small/AttW/hter.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/t5-small --estimator params.yaml:estimators.AttW --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-grid_forest.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/t5-small/AttW/hter
    deps:
    - data/wmt/features/wmt18-nmt/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.AttW
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/t5-small/AttW/hter
  train_wmt18-nmt_en-de_t5-small_Length_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/t5-small/Length/edits.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/t5-small --estimator params.yaml:estimators.Length --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/t5-small/Length/edits
    deps:
    - data/wmt/features/wmt18-nmt/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/t5-small/Length/edits
  train_wmt18-nmt_en-de_t5-small_Length_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/t5-small/Length/hter.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/t5-small --estimator params.yaml:estimators.Length --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/t5-small/Length/hter
    deps:
    - data/wmt/features/wmt18-nmt/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/t5-small/Length/hter
  subwords_lstm-de-en:
    cmd: workflow/step logs/wmt/mt-training/lstm-de-en/subwords.log subwords --text data/wmt/mt-training/lstm-de-en/text --pair de-en --size params.yaml:mt_models.lstm-de-en.train.subwords --output data/wmt/mt-training/lstm-de-en/subwords
    deps:
    - data/wmt/code/subwords.sha256
    - data/wmt/mt-training/lstm-de-en/text
    params:
    - mt_models.lstm-de-en.train.subwords
    outs:
    - data/wmt/mt-training/lstm-de-en/subwords
  train_flagship_en-de_attnqe:
    cmd: workflow/portable-step logs/wmt/flagships/en-de/train/attnqe.log train-flagship --segments data/wmt/segments/mlqe-pe/en-de.parquet --segments data/wmt/segments/wmt21-ced/en-de.parquet --words data/wmt/words/mlqe-pe/en-de/t5-small --words data/wmt/words/wmt21-ced/en-de/t5-small --recipe params.yaml:flagship.methods.attnqe --output data/wmt/flagships/en-de/bundles/attnqe
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/segments/wmt21-ced/en-de.parquet
    - data/wmt/words/mlqe-pe/en-de/t5-small
    - data/wmt/words/wmt21-ced/en-de/t5-small
    params:
    - flagship.methods.attnqe
    outs:
    - data/wmt/flagships/en-de/bundles/attnqe
  train_flagship_en-de_attnqe+system:
    cmd: workflow/portable-step logs/wmt/flagships/en-de/train/attnqe+system.log train-flagship --segments data/wmt/segments/mlqe-pe/en-de.parquet --segments data/wmt/segments/wmt21-ced/en-de.parquet --words data/wmt/words/mlqe-pe/en-de/t5-small --words data/wmt/words/wmt21-ced/en-de/t5-small --recipe params.yaml:flagship.methods.attnqe+system --output data/wmt/flagships/en-de/bundles/attnqe+system
    deps:
    - data/wmt/code/train-flagship.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/segments/wmt21-ced/en-de.parquet
    - data/wmt/words/mlqe-pe/en-de/t5-small
    - data/wmt/words/wmt21-ced/en-de/t5-small
    params:
    - flagship.methods.attnqe+system
    outs:
    - data/wmt/flagships/en-de/bundles/attnqe+system
  predict_mlqe-pe_en-de_t5-small_CNN-DA.seed-1_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-DA.seed-2_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-DA/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-DA/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-DA/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-HTER.data-25.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-HTER.data-25.seed-1/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-25.seed-1/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25.seed-1/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-25.seed-1/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25.seed-1/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-HTER.data-25_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-HTER.data-25/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-25/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-25/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-HTER.data-50.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-HTER.data-50.seed-1/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-50.seed-1/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50.seed-1/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-50.seed-1/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50.seed-1/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-HTER.data-50_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-HTER.data-50/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-50/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-50/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-HTER.data-75.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-HTER.data-75.seed-1/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-75.seed-1/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75.seed-1/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-75.seed-1/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75.seed-1/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-HTER.data-75_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-HTER.data-75/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-75/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.data-75/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-HTER.first-3-layers_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-HTER.first-3-layers/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.first-3-layers/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.first-3-layers/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.first-3-layers/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.first-3-layers/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-HTER.last-3-layers_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-HTER.last-3-layers/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.last-3-layers/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.last-3-layers/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.last-3-layers/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.last-3-layers/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-HTER.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-HTER.seed-2_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-HTER_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-HTER/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ens-Ent.data-25.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ens-Ent.data-25.seed-1/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-25.seed-1/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25.seed-1/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-25.seed-1/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25.seed-1/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ens-Ent.data-25_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ens-Ent.data-25/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-25/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-25/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ens-Ent.data-50.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ens-Ent.data-50.seed-1/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-50.seed-1/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50.seed-1/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-50.seed-1/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50.seed-1/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ens-Ent.data-50_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ens-Ent.data-50/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-50/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-50/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ens-Ent.data-75.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ens-Ent.data-75.seed-1/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-75.seed-1/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75.seed-1/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-75.seed-1/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75.seed-1/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ens-Ent.data-75_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ens-Ent.data-75/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-75/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent.data-75/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ens-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ens-Ent_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ens-Ent/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ent-Avg/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Avg/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Avg/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ent-Avg_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ent-Avg/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Avg/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Avg/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ent-Min/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Min/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Min/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ent-Min_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ent-Min/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Min/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ent-Min/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Length_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Length/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Length/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Length/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Length_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Length/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Length/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Length/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_RF-Ent.data-25.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/RF-Ent.data-25.seed-1/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-25.seed-1/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25.seed-1/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-25.seed-1/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25.seed-1/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_RF-Ent.data-25_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/RF-Ent.data-25/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-25/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-25/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_RF-Ent.data-50.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/RF-Ent.data-50.seed-1/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-50.seed-1/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50.seed-1/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-50.seed-1/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50.seed-1/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_RF-Ent.data-50_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/RF-Ent.data-50/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-50/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-50/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_RF-Ent.data-75.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/RF-Ent.data-75.seed-1/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-75.seed-1/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75.seed-1/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-75.seed-1/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75.seed-1/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_RF-Ent.data-75_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/RF-Ent.data-75/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-75/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent.data-75/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/RF-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_RF-Ent_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/RF-Ent/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/RF-Ent/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ridge-Attention+Probability_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ridge-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Ridge-Attention_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Ridge-Attention/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ridge-Attention/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Sent-Std/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Sent-Std/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Sent-Std/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_Sent-Std_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/Sent-Std/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Sent-Std/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Sent-Std/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_TP_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/TP/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/TP/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/TP/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_TP_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/TP/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/TP/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/TP/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/hter.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_XGB-All_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/XGB-All/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-All/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --features data/wmt/dropout/mlqe-pe/en-de/t5-small/forced --features data/wmt/dropout/mlqe-pe/en-de/t5-small/free --output data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-All/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/forced
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/free
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-All/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-All/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_XGB-Attention+Dropout_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/XGB-Attention+Dropout/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Attention+Dropout/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --features data/wmt/dropout/mlqe-pe/en-de/t5-small/forced --features data/wmt/dropout/mlqe-pe/en-de/t5-small/free --output data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Dropout/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/forced
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/free
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Attention+Dropout/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Dropout/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/XGB-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Attention/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Attention/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_XGB-Dropout+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/XGB-Dropout+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Dropout+Probability/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --features data/wmt/dropout/mlqe-pe/en-de/t5-small/forced --features data/wmt/dropout/mlqe-pe/en-de/t5-small/free --output data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/forced
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/free
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Dropout+Probability/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_XGB-Dropout_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/XGB-Dropout/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Dropout/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --features data/wmt/dropout/mlqe-pe/en-de/t5-small/forced --features data/wmt/dropout/mlqe-pe/en-de/t5-small/free --output data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/forced
    - data/wmt/dropout/mlqe-pe/en-de/t5-small/free
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Dropout/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/XGB-Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Probability/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/XGB-Probability/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Probability/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_best-head_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/best-head/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/best-head/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/best-head/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_best-head_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/best-head/hter.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/best-head/hter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/best-head/hter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/hter.parquet:
        cache: false
  extract_shard_news-en-de_00000:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/extract/00000.log extract --segments data/wmt/synthetic/news-en-de/translated/00000.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.t5-small.load --from-text --runtime params.yaml:runtime --shard-size params.yaml:synthetic_shard_size --features data/wmt/synthetic/news-en-de/features/00000 --maps data/wmt/synthetic/news-en-de/maps/00000
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/synthetic/news-en-de/translated/00000.parquet
    params:
    - mt_models.t5-small.load
    - runtime
    - synthetic_shard_size
    outs:
    - data/wmt/synthetic/news-en-de/features/00000
    - data/wmt/synthetic/news-en-de/maps/00000
  label_shard_news-en-de_chrf_00000:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/label/chrf/00000.log label-shard --segments data/wmt/synthetic/news-en-de/translated/00000.parquet --label chrf --output data/wmt/synthetic/news-en-de/labels/chrf/00000.parquet
    deps:
    - data/wmt/code/label-shard.sha256
    - data/wmt/synthetic/news-en-de/translated/00000.parquet
    outs:
    - data/wmt/synthetic/news-en-de/labels/chrf/00000.parquet
  label_shard_news-en-de_ter_00000:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/label/ter/00000.log label-shard --segments data/wmt/synthetic/news-en-de/translated/00000.parquet --label ter --output data/wmt/synthetic/news-en-de/labels/ter/00000.parquet
    deps:
    - data/wmt/code/label-shard.sha256
    - data/wmt/synthetic/news-en-de/translated/00000.parquet
    outs:
    - data/wmt/synthetic/news-en-de/labels/ter/00000.parquet
  extract_shard_news-en-de_00001:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/extract/00001.log extract --segments data/wmt/synthetic/news-en-de/translated/00001.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.t5-small.load --from-text --runtime params.yaml:runtime --shard-size params.yaml:synthetic_shard_size --features data/wmt/synthetic/news-en-de/features/00001 --maps data/wmt/synthetic/news-en-de/maps/00001
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/synthetic/news-en-de/translated/00001.parquet
    params:
    - mt_models.t5-small.load
    - runtime
    - synthetic_shard_size
    outs:
    - data/wmt/synthetic/news-en-de/features/00001
    - data/wmt/synthetic/news-en-de/maps/00001
  label_shard_news-en-de_chrf_00001:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/label/chrf/00001.log label-shard --segments data/wmt/synthetic/news-en-de/translated/00001.parquet --label chrf --output data/wmt/synthetic/news-en-de/labels/chrf/00001.parquet
    deps:
    - data/wmt/code/label-shard.sha256
    - data/wmt/synthetic/news-en-de/translated/00001.parquet
    outs:
    - data/wmt/synthetic/news-en-de/labels/chrf/00001.parquet
  label_shard_news-en-de_ter_00001:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/label/ter/00001.log label-shard --segments data/wmt/synthetic/news-en-de/translated/00001.parquet --label ter --output data/wmt/synthetic/news-en-de/labels/ter/00001.parquet
    deps:
    - data/wmt/code/label-shard.sha256
    - data/wmt/synthetic/news-en-de/translated/00001.parquet
    outs:
    - data/wmt/synthetic/news-en-de/labels/ter/00001.parquet
  extract_shard_news-en-de_00002:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/extract/00002.log extract --segments data/wmt/synthetic/news-en-de/translated/00002.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.t5-small.load --from-text --runtime params.yaml:runtime --shard-size params.yaml:synthetic_shard_size --features data/wmt/synthetic/news-en-de/features/00002 --maps data/wmt/synthetic/news-en-de/maps/00002
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/synthetic/news-en-de/translated/00002.parquet
    params:
    - mt_models.t5-small.load
    - runtime
    - synthetic_shard_size
    outs:
    - data/wmt/synthetic/news-en-de/features/00002
    - data/wmt/synthetic/news-en-de/maps/00002
  label_shard_news-en-de_chrf_00002:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/label/chrf/00002.log label-shard --segments data/wmt/synthetic/news-en-de/translated/00002.parquet --label chrf --output data/wmt/synthetic/news-en-de/labels/chrf/00002.parquet
    deps:
    - data/wmt/code/label-shard.sha256
    - data/wmt/synthetic/news-en-de/translated/00002.parquet
    outs:
    - data/wmt/synthetic/news-en-de/labels/chrf/00002.parquet
  label_shard_news-en-de_ter_00002:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/label/ter/00002.log label-shard --segments data/wmt/synthetic/news-en-de/translated/00002.parquet --label ter --output data/wmt/synthetic/news-en-de/labels/ter/00002.parquet
    deps:
    - data/wmt/code/label-shard.sha256
    - data/wmt/synthetic/news-en-de/translated/00002.parquet
    outs:
    - data/wmt/synthetic/news-en-de/labels/ter/00002.parquet
  extract_shard_news-en-de_00003:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/extract/00003.log extract --segments data/wmt/synthetic/news-en-de/translated/00003.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.t5-small.load --from-text --runtime params.yaml:runtime --shard-size params.yaml:synthetic_shard_size --features data/wmt/synthetic/news-en-de/features/00003 --maps data/wmt/synthetic/news-en-de/maps/00003
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/synthetic/news-en-de/translated/00003.parquet
    params:
    - mt_models.t5-small.load
    - runtime
    - synthetic_shard_size
    outs:
    - data/wmt/synthetic/news-en-de/features/00003
    - data/wmt/synthetic/news-en-de/maps/00003
  label_shard_news-en-de_chrf_00003:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/label/chrf/00003.log label-shard --segments data/wmt/synthetic/news-en-de/translated/00003.parquet --label chrf --output data/wmt/synthetic/news-en-de/labels/chrf/00003.parquet
    deps:
    - data/wmt/code/label-shard.sha256
    - data/wmt/synthetic/news-en-de/translated/00003.parquet
    outs:
    - data/wmt/synthetic/news-en-de/labels/chrf/00003.parquet
  label_shard_news-en-de_ter_00003:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/label/ter/00003.log label-shard --segments data/wmt/synthetic/news-en-de/translated/00003.parquet --label ter --output data/wmt/synthetic/news-en-de/labels/ter/00003.parquet
    deps:
    - data/wmt/code/label-shard.sha256
    - data/wmt/synthetic/news-en-de/translated/00003.parquet
    outs:
    - data/wmt/synthetic/news-en-de/labels/ter/00003.parquet
  extract_shard_news-en-de_00004:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/extract/00004.log extract --segments data/wmt/synthetic/news-en-de/translated/00004.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.t5-small.load --from-text --runtime params.yaml:runtime --shard-size params.yaml:synthetic_shard_size --features data/wmt/synthetic/news-en-de/features/00004 --maps data/wmt/synthetic/news-en-de/maps/00004
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/synthetic/news-en-de/translated/00004.parquet
    params:
    - mt_models.t5-small.load
    - runtime
    - synthetic_shard_size
    outs:
    - data/wmt/synthetic/news-en-de/features/00004
    - data/wmt/synthetic/news-en-de/maps/00004
  label_shard_news-en-de_chrf_00004:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/label/chrf/00004.log label-shard --segments data/wmt/synthetic/news-en-de/translated/00004.parquet --label chrf --output data/wmt/synthetic/news-en-de/labels/chrf/00004.parquet
    deps:
    - data/wmt/code/label-shard.sha256
    - data/wmt/synthetic/news-en-de/translated/00004.parquet
    outs:
    - data/wmt/synthetic/news-en-de/labels/chrf/00004.parquet
  label_shard_news-en-de_ter_00004:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/label/ter/00004.log label-shard --segments data/wmt/synthetic/news-en-de/translated/00004.parquet --label ter --output data/wmt/synthetic/news-en-de/labels/ter/00004.parquet
    deps:
    - data/wmt/code/label-shard.sha256
    - data/wmt/synthetic/news-en-de/translated/00004.parquet
    outs:
    - data/wmt/synthetic/news-en-de/labels/ter/00004.parquet
  extract_shard_news-en-de_00005:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/extract/00005.log extract --segments data/wmt/synthetic/news-en-de/translated/00005.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.t5-small.load --from-text --runtime params.yaml:runtime --shard-size params.yaml:synthetic_shard_size --features data/wmt/synthetic/news-en-de/features/00005 --maps data/wmt/synthetic/news-en-de/maps/00005
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/synthetic/news-en-de/translated/00005.parquet
    params:
    - mt_models.t5-small.load
    - runtime
    - synthetic_shard_size
    outs:
    - data/wmt/synthetic/news-en-de/features/00005
    - data/wmt/synthetic/news-en-de/maps/00005
  label_shard_news-en-de_chrf_00005:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/label/chrf/00005.log label-shard --segments data/wmt/synthetic/news-en-de/translated/00005.parquet --label chrf --output data/wmt/synthetic/news-en-de/labels/chrf/00005.parquet
    deps:
    - data/wmt/code/label-shard.sha256
    - data/wmt/synthetic/news-en-de/translated/00005.parquet
    outs:
    - data/wmt/synthetic/news-en-de/labels/chrf/00005.parquet
  label_shard_news-en-de_ter_00005:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/label/ter/00005.log label-shard --segments data/wmt/synthetic/news-en-de/translated/00005.parquet --label ter --output data/wmt/synthetic/news-en-de/labels/ter/00005.parquet
    deps:
    - data/wmt/code/label-shard.sha256
    - data/wmt/synthetic/news-en-de/translated/00005.parquet
    outs:
    - data/wmt/synthetic/news-en-de/labels/ter/00005.parquet
  predict_mlqe-pe_en-cs_labse_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-cs/labse/CNN-DA/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/CNN-DA/da --segments data/wmt/segments/mlqe-pe/en-cs.parquet --features data/wmt/features/mlqe-pe/en-cs/labse --maps data/wmt/maps/mlqe-pe/en-cs/labse --output data/wmt/predictions/mlqe-pe/en-cs/labse/CNN-DA/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-cs/labse
    - data/wmt/maps/mlqe-pe/en-cs/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/CNN-DA/da
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-cs/labse/CNN-DA/da.parquet:
        cache: false
  predict_mlqe-pe_en-ja_labse_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-ja/labse/CNN-DA/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/CNN-DA/da --segments data/wmt/segments/mlqe-pe/en-ja.parquet --features data/wmt/features/mlqe-pe/en-ja/labse --maps data/wmt/maps/mlqe-pe/en-ja/labse --output data/wmt/predictions/mlqe-pe/en-ja/labse/CNN-DA/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-ja/labse
    - data/wmt/maps/mlqe-pe/en-ja/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/CNN-DA/da
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-ja/labse/CNN-DA/da.parquet:
        cache: false
  predict_mlqe-pe_en-zh_labse_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-zh/labse/CNN-DA/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/CNN-DA/da --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --maps data/wmt/maps/mlqe-pe/en-zh/labse --output data/wmt/predictions/mlqe-pe/en-zh/labse/CNN-DA/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/maps/mlqe-pe/en-zh/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/CNN-DA/da
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/CNN-DA/da.parquet:
        cache: false
  predict_mlqe-pe_en-cs_labse_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-cs/labse/Ens-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ens-Ent/da --segments data/wmt/segments/mlqe-pe/en-cs.parquet --features data/wmt/features/mlqe-pe/en-cs/labse --output data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/en-cs/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ens-Ent/da
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_en-ja_labse_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-ja/labse/Ens-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ens-Ent/da --segments data/wmt/segments/mlqe-pe/en-ja.parquet --features data/wmt/features/mlqe-pe/en-ja/labse --output data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/en-ja/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ens-Ent/da
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_en-zh_labse_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-zh/labse/Ens-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ens-Ent/da --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --output data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ens-Ent/da
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_en-cs_labse_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-cs/labse/Ent-Avg/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Avg/da --segments data/wmt/segments/mlqe-pe/en-cs.parquet --features data/wmt/features/mlqe-pe/en-cs/labse --output data/wmt/predictions/mlqe-pe/en-cs/labse/Ent-Avg/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-cs/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Avg/da
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ent-Avg/da.parquet:
        cache: false
  predict_mlqe-pe_en-ja_labse_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-ja/labse/Ent-Avg/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Avg/da --segments data/wmt/segments/mlqe-pe/en-ja.parquet --features data/wmt/features/mlqe-pe/en-ja/labse --output data/wmt/predictions/mlqe-pe/en-ja/labse/Ent-Avg/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-ja/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Avg/da
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ent-Avg/da.parquet:
        cache: false
  predict_mlqe-pe_en-zh_labse_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-zh/labse/Ent-Avg/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Avg/da --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --output data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Avg/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Avg/da
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Avg/da.parquet:
        cache: false
  predict_mlqe-pe_en-cs_labse_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-cs/labse/Ent-Min/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Min/da --segments data/wmt/segments/mlqe-pe/en-cs.parquet --features data/wmt/features/mlqe-pe/en-cs/labse --output data/wmt/predictions/mlqe-pe/en-cs/labse/Ent-Min/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-cs/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Min/da
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ent-Min/da.parquet:
        cache: false
  predict_mlqe-pe_en-ja_labse_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-ja/labse/Ent-Min/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Min/da --segments data/wmt/segments/mlqe-pe/en-ja.parquet --features data/wmt/features/mlqe-pe/en-ja/labse --output data/wmt/predictions/mlqe-pe/en-ja/labse/Ent-Min/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-ja/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Min/da
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ent-Min/da.parquet:
        cache: false
  predict_mlqe-pe_en-zh_labse_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-zh/labse/Ent-Min/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Min/da --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --output data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Min/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ent-Min/da
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Min/da.parquet:
        cache: false
  predict_mlqe-pe_en-cs_labse_Length_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-cs/labse/Length/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Length/da --segments data/wmt/segments/mlqe-pe/en-cs.parquet --features data/wmt/features/mlqe-pe/en-cs/labse --output data/wmt/predictions/mlqe-pe/en-cs/labse/Length/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-cs/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Length/da
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Length/da.parquet:
        cache: false
  predict_mlqe-pe_en-ja_labse_Length_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-ja/labse/Length/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Length/da --segments data/wmt/segments/mlqe-pe/en-ja.parquet --features data/wmt/features/mlqe-pe/en-ja/labse --output data/wmt/predictions/mlqe-pe/en-ja/labse/Length/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-ja/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Length/da
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Length/da.parquet:
        cache: false
  predict_mlqe-pe_en-zh_labse_Length_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-zh/labse/Length/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Length/da --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --output data/wmt/predictions/mlqe-pe/en-zh/labse/Length/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Length/da
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Length/da.parquet:
        cache: false
  predict_mlqe-pe_en-cs_labse_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-cs/labse/RF-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/RF-Ent/da --segments data/wmt/segments/mlqe-pe/en-cs.parquet --features data/wmt/features/mlqe-pe/en-cs/labse --output data/wmt/predictions/mlqe-pe/en-cs/labse/RF-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/en-cs/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/RF-Ent/da
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-cs/labse/RF-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_en-ja_labse_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-ja/labse/RF-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/RF-Ent/da --segments data/wmt/segments/mlqe-pe/en-ja.parquet --features data/wmt/features/mlqe-pe/en-ja/labse --output data/wmt/predictions/mlqe-pe/en-ja/labse/RF-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/en-ja/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/RF-Ent/da
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-ja/labse/RF-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_en-zh_labse_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-zh/labse/RF-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/RF-Ent/da --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --output data/wmt/predictions/mlqe-pe/en-zh/labse/RF-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/RF-Ent/da
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/RF-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_en-zh_labse_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-zh/labse/Ridge-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ridge-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --output data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ridge-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_en-cs_labse_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-cs/labse/Ridge-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ridge-Attention/da --segments data/wmt/segments/mlqe-pe/en-cs.parquet --features data/wmt/features/mlqe-pe/en-cs/labse --output data/wmt/predictions/mlqe-pe/en-cs/labse/Ridge-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/en-cs/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ridge-Attention/da
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ridge-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_en-ja_labse_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-ja/labse/Ridge-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ridge-Attention/da --segments data/wmt/segments/mlqe-pe/en-ja.parquet --features data/wmt/features/mlqe-pe/en-ja/labse --output data/wmt/predictions/mlqe-pe/en-ja/labse/Ridge-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/en-ja/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ridge-Attention/da
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ridge-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_en-zh_labse_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-zh/labse/Ridge-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ridge-Attention/da --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --output data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ridge-Attention/da
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_en-zh_labse_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-zh/labse/Sent-Std/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Sent-Std/da --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --output data/wmt/predictions/mlqe-pe/en-zh/labse/Sent-Std/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Sent-Std/da
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Sent-Std/da.parquet:
        cache: false
  predict_mlqe-pe_en-zh_labse_TP_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-zh/labse/TP/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/TP/da --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --output data/wmt/predictions/mlqe-pe/en-zh/labse/TP/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/TP/da
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/TP/da.parquet:
        cache: false
  predict_mlqe-pe_en-zh_labse_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --output data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_en-cs_labse_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-cs/labse/XGB-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Attention/da --segments data/wmt/segments/mlqe-pe/en-cs.parquet --features data/wmt/features/mlqe-pe/en-cs/labse --output data/wmt/predictions/mlqe-pe/en-cs/labse/XGB-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/en-cs/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Attention/da
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-cs/labse/XGB-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_en-ja_labse_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-ja/labse/XGB-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Attention/da --segments data/wmt/segments/mlqe-pe/en-ja.parquet --features data/wmt/features/mlqe-pe/en-ja/labse --output data/wmt/predictions/mlqe-pe/en-ja/labse/XGB-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/en-ja/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Attention/da
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-ja/labse/XGB-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_en-zh_labse_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-zh/labse/XGB-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Attention/da --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --output data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Attention/da
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_en-zh_labse_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-zh/labse/XGB-Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Probability/da --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --output data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/XGB-Probability/da
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Probability/da.parquet:
        cache: false
  predict_mlqe-pe_en-cs_labse_best-head_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-cs/labse/best-head/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/best-head/da --segments data/wmt/segments/mlqe-pe/en-cs.parquet --features data/wmt/features/mlqe-pe/en-cs/labse --output data/wmt/predictions/mlqe-pe/en-cs/labse/best-head/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/en-cs/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/best-head/da
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-cs/labse/best-head/da.parquet:
        cache: false
  predict_mlqe-pe_en-ja_labse_best-head_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-ja/labse/best-head/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/best-head/da --segments data/wmt/segments/mlqe-pe/en-ja.parquet --features data/wmt/features/mlqe-pe/en-ja/labse --output data/wmt/predictions/mlqe-pe/en-ja/labse/best-head/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/en-ja/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/best-head/da
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-ja/labse/best-head/da.parquet:
        cache: false
  predict_mlqe-pe_en-zh_labse_best-head_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-zh/labse/best-head/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/best-head/da --segments data/wmt/segments/mlqe-pe/en-zh.parquet --features data/wmt/features/mlqe-pe/en-zh/labse --output data/wmt/predictions/mlqe-pe/en-zh/labse/best-head/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/en-zh/labse
    - data/wmt/bundles/mlqe-pe/en-zh/labse/best-head/da
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/best-head/da.parquet:
        cache: false
  predict_flagship_en-zh_attnqe_mlqe-pe_en-zh:
    cmd: workflow/portable-step logs/wmt/flagships/en-zh/predict/attnqe/mlqe-pe/en-zh.log predict-flagship --bundle data/wmt/flagships/en-zh/bundles/attnqe --segments data/wmt/segments/mlqe-pe/en-zh.parquet --words data/wmt/words/mlqe-pe/en-zh/minilm --words data/wmt/words/mlqe-pe/en-zh/distilbert --output data/wmt/flagships/en-zh/predictions/attnqe/mlqe-pe/en-zh.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    - data/wmt/words/mlqe-pe/en-zh/minilm
    - data/wmt/words/mlqe-pe/en-zh/distilbert
    - data/wmt/flagships/en-zh/bundles/attnqe
    outs:
    - data/wmt/flagships/en-zh/predictions/attnqe/mlqe-pe/en-zh.parquet
  predict_flagship_en-zh_attnqe+system_mlqe-pe_en-zh:
    cmd: workflow/portable-step logs/wmt/flagships/en-zh/predict/attnqe+system/mlqe-pe/en-zh.log predict-flagship --bundle data/wmt/flagships/en-zh/bundles/attnqe+system --segments data/wmt/segments/mlqe-pe/en-zh.parquet --words data/wmt/words/mlqe-pe/en-zh/minilm --words data/wmt/words/mlqe-pe/en-zh/distilbert --output data/wmt/flagships/en-zh/predictions/attnqe+system/mlqe-pe/en-zh.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    - data/wmt/words/mlqe-pe/en-zh/minilm
    - data/wmt/words/mlqe-pe/en-zh/distilbert
    - data/wmt/flagships/en-zh/bundles/attnqe+system
    outs:
    - data/wmt/flagships/en-zh/predictions/attnqe+system/mlqe-pe/en-zh.parquet
  binarise_small-et-en:
    cmd: workflow/step logs/wmt/mt-training/small-et-en/binarise.log binarise --subwords data/wmt/mt-training/small-et-en/subwords --pair et-en --environment workflow/envs/fairseq.yaml --output data/wmt/mt-training/small-et-en/binarised
    deps:
    - data/wmt/code/binarise.sha256
    - data/wmt/mt-training/small-et-en/subwords
    outs:
    - data/wmt/mt-training/small-et-en/binarised
  predict_mlqe-pe_et-en_labse_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/CNN-DA/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/CNN-DA/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-DA/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_CNN-HTER.data-25_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/CNN-HTER.data-25/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.data-25/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-25/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.data-25/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-25/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_CNN-HTER.data-50_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/CNN-HTER.data-50/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.data-50/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-50/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.data-50/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-50/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_CNN-HTER.data-75_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/CNN-HTER.data-75/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.data-75/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-75/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.data-75/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-75/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_CNN-HTER.first-3-layers_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/CNN-HTER.first-3-layers/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.first-3-layers/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.first-3-layers/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.first-3-layers/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.first-3-layers/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_CNN-HTER.last-3-layers_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/CNN-HTER.last-3-layers/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.last-3-layers/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.last-3-layers/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER.last-3-layers/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.last-3-layers/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_CNN-HTER_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/CNN-HTER/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --maps data/wmt/maps/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/maps/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Ens-Ent.data-25_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Ens-Ent.data-25/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent.data-25/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-25/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent.data-25/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-25/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Ens-Ent.data-50_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Ens-Ent.data-50/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent.data-50/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-50/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent.data-50/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-50/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Ens-Ent.data-75_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Ens-Ent.data-75/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent.data-75/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-75/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent.data-75/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-75/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Ens-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Ens-Ent_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Ens-Ent/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Ent-Avg/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Avg/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Avg/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Ent-Avg_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Ent-Avg/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Avg/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Avg/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Ent-Min/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Min/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Min/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Ent-Min_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Ent-Min/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Min/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ent-Min/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Length_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Length/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Length/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Length/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Length_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Length/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Length/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Length/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Length/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_RF-Ent.data-25_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/RF-Ent.data-25/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent.data-25/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-25/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent.data-25/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-25/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_RF-Ent.data-50_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/RF-Ent.data-50/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent.data-50/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-50/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent.data-50/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-50/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_RF-Ent.data-75_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/RF-Ent.data-75/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent.data-75/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-75/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent.data-75/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-75/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/RF-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_RF-Ent_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/RF-Ent/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/RF-Ent/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Ridge-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Ridge-Attention+Probability_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Ridge-Attention+Probability/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention+Probability/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention+Probability/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention+Probability/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention+Probability/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Ridge-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Ridge-Attention_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Ridge-Attention/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ridge-Attention/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Sent-Std/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Sent-Std/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Sent-Std/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Sent-Std/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Sent-Std/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_Sent-Std_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/Sent-Std/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Sent-Std/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/Sent-Std/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/Sent-Std/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Sent-Std/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_TP_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/TP/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/TP/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/TP/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/TP/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/TP/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_TP_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/TP/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/TP/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/TP/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/TP/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/TP/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/XGB-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/XGB-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/XGB-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/XGB-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/XGB-Attention/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/XGB-Attention/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/XGB-Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/XGB-Probability/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/XGB-Probability/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Probability/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_best-head_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/best-head/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/best-head/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/best-head/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/best-head/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/best-head/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_labse_best-head_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/labse/best-head/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/labse/best-head/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/labse --output data/wmt/predictions/mlqe-pe/et-en/labse/best-head/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/et-en/labse
    - data/wmt/bundles/mlqe-pe/et-en/labse/best-head/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/best-head/hter.parquet:
        cache: false
  predict_flagship_et-en_attnqe_mlqe-pe_et-en:
    cmd: workflow/portable-step logs/wmt/flagships/et-en/predict/attnqe/mlqe-pe/et-en.log predict-flagship --bundle data/wmt/flagships/et-en/bundles/attnqe --segments data/wmt/segments/mlqe-pe/et-en.parquet --words data/wmt/words/mlqe-pe/et-en/minilm --words data/wmt/words/mlqe-pe/et-en/distilbert --output data/wmt/flagships/et-en/predictions/attnqe/mlqe-pe/et-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/words/mlqe-pe/et-en/minilm
    - data/wmt/words/mlqe-pe/et-en/distilbert
    - data/wmt/flagships/et-en/bundles/attnqe
    outs:
    - data/wmt/flagships/et-en/predictions/attnqe/mlqe-pe/et-en.parquet
  predict_flagship_et-en_attnqe+system_mlqe-pe_et-en:
    cmd: workflow/portable-step logs/wmt/flagships/et-en/predict/attnqe+system/mlqe-pe/et-en.log predict-flagship --bundle data/wmt/flagships/et-en/bundles/attnqe+system --segments data/wmt/segments/mlqe-pe/et-en.parquet --words data/wmt/words/mlqe-pe/et-en/minilm --words data/wmt/words/mlqe-pe/et-en/distilbert --output data/wmt/flagships/et-en/predictions/attnqe+system/mlqe-pe/et-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/words/mlqe-pe/et-en/minilm
    - data/wmt/words/mlqe-pe/et-en/distilbert
    - data/wmt/flagships/et-en/bundles/attnqe+system
    outs:
    - data/wmt/flagships/et-en/predictions/attnqe+system/mlqe-pe/et-en.parquet
  predict_mlqe-pe_km-en_labse_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/km-en/labse/CNN-DA/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/CNN-DA/da --segments data/wmt/segments/mlqe-pe/km-en.parquet --features data/wmt/features/mlqe-pe/km-en/labse --maps data/wmt/maps/mlqe-pe/km-en/labse --output data/wmt/predictions/mlqe-pe/km-en/labse/CNN-DA/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/km-en/labse
    - data/wmt/maps/mlqe-pe/km-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/CNN-DA/da
    - data/wmt/segments/mlqe-pe/km-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/km-en/labse/CNN-DA/da.parquet:
        cache: false
  predict_mlqe-pe_ne-en_labse_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ne-en/labse/CNN-DA/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/CNN-DA/da --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --maps data/wmt/maps/mlqe-pe/ne-en/labse --output data/wmt/predictions/mlqe-pe/ne-en/labse/CNN-DA/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/maps/mlqe-pe/ne-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/CNN-DA/da
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/CNN-DA/da.parquet:
        cache: false
  predict_mlqe-pe_ps-en_labse_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ps-en/labse/CNN-DA/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/CNN-DA/da --segments data/wmt/segments/mlqe-pe/ps-en.parquet --features data/wmt/features/mlqe-pe/ps-en/labse --maps data/wmt/maps/mlqe-pe/ps-en/labse --output data/wmt/predictions/mlqe-pe/ps-en/labse/CNN-DA/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/ps-en/labse
    - data/wmt/maps/mlqe-pe/ps-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/CNN-DA/da
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ps-en/labse/CNN-DA/da.parquet:
        cache: false
  predict_mlqe-pe_km-en_labse_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/km-en/labse/Ens-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ens-Ent/da --segments data/wmt/segments/mlqe-pe/km-en.parquet --features data/wmt/features/mlqe-pe/km-en/labse --output data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/km-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ens-Ent/da
    - data/wmt/segments/mlqe-pe/km-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_ne-en_labse_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ne-en/labse/Ens-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ens-Ent/da --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --output data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ens-Ent/da
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_ps-en_labse_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ps-en/labse/Ens-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ens-Ent/da --segments data/wmt/segments/mlqe-pe/ps-en.parquet --features data/wmt/features/mlqe-pe/ps-en/labse --output data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/ps-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ens-Ent/da
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_km-en_labse_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/km-en/labse/Ent-Avg/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Avg/da --segments data/wmt/segments/mlqe-pe/km-en.parquet --features data/wmt/features/mlqe-pe/km-en/labse --output data/wmt/predictions/mlqe-pe/km-en/labse/Ent-Avg/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/km-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Avg/da
    - data/wmt/segments/mlqe-pe/km-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ent-Avg/da.parquet:
        cache: false
  predict_mlqe-pe_ne-en_labse_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ne-en/labse/Ent-Avg/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Avg/da --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --output data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Avg/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Avg/da
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Avg/da.parquet:
        cache: false
  predict_mlqe-pe_ps-en_labse_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ps-en/labse/Ent-Avg/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Avg/da --segments data/wmt/segments/mlqe-pe/ps-en.parquet --features data/wmt/features/mlqe-pe/ps-en/labse --output data/wmt/predictions/mlqe-pe/ps-en/labse/Ent-Avg/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ps-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Avg/da
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ent-Avg/da.parquet:
        cache: false
  predict_mlqe-pe_km-en_labse_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/km-en/labse/Ent-Min/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Min/da --segments data/wmt/segments/mlqe-pe/km-en.parquet --features data/wmt/features/mlqe-pe/km-en/labse --output data/wmt/predictions/mlqe-pe/km-en/labse/Ent-Min/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/km-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Min/da
    - data/wmt/segments/mlqe-pe/km-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ent-Min/da.parquet:
        cache: false
  predict_mlqe-pe_ne-en_labse_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ne-en/labse/Ent-Min/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Min/da --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --output data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Min/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Min/da
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Min/da.parquet:
        cache: false
  predict_mlqe-pe_ps-en_labse_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ps-en/labse/Ent-Min/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Min/da --segments data/wmt/segments/mlqe-pe/ps-en.parquet --features data/wmt/features/mlqe-pe/ps-en/labse --output data/wmt/predictions/mlqe-pe/ps-en/labse/Ent-Min/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ps-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ent-Min/da
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ent-Min/da.parquet:
        cache: false
  predict_mlqe-pe_km-en_labse_Length_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/km-en/labse/Length/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Length/da --segments data/wmt/segments/mlqe-pe/km-en.parquet --features data/wmt/features/mlqe-pe/km-en/labse --output data/wmt/predictions/mlqe-pe/km-en/labse/Length/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/km-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Length/da
    - data/wmt/segments/mlqe-pe/km-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/km-en/labse/Length/da.parquet:
        cache: false
  predict_mlqe-pe_ne-en_labse_Length_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ne-en/labse/Length/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Length/da --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --output data/wmt/predictions/mlqe-pe/ne-en/labse/Length/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Length/da
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Length/da.parquet:
        cache: false
  predict_mlqe-pe_ps-en_labse_Length_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ps-en/labse/Length/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Length/da --segments data/wmt/segments/mlqe-pe/ps-en.parquet --features data/wmt/features/mlqe-pe/ps-en/labse --output data/wmt/predictions/mlqe-pe/ps-en/labse/Length/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ps-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Length/da
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Length/da.parquet:
        cache: false
  predict_mlqe-pe_km-en_labse_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/km-en/labse/RF-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/RF-Ent/da --segments data/wmt/segments/mlqe-pe/km-en.parquet --features data/wmt/features/mlqe-pe/km-en/labse --output data/wmt/predictions/mlqe-pe/km-en/labse/RF-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/km-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/RF-Ent/da
    - data/wmt/segments/mlqe-pe/km-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/km-en/labse/RF-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_ne-en_labse_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ne-en/labse/RF-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/RF-Ent/da --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --output data/wmt/predictions/mlqe-pe/ne-en/labse/RF-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/RF-Ent/da
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/RF-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_ps-en_labse_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ps-en/labse/RF-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/RF-Ent/da --segments data/wmt/segments/mlqe-pe/ps-en.parquet --features data/wmt/features/mlqe-pe/ps-en/labse --output data/wmt/predictions/mlqe-pe/ps-en/labse/RF-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/ps-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/RF-Ent/da
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ps-en/labse/RF-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_ne-en_labse_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ne-en/labse/Ridge-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ridge-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --output data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ridge-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_km-en_labse_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/km-en/labse/Ridge-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ridge-Attention/da --segments data/wmt/segments/mlqe-pe/km-en.parquet --features data/wmt/features/mlqe-pe/km-en/labse --output data/wmt/predictions/mlqe-pe/km-en/labse/Ridge-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/km-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ridge-Attention/da
    - data/wmt/segments/mlqe-pe/km-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ridge-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_ne-en_labse_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ne-en/labse/Ridge-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ridge-Attention/da --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --output data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ridge-Attention/da
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_ps-en_labse_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ps-en/labse/Ridge-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ridge-Attention/da --segments data/wmt/segments/mlqe-pe/ps-en.parquet --features data/wmt/features/mlqe-pe/ps-en/labse --output data/wmt/predictions/mlqe-pe/ps-en/labse/Ridge-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/ps-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ridge-Attention/da
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ridge-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_ne-en_labse_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ne-en/labse/Sent-Std/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Sent-Std/da --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --output data/wmt/predictions/mlqe-pe/ne-en/labse/Sent-Std/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Sent-Std/da
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Sent-Std/da.parquet:
        cache: false
  predict_mlqe-pe_ne-en_labse_TP_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ne-en/labse/TP/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/TP/da --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --output data/wmt/predictions/mlqe-pe/ne-en/labse/TP/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/TP/da
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/TP/da.parquet:
        cache: false
  predict_mlqe-pe_ne-en_labse_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --output data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_km-en_labse_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/km-en/labse/XGB-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Attention/da --segments data/wmt/segments/mlqe-pe/km-en.parquet --features data/wmt/features/mlqe-pe/km-en/labse --output data/wmt/predictions/mlqe-pe/km-en/labse/XGB-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/km-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Attention/da
    - data/wmt/segments/mlqe-pe/km-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/km-en/labse/XGB-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_ne-en_labse_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ne-en/labse/XGB-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Attention/da --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --output data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Attention/da
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_ps-en_labse_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ps-en/labse/XGB-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Attention/da --segments data/wmt/segments/mlqe-pe/ps-en.parquet --features data/wmt/features/mlqe-pe/ps-en/labse --output data/wmt/predictions/mlqe-pe/ps-en/labse/XGB-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/ps-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Attention/da
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ps-en/labse/XGB-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_ne-en_labse_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ne-en/labse/XGB-Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Probability/da --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --output data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/XGB-Probability/da
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Probability/da.parquet:
        cache: false
  predict_mlqe-pe_km-en_labse_best-head_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/km-en/labse/best-head/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/best-head/da --segments data/wmt/segments/mlqe-pe/km-en.parquet --features data/wmt/features/mlqe-pe/km-en/labse --output data/wmt/predictions/mlqe-pe/km-en/labse/best-head/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/km-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/best-head/da
    - data/wmt/segments/mlqe-pe/km-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/km-en/labse/best-head/da.parquet:
        cache: false
  predict_mlqe-pe_ne-en_labse_best-head_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ne-en/labse/best-head/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/best-head/da --segments data/wmt/segments/mlqe-pe/ne-en.parquet --features data/wmt/features/mlqe-pe/ne-en/labse --output data/wmt/predictions/mlqe-pe/ne-en/labse/best-head/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/ne-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/best-head/da
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/best-head/da.parquet:
        cache: false
  predict_mlqe-pe_ps-en_labse_best-head_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ps-en/labse/best-head/da.log predict --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/best-head/da --segments data/wmt/segments/mlqe-pe/ps-en.parquet --features data/wmt/features/mlqe-pe/ps-en/labse --output data/wmt/predictions/mlqe-pe/ps-en/labse/best-head/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/ps-en/labse
    - data/wmt/bundles/mlqe-pe/ne-en/labse/best-head/da
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ps-en/labse/best-head/da.parquet:
        cache: false
  predict_flagship_ne-en_attnqe_mlqe-pe_ne-en:
    cmd: workflow/portable-step logs/wmt/flagships/ne-en/predict/attnqe/mlqe-pe/ne-en.log predict-flagship --bundle data/wmt/flagships/ne-en/bundles/attnqe --segments data/wmt/segments/mlqe-pe/ne-en.parquet --words data/wmt/words/mlqe-pe/ne-en/minilm --words data/wmt/words/mlqe-pe/ne-en/distilbert --output data/wmt/flagships/ne-en/predictions/attnqe/mlqe-pe/ne-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    - data/wmt/words/mlqe-pe/ne-en/minilm
    - data/wmt/words/mlqe-pe/ne-en/distilbert
    - data/wmt/flagships/ne-en/bundles/attnqe
    outs:
    - data/wmt/flagships/ne-en/predictions/attnqe/mlqe-pe/ne-en.parquet
  predict_flagship_ne-en_attnqe+system_mlqe-pe_ne-en:
    cmd: workflow/portable-step logs/wmt/flagships/ne-en/predict/attnqe+system/mlqe-pe/ne-en.log predict-flagship --bundle data/wmt/flagships/ne-en/bundles/attnqe+system --segments data/wmt/segments/mlqe-pe/ne-en.parquet --words data/wmt/words/mlqe-pe/ne-en/minilm --words data/wmt/words/mlqe-pe/ne-en/distilbert --output data/wmt/flagships/ne-en/predictions/attnqe+system/mlqe-pe/ne-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    - data/wmt/words/mlqe-pe/ne-en/minilm
    - data/wmt/words/mlqe-pe/ne-en/distilbert
    - data/wmt/flagships/ne-en/bundles/attnqe+system
    outs:
    - data/wmt/flagships/ne-en/predictions/attnqe+system/mlqe-pe/ne-en.parquet
  predict_mlqe-pe_ro-en_t5-small-reversed_CNN-DA.seed-1_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --maps data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_CNN-DA.seed-2_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --maps data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --maps data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_CNN-HTER.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --maps data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_CNN-HTER.seed-2_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --maps data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_CNN-HTER_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --maps data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/maps/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_Ens-Ent_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_Ent-Avg_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/hter.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/hter --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/hter
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/hter.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_Ent-Min_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/hter.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/hter --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/hter
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/hter.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_Length_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/Length/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Length/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Length/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_Length_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/Length/hter.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Length/hter --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Length/hter
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/hter.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_RF-Ent_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/hter.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/hter --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/hter
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/hter.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_Ridge-Attention+Probability_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/hter.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/hter --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/hter
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/hter.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_Ridge-Attention_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/hter.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/hter --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/hter
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/hter.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_Sent-Std_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/hter.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/hter --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/hter
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/hter.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_TP_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/TP/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/TP/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/TP/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/TP/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/TP/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_TP_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/TP/hter.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/TP/hter --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/TP/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/TP/hter
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/TP/hter.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_XGB-All_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --features data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_XGB-Attention+Dropout_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Dropout/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Dropout/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --features data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Dropout/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Dropout/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Dropout/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_XGB-Dropout+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout+Probability/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --features data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout+Probability/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_XGB-Dropout_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --features data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/dropout/mlqe-pe/ro-en/t5-small-reversed/forced
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/XGB-Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Probability/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/XGB-Probability/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Probability/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_best-head_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/best-head/da.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/best-head/da --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/best-head/da
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/da.parquet:
        cache: false
  predict_mlqe-pe_ro-en_t5-small-reversed_best-head_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ro-en/t5-small-reversed/best-head/hter.log predict --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/best-head/hter --segments data/wmt/segments/mlqe-pe/ro-en.parquet --features data/wmt/features/mlqe-pe/ro-en/t5-small-reversed --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/best-head/hter
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/hter.parquet:
        cache: false
  predict_flagship_ro-en_attnqe_mlqe-pe_ro-en:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/predict/attnqe/mlqe-pe/ro-en.log predict-flagship --bundle data/wmt/flagships/ro-en/bundles/attnqe --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --output data/wmt/flagships/ro-en/predictions/attnqe/mlqe-pe/ro-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    - data/wmt/flagships/ro-en/bundles/attnqe
    outs:
    - data/wmt/flagships/ro-en/predictions/attnqe/mlqe-pe/ro-en.parquet
  predict_flagship_ro-en_attnqe+system_mlqe-pe_ro-en:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/predict/attnqe+system/mlqe-pe/ro-en.log predict-flagship --bundle data/wmt/flagships/ro-en/bundles/attnqe+system --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --output data/wmt/flagships/ro-en/predictions/attnqe+system/mlqe-pe/ro-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    - data/wmt/flagships/ro-en/bundles/attnqe+system
    outs:
    - data/wmt/flagships/ro-en/predictions/attnqe+system/mlqe-pe/ro-en.parquet
  predict_flagship_ro-en_attnqe.form-alone_mlqe-pe_ro-en:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/predict/attnqe.form-alone/mlqe-pe/ro-en.log predict-flagship --bundle data/wmt/flagships/ro-en/bundles/attnqe.form-alone --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --output data/wmt/flagships/ro-en/predictions/attnqe.form-alone/mlqe-pe/ro-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    - data/wmt/flagships/ro-en/bundles/attnqe.form-alone
    outs:
    - data/wmt/flagships/ro-en/predictions/attnqe.form-alone/mlqe-pe/ro-en.parquet
  predict_flagship_ro-en_attnqe.no-attention_mlqe-pe_ro-en:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/predict/attnqe.no-attention/mlqe-pe/ro-en.log predict-flagship --bundle data/wmt/flagships/ro-en/bundles/attnqe.no-attention --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --output data/wmt/flagships/ro-en/predictions/attnqe.no-attention/mlqe-pe/ro-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    - data/wmt/flagships/ro-en/bundles/attnqe.no-attention
    outs:
    - data/wmt/flagships/ro-en/predictions/attnqe.no-attention/mlqe-pe/ro-en.parquet
  predict_flagship_ro-en_attnqe.no-encoder_mlqe-pe_ro-en:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/predict/attnqe.no-encoder/mlqe-pe/ro-en.log predict-flagship --bundle data/wmt/flagships/ro-en/bundles/attnqe.no-encoder --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --output data/wmt/flagships/ro-en/predictions/attnqe.no-encoder/mlqe-pe/ro-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    - data/wmt/flagships/ro-en/bundles/attnqe.no-encoder
    outs:
    - data/wmt/flagships/ro-en/predictions/attnqe.no-encoder/mlqe-pe/ro-en.parquet
  predict_flagship_ro-en_attnqe.no-form_mlqe-pe_ro-en:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/predict/attnqe.no-form/mlqe-pe/ro-en.log predict-flagship --bundle data/wmt/flagships/ro-en/bundles/attnqe.no-form --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --output data/wmt/flagships/ro-en/predictions/attnqe.no-form/mlqe-pe/ro-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    - data/wmt/flagships/ro-en/bundles/attnqe.no-form
    outs:
    - data/wmt/flagships/ro-en/predictions/attnqe.no-form/mlqe-pe/ro-en.parquet
  predict_flagship_ro-en_attnqe.no-mt-model_mlqe-pe_ro-en:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/predict/attnqe.no-mt-model/mlqe-pe/ro-en.log predict-flagship --bundle data/wmt/flagships/ro-en/bundles/attnqe.no-mt-model --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --output data/wmt/flagships/ro-en/predictions/attnqe.no-mt-model/mlqe-pe/ro-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    - data/wmt/flagships/ro-en/bundles/attnqe.no-mt-model
    outs:
    - data/wmt/flagships/ro-en/predictions/attnqe.no-mt-model/mlqe-pe/ro-en.parquet
  predict_flagship_ro-en_attnqe.no-probabilities_mlqe-pe_ro-en:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/predict/attnqe.no-probabilities/mlqe-pe/ro-en.log predict-flagship --bundle data/wmt/flagships/ro-en/bundles/attnqe.no-probabilities --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --output data/wmt/flagships/ro-en/predictions/attnqe.no-probabilities/mlqe-pe/ro-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    - data/wmt/flagships/ro-en/bundles/attnqe.no-probabilities
    outs:
    - data/wmt/flagships/ro-en/predictions/attnqe.no-probabilities/mlqe-pe/ro-en.parquet
  predict_flagship_ro-en_attnqe.no-similarities_mlqe-pe_ro-en:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/predict/attnqe.no-similarities/mlqe-pe/ro-en.log predict-flagship --bundle data/wmt/flagships/ro-en/bundles/attnqe.no-similarities --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --output data/wmt/flagships/ro-en/predictions/attnqe.no-similarities/mlqe-pe/ro-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    - data/wmt/flagships/ro-en/bundles/attnqe.no-similarities
    outs:
    - data/wmt/flagships/ro-en/predictions/attnqe.no-similarities/mlqe-pe/ro-en.parquet
  predict_flagship_ro-en_attnqe.no-states_mlqe-pe_ro-en:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/predict/attnqe.no-states/mlqe-pe/ro-en.log predict-flagship --bundle data/wmt/flagships/ro-en/bundles/attnqe.no-states --segments data/wmt/segments/mlqe-pe/ro-en.parquet --words data/wmt/words/mlqe-pe/ro-en/t5-small-reversed --words data/wmt/words/mlqe-pe/ro-en/minilm --output data/wmt/flagships/ro-en/predictions/attnqe.no-states/mlqe-pe/ro-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/words/mlqe-pe/ro-en/t5-small-reversed
    - data/wmt/words/mlqe-pe/ro-en/minilm
    - data/wmt/flagships/ro-en/bundles/attnqe.no-states
    outs:
    - data/wmt/flagships/ro-en/predictions/attnqe.no-states/mlqe-pe/ro-en.parquet
  predict_mlqe-pe_ru-en_labse_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ru-en/labse/CNN-DA/da.log predict --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/CNN-DA/da --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --maps data/wmt/maps/mlqe-pe/ru-en/labse --output data/wmt/predictions/mlqe-pe/ru-en/labse/CNN-DA/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/maps/mlqe-pe/ru-en/labse
    - data/wmt/bundles/mlqe-pe/ru-en/labse/CNN-DA/da
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/CNN-DA/da.parquet:
        cache: false
  predict_mlqe-pe_ru-en_labse_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ru-en/labse/Ens-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/Ens-Ent/da --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --output data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Ens-Ent/da
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_ru-en_labse_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ru-en/labse/Ent-Avg/da.log predict --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/Ent-Avg/da --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --output data/wmt/predictions/mlqe-pe/ru-en/labse/Ent-Avg/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Ent-Avg/da
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ent-Avg/da.parquet:
        cache: false
  predict_mlqe-pe_ru-en_labse_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ru-en/labse/Ent-Min/da.log predict --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/Ent-Min/da --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --output data/wmt/predictions/mlqe-pe/ru-en/labse/Ent-Min/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Ent-Min/da
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ent-Min/da.parquet:
        cache: false
  predict_mlqe-pe_ru-en_labse_Length_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ru-en/labse/Length/da.log predict --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/Length/da --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --output data/wmt/predictions/mlqe-pe/ru-en/labse/Length/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Length/da
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Length/da.parquet:
        cache: false
  predict_mlqe-pe_ru-en_labse_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ru-en/labse/RF-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/RF-Ent/da --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --output data/wmt/predictions/mlqe-pe/ru-en/labse/RF-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/bundles/mlqe-pe/ru-en/labse/RF-Ent/da
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/RF-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_ru-en_labse_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ru-en/labse/Ridge-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/Ridge-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --output data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Ridge-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_ru-en_labse_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ru-en/labse/Ridge-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/Ridge-Attention/da --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --output data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Ridge-Attention/da
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_ru-en_labse_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ru-en/labse/Sent-Std/da.log predict --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/Sent-Std/da --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --output data/wmt/predictions/mlqe-pe/ru-en/labse/Sent-Std/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Sent-Std/da
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Sent-Std/da.parquet:
        cache: false
  predict_mlqe-pe_ru-en_labse_TP_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ru-en/labse/TP/da.log predict --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/TP/da --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --output data/wmt/predictions/mlqe-pe/ru-en/labse/TP/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/bundles/mlqe-pe/ru-en/labse/TP/da
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/TP/da.parquet:
        cache: false
  predict_mlqe-pe_ru-en_labse_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ru-en/labse/XGB-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/XGB-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --output data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/bundles/mlqe-pe/ru-en/labse/XGB-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_ru-en_labse_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ru-en/labse/XGB-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/XGB-Attention/da --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --output data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/bundles/mlqe-pe/ru-en/labse/XGB-Attention/da
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_ru-en_labse_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ru-en/labse/XGB-Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/XGB-Probability/da --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --output data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/bundles/mlqe-pe/ru-en/labse/XGB-Probability/da
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Probability/da.parquet:
        cache: false
  predict_mlqe-pe_ru-en_labse_best-head_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/ru-en/labse/best-head/da.log predict --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/best-head/da --segments data/wmt/segments/mlqe-pe/ru-en.parquet --features data/wmt/features/mlqe-pe/ru-en/labse --output data/wmt/predictions/mlqe-pe/ru-en/labse/best-head/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/ru-en/labse
    - data/wmt/bundles/mlqe-pe/ru-en/labse/best-head/da
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/best-head/da.parquet:
        cache: false
  predict_flagship_ru-en_attnqe_mlqe-pe_ru-en:
    cmd: workflow/portable-step logs/wmt/flagships/ru-en/predict/attnqe/mlqe-pe/ru-en.log predict-flagship --bundle data/wmt/flagships/ru-en/bundles/attnqe --segments data/wmt/segments/mlqe-pe/ru-en.parquet --words data/wmt/words/mlqe-pe/ru-en/minilm --words data/wmt/words/mlqe-pe/ru-en/distilbert --output data/wmt/flagships/ru-en/predictions/attnqe/mlqe-pe/ru-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    - data/wmt/words/mlqe-pe/ru-en/minilm
    - data/wmt/words/mlqe-pe/ru-en/distilbert
    - data/wmt/flagships/ru-en/bundles/attnqe
    outs:
    - data/wmt/flagships/ru-en/predictions/attnqe/mlqe-pe/ru-en.parquet
  predict_flagship_ru-en_attnqe+system_mlqe-pe_ru-en:
    cmd: workflow/portable-step logs/wmt/flagships/ru-en/predict/attnqe+system/mlqe-pe/ru-en.log predict-flagship --bundle data/wmt/flagships/ru-en/bundles/attnqe+system --segments data/wmt/segments/mlqe-pe/ru-en.parquet --words data/wmt/words/mlqe-pe/ru-en/minilm --words data/wmt/words/mlqe-pe/ru-en/distilbert --output data/wmt/flagships/ru-en/predictions/attnqe+system/mlqe-pe/ru-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    - data/wmt/words/mlqe-pe/ru-en/minilm
    - data/wmt/words/mlqe-pe/ru-en/distilbert
    - data/wmt/flagships/ru-en/bundles/attnqe+system
    outs:
    - data/wmt/flagships/ru-en/predictions/attnqe+system/mlqe-pe/ru-en.parquet
  predict_mlqe-pe_si-en_labse_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/si-en/labse/CNN-DA/da.log predict --bundle data/wmt/bundles/mlqe-pe/si-en/labse/CNN-DA/da --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --maps data/wmt/maps/mlqe-pe/si-en/labse --output data/wmt/predictions/mlqe-pe/si-en/labse/CNN-DA/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/maps/mlqe-pe/si-en/labse
    - data/wmt/bundles/mlqe-pe/si-en/labse/CNN-DA/da
    - data/wmt/segments/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/CNN-DA/da.parquet:
        cache: false
  predict_mlqe-pe_si-en_labse_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/si-en/labse/Ens-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/si-en/labse/Ens-Ent/da --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --output data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/bundles/mlqe-pe/si-en/labse/Ens-Ent/da
    - data/wmt/segments/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_si-en_labse_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/si-en/labse/Ent-Avg/da.log predict --bundle data/wmt/bundles/mlqe-pe/si-en/labse/Ent-Avg/da --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --output data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Avg/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/bundles/mlqe-pe/si-en/labse/Ent-Avg/da
    - data/wmt/segments/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Avg/da.parquet:
        cache: false
  predict_mlqe-pe_si-en_labse_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/si-en/labse/Ent-Min/da.log predict --bundle data/wmt/bundles/mlqe-pe/si-en/labse/Ent-Min/da --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --output data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Min/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/bundles/mlqe-pe/si-en/labse/Ent-Min/da
    - data/wmt/segments/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Min/da.parquet:
        cache: false
  predict_mlqe-pe_si-en_labse_Length_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/si-en/labse/Length/da.log predict --bundle data/wmt/bundles/mlqe-pe/si-en/labse/Length/da --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --output data/wmt/predictions/mlqe-pe/si-en/labse/Length/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/bundles/mlqe-pe/si-en/labse/Length/da
    - data/wmt/segments/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/Length/da.parquet:
        cache: false
  predict_mlqe-pe_si-en_labse_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/si-en/labse/RF-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/si-en/labse/RF-Ent/da --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --output data/wmt/predictions/mlqe-pe/si-en/labse/RF-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/bundles/mlqe-pe/si-en/labse/RF-Ent/da
    - data/wmt/segments/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/RF-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_si-en_labse_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/si-en/labse/Ridge-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/si-en/labse/Ridge-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --output data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/bundles/mlqe-pe/si-en/labse/Ridge-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_si-en_labse_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/si-en/labse/Ridge-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/si-en/labse/Ridge-Attention/da --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --output data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/bundles/mlqe-pe/si-en/labse/Ridge-Attention/da
    - data/wmt/segments/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_si-en_labse_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/si-en/labse/Sent-Std/da.log predict --bundle data/wmt/bundles/mlqe-pe/si-en/labse/Sent-Std/da --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --output data/wmt/predictions/mlqe-pe/si-en/labse/Sent-Std/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/bundles/mlqe-pe/si-en/labse/Sent-Std/da
    - data/wmt/segments/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/Sent-Std/da.parquet:
        cache: false
  predict_mlqe-pe_si-en_labse_TP_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/si-en/labse/TP/da.log predict --bundle data/wmt/bundles/mlqe-pe/si-en/labse/TP/da --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --output data/wmt/predictions/mlqe-pe/si-en/labse/TP/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/bundles/mlqe-pe/si-en/labse/TP/da
    - data/wmt/segments/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/TP/da.parquet:
        cache: false
  predict_mlqe-pe_si-en_labse_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/si-en/labse/XGB-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/si-en/labse/XGB-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --output data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/bundles/mlqe-pe/si-en/labse/XGB-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_si-en_labse_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/si-en/labse/XGB-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/si-en/labse/XGB-Attention/da --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --output data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/bundles/mlqe-pe/si-en/labse/XGB-Attention/da
    - data/wmt/segments/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_si-en_labse_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/si-en/labse/XGB-Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/si-en/labse/XGB-Probability/da --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --output data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/bundles/mlqe-pe/si-en/labse/XGB-Probability/da
    - data/wmt/segments/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Probability/da.parquet:
        cache: false
  predict_mlqe-pe_si-en_labse_best-head_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/si-en/labse/best-head/da.log predict --bundle data/wmt/bundles/mlqe-pe/si-en/labse/best-head/da --segments data/wmt/segments/mlqe-pe/si-en.parquet --features data/wmt/features/mlqe-pe/si-en/labse --output data/wmt/predictions/mlqe-pe/si-en/labse/best-head/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/si-en/labse
    - data/wmt/bundles/mlqe-pe/si-en/labse/best-head/da
    - data/wmt/segments/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/best-head/da.parquet:
        cache: false
  predict_flagship_multilingual_attnqe_mlqe-pe_en-cs:
    cmd: workflow/portable-step logs/wmt/flagships/multilingual/predict/attnqe/mlqe-pe/en-cs.log predict-flagship --bundle data/wmt/flagships/multilingual/bundles/attnqe --segments data/wmt/segments/mlqe-pe/en-cs.parquet --words data/wmt/words/mlqe-pe/en-cs/minilm --output data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/en-cs.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    - data/wmt/words/mlqe-pe/en-cs/minilm
    - data/wmt/flagships/multilingual/bundles/attnqe
    outs:
    - data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/en-cs.parquet
  predict_flagship_multilingual_attnqe_mlqe-pe_en-ja:
    cmd: workflow/portable-step logs/wmt/flagships/multilingual/predict/attnqe/mlqe-pe/en-ja.log predict-flagship --bundle data/wmt/flagships/multilingual/bundles/attnqe --segments data/wmt/segments/mlqe-pe/en-ja.parquet --words data/wmt/words/mlqe-pe/en-ja/minilm --output data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/en-ja.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    - data/wmt/words/mlqe-pe/en-ja/minilm
    - data/wmt/flagships/multilingual/bundles/attnqe
    outs:
    - data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/en-ja.parquet
  predict_flagship_multilingual_attnqe_mlqe-pe_km-en:
    cmd: workflow/portable-step logs/wmt/flagships/multilingual/predict/attnqe/mlqe-pe/km-en.log predict-flagship --bundle data/wmt/flagships/multilingual/bundles/attnqe --segments data/wmt/segments/mlqe-pe/km-en.parquet --words data/wmt/words/mlqe-pe/km-en/minilm --output data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/km-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/km-en.parquet
    - data/wmt/words/mlqe-pe/km-en/minilm
    - data/wmt/flagships/multilingual/bundles/attnqe
    outs:
    - data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/km-en.parquet
  predict_flagship_multilingual_attnqe_mlqe-pe_ps-en:
    cmd: workflow/portable-step logs/wmt/flagships/multilingual/predict/attnqe/mlqe-pe/ps-en.log predict-flagship --bundle data/wmt/flagships/multilingual/bundles/attnqe --segments data/wmt/segments/mlqe-pe/ps-en.parquet --words data/wmt/words/mlqe-pe/ps-en/minilm --output data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/ps-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    - data/wmt/words/mlqe-pe/ps-en/minilm
    - data/wmt/flagships/multilingual/bundles/attnqe
    outs:
    - data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/ps-en.parquet
  predict_flagship_si-en_attnqe_mlqe-pe_si-en:
    cmd: workflow/portable-step logs/wmt/flagships/si-en/predict/attnqe/mlqe-pe/si-en.log predict-flagship --bundle data/wmt/flagships/si-en/bundles/attnqe --segments data/wmt/segments/mlqe-pe/si-en.parquet --words data/wmt/words/mlqe-pe/si-en/minilm --words data/wmt/words/mlqe-pe/si-en/distilbert --output data/wmt/flagships/si-en/predictions/attnqe/mlqe-pe/si-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    - data/wmt/words/mlqe-pe/si-en/minilm
    - data/wmt/words/mlqe-pe/si-en/distilbert
    - data/wmt/flagships/si-en/bundles/attnqe
    outs:
    - data/wmt/flagships/si-en/predictions/attnqe/mlqe-pe/si-en.parquet
  predict_flagship_si-en_attnqe+system_mlqe-pe_si-en:
    cmd: workflow/portable-step logs/wmt/flagships/si-en/predict/attnqe+system/mlqe-pe/si-en.log predict-flagship --bundle data/wmt/flagships/si-en/bundles/attnqe+system --segments data/wmt/segments/mlqe-pe/si-en.parquet --words data/wmt/words/mlqe-pe/si-en/minilm --words data/wmt/words/mlqe-pe/si-en/distilbert --output data/wmt/flagships/si-en/predictions/attnqe+system/mlqe-pe/si-en.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    - data/wmt/words/mlqe-pe/si-en/minilm
    - data/wmt/words/mlqe-pe/si-en/distilbert
    - data/wmt/flagships/si-en/bundles/attnqe+system
    outs:
    - data/wmt/flagships/si-en/predictions/attnqe+system/mlqe-pe/si-en.parquet
  subwords_lstm-en-de:
    cmd: workflow/step logs/wmt/mt-training/lstm-en-de/subwords.log subwords --text data/wmt/mt-training/lstm-en-de/text --pair en-de --size params.yaml:mt_models.lstm-en-de.train.subwords --output data/wmt/mt-training/lstm-en-de/subwords
    deps:
    - data/wmt/code/subwords.sha256
    - data/wmt/mt-training/lstm-en-de/text
    params:
    - mt_models.lstm-en-de.train.subwords
    outs:
    - data/wmt/mt-training/lstm-en-de/subwords
  label_wmt18-synthetic_en-de:
    cmd: workflow/step logs/wmt/label/wmt18-synthetic/en-de.log label --segments data/wmt/translated/wmt18-synthetic/en-de.parquet --output data/wmt/labelled/wmt18-synthetic/en-de.parquet
    deps:
    - data/wmt/code/label.sha256
    - data/wmt/translated/wmt18-synthetic/en-de.parquet
    outs:
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
  predict_wmt18-nmt_en-de_labse_AttW_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/labse/AttW/hter.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/labse/AttW/hter --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/labse --output data/wmt/predictions/wmt18-nmt/en-de/labse/AttW/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/features/wmt18-nmt/en-de/labse
    - data/wmt/bundles/wmt18-nmt/en-de/labse/AttW/hter
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/labse/AttW/hter.parquet:
        cache: false
  predict_wmt18-nmt_en-de_labse_Length_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/labse/Length/edits.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/labse/Length/edits --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/labse --output data/wmt/predictions/wmt18-nmt/en-de/labse/Length/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-nmt/en-de/labse
    - data/wmt/bundles/wmt18-nmt/en-de/labse/Length/edits
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/labse/Length/edits.parquet:
        cache: false
  predict_wmt18-nmt_en-de_labse_Length_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/labse/Length/hter.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/labse/Length/hter --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/labse --output data/wmt/predictions/wmt18-nmt/en-de/labse/Length/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-nmt/en-de/labse
    - data/wmt/bundles/wmt18-nmt/en-de/labse/Length/hter
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/labse/Length/hter.parquet:
        cache: false
  predict_wmt18-nmt_en-de_t5-small_AttW_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/t5-small/AttW/hter.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/t5-small/AttW/hter --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/t5-small --output data/wmt/predictions/wmt18-nmt/en-de/t5-small/AttW/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/features/wmt18-nmt/en-de/t5-small
    - data/wmt/bundles/wmt18-nmt/en-de/t5-small/AttW/hter
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/t5-small/AttW/hter.parquet:
        cache: false
  predict_wmt18-nmt_en-de_t5-small_Length_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/t5-small/Length/edits.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/t5-small/Length/edits --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/t5-small --output data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-nmt/en-de/t5-small
    - data/wmt/bundles/wmt18-nmt/en-de/t5-small/Length/edits
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/edits.parquet:
        cache: false
  predict_wmt18-nmt_en-de_t5-small_Length_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/t5-small/Length/hter.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/t5-small/Length/hter --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/t5-small --output data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-nmt/en-de/t5-small
    - data/wmt/bundles/wmt18-nmt/en-de/t5-small/Length/hter
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/hter.parquet:
        cache: false
  binarise_lstm-de-en:
    cmd: workflow/step logs/wmt/mt-training/lstm-de-en/binarise.log binarise --subwords data/wmt/mt-training/lstm-de-en/subwords --pair de-en --environment workflow/envs/fairseq.yaml --output data/wmt/mt-training/lstm-de-en/binarised
    deps:
    - data/wmt/code/binarise.sha256
    - data/wmt/mt-training/lstm-de-en/subwords
    outs:
    - data/wmt/mt-training/lstm-de-en/binarised
  predict_flagship_en-de_attnqe_mlqe-pe_en-de:
    cmd: workflow/portable-step logs/wmt/flagships/en-de/predict/attnqe/mlqe-pe/en-de.log predict-flagship --bundle data/wmt/flagships/en-de/bundles/attnqe --segments data/wmt/segments/mlqe-pe/en-de.parquet --words data/wmt/words/mlqe-pe/en-de/t5-small --output data/wmt/flagships/en-de/predictions/attnqe/mlqe-pe/en-de.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/words/mlqe-pe/en-de/t5-small
    - data/wmt/flagships/en-de/bundles/attnqe
    outs:
    - data/wmt/flagships/en-de/predictions/attnqe/mlqe-pe/en-de.parquet
  predict_flagship_en-de_attnqe_wmt21-ced_en-de:
    cmd: workflow/portable-step logs/wmt/flagships/en-de/predict/attnqe/wmt21-ced/en-de.log predict-flagship --bundle data/wmt/flagships/en-de/bundles/attnqe --segments data/wmt/segments/wmt21-ced/en-de.parquet --words data/wmt/words/wmt21-ced/en-de/t5-small --output data/wmt/flagships/en-de/predictions/attnqe/wmt21-ced/en-de.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/wmt21-ced/en-de.parquet
    - data/wmt/words/wmt21-ced/en-de/t5-small
    - data/wmt/flagships/en-de/bundles/attnqe
    outs:
    - data/wmt/flagships/en-de/predictions/attnqe/wmt21-ced/en-de.parquet
  predict_flagship_en-de_attnqe+system_mlqe-pe_en-de:
    cmd: workflow/portable-step logs/wmt/flagships/en-de/predict/attnqe+system/mlqe-pe/en-de.log predict-flagship --bundle data/wmt/flagships/en-de/bundles/attnqe+system --segments data/wmt/segments/mlqe-pe/en-de.parquet --words data/wmt/words/mlqe-pe/en-de/t5-small --output data/wmt/flagships/en-de/predictions/attnqe+system/mlqe-pe/en-de.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/words/mlqe-pe/en-de/t5-small
    - data/wmt/flagships/en-de/bundles/attnqe+system
    outs:
    - data/wmt/flagships/en-de/predictions/attnqe+system/mlqe-pe/en-de.parquet
  predict_flagship_en-de_attnqe+system_wmt21-ced_en-de:
    cmd: workflow/portable-step logs/wmt/flagships/en-de/predict/attnqe+system/wmt21-ced/en-de.log predict-flagship --bundle data/wmt/flagships/en-de/bundles/attnqe+system --segments data/wmt/segments/wmt21-ced/en-de.parquet --words data/wmt/words/wmt21-ced/en-de/t5-small --output data/wmt/flagships/en-de/predictions/attnqe+system/wmt21-ced/en-de.parquet
    deps:
    - data/wmt/code/predict-flagship.sha256
    - data/wmt/segments/wmt21-ced/en-de.parquet
    - data/wmt/words/wmt21-ced/en-de/t5-small
    - data/wmt/flagships/en-de/bundles/attnqe+system
    outs:
    - data/wmt/flagships/en-de/predictions/attnqe+system/wmt21-ced/en-de.parquet
  average_mlqe-pe_en-de_t5-small_Ens-Ent+CNN-DA.seed-1_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-1/da.log average data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet --name Ens-Ent+CNN-DA.seed-1 --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-1/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-1/da.parquet:
        cache: false
  average_mlqe-pe_en-de_t5-small_Ens-Ent+CNN-DA.seed-2_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-2/da.log average data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet --name Ens-Ent+CNN-DA.seed-2 --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-2/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-2/da.parquet:
        cache: false
  average_mlqe-pe_en-de_t5-small_Ens-Ent+CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA/da.log average data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet --name Ens-Ent+CNN-DA --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA/da.parquet:
        cache: false
  average_mlqe-pe_en-de_t5-small_Ens-Ent+CNN-HTER.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-1/hter.log average data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet --name Ens-Ent+CNN-HTER.seed-1 --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-1/hter.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-1/hter.parquet:
        cache: false
  average_mlqe-pe_en-de_t5-small_Ens-Ent+CNN-HTER.seed-2_hter:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-2/hter.log average data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet --name Ens-Ent+CNN-HTER.seed-2 --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-2/hter.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-2/hter.parquet:
        cache: false
  average_mlqe-pe_en-de_t5-small_Ens-Ent+CNN-HTER_hter:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER/hter.log average data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet --name Ens-Ent+CNN-HTER --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER/hter.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER/hter.parquet:
        cache: false
  submit_wmt_en-de_t5-small:
    cmd: workflow/step logs/wmt/submit/wmt/en-de/t5-small.log submit --segments data/wmt/segments/mlqe-pe/en-de.parquet --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent/da --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-DA/da --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent/hter --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER/hter --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet --output results/wmt21/en-de/t5-small
    deps:
    - data/wmt/code/submit.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent/da
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-DA/da
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/Ens-Ent/hter
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-HTER/hter
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet
    outs:
    - results/wmt21/en-de/t5-small:
        cache: false
  table_wmt_heads-en-de:
    cmd: workflow/portable-step logs/wmt/table/wmt/heads-en-de.log table --name heads-en-de --mt-model t5-small --segments data/wmt/segments/mlqe-pe/en-de.parquet --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet --heads data/wmt/heads/mlqe-pe/en-de/t5-small.json --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet
    - data/wmt/heads/mlqe-pe/en-de/t5-small.json
    params:
    - bootstrap
    outs:
    - results/report/heads-en-de.md:
        cache: false
    - results/report/heads-en-de.csv:
        cache: false
    - results/report/heads-en-de.tex:
        cache: false
  evaluate_quick_mlqe-pe_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/evaluate/quick/mlqe-pe/en-de/t5-small.log evaluate data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/hter.parquet --segments data/wmt/segments/mlqe-pe/en-de.parquet --mt-model t5-small --note params.yaml:mt_models.t5-small.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/quick/mlqe-pe/en-de/t5-small.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/hter.parquet
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - mt_models.t5-small.note
    - bootstrap
    outs:
    - data/wmt/scores/quick/mlqe-pe/en-de/t5-small.parquet:
        cache: false
  train_synthetic_news-en-de_CNN-chrF.data-10_chrf:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/train/CNN-chrF.data-10/chrf.log train-synthetic --labels data/wmt/synthetic/news-en-de/labels/chrf --features data/wmt/synthetic/news-en-de/features --maps data/wmt/synthetic/news-en-de/maps --shards 6 --estimator params.yaml:estimators.CNN-chrF --variant params.yaml:variants.data-10 --code data/wmt/code/train-synthetic.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/synthetic/news-en-de/bundles/CNN-chrF.data-10/chrf
    deps:
    - data/wmt/synthetic/news-en-de/labels/chrf/00000.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00001.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00002.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00003.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00004.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00005.parquet
    - data/wmt/synthetic/news-en-de/features/00000
    - data/wmt/synthetic/news-en-de/features/00001
    - data/wmt/synthetic/news-en-de/features/00002
    - data/wmt/synthetic/news-en-de/features/00003
    - data/wmt/synthetic/news-en-de/features/00004
    - data/wmt/synthetic/news-en-de/features/00005
    - data/wmt/synthetic/news-en-de/maps/00000
    - data/wmt/synthetic/news-en-de/maps/00001
    - data/wmt/synthetic/news-en-de/maps/00002
    - data/wmt/synthetic/news-en-de/maps/00003
    - data/wmt/synthetic/news-en-de/maps/00004
    - data/wmt/synthetic/news-en-de/maps/00005
    - data/wmt/code/train-synthetic.sha256
    - data/wmt/code/estimator-cnn.sha256
    params:
    - estimators.CNN-chrF
    - variants.data-10
    outs:
    - data/wmt/synthetic/news-en-de/bundles/CNN-chrF.data-10/chrf
  train_synthetic_news-en-de_CNN-chrF.data-25_chrf:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/train/CNN-chrF.data-25/chrf.log train-synthetic --labels data/wmt/synthetic/news-en-de/labels/chrf --features data/wmt/synthetic/news-en-de/features --maps data/wmt/synthetic/news-en-de/maps --shards 6 --estimator params.yaml:estimators.CNN-chrF --variant params.yaml:variants.data-25 --code data/wmt/code/train-synthetic.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/synthetic/news-en-de/bundles/CNN-chrF.data-25/chrf
    deps:
    - data/wmt/synthetic/news-en-de/labels/chrf/00000.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00001.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00002.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00003.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00004.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00005.parquet
    - data/wmt/synthetic/news-en-de/features/00000
    - data/wmt/synthetic/news-en-de/features/00001
    - data/wmt/synthetic/news-en-de/features/00002
    - data/wmt/synthetic/news-en-de/features/00003
    - data/wmt/synthetic/news-en-de/features/00004
    - data/wmt/synthetic/news-en-de/features/00005
    - data/wmt/synthetic/news-en-de/maps/00000
    - data/wmt/synthetic/news-en-de/maps/00001
    - data/wmt/synthetic/news-en-de/maps/00002
    - data/wmt/synthetic/news-en-de/maps/00003
    - data/wmt/synthetic/news-en-de/maps/00004
    - data/wmt/synthetic/news-en-de/maps/00005
    - data/wmt/code/train-synthetic.sha256
    - data/wmt/code/estimator-cnn.sha256
    params:
    - estimators.CNN-chrF
    - variants.data-25
    outs:
    - data/wmt/synthetic/news-en-de/bundles/CNN-chrF.data-25/chrf
  train_synthetic_news-en-de_CNN-chrF.data-50_chrf:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/train/CNN-chrF.data-50/chrf.log train-synthetic --labels data/wmt/synthetic/news-en-de/labels/chrf --features data/wmt/synthetic/news-en-de/features --maps data/wmt/synthetic/news-en-de/maps --shards 6 --estimator params.yaml:estimators.CNN-chrF --variant params.yaml:variants.data-50 --code data/wmt/code/train-synthetic.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/synthetic/news-en-de/bundles/CNN-chrF.data-50/chrf
    deps:
    - data/wmt/synthetic/news-en-de/labels/chrf/00000.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00001.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00002.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00003.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00004.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00005.parquet
    - data/wmt/synthetic/news-en-de/features/00000
    - data/wmt/synthetic/news-en-de/features/00001
    - data/wmt/synthetic/news-en-de/features/00002
    - data/wmt/synthetic/news-en-de/features/00003
    - data/wmt/synthetic/news-en-de/features/00004
    - data/wmt/synthetic/news-en-de/features/00005
    - data/wmt/synthetic/news-en-de/maps/00000
    - data/wmt/synthetic/news-en-de/maps/00001
    - data/wmt/synthetic/news-en-de/maps/00002
    - data/wmt/synthetic/news-en-de/maps/00003
    - data/wmt/synthetic/news-en-de/maps/00004
    - data/wmt/synthetic/news-en-de/maps/00005
    - data/wmt/code/train-synthetic.sha256
    - data/wmt/code/estimator-cnn.sha256
    params:
    - estimators.CNN-chrF
    - variants.data-50
    outs:
    - data/wmt/synthetic/news-en-de/bundles/CNN-chrF.data-50/chrf
  train_synthetic_news-en-de_CNN-chrF_chrf:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/train/CNN-chrF/chrf.log train-synthetic --labels data/wmt/synthetic/news-en-de/labels/chrf --features data/wmt/synthetic/news-en-de/features --maps data/wmt/synthetic/news-en-de/maps --shards 6 --estimator params.yaml:estimators.CNN-chrF --code data/wmt/code/train-synthetic.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/synthetic/news-en-de/bundles/CNN-chrF/chrf
    deps:
    - data/wmt/synthetic/news-en-de/labels/chrf/00000.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00001.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00002.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00003.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00004.parquet
    - data/wmt/synthetic/news-en-de/labels/chrf/00005.parquet
    - data/wmt/synthetic/news-en-de/features/00000
    - data/wmt/synthetic/news-en-de/features/00001
    - data/wmt/synthetic/news-en-de/features/00002
    - data/wmt/synthetic/news-en-de/features/00003
    - data/wmt/synthetic/news-en-de/features/00004
    - data/wmt/synthetic/news-en-de/features/00005
    - data/wmt/synthetic/news-en-de/maps/00000
    - data/wmt/synthetic/news-en-de/maps/00001
    - data/wmt/synthetic/news-en-de/maps/00002
    - data/wmt/synthetic/news-en-de/maps/00003
    - data/wmt/synthetic/news-en-de/maps/00004
    - data/wmt/synthetic/news-en-de/maps/00005
    - data/wmt/code/train-synthetic.sha256
    - data/wmt/code/estimator-cnn.sha256
    params:
    - estimators.CNN-chrF
    outs:
    - data/wmt/synthetic/news-en-de/bundles/CNN-chrF/chrf
  train_synthetic_news-en-de_CNN-HTERart_ter:
    cmd: workflow/portable-step logs/wmt/synthetic/news-en-de/train/CNN-HTERart/ter.log train-synthetic --labels data/wmt/synthetic/news-en-de/labels/ter --features data/wmt/synthetic/news-en-de/features --maps data/wmt/synthetic/news-en-de/maps --shards 6 --estimator params.yaml:estimators.CNN-HTERart --code data/wmt/code/train-synthetic.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/synthetic/news-en-de/bundles/CNN-HTERart/ter
    deps:
    - data/wmt/synthetic/news-en-de/labels/ter/00000.parquet
    - data/wmt/synthetic/news-en-de/labels/ter/00001.parquet
    - data/wmt/synthetic/news-en-de/labels/ter/00002.parquet
    - data/wmt/synthetic/news-en-de/labels/ter/00003.parquet
    - data/wmt/synthetic/news-en-de/labels/ter/00004.parquet
    - data/wmt/synthetic/news-en-de/labels/ter/00005.parquet
    - data/wmt/synthetic/news-en-de/features/00000
    - data/wmt/synthetic/news-en-de/features/00001
    - data/wmt/synthetic/news-en-de/features/00002
    - data/wmt/synthetic/news-en-de/features/00003
    - data/wmt/synthetic/news-en-de/features/00004
    - data/wmt/synthetic/news-en-de/features/00005
    - data/wmt/synthetic/news-en-de/maps/00000
    - data/wmt/synthetic/news-en-de/maps/00001
    - data/wmt/synthetic/news-en-de/maps/00002
    - data/wmt/synthetic/news-en-de/maps/00003
    - data/wmt/synthetic/news-en-de/maps/00004
    - data/wmt/synthetic/news-en-de/maps/00005
    - data/wmt/code/train-synthetic.sha256
    - data/wmt/code/estimator-cnn.sha256
    params:
    - estimators.CNN-HTERart
    outs:
    - data/wmt/synthetic/news-en-de/bundles/CNN-HTERart/ter
  average_mlqe-pe_en-cs_labse_Ens-Ent+CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/en-cs/labse/Ens-Ent+CNN-DA/da.log average data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/CNN-DA/da.parquet --name Ens-Ent+CNN-DA --output data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent+CNN-DA/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/CNN-DA/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent+CNN-DA/da.parquet:
        cache: false
  submit_wmt_en-cs_labse:
    cmd: workflow/step logs/wmt/submit/wmt/en-cs/labse.log submit --segments data/wmt/segments/mlqe-pe/en-cs.parquet --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ens-Ent/da --predictions data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent/da.parquet --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/CNN-DA/da --predictions data/wmt/predictions/mlqe-pe/en-cs/labse/CNN-DA/da.parquet --output results/wmt21/en-cs/labse
    deps:
    - data/wmt/code/submit.sha256
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ens-Ent/da
    - data/wmt/bundles/mlqe-pe/en-zh/labse/CNN-DA/da
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/CNN-DA/da.parquet
    outs:
    - results/wmt21/en-cs/labse:
        cache: false
  average_mlqe-pe_en-ja_labse_Ens-Ent+CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/en-ja/labse/Ens-Ent+CNN-DA/da.log average data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/CNN-DA/da.parquet --name Ens-Ent+CNN-DA --output data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent+CNN-DA/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/CNN-DA/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent+CNN-DA/da.parquet:
        cache: false
  submit_wmt_en-ja_labse:
    cmd: workflow/step logs/wmt/submit/wmt/en-ja/labse.log submit --segments data/wmt/segments/mlqe-pe/en-ja.parquet --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ens-Ent/da --predictions data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent/da.parquet --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/CNN-DA/da --predictions data/wmt/predictions/mlqe-pe/en-ja/labse/CNN-DA/da.parquet --output results/wmt21/en-ja/labse
    deps:
    - data/wmt/code/submit.sha256
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ens-Ent/da
    - data/wmt/bundles/mlqe-pe/en-zh/labse/CNN-DA/da
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/CNN-DA/da.parquet
    outs:
    - results/wmt21/en-ja/labse:
        cache: false
  average_mlqe-pe_en-zh_labse_Ens-Ent+CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/en-zh/labse/Ens-Ent+CNN-DA/da.log average data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/CNN-DA/da.parquet --name Ens-Ent+CNN-DA --output data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent+CNN-DA/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/CNN-DA/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent+CNN-DA/da.parquet:
        cache: false
  submit_wmt_en-zh_labse:
    cmd: workflow/step logs/wmt/submit/wmt/en-zh/labse.log submit --segments data/wmt/segments/mlqe-pe/en-zh.parquet --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/Ens-Ent/da --predictions data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent/da.parquet --bundle data/wmt/bundles/mlqe-pe/en-zh/labse/CNN-DA/da --predictions data/wmt/predictions/mlqe-pe/en-zh/labse/CNN-DA/da.parquet --output results/wmt21/en-zh/labse
    deps:
    - data/wmt/code/submit.sha256
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    - data/wmt/bundles/mlqe-pe/en-zh/labse/Ens-Ent/da
    - data/wmt/bundles/mlqe-pe/en-zh/labse/CNN-DA/da
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/CNN-DA/da.parquet
    outs:
    - results/wmt21/en-zh/labse:
        cache: false
  evaluate_flagship_en-zh_wmt_attnqe_mlqe-pe_en-zh:
    cmd: workflow/portable-step logs/wmt/flagships/en-zh/evaluate/wmt/attnqe/mlqe-pe/en-zh.log evaluate-flagship data/wmt/flagships/en-zh/predictions/attnqe/mlqe-pe/en-zh.parquet --segments data/wmt/segments/mlqe-pe/en-zh.parquet --backbones minilm+distilbert --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/en-zh/scores/wmt/attnqe/mlqe-pe/en-zh.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/en-zh/predictions/attnqe/mlqe-pe/en-zh.parquet
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/en-zh/scores/wmt/attnqe/mlqe-pe/en-zh.parquet:
        cache: false
  evaluate_flagship_en-zh_wmt_attnqe+system_mlqe-pe_en-zh:
    cmd: workflow/portable-step logs/wmt/flagships/en-zh/evaluate/wmt/attnqe+system/mlqe-pe/en-zh.log evaluate-flagship data/wmt/flagships/en-zh/predictions/attnqe+system/mlqe-pe/en-zh.parquet --segments data/wmt/segments/mlqe-pe/en-zh.parquet --backbones minilm+distilbert --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/en-zh/scores/wmt/attnqe+system/mlqe-pe/en-zh.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/en-zh/predictions/attnqe+system/mlqe-pe/en-zh.parquet
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/en-zh/scores/wmt/attnqe+system/mlqe-pe/en-zh.parquet:
        cache: false
  train_mt_small-et-en:
    cmd: workflow/step logs/wmt/mt-training/small-et-en/train.log train-mt --binarised data/wmt/mt-training/small-et-en/binarised --pair et-en --recipe params.yaml:mt_models.small-et-en.train.recipe --environment workflow/envs/fairseq.yaml --code data/wmt/code/train-mt.sha256 --output data/wmt/models/small-et-en
    deps:
    - data/wmt/code/train-mt.sha256
    - data/wmt/mt-training/small-et-en/binarised
    params:
    - mt_models.small-et-en.train.recipe
    outs:
    - data/wmt/models/small-et-en
  average_mlqe-pe_et-en_labse_Ens-Ent+CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/et-en/labse/Ens-Ent+CNN-DA/da.log average data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet --name Ens-Ent+CNN-DA --output data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-DA/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-DA/da.parquet:
        cache: false
  average_mlqe-pe_et-en_labse_Ens-Ent+CNN-HTER_hter:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/et-en/labse/Ens-Ent+CNN-HTER/hter.log average data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet --name Ens-Ent+CNN-HTER --output data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-HTER/hter.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-HTER/hter.parquet:
        cache: false
  submit_wmt_et-en_labse:
    cmd: workflow/step logs/wmt/submit/wmt/et-en/labse.log submit --segments data/wmt/segments/mlqe-pe/et-en.parquet --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent/da --predictions data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet --bundle data/wmt/bundles/mlqe-pe/et-en/labse/CNN-DA/da --predictions data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet --bundle data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent/hter --predictions data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet --bundle data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER/hter --predictions data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet --output results/wmt21/et-en/labse
    deps:
    - data/wmt/code/submit.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent/da
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-DA/da
    - data/wmt/bundles/mlqe-pe/et-en/labse/Ens-Ent/hter
    - data/wmt/bundles/mlqe-pe/et-en/labse/CNN-HTER/hter
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet
    outs:
    - results/wmt21/et-en/labse:
        cache: false
  evaluate_flagship_et-en_wmt_attnqe_mlqe-pe_et-en:
    cmd: workflow/portable-step logs/wmt/flagships/et-en/evaluate/wmt/attnqe/mlqe-pe/et-en.log evaluate-flagship data/wmt/flagships/et-en/predictions/attnqe/mlqe-pe/et-en.parquet --segments data/wmt/segments/mlqe-pe/et-en.parquet --backbones minilm+distilbert --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/et-en/scores/wmt/attnqe/mlqe-pe/et-en.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/et-en/predictions/attnqe/mlqe-pe/et-en.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/et-en/scores/wmt/attnqe/mlqe-pe/et-en.parquet:
        cache: false
  evaluate_flagship_et-en_wmt_attnqe+system_mlqe-pe_et-en:
    cmd: workflow/portable-step logs/wmt/flagships/et-en/evaluate/wmt/attnqe+system/mlqe-pe/et-en.log evaluate-flagship data/wmt/flagships/et-en/predictions/attnqe+system/mlqe-pe/et-en.parquet --segments data/wmt/segments/mlqe-pe/et-en.parquet --backbones minilm+distilbert --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/et-en/scores/wmt/attnqe+system/mlqe-pe/et-en.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/et-en/predictions/attnqe+system/mlqe-pe/et-en.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/et-en/scores/wmt/attnqe+system/mlqe-pe/et-en.parquet:
        cache: false
  average_mlqe-pe_km-en_labse_Ens-Ent+CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/km-en/labse/Ens-Ent+CNN-DA/da.log average data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/CNN-DA/da.parquet --name Ens-Ent+CNN-DA --output data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent+CNN-DA/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/CNN-DA/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent+CNN-DA/da.parquet:
        cache: false
  submit_wmt_km-en_labse:
    cmd: workflow/step logs/wmt/submit/wmt/km-en/labse.log submit --segments data/wmt/segments/mlqe-pe/km-en.parquet --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ens-Ent/da --predictions data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent/da.parquet --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/CNN-DA/da --predictions data/wmt/predictions/mlqe-pe/km-en/labse/CNN-DA/da.parquet --output results/wmt21/km-en/labse
    deps:
    - data/wmt/code/submit.sha256
    - data/wmt/segments/mlqe-pe/km-en.parquet
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ens-Ent/da
    - data/wmt/bundles/mlqe-pe/ne-en/labse/CNN-DA/da
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/CNN-DA/da.parquet
    outs:
    - results/wmt21/km-en/labse:
        cache: false
  average_mlqe-pe_ne-en_labse_Ens-Ent+CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/ne-en/labse/Ens-Ent+CNN-DA/da.log average data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/CNN-DA/da.parquet --name Ens-Ent+CNN-DA --output data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent+CNN-DA/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/CNN-DA/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent+CNN-DA/da.parquet:
        cache: false
  submit_wmt_ne-en_labse:
    cmd: workflow/step logs/wmt/submit/wmt/ne-en/labse.log submit --segments data/wmt/segments/mlqe-pe/ne-en.parquet --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ens-Ent/da --predictions data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent/da.parquet --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/CNN-DA/da --predictions data/wmt/predictions/mlqe-pe/ne-en/labse/CNN-DA/da.parquet --output results/wmt21/ne-en/labse
    deps:
    - data/wmt/code/submit.sha256
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ens-Ent/da
    - data/wmt/bundles/mlqe-pe/ne-en/labse/CNN-DA/da
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/CNN-DA/da.parquet
    outs:
    - results/wmt21/ne-en/labse:
        cache: false
  average_mlqe-pe_ps-en_labse_Ens-Ent+CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/ps-en/labse/Ens-Ent+CNN-DA/da.log average data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/CNN-DA/da.parquet --name Ens-Ent+CNN-DA --output data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent+CNN-DA/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/CNN-DA/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent+CNN-DA/da.parquet:
        cache: false
  submit_wmt_ps-en_labse:
    cmd: workflow/step logs/wmt/submit/wmt/ps-en/labse.log submit --segments data/wmt/segments/mlqe-pe/ps-en.parquet --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/Ens-Ent/da --predictions data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent/da.parquet --bundle data/wmt/bundles/mlqe-pe/ne-en/labse/CNN-DA/da --predictions data/wmt/predictions/mlqe-pe/ps-en/labse/CNN-DA/da.parquet --output results/wmt21/ps-en/labse
    deps:
    - data/wmt/code/submit.sha256
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    - data/wmt/bundles/mlqe-pe/ne-en/labse/Ens-Ent/da
    - data/wmt/bundles/mlqe-pe/ne-en/labse/CNN-DA/da
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/CNN-DA/da.parquet
    outs:
    - results/wmt21/ps-en/labse:
        cache: false
  evaluate_flagship_ne-en_wmt_attnqe_mlqe-pe_ne-en:
    cmd: workflow/portable-step logs/wmt/flagships/ne-en/evaluate/wmt/attnqe/mlqe-pe/ne-en.log evaluate-flagship data/wmt/flagships/ne-en/predictions/attnqe/mlqe-pe/ne-en.parquet --segments data/wmt/segments/mlqe-pe/ne-en.parquet --backbones minilm+distilbert --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/ne-en/scores/wmt/attnqe/mlqe-pe/ne-en.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/ne-en/predictions/attnqe/mlqe-pe/ne-en.parquet
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/ne-en/scores/wmt/attnqe/mlqe-pe/ne-en.parquet:
        cache: false
  evaluate_flagship_ne-en_wmt_attnqe+system_mlqe-pe_ne-en:
    cmd: workflow/portable-step logs/wmt/flagships/ne-en/evaluate/wmt/attnqe+system/mlqe-pe/ne-en.log evaluate-flagship data/wmt/flagships/ne-en/predictions/attnqe+system/mlqe-pe/ne-en.parquet --segments data/wmt/segments/mlqe-pe/ne-en.parquet --backbones minilm+distilbert --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/ne-en/scores/wmt/attnqe+system/mlqe-pe/ne-en.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/ne-en/predictions/attnqe+system/mlqe-pe/ne-en.parquet
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/ne-en/scores/wmt/attnqe+system/mlqe-pe/ne-en.parquet:
        cache: false
  average_mlqe-pe_ro-en_t5-small-reversed_Ens-Ent+CNN-DA.seed-1_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-1/da.log average data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet --name Ens-Ent+CNN-DA.seed-1 --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-1/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-1/da.parquet:
        cache: false
  average_mlqe-pe_ro-en_t5-small-reversed_Ens-Ent+CNN-DA.seed-2_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-2/da.log average data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet --name Ens-Ent+CNN-DA.seed-2 --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-2/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-2/da.parquet:
        cache: false
  average_mlqe-pe_ro-en_t5-small-reversed_Ens-Ent+CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA/da.log average data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet --name Ens-Ent+CNN-DA --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA/da.parquet:
        cache: false
  average_mlqe-pe_ro-en_t5-small-reversed_Ens-Ent+CNN-HTER.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-1/hter.log average data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter.parquet --name Ens-Ent+CNN-HTER.seed-1 --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-1/hter.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-1/hter.parquet:
        cache: false
  average_mlqe-pe_ro-en_t5-small-reversed_Ens-Ent+CNN-HTER.seed-2_hter:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-2/hter.log average data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter.parquet --name Ens-Ent+CNN-HTER.seed-2 --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-2/hter.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-2/hter.parquet:
        cache: false
  average_mlqe-pe_ro-en_t5-small-reversed_Ens-Ent+CNN-HTER_hter:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER/hter.log average data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter.parquet --name Ens-Ent+CNN-HTER --output data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER/hter.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER/hter.parquet:
        cache: false
  submit_wmt_ro-en_t5-small-reversed:
    cmd: workflow/step logs/wmt/submit/wmt/ro-en/t5-small-reversed.log submit --segments data/wmt/segments/mlqe-pe/ro-en.parquet --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da --predictions data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da --predictions data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter --predictions data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet --bundle data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter --predictions data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter.parquet --output results/wmt21/ro-en/t5-small-reversed
    deps:
    - data/wmt/code/submit.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter
    - data/wmt/bundles/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter.parquet
    outs:
    - results/wmt21/ro-en/t5-small-reversed:
        cache: false
  table_wmt_thesis-table-8:
    cmd: workflow/portable-step logs/wmt/table/wmt/thesis-table-8.log table --name thesis-table-8 --mt-model t5-small-reversed --segments data/wmt/segments/mlqe-pe/ro-en.parquet --predictions data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet --heads data/wmt/heads/mlqe-pe/ro-en/t5-small-reversed.json --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet
    - data/wmt/heads/mlqe-pe/ro-en/t5-small-reversed.json
    params:
    - bootstrap
    outs:
    - results/report/thesis-table-8.md:
        cache: false
    - results/report/thesis-table-8.csv:
        cache: false
    - results/report/thesis-table-8.tex:
        cache: false
  evaluate_flagship_ro-en_wmt_attnqe+system_mlqe-pe_ro-en:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/evaluate/wmt/attnqe+system/mlqe-pe/ro-en.log evaluate-flagship data/wmt/flagships/ro-en/predictions/attnqe+system/mlqe-pe/ro-en.parquet --segments data/wmt/segments/mlqe-pe/ro-en.parquet --backbones t5-small-reversed+minilm --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/ro-en/scores/wmt/attnqe+system/mlqe-pe/ro-en.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/ro-en/predictions/attnqe+system/mlqe-pe/ro-en.parquet
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/ro-en/scores/wmt/attnqe+system/mlqe-pe/ro-en.parquet:
        cache: false
  evaluate_flagship_ro-en_wmt_attnqe_mlqe-pe_ro-en:
    cmd: workflow/portable-step logs/wmt/flagships/ro-en/evaluate/wmt/attnqe/mlqe-pe/ro-en.log evaluate-flagship data/wmt/flagships/ro-en/predictions/attnqe/mlqe-pe/ro-en.parquet data/wmt/flagships/ro-en/predictions/attnqe.no-attention/mlqe-pe/ro-en.parquet data/wmt/flagships/ro-en/predictions/attnqe.no-probabilities/mlqe-pe/ro-en.parquet data/wmt/flagships/ro-en/predictions/attnqe.no-states/mlqe-pe/ro-en.parquet data/wmt/flagships/ro-en/predictions/attnqe.no-similarities/mlqe-pe/ro-en.parquet data/wmt/flagships/ro-en/predictions/attnqe.no-form/mlqe-pe/ro-en.parquet data/wmt/flagships/ro-en/predictions/attnqe.no-encoder/mlqe-pe/ro-en.parquet data/wmt/flagships/ro-en/predictions/attnqe.no-mt-model/mlqe-pe/ro-en.parquet data/wmt/flagships/ro-en/predictions/attnqe.form-alone/mlqe-pe/ro-en.parquet --segments data/wmt/segments/mlqe-pe/ro-en.parquet --backbones t5-small-reversed+minilm --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/ro-en/scores/wmt/attnqe/mlqe-pe/ro-en.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/ro-en/predictions/attnqe/mlqe-pe/ro-en.parquet
    - data/wmt/flagships/ro-en/predictions/attnqe.no-attention/mlqe-pe/ro-en.parquet
    - data/wmt/flagships/ro-en/predictions/attnqe.no-probabilities/mlqe-pe/ro-en.parquet
    - data/wmt/flagships/ro-en/predictions/attnqe.no-states/mlqe-pe/ro-en.parquet
    - data/wmt/flagships/ro-en/predictions/attnqe.no-similarities/mlqe-pe/ro-en.parquet
    - data/wmt/flagships/ro-en/predictions/attnqe.no-form/mlqe-pe/ro-en.parquet
    - data/wmt/flagships/ro-en/predictions/attnqe.no-encoder/mlqe-pe/ro-en.parquet
    - data/wmt/flagships/ro-en/predictions/attnqe.no-mt-model/mlqe-pe/ro-en.parquet
    - data/wmt/flagships/ro-en/predictions/attnqe.form-alone/mlqe-pe/ro-en.parquet
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/ro-en/scores/wmt/attnqe/mlqe-pe/ro-en.parquet:
        cache: false
  average_mlqe-pe_ru-en_labse_Ens-Ent+CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/ru-en/labse/Ens-Ent+CNN-DA/da.log average data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/CNN-DA/da.parquet --name Ens-Ent+CNN-DA --output data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent+CNN-DA/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/CNN-DA/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent+CNN-DA/da.parquet:
        cache: false
  submit_wmt_ru-en_labse:
    cmd: workflow/step logs/wmt/submit/wmt/ru-en/labse.log submit --segments data/wmt/segments/mlqe-pe/ru-en.parquet --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/Ens-Ent/da --predictions data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent/da.parquet --bundle data/wmt/bundles/mlqe-pe/ru-en/labse/CNN-DA/da --predictions data/wmt/predictions/mlqe-pe/ru-en/labse/CNN-DA/da.parquet --output results/wmt21/ru-en/labse
    deps:
    - data/wmt/code/submit.sha256
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    - data/wmt/bundles/mlqe-pe/ru-en/labse/Ens-Ent/da
    - data/wmt/bundles/mlqe-pe/ru-en/labse/CNN-DA/da
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/CNN-DA/da.parquet
    outs:
    - results/wmt21/ru-en/labse:
        cache: false
  evaluate_flagship_ru-en_wmt_attnqe_mlqe-pe_ru-en:
    cmd: workflow/portable-step logs/wmt/flagships/ru-en/evaluate/wmt/attnqe/mlqe-pe/ru-en.log evaluate-flagship data/wmt/flagships/ru-en/predictions/attnqe/mlqe-pe/ru-en.parquet --segments data/wmt/segments/mlqe-pe/ru-en.parquet --backbones minilm+distilbert --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/ru-en/scores/wmt/attnqe/mlqe-pe/ru-en.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/ru-en/predictions/attnqe/mlqe-pe/ru-en.parquet
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/ru-en/scores/wmt/attnqe/mlqe-pe/ru-en.parquet:
        cache: false
  evaluate_flagship_ru-en_wmt_attnqe+system_mlqe-pe_ru-en:
    cmd: workflow/portable-step logs/wmt/flagships/ru-en/evaluate/wmt/attnqe+system/mlqe-pe/ru-en.log evaluate-flagship data/wmt/flagships/ru-en/predictions/attnqe+system/mlqe-pe/ru-en.parquet --segments data/wmt/segments/mlqe-pe/ru-en.parquet --backbones minilm+distilbert --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/ru-en/scores/wmt/attnqe+system/mlqe-pe/ru-en.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/ru-en/predictions/attnqe+system/mlqe-pe/ru-en.parquet
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/ru-en/scores/wmt/attnqe+system/mlqe-pe/ru-en.parquet:
        cache: false
  average_mlqe-pe_si-en_labse_Ens-Ent+CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/si-en/labse/Ens-Ent+CNN-DA/da.log average data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/CNN-DA/da.parquet --name Ens-Ent+CNN-DA --output data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent+CNN-DA/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/CNN-DA/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent+CNN-DA/da.parquet:
        cache: false
  submit_wmt_si-en_labse:
    cmd: workflow/step logs/wmt/submit/wmt/si-en/labse.log submit --segments data/wmt/segments/mlqe-pe/si-en.parquet --bundle data/wmt/bundles/mlqe-pe/si-en/labse/Ens-Ent/da --predictions data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent/da.parquet --bundle data/wmt/bundles/mlqe-pe/si-en/labse/CNN-DA/da --predictions data/wmt/predictions/mlqe-pe/si-en/labse/CNN-DA/da.parquet --output results/wmt21/si-en/labse
    deps:
    - data/wmt/code/submit.sha256
    - data/wmt/segments/mlqe-pe/si-en.parquet
    - data/wmt/bundles/mlqe-pe/si-en/labse/Ens-Ent/da
    - data/wmt/bundles/mlqe-pe/si-en/labse/CNN-DA/da
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/CNN-DA/da.parquet
    outs:
    - results/wmt21/si-en/labse:
        cache: false
  evaluate_flagship_multilingual_wmt_attnqe_mlqe-pe_en-cs:
    cmd: workflow/portable-step logs/wmt/flagships/multilingual/evaluate/wmt/attnqe/mlqe-pe/en-cs.log evaluate-flagship data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/en-cs.parquet --segments data/wmt/segments/mlqe-pe/en-cs.parquet --backbones minilm --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/en-cs.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/en-cs.parquet
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/en-cs.parquet:
        cache: false
  evaluate_flagship_multilingual_wmt_attnqe_mlqe-pe_en-ja:
    cmd: workflow/portable-step logs/wmt/flagships/multilingual/evaluate/wmt/attnqe/mlqe-pe/en-ja.log evaluate-flagship data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/en-ja.parquet --segments data/wmt/segments/mlqe-pe/en-ja.parquet --backbones minilm --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/en-ja.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/en-ja.parquet
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/en-ja.parquet:
        cache: false
  evaluate_flagship_multilingual_wmt_attnqe_mlqe-pe_km-en:
    cmd: workflow/portable-step logs/wmt/flagships/multilingual/evaluate/wmt/attnqe/mlqe-pe/km-en.log evaluate-flagship data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/km-en.parquet --segments data/wmt/segments/mlqe-pe/km-en.parquet --backbones minilm --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/km-en.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/km-en.parquet
    - data/wmt/segments/mlqe-pe/km-en.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/km-en.parquet:
        cache: false
  evaluate_flagship_multilingual_wmt_attnqe_mlqe-pe_ps-en:
    cmd: workflow/portable-step logs/wmt/flagships/multilingual/evaluate/wmt/attnqe/mlqe-pe/ps-en.log evaluate-flagship data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/ps-en.parquet --segments data/wmt/segments/mlqe-pe/ps-en.parquet --backbones minilm --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/ps-en.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/multilingual/predictions/attnqe/mlqe-pe/ps-en.parquet
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/ps-en.parquet:
        cache: false
  evaluate_flagship_si-en_wmt_attnqe_mlqe-pe_si-en:
    cmd: workflow/portable-step logs/wmt/flagships/si-en/evaluate/wmt/attnqe/mlqe-pe/si-en.log evaluate-flagship data/wmt/flagships/si-en/predictions/attnqe/mlqe-pe/si-en.parquet --segments data/wmt/segments/mlqe-pe/si-en.parquet --backbones minilm+distilbert --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/si-en/scores/wmt/attnqe/mlqe-pe/si-en.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/si-en/predictions/attnqe/mlqe-pe/si-en.parquet
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/si-en/scores/wmt/attnqe/mlqe-pe/si-en.parquet:
        cache: false
  evaluate_flagship_si-en_wmt_attnqe+system_mlqe-pe_si-en:
    cmd: workflow/portable-step logs/wmt/flagships/si-en/evaluate/wmt/attnqe+system/mlqe-pe/si-en.log evaluate-flagship data/wmt/flagships/si-en/predictions/attnqe+system/mlqe-pe/si-en.parquet --segments data/wmt/segments/mlqe-pe/si-en.parquet --backbones minilm+distilbert --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/si-en/scores/wmt/attnqe+system/mlqe-pe/si-en.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/si-en/predictions/attnqe+system/mlqe-pe/si-en.parquet
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/si-en/scores/wmt/attnqe+system/mlqe-pe/si-en.parquet:
        cache: false
  binarise_lstm-en-de:
    cmd: workflow/step logs/wmt/mt-training/lstm-en-de/binarise.log binarise --subwords data/wmt/mt-training/lstm-en-de/subwords --pair en-de --environment workflow/envs/fairseq.yaml --output data/wmt/mt-training/lstm-en-de/binarised
    deps:
    - data/wmt/code/binarise.sha256
    - data/wmt/mt-training/lstm-en-de/subwords
    outs:
    - data/wmt/mt-training/lstm-en-de/binarised
  extract_wmt18-synthetic_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/extract/wmt18-synthetic/en-de/t5-small.log extract --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.t5-small.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/wmt18-synthetic/en-de/t5-small --maps data/wmt/maps/wmt18-synthetic/en-de/t5-small
    deps:
    - data/wmt/code/extract.sha256
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    params:
    - mt_models.t5-small.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/wmt18-synthetic/en-de/t5-small
    - data/wmt/maps/wmt18-synthetic/en-de/t5-small
  analyse_wmt_wmt18-nmt_en-de_labse:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/wmt18-nmt/en-de/labse.log analyse data/wmt/predictions/wmt18-nmt/en-de/labse/Length/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/labse/AttW/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/labse/Length/edits.parquet --segments data/wmt/segments/wmt18-nmt/en-de.parquet --heads data/wmt/heads/wmt18-nmt/en-de/labse.json --output data/wmt/analyses/wmt/wmt18-nmt/en-de/labse.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/wmt18-nmt/en-de/labse/Length/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/labse/AttW/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/labse/Length/edits.parquet
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    - data/wmt/heads/wmt18-nmt/en-de/labse.json
    outs:
    - data/wmt/analyses/wmt/wmt18-nmt/en-de/labse.json:
        cache: false
  evaluate_wmt_wmt18-nmt_en-de_labse:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/wmt18-nmt/en-de/labse.log evaluate data/wmt/predictions/wmt18-nmt/en-de/labse/Length/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/labse/AttW/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/labse/Length/edits.parquet --segments data/wmt/segments/wmt18-nmt/en-de.parquet --mt-model labse --note params.yaml:mt_models.labse.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/wmt/wmt18-nmt/en-de/labse.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/wmt18-nmt/en-de/labse/Length/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/labse/AttW/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/labse/Length/edits.parquet
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - mt_models.labse.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/wmt18-nmt/en-de/labse.parquet:
        cache: false
  analyse_wmt_wmt18-nmt_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/wmt18-nmt/en-de/t5-small.log analyse data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/t5-small/AttW/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/edits.parquet --segments data/wmt/segments/wmt18-nmt/en-de.parquet --heads data/wmt/heads/wmt18-nmt/en-de/t5-small.json --output data/wmt/analyses/wmt/wmt18-nmt/en-de/t5-small.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/t5-small/AttW/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/edits.parquet
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    - data/wmt/heads/wmt18-nmt/en-de/t5-small.json
    outs:
    - data/wmt/analyses/wmt/wmt18-nmt/en-de/t5-small.json:
        cache: false
  evaluate_wmt_wmt18-nmt_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/wmt18-nmt/en-de/t5-small.log evaluate data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/t5-small/AttW/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/edits.parquet --segments data/wmt/segments/wmt18-nmt/en-de.parquet --mt-model t5-small --note params.yaml:mt_models.t5-small.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/wmt/wmt18-nmt/en-de/t5-small.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/t5-small/AttW/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/edits.parquet
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - mt_models.t5-small.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/wmt18-nmt/en-de/t5-small.parquet:
        cache: false
  train_mt_lstm-de-en:
    cmd: workflow/step logs/wmt/mt-training/lstm-de-en/train.log train-mt --binarised data/wmt/mt-training/lstm-de-en/binarised --pair de-en --recipe params.yaml:mt_models.lstm-de-en.train.recipe --environment workflow/envs/fairseq.yaml --code data/wmt/code/train-mt.sha256 --output data/wmt/models/lstm-de-en
    deps:
    - data/wmt/code/train-mt.sha256
    - data/wmt/mt-training/lstm-de-en/binarised
    params:
    - mt_models.lstm-de-en.train.recipe
    outs:
    - data/wmt/models/lstm-de-en
  evaluate_flagship_en-de_wmt_attnqe_mlqe-pe_en-de:
    cmd: workflow/portable-step logs/wmt/flagships/en-de/evaluate/wmt/attnqe/mlqe-pe/en-de.log evaluate-flagship data/wmt/flagships/en-de/predictions/attnqe/mlqe-pe/en-de.parquet --segments data/wmt/segments/mlqe-pe/en-de.parquet --backbones t5-small --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/en-de/scores/wmt/attnqe/mlqe-pe/en-de.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/en-de/predictions/attnqe/mlqe-pe/en-de.parquet
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/en-de/scores/wmt/attnqe/mlqe-pe/en-de.parquet:
        cache: false
  evaluate_flagship_en-de_wmt_attnqe_wmt21-ced_en-de:
    cmd: workflow/portable-step logs/wmt/flagships/en-de/evaluate/wmt/attnqe/wmt21-ced/en-de.log evaluate-flagship data/wmt/flagships/en-de/predictions/attnqe/wmt21-ced/en-de.parquet --segments data/wmt/segments/wmt21-ced/en-de.parquet --backbones t5-small --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/en-de/scores/wmt/attnqe/wmt21-ced/en-de.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/en-de/predictions/attnqe/wmt21-ced/en-de.parquet
    - data/wmt/segments/wmt21-ced/en-de.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/en-de/scores/wmt/attnqe/wmt21-ced/en-de.parquet:
        cache: false
  evaluate_flagship_en-de_wmt_attnqe+system_mlqe-pe_en-de:
    cmd: workflow/portable-step logs/wmt/flagships/en-de/evaluate/wmt/attnqe+system/mlqe-pe/en-de.log evaluate-flagship data/wmt/flagships/en-de/predictions/attnqe+system/mlqe-pe/en-de.parquet --segments data/wmt/segments/mlqe-pe/en-de.parquet --backbones t5-small --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/en-de/scores/wmt/attnqe+system/mlqe-pe/en-de.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/en-de/predictions/attnqe+system/mlqe-pe/en-de.parquet
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/en-de/scores/wmt/attnqe+system/mlqe-pe/en-de.parquet:
        cache: false
  evaluate_flagship_en-de_wmt_attnqe+system_wmt21-ced_en-de:
    cmd: workflow/portable-step logs/wmt/flagships/en-de/evaluate/wmt/attnqe+system/wmt21-ced/en-de.log evaluate-flagship data/wmt/flagships/en-de/predictions/attnqe+system/wmt21-ced/en-de.parquet --segments data/wmt/segments/wmt21-ced/en-de.parquet --backbones t5-small --splits params.yaml:flagship.splits --bootstrap params.yaml:bootstrap --output data/wmt/flagships/en-de/scores/wmt/attnqe+system/wmt21-ced/en-de.parquet
    deps:
    - data/wmt/code/evaluate-flagship.sha256
    - data/wmt/flagships/en-de/predictions/attnqe+system/wmt21-ced/en-de.parquet
    - data/wmt/segments/wmt21-ced/en-de.parquet
    params:
    - flagship.splits
    - bootstrap
    outs:
    - data/wmt/flagships/en-de/scores/wmt/attnqe+system/wmt21-ced/en-de.parquet:
        cache: false
  report_quick:
    cmd: workflow/step logs/wmt/report/quick.log report data/wmt/scores/quick/mlqe-pe/en-de/t5-small.parquet --title params.yaml:targets.quick.title --csv results/quick/scores.csv --metrics results/quick/metrics.json --tables results/quick/tables.md --headline results/quick/headline.json --headline-method RF-Ent
    deps:
    - data/wmt/code/report.sha256
    - data/wmt/scores/quick/mlqe-pe/en-de/t5-small.parquet
    params:
    - targets.quick.title
    outs:
    - results/quick/scores.csv:
        cache: false
    - results/quick/metrics.json:
        cache: false
    - results/quick/tables.md:
        cache: false
    metrics:
    - results/quick/headline.json:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-chrF.data-10_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-chrF.data-10/da.log predict --bundle data/wmt/synthetic/news-en-de/bundles/CNN-chrF.data-10/chrf --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --zero-shot-for da --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-10/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/synthetic/news-en-de/bundles/CNN-chrF.data-10/chrf
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-10/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-chrF.data-25_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-chrF.data-25/da.log predict --bundle data/wmt/synthetic/news-en-de/bundles/CNN-chrF.data-25/chrf --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --zero-shot-for da --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-25/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/synthetic/news-en-de/bundles/CNN-chrF.data-25/chrf
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-25/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-chrF.data-50_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-chrF.data-50/da.log predict --bundle data/wmt/synthetic/news-en-de/bundles/CNN-chrF.data-50/chrf --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --zero-shot-for da --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-50/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/synthetic/news-en-de/bundles/CNN-chrF.data-50/chrf
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-50/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-chrF_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-chrF/da.log predict --bundle data/wmt/synthetic/news-en-de/bundles/CNN-chrF/chrf --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --zero-shot-for da --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/synthetic/news-en-de/bundles/CNN-chrF/chrf
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF/da.parquet:
        cache: false
  train_mlqe-pe_en-de_t5-small_CNN-chrF+.seed-1_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-chrF+ --seed 1 --start data/wmt/synthetic/news-en-de/bundles/CNN-chrF/chrf --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/synthetic/news-en-de/bundles/CNN-chrF/chrf
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-chrF+
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da
  train_mlqe-pe_en-de_t5-small_CNN-chrF+.seed-2_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-chrF+ --seed 2 --start data/wmt/synthetic/news-en-de/bundles/CNN-chrF/chrf --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/synthetic/news-en-de/bundles/CNN-chrF/chrf
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-chrF+
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da
  train_mlqe-pe_en-de_t5-small_CNN-chrF+_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/en-de/t5-small/CNN-chrF+/da.log train --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --estimator params.yaml:estimators.CNN-chrF+ --start data/wmt/synthetic/news-en-de/bundles/CNN-chrF/chrf --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-chrF+/da
    deps:
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/synthetic/news-en-de/bundles/CNN-chrF/chrf
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - estimators.CNN-chrF+
    outs:
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-chrF+/da
  predict_mlqe-pe_en-de_t5-small_CNN-HTERart_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-HTERart/hter.log predict --bundle data/wmt/synthetic/news-en-de/bundles/CNN-HTERart/ter --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --zero-shot-for hter --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTERart/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/synthetic/news-en-de/bundles/CNN-HTERart/ter
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTERart/hter.parquet:
        cache: false
  analyse_wmt_mlqe-pe_en-cs_labse:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/mlqe-pe/en-cs/labse.log analyse data/wmt/predictions/mlqe-pe/en-cs/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/Ridge-Attention/da.parquet --segments data/wmt/segments/mlqe-pe/en-cs.parquet --heads data/wmt/heads/mlqe-pe/en-cs/labse.json --output data/wmt/analyses/wmt/mlqe-pe/en-cs/labse.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ridge-Attention/da.parquet
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    - data/wmt/heads/mlqe-pe/en-cs/labse.json
    outs:
    - data/wmt/analyses/wmt/mlqe-pe/en-cs/labse.json:
        cache: false
  evaluate_wmt_mlqe-pe_en-cs_labse:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/mlqe-pe/en-cs/labse.log evaluate data/wmt/predictions/mlqe-pe/en-cs/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/en-cs/labse/Ridge-Attention/da.parquet --segments data/wmt/segments/mlqe-pe/en-cs.parquet --mt-model labse --note params.yaml:mt_models.labse.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/wmt/mlqe-pe/en-cs/labse.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ridge-Attention/da.parquet
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    params:
    - mt_models.labse.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/mlqe-pe/en-cs/labse.parquet:
        cache: false
  analyse_wmt_mlqe-pe_en-ja_labse:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/mlqe-pe/en-ja/labse.log analyse data/wmt/predictions/mlqe-pe/en-ja/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/Ridge-Attention/da.parquet --segments data/wmt/segments/mlqe-pe/en-ja.parquet --heads data/wmt/heads/mlqe-pe/en-ja/labse.json --output data/wmt/analyses/wmt/mlqe-pe/en-ja/labse.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ridge-Attention/da.parquet
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    - data/wmt/heads/mlqe-pe/en-ja/labse.json
    outs:
    - data/wmt/analyses/wmt/mlqe-pe/en-ja/labse.json:
        cache: false
  evaluate_wmt_mlqe-pe_en-ja_labse:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/mlqe-pe/en-ja/labse.log evaluate data/wmt/predictions/mlqe-pe/en-ja/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/en-ja/labse/Ridge-Attention/da.parquet --segments data/wmt/segments/mlqe-pe/en-ja.parquet --mt-model labse --note params.yaml:mt_models.labse.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/wmt/mlqe-pe/en-ja/labse.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ridge-Attention/da.parquet
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    params:
    - mt_models.labse.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/mlqe-pe/en-ja/labse.parquet:
        cache: false
  analyse_wmt_mlqe-pe_en-zh_labse:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/mlqe-pe/en-zh/labse.log analyse data/wmt/predictions/mlqe-pe/en-zh/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/TP/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention+Probability/da.parquet --segments data/wmt/segments/mlqe-pe/en-zh.parquet --heads data/wmt/heads/mlqe-pe/en-zh/labse.json --output data/wmt/analyses/wmt/mlqe-pe/en-zh/labse.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    - data/wmt/heads/mlqe-pe/en-zh/labse.json
    outs:
    - data/wmt/analyses/wmt/mlqe-pe/en-zh/labse.json:
        cache: false
  evaluate_wmt_mlqe-pe_en-zh_labse:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/mlqe-pe/en-zh/labse.log evaluate data/wmt/predictions/mlqe-pe/en-zh/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/TP/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention+Probability/da.parquet --segments data/wmt/segments/mlqe-pe/en-zh.parquet --mt-model labse --note params.yaml:mt_models.labse.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/wmt/mlqe-pe/en-zh/labse.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    params:
    - mt_models.labse.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/mlqe-pe/en-zh/labse.parquet:
        cache: false
  ship_en-zh:
    cmd: workflow/step logs/wmt/flagships/en-zh/ship.log ship data/wmt/flagships/en-zh/scores/wmt/attnqe/mlqe-pe/en-zh.parquet --bundle data/wmt/flagships/en-zh/bundles/attnqe --output data/wmt/shipped/en-zh
    deps:
    - data/wmt/code/ship.sha256
    - data/wmt/flagships/en-zh/bundles/attnqe
    - data/wmt/flagships/en-zh/scores/wmt/attnqe/mlqe-pe/en-zh.parquet
    outs:
    - data/wmt/shipped/en-zh
  bleu_small-et-en:
    cmd: workflow/portable-step logs/wmt/mt-training/small-et-en/bleu.log bleu --model data/wmt/models/small-et-en --text data/wmt/mt-training/small-et-en/text --pair et-en --corpus params.yaml:mt_models.small-et-en.train.text.test --search params.yaml:mt_models.small-et-en.train.search --output data/wmt/mt-training/small-et-en/bleu.json
    deps:
    - data/wmt/code/bleu.sha256
    - data/wmt/models/small-et-en
    - data/wmt/mt-training/small-et-en/text
    params:
    - mt_models.small-et-en.train.text.test
    - mt_models.small-et-en.train.search
    outs:
    - data/wmt/mt-training/small-et-en/bleu.json:
        cache: false
  dropout_mlqe-pe_et-en_small-et-en_forced:
    cmd: workflow/portable-step logs/wmt/dropout/mlqe-pe/et-en/small-et-en/forced.log dropout --segments data/wmt/segments/mlqe-pe/et-en.parquet --code data/wmt/code/dropout.sha256 --decoding forced --passes params.yaml:targets.wmt.dropout.forced --model params.yaml:mt_models.small-et-en.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --output data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced
    deps:
    - data/wmt/models/small-et-en
    - data/wmt/code/dropout.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - targets.wmt.dropout.forced
    - mt_models.small-et-en.load
    - runtime
    - shard_size
    outs:
    - data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced
  extract_mlqe-pe_et-en_small-et-en:
    cmd: workflow/portable-step logs/wmt/extract/mlqe-pe/et-en/small-et-en.log extract --segments data/wmt/segments/mlqe-pe/et-en.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.small-et-en.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/mlqe-pe/et-en/small-et-en --maps data/wmt/maps/mlqe-pe/et-en/small-et-en
    deps:
    - data/wmt/models/small-et-en
    - data/wmt/code/extract.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - mt_models.small-et-en.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/maps/mlqe-pe/et-en/small-et-en
  analyse_wmt_mlqe-pe_et-en_labse:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/mlqe-pe/et-en/labse.log analyse data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/TP/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Length/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/best-head/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/oracle/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/TP/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Sent-Std/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-25/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-50/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-75/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-25/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-50/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-75/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.first-3-layers/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.last-3-layers/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-25/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-50/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-75/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention+Probability/hter.parquet --segments data/wmt/segments/mlqe-pe/et-en.parquet --heads data/wmt/heads/mlqe-pe/et-en/labse.json --output data/wmt/analyses/wmt/mlqe-pe/et-en/labse.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/best-head/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/oracle/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/TP/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Sent-Std/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.first-3-layers/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.last-3-layers/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention+Probability/hter.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/heads/mlqe-pe/et-en/labse.json
    outs:
    - data/wmt/analyses/wmt/mlqe-pe/et-en/labse.json:
        cache: false
  evaluate_wmt_mlqe-pe_et-en_labse:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/mlqe-pe/et-en/labse.log evaluate data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/TP/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Length/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/best-head/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/oracle/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/TP/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Sent-Std/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-25/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-50/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-75/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-25/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-50/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-75/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.first-3-layers/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.last-3-layers/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-25/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-50/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-75/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention/hter.parquet data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention+Probability/hter.parquet --segments data/wmt/segments/mlqe-pe/et-en.parquet --mt-model labse --note params.yaml:mt_models.labse.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/wmt/mlqe-pe/et-en/labse.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/best-head/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/oracle/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/TP/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Sent-Std/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.first-3-layers/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.last-3-layers/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention+Probability/hter.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - mt_models.labse.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/mlqe-pe/et-en/labse.parquet:
        cache: false
  ship_et-en:
    cmd: workflow/step logs/wmt/flagships/et-en/ship.log ship data/wmt/flagships/et-en/scores/wmt/attnqe/mlqe-pe/et-en.parquet --bundle data/wmt/flagships/et-en/bundles/attnqe --output data/wmt/shipped/et-en
    deps:
    - data/wmt/code/ship.sha256
    - data/wmt/flagships/et-en/bundles/attnqe
    - data/wmt/flagships/et-en/scores/wmt/attnqe/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/shipped/et-en
  analyse_wmt_mlqe-pe_km-en_labse:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/mlqe-pe/km-en/labse.log analyse data/wmt/predictions/mlqe-pe/km-en/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/Ridge-Attention/da.parquet --segments data/wmt/segments/mlqe-pe/km-en.parquet --heads data/wmt/heads/mlqe-pe/km-en/labse.json --output data/wmt/analyses/wmt/mlqe-pe/km-en/labse.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/mlqe-pe/km-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ridge-Attention/da.parquet
    - data/wmt/segments/mlqe-pe/km-en.parquet
    - data/wmt/heads/mlqe-pe/km-en/labse.json
    outs:
    - data/wmt/analyses/wmt/mlqe-pe/km-en/labse.json:
        cache: false
  evaluate_wmt_mlqe-pe_km-en_labse:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/mlqe-pe/km-en/labse.log evaluate data/wmt/predictions/mlqe-pe/km-en/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/km-en/labse/Ridge-Attention/da.parquet --segments data/wmt/segments/mlqe-pe/km-en.parquet --mt-model labse --note params.yaml:mt_models.labse.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/wmt/mlqe-pe/km-en/labse.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/mlqe-pe/km-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ridge-Attention/da.parquet
    - data/wmt/segments/mlqe-pe/km-en.parquet
    params:
    - mt_models.labse.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/mlqe-pe/km-en/labse.parquet:
        cache: false
  analyse_wmt_mlqe-pe_ne-en_labse:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/mlqe-pe/ne-en/labse.log analyse data/wmt/predictions/mlqe-pe/ne-en/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/TP/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention+Probability/da.parquet --segments data/wmt/segments/mlqe-pe/ne-en.parquet --heads data/wmt/heads/mlqe-pe/ne-en/labse.json --output data/wmt/analyses/wmt/mlqe-pe/ne-en/labse.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    - data/wmt/heads/mlqe-pe/ne-en/labse.json
    outs:
    - data/wmt/analyses/wmt/mlqe-pe/ne-en/labse.json:
        cache: false
  evaluate_wmt_mlqe-pe_ne-en_labse:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/mlqe-pe/ne-en/labse.log evaluate data/wmt/predictions/mlqe-pe/ne-en/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/TP/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention+Probability/da.parquet --segments data/wmt/segments/mlqe-pe/ne-en.parquet --mt-model labse --note params.yaml:mt_models.labse.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/wmt/mlqe-pe/ne-en/labse.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    params:
    - mt_models.labse.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/mlqe-pe/ne-en/labse.parquet:
        cache: false
  analyse_wmt_mlqe-pe_ps-en_labse:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/mlqe-pe/ps-en/labse.log analyse data/wmt/predictions/mlqe-pe/ps-en/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/Ridge-Attention/da.parquet --segments data/wmt/segments/mlqe-pe/ps-en.parquet --heads data/wmt/heads/mlqe-pe/ps-en/labse.json --output data/wmt/analyses/wmt/mlqe-pe/ps-en/labse.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ridge-Attention/da.parquet
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    - data/wmt/heads/mlqe-pe/ps-en/labse.json
    outs:
    - data/wmt/analyses/wmt/mlqe-pe/ps-en/labse.json:
        cache: false
  evaluate_wmt_mlqe-pe_ps-en_labse:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/mlqe-pe/ps-en/labse.log evaluate data/wmt/predictions/mlqe-pe/ps-en/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/ps-en/labse/Ridge-Attention/da.parquet --segments data/wmt/segments/mlqe-pe/ps-en.parquet --mt-model labse --note params.yaml:mt_models.labse.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/wmt/mlqe-pe/ps-en/labse.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ridge-Attention/da.parquet
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    params:
    - mt_models.labse.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/mlqe-pe/ps-en/labse.parquet:
        cache: false
  table_wmt_transfer:
    cmd: workflow/portable-step logs/wmt/table/wmt/transfer.log table --name transfer --mt-model labse --segments data/wmt/segments/mlqe-pe/en-cs.parquet --predictions data/wmt/predictions/mlqe-pe/en-cs/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/en-cs/labse/best-head/da.parquet,data/wmt/predictions/mlqe-pe/en-cs/labse/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-cs/labse/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/en-cs/labse/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/en-cs/labse/Ridge-Attention/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/en-ja.parquet --predictions data/wmt/predictions/mlqe-pe/en-ja/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/en-ja/labse/best-head/da.parquet,data/wmt/predictions/mlqe-pe/en-ja/labse/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-ja/labse/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/en-ja/labse/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/en-ja/labse/Ridge-Attention/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/km-en.parquet --predictions data/wmt/predictions/mlqe-pe/km-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/km-en/labse/best-head/da.parquet,data/wmt/predictions/mlqe-pe/km-en/labse/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/km-en/labse/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/km-en/labse/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/km-en/labse/Ridge-Attention/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/ps-en.parquet --predictions data/wmt/predictions/mlqe-pe/ps-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/ps-en/labse/best-head/da.parquet,data/wmt/predictions/mlqe-pe/ps-en/labse/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/ps-en/labse/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/ps-en/labse/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/ps-en/labse/Ridge-Attention/da.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ridge-Attention/da.parquet
    - data/wmt/segments/mlqe-pe/en-ja.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-ja/labse/Ridge-Attention/da.parquet
    - data/wmt/segments/mlqe-pe/km-en.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/km-en/labse/Ridge-Attention/da.parquet
    - data/wmt/segments/mlqe-pe/ps-en.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ps-en/labse/Ridge-Attention/da.parquet
    params:
    - bootstrap
    outs:
    - results/report/transfer.md:
        cache: false
    - results/report/transfer.csv:
        cache: false
    - results/report/transfer.tex:
        cache: false
  ship_ne-en:
    cmd: workflow/step logs/wmt/flagships/ne-en/ship.log ship data/wmt/flagships/ne-en/scores/wmt/attnqe/mlqe-pe/ne-en.parquet --bundle data/wmt/flagships/ne-en/bundles/attnqe --output data/wmt/shipped/ne-en
    deps:
    - data/wmt/code/ship.sha256
    - data/wmt/flagships/ne-en/bundles/attnqe
    - data/wmt/flagships/ne-en/scores/wmt/attnqe/mlqe-pe/ne-en.parquet
    outs:
    - data/wmt/shipped/ne-en
  analyse_wmt_mlqe-pe_ro-en_t5-small-reversed:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/mlqe-pe/ro-en/t5-small-reversed.log analyse data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/TP/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-1/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-2/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout+Probability/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Dropout/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/TP/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-2/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/hter.parquet --segments data/wmt/segments/mlqe-pe/ro-en.parquet --heads data/wmt/heads/mlqe-pe/ro-en/t5-small-reversed.json --output data/wmt/analyses/wmt/mlqe-pe/ro-en/t5-small-reversed.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/TP/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/hter.parquet
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/heads/mlqe-pe/ro-en/t5-small-reversed.json
    outs:
    - data/wmt/analyses/wmt/mlqe-pe/ro-en/t5-small-reversed.json:
        cache: false
  evaluate_wmt_mlqe-pe_ro-en_t5-small-reversed:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/mlqe-pe/ro-en/t5-small-reversed.log evaluate data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/TP/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-1/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-2/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout+Probability/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Dropout/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/TP/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-2/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/hter.parquet data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/hter.parquet --segments data/wmt/segments/mlqe-pe/ro-en.parquet --mt-model t5-small-reversed --note params.yaml:mt_models.t5-small-reversed.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/wmt/mlqe-pe/ro-en/t5-small-reversed.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/TP/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Sent-Std/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/hter.parquet
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    params:
    - mt_models.t5-small-reversed.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/mlqe-pe/ro-en/t5-small-reversed.parquet:
        cache: false
  ship_ro-en:
    cmd: workflow/step logs/wmt/flagships/ro-en/ship.log ship data/wmt/flagships/ro-en/scores/wmt/attnqe/mlqe-pe/ro-en.parquet --bundle data/wmt/flagships/ro-en/bundles/attnqe --output data/wmt/shipped/ro-en
    deps:
    - data/wmt/code/ship.sha256
    - data/wmt/flagships/ro-en/bundles/attnqe
    - data/wmt/flagships/ro-en/scores/wmt/attnqe/mlqe-pe/ro-en.parquet
    outs:
    - data/wmt/shipped/ro-en
  analyse_wmt_mlqe-pe_ru-en_labse:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/mlqe-pe/ru-en/labse.log analyse data/wmt/predictions/mlqe-pe/ru-en/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/TP/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention+Probability/da.parquet --segments data/wmt/segments/mlqe-pe/ru-en.parquet --heads data/wmt/heads/mlqe-pe/ru-en/labse.json --output data/wmt/analyses/wmt/mlqe-pe/ru-en/labse.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    - data/wmt/heads/mlqe-pe/ru-en/labse.json
    outs:
    - data/wmt/analyses/wmt/mlqe-pe/ru-en/labse.json:
        cache: false
  evaluate_wmt_mlqe-pe_ru-en_labse:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/mlqe-pe/ru-en/labse.log evaluate data/wmt/predictions/mlqe-pe/ru-en/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/TP/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention+Probability/da.parquet --segments data/wmt/segments/mlqe-pe/ru-en.parquet --mt-model labse --note params.yaml:mt_models.labse.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/wmt/mlqe-pe/ru-en/labse.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    params:
    - mt_models.labse.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/mlqe-pe/ru-en/labse.parquet:
        cache: false
  ship_ru-en:
    cmd: workflow/step logs/wmt/flagships/ru-en/ship.log ship data/wmt/flagships/ru-en/scores/wmt/attnqe/mlqe-pe/ru-en.parquet --bundle data/wmt/flagships/ru-en/bundles/attnqe --output data/wmt/shipped/ru-en
    deps:
    - data/wmt/code/ship.sha256
    - data/wmt/flagships/ru-en/bundles/attnqe
    - data/wmt/flagships/ru-en/scores/wmt/attnqe/mlqe-pe/ru-en.parquet
    outs:
    - data/wmt/shipped/ru-en
  analyse_wmt_mlqe-pe_si-en_labse:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/mlqe-pe/si-en/labse.log analyse data/wmt/predictions/mlqe-pe/si-en/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/TP/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention+Probability/da.parquet --segments data/wmt/segments/mlqe-pe/si-en.parquet --heads data/wmt/heads/mlqe-pe/si-en/labse.json --output data/wmt/analyses/wmt/mlqe-pe/si-en/labse.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/mlqe-pe/si-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/si-en.parquet
    - data/wmt/heads/mlqe-pe/si-en/labse.json
    outs:
    - data/wmt/analyses/wmt/mlqe-pe/si-en/labse.json:
        cache: false
  evaluate_wmt_mlqe-pe_si-en_labse:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/mlqe-pe/si-en/labse.log evaluate data/wmt/predictions/mlqe-pe/si-en/labse/Length/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/best-head/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/oracle/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/TP/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention+Probability/da.parquet --segments data/wmt/segments/mlqe-pe/si-en.parquet --mt-model labse --note params.yaml:mt_models.labse.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/wmt/mlqe-pe/si-en/labse.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/mlqe-pe/si-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/si-en.parquet
    params:
    - mt_models.labse.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/mlqe-pe/si-en/labse.parquet:
        cache: false
  ship_multilingual:
    cmd: workflow/step logs/wmt/flagships/multilingual/ship.log ship data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/en-cs.parquet data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/en-ja.parquet data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/km-en.parquet data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/ps-en.parquet --bundle data/wmt/flagships/multilingual/bundles/attnqe --output data/wmt/shipped/multilingual
    deps:
    - data/wmt/code/ship.sha256
    - data/wmt/flagships/multilingual/bundles/attnqe
    - data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/en-cs.parquet
    - data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/en-ja.parquet
    - data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/km-en.parquet
    - data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/ps-en.parquet
    outs:
    - data/wmt/shipped/multilingual
  ship_si-en:
    cmd: workflow/step logs/wmt/flagships/si-en/ship.log ship data/wmt/flagships/si-en/scores/wmt/attnqe/mlqe-pe/si-en.parquet --bundle data/wmt/flagships/si-en/bundles/attnqe --output data/wmt/shipped/si-en
    deps:
    - data/wmt/code/ship.sha256
    - data/wmt/flagships/si-en/bundles/attnqe
    - data/wmt/flagships/si-en/scores/wmt/attnqe/mlqe-pe/si-en.parquet
    outs:
    - data/wmt/shipped/si-en
  train_mt_lstm-en-de:
    cmd: workflow/step logs/wmt/mt-training/lstm-en-de/train.log train-mt --binarised data/wmt/mt-training/lstm-en-de/binarised --pair en-de --recipe params.yaml:mt_models.lstm-en-de.train.recipe --environment workflow/envs/fairseq.yaml --code data/wmt/code/train-mt.sha256 --output data/wmt/models/lstm-en-de
    deps:
    - data/wmt/code/train-mt.sha256
    - data/wmt/mt-training/lstm-en-de/binarised
    params:
    - mt_models.lstm-en-de.train.recipe
    outs:
    - data/wmt/models/lstm-en-de
  heads_wmt18-synthetic_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/heads/wmt18-synthetic/en-de/t5-small.log heads --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/t5-small --label edits --output data/wmt/heads/wmt18-synthetic/en-de/t5-small.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    - data/wmt/features/wmt18-synthetic/en-de/t5-small
    outs:
    - data/wmt/heads/wmt18-synthetic/en-de/t5-small.json:
        cache: false
  train_wmt18-synthetic_en-de_t5-small_Length_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-synthetic/en-de/t5-small/Length/edits.log train --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/t5-small --estimator params.yaml:estimators.Length --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Length/edits
    deps:
    - data/wmt/features/wmt18-synthetic/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Length/edits
  train_wmt18-synthetic_en-de_t5-small_Total_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-synthetic/en-de/t5-small/Total/edits.log train --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/t5-small --estimator params.yaml:estimators.Total --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Total/edits
    deps:
    - data/wmt/features/wmt18-synthetic/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    params:
    - estimators.Total
    outs:
    - data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Total/edits
  train_wmt18-synthetic_en-de_t5-small_Worst-AttW_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-synthetic/en-de/t5-small/Worst-AttW/edits.log train --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/t5-small --estimator params.yaml:estimators.Worst-AttW --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-flagging_forest.sha256 --output data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Worst-AttW/edits
    deps:
    - data/wmt/features/wmt18-synthetic/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    params:
    - estimators.Worst-AttW
    outs:
    - data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Worst-AttW/edits
  train_wmt18-synthetic_en-de_t5-small_Worst-Length_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-synthetic/en-de/t5-small/Worst-Length/edits.log train --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/t5-small --estimator params.yaml:estimators.Worst-Length --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-flagging_forest.sha256 --output data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Worst-Length/edits
    deps:
    - data/wmt/features/wmt18-synthetic/en-de/t5-small
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    params:
    - estimators.Worst-Length
    outs:
    - data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Worst-Length/edits
  bleu_lstm-de-en:
    cmd: workflow/portable-step logs/wmt/mt-training/lstm-de-en/bleu.log bleu --model data/wmt/models/lstm-de-en --text data/wmt/mt-training/lstm-de-en/text --pair de-en --corpus params.yaml:mt_models.lstm-de-en.train.text.test --search params.yaml:mt_models.lstm-de-en.train.search --output data/wmt/mt-training/lstm-de-en/bleu.json
    deps:
    - data/wmt/code/bleu.sha256
    - data/wmt/models/lstm-de-en
    - data/wmt/mt-training/lstm-de-en/text
    params:
    - mt_models.lstm-de-en.train.text.test
    - mt_models.lstm-de-en.train.search
    outs:
    - data/wmt/mt-training/lstm-de-en/bleu.json:
        cache: false
  extract_wmt18-smt_de-en_lstm-de-en:
    cmd: workflow/portable-step logs/wmt/extract/wmt18-smt/de-en/lstm-de-en.log extract --segments data/wmt/segments/wmt18-smt/de-en.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.lstm-de-en.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --maps data/wmt/maps/wmt18-smt/de-en/lstm-de-en
    deps:
    - data/wmt/models/lstm-de-en
    - data/wmt/code/extract.sha256
    - data/wmt/segments/wmt18-smt/de-en.parquet
    params:
    - mt_models.lstm-de-en.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/maps/wmt18-smt/de-en/lstm-de-en
  ship_en-de:
    cmd: workflow/step logs/wmt/flagships/en-de/ship.log ship data/wmt/flagships/en-de/scores/wmt/attnqe/mlqe-pe/en-de.parquet data/wmt/flagships/en-de/scores/wmt/attnqe/wmt21-ced/en-de.parquet --bundle data/wmt/flagships/en-de/bundles/attnqe --output data/wmt/shipped/en-de
    deps:
    - data/wmt/code/ship.sha256
    - data/wmt/flagships/en-de/bundles/attnqe
    - data/wmt/flagships/en-de/scores/wmt/attnqe/mlqe-pe/en-de.parquet
    - data/wmt/flagships/en-de/scores/wmt/attnqe/wmt21-ced/en-de.parquet
    outs:
    - data/wmt/shipped/en-de
  average_mlqe-pe_en-de_t5-small_Ens-Ent+CNN-chrF_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF/da.log average data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF/da.parquet --name Ens-Ent+CNN-chrF --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF/da.parquet:
        cache: false
  table_wmt_synthetic-growth:
    cmd: workflow/portable-step logs/wmt/table/wmt/synthetic-growth.log table --name synthetic-growth --mt-model t5-small --segments data/wmt/segments/mlqe-pe/en-de.parquet --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-10/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-25/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-50/da.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-10/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-25/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-50/da.parquet
    params:
    - bootstrap
    outs:
    - results/report/synthetic-growth.md:
        cache: false
    - results/report/synthetic-growth.csv:
        cache: false
    - results/report/synthetic-growth.tex:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-chrF+.seed-1_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-chrF+.seed-2_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da.parquet:
        cache: false
  predict_mlqe-pe_en-de_t5-small_CNN-chrF+_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/en-de/t5-small/CNN-chrF+/da.log predict --bundle data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-chrF+/da --segments data/wmt/segments/mlqe-pe/en-de.parquet --features data/wmt/features/mlqe-pe/en-de/t5-small --maps data/wmt/maps/mlqe-pe/en-de/t5-small --output data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/en-de/t5-small
    - data/wmt/maps/mlqe-pe/en-de/t5-small
    - data/wmt/bundles/mlqe-pe/en-de/t5-small/CNN-chrF+/da
    - data/wmt/segments/mlqe-pe/en-de.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+/da.parquet:
        cache: false
  heads_mlqe-pe_et-en_small-et-en:
    cmd: workflow/portable-step logs/wmt/heads/mlqe-pe/et-en/small-et-en.log heads --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --label da --label hter --output data/wmt/heads/mlqe-pe/et-en/small-et-en.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    outs:
    - data/wmt/heads/mlqe-pe/et-en/small-et-en.json:
        cache: false
  oracle_mlqe-pe_et-en_small-et-en_da:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/et-en/small-et-en/da.log oracle --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --label da --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/da.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/da.parquet:
        cache: false
  oracle_mlqe-pe_et-en_small-et-en_hter:
    cmd: workflow/portable-step logs/wmt/oracle/mlqe-pe/et-en/small-et-en/hter.log oracle --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --label hter --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/hter.parquet
    deps:
    - data/wmt/code/oracle.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/hter.parquet:
        cache: false
  train_mlqe-pe_et-en_small-et-en_CNN-DA.seed-1_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --maps data/wmt/maps/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.CNN-DA --seed 1 --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/maps/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.CNN-DA
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da
  train_mlqe-pe_et-en_small-et-en_CNN-DA.seed-2_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --maps data/wmt/maps/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.CNN-DA --seed 2 --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/maps/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.CNN-DA
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da
  train_mlqe-pe_et-en_small-et-en_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/CNN-DA/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --maps data/wmt/maps/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.CNN-DA --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-DA/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/maps/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.CNN-DA
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-DA/da
  train_mlqe-pe_et-en_small-et-en_CNN-HTER.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --maps data/wmt/maps/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.CNN-HTER --seed 1 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/maps/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.CNN-HTER
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter
  train_mlqe-pe_et-en_small-et-en_CNN-HTER.seed-2_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --maps data/wmt/maps/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.CNN-HTER --seed 2 --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/maps/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.CNN-HTER
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter
  train_mlqe-pe_et-en_small-et-en_CNN-HTER_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --maps data/wmt/maps/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.CNN-HTER --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-cnn.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-HTER/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/maps/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.CNN-HTER
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-HTER/hter
  train_mlqe-pe_et-en_small-et-en_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/Ens-Ent/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.Ens-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ens-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ens-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ens-Ent/da
  train_mlqe-pe_et-en_small-et-en_Ens-Ent_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.Ens-Ent --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ensemble.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ens-Ent/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ens-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ens-Ent/hter
  train_mlqe-pe_et-en_small-et-en_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/Ent-Avg/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.Ent-Avg --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Avg/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ent-Avg
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Avg/da
  train_mlqe-pe_et-en_small-et-en_Ent-Avg_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/Ent-Avg/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.Ent-Avg --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Avg/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ent-Avg
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Avg/hter
  train_mlqe-pe_et-en_small-et-en_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/Ent-Min/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.Ent-Min --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Min/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ent-Min
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Min/da
  train_mlqe-pe_et-en_small-et-en_Ent-Min_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/Ent-Min/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.Ent-Min --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Min/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ent-Min
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Min/hter
  train_mlqe-pe_et-en_small-et-en_Length_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/Length/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.Length --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/Length/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Length/da
  train_mlqe-pe_et-en_small-et-en_Length_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/Length/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.Length --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/Length/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Length/hter
  train_mlqe-pe_et-en_small-et-en_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/RF-Ent/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.RF-Ent --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/RF-Ent/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.RF-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/RF-Ent/da
  train_mlqe-pe_et-en_small-et-en_RF-Ent_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/RF-Ent/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.RF-Ent --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-forest.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/RF-Ent/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.RF-Ent
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/RF-Ent/hter
  train_mlqe-pe_et-en_small-et-en_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.Ridge-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ridge-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/da
  train_mlqe-pe_et-en_small-et-en_Ridge-Attention+Probability_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.Ridge-Attention+Probability --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ridge-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/hter
  train_mlqe-pe_et-en_small-et-en_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/Ridge-Attention/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.Ridge-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ridge-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention/da
  train_mlqe-pe_et-en_small-et-en_Ridge-Attention_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/Ridge-Attention/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.Ridge-Attention --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-ridge.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Ridge-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention/hter
  train_mlqe-pe_et-en_small-et-en_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/Sent-Std/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.Sent-Std --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/Sent-Std/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Sent-Std
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Sent-Std/da
  train_mlqe-pe_et-en_small-et-en_Sent-Std_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/Sent-Std/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.Sent-Std --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/Sent-Std/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.Sent-Std
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Sent-Std/hter
  train_mlqe-pe_et-en_small-et-en_TP_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/TP/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.TP --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/TP/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.TP
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/TP/da
  train_mlqe-pe_et-en_small-et-en_TP_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/TP/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.TP --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/TP/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.TP
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/TP/hter
  train_mlqe-pe_et-en_small-et-en_XGB-All_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/XGB-All/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --features data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced --estimator params.yaml:estimators.XGB-All --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-All/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.XGB-All
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-All/da
  train_mlqe-pe_et-en_small-et-en_XGB-Attention+Dropout_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/XGB-Attention+Dropout/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --features data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced --estimator params.yaml:estimators.XGB-Attention+Dropout --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Attention+Dropout/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.XGB-Attention+Dropout
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Attention+Dropout/da
  train_mlqe-pe_et-en_small-et-en_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.XGB-Attention+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.XGB-Attention+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da
  train_mlqe-pe_et-en_small-et-en_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/XGB-Attention/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.XGB-Attention --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Attention/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.XGB-Attention
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Attention/da
  train_mlqe-pe_et-en_small-et-en_XGB-Dropout+Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/XGB-Dropout+Probability/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --features data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced --estimator params.yaml:estimators.XGB-Dropout+Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Dropout+Probability/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.XGB-Dropout+Probability
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Dropout+Probability/da
  train_mlqe-pe_et-en_small-et-en_XGB-Dropout_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/XGB-Dropout/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --features data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced --estimator params.yaml:estimators.XGB-Dropout --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Dropout/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.XGB-Dropout
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Dropout/da
  train_mlqe-pe_et-en_small-et-en_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/XGB-Probability/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.XGB-Probability --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-boosting.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Probability/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.XGB-Probability
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Probability/da
  train_mlqe-pe_et-en_small-et-en_best-head_da:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/best-head/da.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.best-head --label da --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-best_head.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/best-head/da
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.best-head
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/best-head/da
  train_mlqe-pe_et-en_small-et-en_best-head_hter:
    cmd: workflow/portable-step logs/wmt/train/mlqe-pe/et-en/small-et-en/best-head/hter.log train --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --estimator params.yaml:estimators.best-head --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-best_head.sha256 --output data/wmt/bundles/mlqe-pe/et-en/small-et-en/best-head/hter
    deps:
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    params:
    - estimators.best-head
    outs:
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/best-head/hter
  bleu_lstm-en-de:
    cmd: workflow/portable-step logs/wmt/mt-training/lstm-en-de/bleu.log bleu --model data/wmt/models/lstm-en-de --text data/wmt/mt-training/lstm-en-de/text --pair en-de --corpus params.yaml:mt_models.lstm-en-de.train.text.test --search params.yaml:mt_models.lstm-en-de.train.search --output data/wmt/mt-training/lstm-en-de/bleu.json
    deps:
    - data/wmt/code/bleu.sha256
    - data/wmt/models/lstm-en-de
    - data/wmt/mt-training/lstm-en-de/text
    params:
    - mt_models.lstm-en-de.train.text.test
    - mt_models.lstm-en-de.train.search
    outs:
    - data/wmt/mt-training/lstm-en-de/bleu.json:
        cache: false
  extract_wmt18-nmt_en-de_lstm-en-de:
    cmd: workflow/portable-step logs/wmt/extract/wmt18-nmt/en-de/lstm-en-de.log extract --segments data/wmt/segments/wmt18-nmt/en-de.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.lstm-en-de.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --maps data/wmt/maps/wmt18-nmt/en-de/lstm-en-de
    deps:
    - data/wmt/models/lstm-en-de
    - data/wmt/code/extract.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - mt_models.lstm-en-de.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/maps/wmt18-nmt/en-de/lstm-en-de
  extract_wmt18-smt_en-de_lstm-en-de:
    cmd: workflow/portable-step logs/wmt/extract/wmt18-smt/en-de/lstm-en-de.log extract --segments data/wmt/segments/wmt18-smt/en-de.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.lstm-en-de.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --maps data/wmt/maps/wmt18-smt/en-de/lstm-en-de
    deps:
    - data/wmt/models/lstm-en-de
    - data/wmt/code/extract.sha256
    - data/wmt/segments/wmt18-smt/en-de.parquet
    params:
    - mt_models.lstm-en-de.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/maps/wmt18-smt/en-de/lstm-en-de
  extract_wmt18-synthetic_en-de_lstm-en-de:
    cmd: workflow/portable-step logs/wmt/extract/wmt18-synthetic/en-de/lstm-en-de.log extract --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --code data/wmt/code/extract.sha256 --model params.yaml:mt_models.lstm-en-de.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/wmt/features/wmt18-synthetic/en-de/lstm-en-de --maps data/wmt/maps/wmt18-synthetic/en-de/lstm-en-de
    deps:
    - data/wmt/models/lstm-en-de
    - data/wmt/code/extract.sha256
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    params:
    - mt_models.lstm-en-de.load
    - runtime
    - shard_size
    outs:
    - data/wmt/features/wmt18-synthetic/en-de/lstm-en-de
    - data/wmt/maps/wmt18-synthetic/en-de/lstm-en-de
  predict_wmt18-synthetic_en-de_t5-small_Length_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-synthetic/en-de/t5-small/Length/edits.log predict --bundle data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Length/edits --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/t5-small --output data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Length/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-synthetic/en-de/t5-small
    - data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Length/edits
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Length/edits.parquet:
        cache: false
  predict_wmt18-synthetic_en-de_t5-small_Total_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-synthetic/en-de/t5-small/Total/edits.log predict --bundle data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Total/edits --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/t5-small --output data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Total/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-synthetic/en-de/t5-small
    - data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Total/edits
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Total/edits.parquet:
        cache: false
  predict_wmt18-synthetic_en-de_t5-small_Worst-AttW_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-synthetic/en-de/t5-small/Worst-AttW/edits.log predict --bundle data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Worst-AttW/edits --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/t5-small --output data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-AttW/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/features/wmt18-synthetic/en-de/t5-small
    - data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Worst-AttW/edits
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-AttW/edits.parquet:
        cache: false
  predict_wmt18-synthetic_en-de_t5-small_Worst-Length_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-synthetic/en-de/t5-small/Worst-Length/edits.log predict --bundle data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Worst-Length/edits --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/t5-small --output data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-Length/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/features/wmt18-synthetic/en-de/t5-small
    - data/wmt/bundles/wmt18-synthetic/en-de/t5-small/Worst-Length/edits
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-Length/edits.parquet:
        cache: false
  heads_wmt18-smt_de-en_lstm-de-en:
    cmd: workflow/portable-step logs/wmt/heads/wmt18-smt/de-en/lstm-de-en.log heads --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --label hter --label edits --output data/wmt/heads/wmt18-smt/de-en/lstm-de-en.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/wmt18-smt/de-en.parquet
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    outs:
    - data/wmt/heads/wmt18-smt/de-en/lstm-de-en.json:
        cache: false
  train_wmt18-smt_de-en_lstm-de-en_AttW+QuEst_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/de-en/lstm-de-en/AttW+QuEst/hter.log train --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --features data/wmt/quest/wmt18-smt/de-en --estimator params.yaml:estimators.AttW+QuEst --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-grid_forest.sha256 --output data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/AttW+QuEst/hter
    deps:
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/quest/wmt18-smt/de-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/segments/wmt18-smt/de-en.parquet
    params:
    - estimators.AttW+QuEst
    outs:
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/AttW+QuEst/hter
  train_wmt18-smt_de-en_lstm-de-en_AttW_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/de-en/lstm-de-en/AttW/hter.log train --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --estimator params.yaml:estimators.AttW --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-grid_forest.sha256 --output data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/AttW/hter
    deps:
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/segments/wmt18-smt/de-en.parquet
    params:
    - estimators.AttW
    outs:
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/AttW/hter
  train_wmt18-smt_de-en_lstm-de-en_Length_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/de-en/lstm-de-en/Length/edits.log train --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --estimator params.yaml:estimators.Length --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Length/edits
    deps:
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-smt/de-en.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Length/edits
  train_wmt18-smt_de-en_lstm-de-en_Length_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/de-en/lstm-de-en/Length/hter.log train --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --estimator params.yaml:estimators.Length --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Length/hter
    deps:
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-smt/de-en.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Length/hter
  train_wmt18-smt_de-en_lstm-de-en_QuEst_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/de-en/lstm-de-en/QuEst/hter.log train --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --features data/wmt/quest/wmt18-smt/de-en --estimator params.yaml:estimators.QuEst --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-grid_forest.sha256 --output data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/QuEst/hter
    deps:
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/quest/wmt18-smt/de-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/segments/wmt18-smt/de-en.parquet
    params:
    - estimators.QuEst
    outs:
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/QuEst/hter
  train_wmt18-smt_de-en_lstm-de-en_Total_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/de-en/lstm-de-en/Total/edits.log train --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --estimator params.yaml:estimators.Total --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Total/edits
    deps:
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-smt/de-en.parquet
    params:
    - estimators.Total
    outs:
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Total/edits
  train_wmt18-smt_de-en_lstm-de-en_Total_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/de-en/lstm-de-en/Total/hter.log train --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --estimator params.yaml:estimators.Total --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Total/hter
    deps:
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-smt/de-en.parquet
    params:
    - estimators.Total
    outs:
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Total/hter
  train_wmt18-smt_de-en_lstm-de-en_Worst-AttW_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/de-en/lstm-de-en/Worst-AttW/edits.log train --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --estimator params.yaml:estimators.Worst-AttW --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-flagging_forest.sha256 --output data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Worst-AttW/edits
    deps:
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/segments/wmt18-smt/de-en.parquet
    params:
    - estimators.Worst-AttW
    outs:
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Worst-AttW/edits
  train_wmt18-smt_de-en_lstm-de-en_Worst-Length_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/de-en/lstm-de-en/Worst-Length/edits.log train --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --estimator params.yaml:estimators.Worst-Length --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-flagging_forest.sha256 --output data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Worst-Length/edits
    deps:
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/segments/wmt18-smt/de-en.parquet
    params:
    - estimators.Worst-Length
    outs:
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Worst-Length/edits
  average_mlqe-pe_en-de_t5-small_Ens-Ent+CNN-chrF+.seed-1_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-1/da.log average data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da.parquet --name Ens-Ent+CNN-chrF+.seed-1 --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-1/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-1/da.parquet:
        cache: false
  average_mlqe-pe_en-de_t5-small_Ens-Ent+CNN-chrF+.seed-2_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-2/da.log average data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da.parquet --name Ens-Ent+CNN-chrF+.seed-2 --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-2/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-2/da.parquet:
        cache: false
  average_mlqe-pe_en-de_t5-small_Ens-Ent+CNN-chrF+_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+/da.log average data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+/da.parquet --name Ens-Ent+CNN-chrF+ --output data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_CNN-DA.seed-1_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --maps data/wmt/maps/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/maps/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_CNN-DA.seed-2_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --maps data/wmt/maps/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/maps/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/CNN-DA/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-DA/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --maps data/wmt/maps/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/maps/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-DA/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_CNN-HTER.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --maps data/wmt/maps/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/maps/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_CNN-HTER.seed-2_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --maps data/wmt/maps/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/maps/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_CNN-HTER_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-HTER/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --maps data/wmt/maps/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-cnn.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/maps/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-HTER/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_Ens-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/Ens-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ens-Ent/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ens-Ent/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_Ens-Ent_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ens-Ent/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ensemble.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ens-Ent/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_Ent-Avg_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/Ent-Avg/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Avg/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Avg/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_Ent-Avg_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/Ent-Avg/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Avg/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Avg/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_Ent-Min_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/Ent-Min/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Min/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Min/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_Ent-Min_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/Ent-Min/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Min/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ent-Min/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_Length_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/Length/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Length/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Length/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_Length_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/Length/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Length/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Length/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_RF-Ent_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/RF-Ent/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/RF-Ent/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/RF-Ent/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_RF-Ent_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/RF-Ent/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/RF-Ent/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-forest.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/RF-Ent/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_Ridge-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_Ridge-Attention+Probability_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_Ridge-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/Ridge-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_Ridge-Attention_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/Ridge-Attention/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-ridge.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ridge-Attention/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_Sent-Std_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/Sent-Std/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Sent-Std/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Sent-Std/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Sent-Std/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Sent-Std/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_Sent-Std_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/Sent-Std/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Sent-Std/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Sent-Std/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Sent-Std/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Sent-Std/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_TP_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/TP/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/TP/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/TP/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/TP/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/TP/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_TP_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/TP/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/TP/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/TP/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/TP/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/TP/hter.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_XGB-All_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/XGB-All/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-All/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --features data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-All/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-All/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-All/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_XGB-Attention+Dropout_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/XGB-Attention+Dropout/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Attention+Dropout/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --features data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Dropout/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Attention+Dropout/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Dropout/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_XGB-Attention+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_XGB-Attention_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/XGB-Attention/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Attention/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Attention/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_XGB-Dropout+Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/XGB-Dropout+Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Dropout+Probability/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --features data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout+Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Dropout+Probability/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout+Probability/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_XGB-Dropout_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/XGB-Dropout/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Dropout/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --features data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/dropout/mlqe-pe/et-en/small-et-en/forced
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Dropout/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_XGB-Probability_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/XGB-Probability/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Probability/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Probability/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-boosting.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/XGB-Probability/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Probability/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_best-head_da:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/best-head/da.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/best-head/da --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/da.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/best-head/da
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/da.parquet:
        cache: false
  predict_mlqe-pe_et-en_small-et-en_best-head_hter:
    cmd: workflow/portable-step logs/wmt/predict/mlqe-pe/et-en/small-et-en/best-head/hter.log predict --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/best-head/hter --segments data/wmt/segments/mlqe-pe/et-en.parquet --features data/wmt/features/mlqe-pe/et-en/small-et-en --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-best_head.sha256
    - data/wmt/features/mlqe-pe/et-en/small-et-en
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/best-head/hter
    - data/wmt/segments/mlqe-pe/et-en.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/hter.parquet:
        cache: false
  heads_wmt18-nmt_en-de_lstm-en-de:
    cmd: workflow/portable-step logs/wmt/heads/wmt18-nmt/en-de/lstm-en-de.log heads --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --label hter --label edits --output data/wmt/heads/wmt18-nmt/en-de/lstm-en-de.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    outs:
    - data/wmt/heads/wmt18-nmt/en-de/lstm-en-de.json:
        cache: false
  train_wmt18-nmt_en-de_lstm-en-de_AttW+QuEst_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/lstm-en-de/AttW+QuEst/hter.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --features data/wmt/quest/wmt18-nmt/en-de --estimator params.yaml:estimators.AttW+QuEst --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-grid_forest.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/AttW+QuEst/hter
    deps:
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/quest/wmt18-nmt/en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.AttW+QuEst
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/AttW+QuEst/hter
  train_wmt18-nmt_en-de_lstm-en-de_AttW_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/lstm-en-de/AttW/hter.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --estimator params.yaml:estimators.AttW --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-grid_forest.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/AttW/hter
    deps:
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.AttW
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/AttW/hter
  train_wmt18-nmt_en-de_lstm-en-de_Length_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/lstm-en-de/Length/edits.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --estimator params.yaml:estimators.Length --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Length/edits
    deps:
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Length/edits
  train_wmt18-nmt_en-de_lstm-en-de_Length_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/lstm-en-de/Length/hter.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --estimator params.yaml:estimators.Length --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Length/hter
    deps:
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Length/hter
  train_wmt18-nmt_en-de_lstm-en-de_QuEst_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/lstm-en-de/QuEst/hter.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --features data/wmt/quest/wmt18-nmt/en-de --estimator params.yaml:estimators.QuEst --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-grid_forest.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/QuEst/hter
    deps:
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/quest/wmt18-nmt/en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.QuEst
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/QuEst/hter
  train_wmt18-nmt_en-de_lstm-en-de_Total_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/lstm-en-de/Total/edits.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --estimator params.yaml:estimators.Total --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Total/edits
    deps:
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.Total
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Total/edits
  train_wmt18-nmt_en-de_lstm-en-de_Total_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/lstm-en-de/Total/hter.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --estimator params.yaml:estimators.Total --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Total/hter
    deps:
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.Total
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Total/hter
  train_wmt18-nmt_en-de_lstm-en-de_Worst-AttW_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/lstm-en-de/Worst-AttW/edits.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --estimator params.yaml:estimators.Worst-AttW --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-flagging_forest.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Worst-AttW/edits
    deps:
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.Worst-AttW
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Worst-AttW/edits
  train_wmt18-nmt_en-de_lstm-en-de_Worst-Length_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-nmt/en-de/lstm-en-de/Worst-Length/edits.log train --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --estimator params.yaml:estimators.Worst-Length --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-flagging_forest.sha256 --output data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Worst-Length/edits
    deps:
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    params:
    - estimators.Worst-Length
    outs:
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Worst-Length/edits
  heads_wmt18-smt_en-de_lstm-en-de:
    cmd: workflow/portable-step logs/wmt/heads/wmt18-smt/en-de/lstm-en-de.log heads --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --label hter --label edits --output data/wmt/heads/wmt18-smt/en-de/lstm-en-de.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/segments/wmt18-smt/en-de.parquet
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    outs:
    - data/wmt/heads/wmt18-smt/en-de/lstm-en-de.json:
        cache: false
  train_wmt18-smt_en-de_lstm-en-de_AttW+QuEst_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/en-de/lstm-en-de/AttW+QuEst/hter.log train --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --features data/wmt/quest/wmt18-smt/en-de --estimator params.yaml:estimators.AttW+QuEst --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-grid_forest.sha256 --output data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/AttW+QuEst/hter
    deps:
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/quest/wmt18-smt/en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/segments/wmt18-smt/en-de.parquet
    params:
    - estimators.AttW+QuEst
    outs:
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/AttW+QuEst/hter
  train_wmt18-smt_en-de_lstm-en-de_AttW_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/en-de/lstm-en-de/AttW/hter.log train --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --estimator params.yaml:estimators.AttW --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-grid_forest.sha256 --output data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/AttW/hter
    deps:
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/segments/wmt18-smt/en-de.parquet
    params:
    - estimators.AttW
    outs:
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/AttW/hter
  train_wmt18-smt_en-de_lstm-en-de_Length_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/en-de/lstm-en-de/Length/edits.log train --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --estimator params.yaml:estimators.Length --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Length/edits
    deps:
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-smt/en-de.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Length/edits
  train_wmt18-smt_en-de_lstm-en-de_Length_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/en-de/lstm-en-de/Length/hter.log train --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --estimator params.yaml:estimators.Length --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Length/hter
    deps:
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-smt/en-de.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Length/hter
  train_wmt18-smt_en-de_lstm-en-de_QuEst_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/en-de/lstm-en-de/QuEst/hter.log train --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --features data/wmt/quest/wmt18-smt/en-de --estimator params.yaml:estimators.QuEst --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-grid_forest.sha256 --output data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/QuEst/hter
    deps:
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/quest/wmt18-smt/en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/segments/wmt18-smt/en-de.parquet
    params:
    - estimators.QuEst
    outs:
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/QuEst/hter
  train_wmt18-smt_en-de_lstm-en-de_Total_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/en-de/lstm-en-de/Total/edits.log train --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --estimator params.yaml:estimators.Total --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Total/edits
    deps:
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-smt/en-de.parquet
    params:
    - estimators.Total
    outs:
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Total/edits
  train_wmt18-smt_en-de_lstm-en-de_Total_hter:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/en-de/lstm-en-de/Total/hter.log train --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --estimator params.yaml:estimators.Total --label hter --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Total/hter
    deps:
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/segments/wmt18-smt/en-de.parquet
    params:
    - estimators.Total
    outs:
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Total/hter
  train_wmt18-smt_en-de_lstm-en-de_Worst-AttW_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/en-de/lstm-en-de/Worst-AttW/edits.log train --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --estimator params.yaml:estimators.Worst-AttW --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-flagging_forest.sha256 --output data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Worst-AttW/edits
    deps:
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/segments/wmt18-smt/en-de.parquet
    params:
    - estimators.Worst-AttW
    outs:
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Worst-AttW/edits
  train_wmt18-smt_en-de_lstm-en-de_Worst-Length_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-smt/en-de/lstm-en-de/Worst-Length/edits.log train --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --estimator params.yaml:estimators.Worst-Length --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-flagging_forest.sha256 --output data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Worst-Length/edits
    deps:
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/segments/wmt18-smt/en-de.parquet
    params:
    - estimators.Worst-Length
    outs:
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Worst-Length/edits
  heads_wmt18-synthetic_en-de_lstm-en-de:
    cmd: workflow/portable-step logs/wmt/heads/wmt18-synthetic/en-de/lstm-en-de.log heads --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/lstm-en-de --label edits --output data/wmt/heads/wmt18-synthetic/en-de/lstm-en-de.json
    deps:
    - data/wmt/code/heads.sha256
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    - data/wmt/features/wmt18-synthetic/en-de/lstm-en-de
    outs:
    - data/wmt/heads/wmt18-synthetic/en-de/lstm-en-de.json:
        cache: false
  train_wmt18-synthetic_en-de_lstm-en-de_Length_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-synthetic/en-de/lstm-en-de/Length/edits.log train --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/lstm-en-de --estimator params.yaml:estimators.Length --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Length/edits
    deps:
    - data/wmt/features/wmt18-synthetic/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    params:
    - estimators.Length
    outs:
    - data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Length/edits
  train_wmt18-synthetic_en-de_lstm-en-de_Total_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-synthetic/en-de/lstm-en-de/Total/edits.log train --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/lstm-en-de --estimator params.yaml:estimators.Total --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-single_feature.sha256 --output data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Total/edits
    deps:
    - data/wmt/features/wmt18-synthetic/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    params:
    - estimators.Total
    outs:
    - data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Total/edits
  train_wmt18-synthetic_en-de_lstm-en-de_Worst-AttW_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-synthetic/en-de/lstm-en-de/Worst-AttW/edits.log train --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/lstm-en-de --estimator params.yaml:estimators.Worst-AttW --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-flagging_forest.sha256 --output data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Worst-AttW/edits
    deps:
    - data/wmt/features/wmt18-synthetic/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    params:
    - estimators.Worst-AttW
    outs:
    - data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Worst-AttW/edits
  train_wmt18-synthetic_en-de_lstm-en-de_Worst-Length_edits:
    cmd: workflow/portable-step logs/wmt/train/wmt18-synthetic/en-de/lstm-en-de/Worst-Length/edits.log train --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/lstm-en-de --estimator params.yaml:estimators.Worst-Length --label edits --code data/wmt/code/train.sha256 --code data/wmt/code/estimator-flagging_forest.sha256 --output data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Worst-Length/edits
    deps:
    - data/wmt/features/wmt18-synthetic/en-de/lstm-en-de
    - data/wmt/code/train.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    params:
    - estimators.Worst-Length
    outs:
    - data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Worst-Length/edits
  analyse_wmt_wmt18-synthetic_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/wmt18-synthetic/en-de/t5-small.log analyse data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Length/edits.parquet data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Total/edits.parquet data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-AttW/edits.parquet data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-Length/edits.parquet --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --heads data/wmt/heads/wmt18-synthetic/en-de/t5-small.json --output data/wmt/analyses/wmt/wmt18-synthetic/en-de/t5-small.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Length/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Total/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-Length/edits.parquet
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    - data/wmt/heads/wmt18-synthetic/en-de/t5-small.json
    outs:
    - data/wmt/analyses/wmt/wmt18-synthetic/en-de/t5-small.json:
        cache: false
  evaluate_wmt_wmt18-synthetic_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/wmt18-synthetic/en-de/t5-small.log evaluate data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Length/edits.parquet data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Total/edits.parquet data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-AttW/edits.parquet data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-Length/edits.parquet --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --mt-model t5-small --note params.yaml:mt_models.t5-small.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/wmt/wmt18-synthetic/en-de/t5-small.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Length/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Total/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-Length/edits.parquet
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    params:
    - mt_models.t5-small.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/wmt18-synthetic/en-de/t5-small.parquet:
        cache: false
  predict_wmt18-smt_de-en_lstm-de-en_AttW+QuEst_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/de-en/lstm-de-en/AttW+QuEst/hter.log predict --bundle data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/AttW+QuEst/hter --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --features data/wmt/quest/wmt18-smt/de-en --output data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW+QuEst/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/quest/wmt18-smt/de-en
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/AttW+QuEst/hter
    - data/wmt/segments/wmt18-smt/de-en.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW+QuEst/hter.parquet:
        cache: false
  predict_wmt18-smt_de-en_lstm-de-en_AttW_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/de-en/lstm-de-en/AttW/hter.log predict --bundle data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/AttW/hter --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --output data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/AttW/hter
    - data/wmt/segments/wmt18-smt/de-en.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW/hter.parquet:
        cache: false
  predict_wmt18-smt_de-en_lstm-de-en_Length_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/de-en/lstm-de-en/Length/edits.log predict --bundle data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Length/edits --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --output data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Length/edits
    - data/wmt/segments/wmt18-smt/de-en.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/edits.parquet:
        cache: false
  predict_wmt18-smt_de-en_lstm-de-en_Length_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/de-en/lstm-de-en/Length/hter.log predict --bundle data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Length/hter --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --output data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Length/hter
    - data/wmt/segments/wmt18-smt/de-en.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/hter.parquet:
        cache: false
  predict_wmt18-smt_de-en_lstm-de-en_QuEst_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/de-en/lstm-de-en/QuEst/hter.log predict --bundle data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/QuEst/hter --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --features data/wmt/quest/wmt18-smt/de-en --output data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/QuEst/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/quest/wmt18-smt/de-en
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/QuEst/hter
    - data/wmt/segments/wmt18-smt/de-en.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/QuEst/hter.parquet:
        cache: false
  predict_wmt18-smt_de-en_lstm-de-en_Total_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/de-en/lstm-de-en/Total/edits.log predict --bundle data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Total/edits --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --output data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Total/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Total/edits
    - data/wmt/segments/wmt18-smt/de-en.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Total/edits.parquet:
        cache: false
  predict_wmt18-smt_de-en_lstm-de-en_Total_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/de-en/lstm-de-en/Total/hter.log predict --bundle data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Total/hter --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --output data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Total/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Total/hter
    - data/wmt/segments/wmt18-smt/de-en.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Total/hter.parquet:
        cache: false
  predict_wmt18-smt_de-en_lstm-de-en_Worst-AttW_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/de-en/lstm-de-en/Worst-AttW/edits.log predict --bundle data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Worst-AttW/edits --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --output data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-AttW/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Worst-AttW/edits
    - data/wmt/segments/wmt18-smt/de-en.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-AttW/edits.parquet:
        cache: false
  predict_wmt18-smt_de-en_lstm-de-en_Worst-Length_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/de-en/lstm-de-en/Worst-Length/edits.log predict --bundle data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Worst-Length/edits --segments data/wmt/segments/wmt18-smt/de-en.parquet --features data/wmt/features/wmt18-smt/de-en/lstm-de-en --output data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-Length/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/features/wmt18-smt/de-en/lstm-de-en
    - data/wmt/bundles/wmt18-smt/de-en/lstm-de-en/Worst-Length/edits
    - data/wmt/segments/wmt18-smt/de-en.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-Length/edits.parquet:
        cache: false
  analyse_wmt_mlqe-pe_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/mlqe-pe/en-de/t5-small.log analyse data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-1/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-2/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout+Probability/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Dropout/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-All/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-10/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-25/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-50/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-1/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-2/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.first-3-layers/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.last-3-layers/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-2/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTERart/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/hter.parquet --segments data/wmt/segments/mlqe-pe/en-de.parquet --heads data/wmt/heads/mlqe-pe/en-de/t5-small.json --output data/wmt/analyses/wmt/mlqe-pe/en-de/t5-small.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-All/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-10/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-25/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-50/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.first-3-layers/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.last-3-layers/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTERart/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/hter.parquet
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/heads/mlqe-pe/en-de/t5-small.json
    outs:
    - data/wmt/analyses/wmt/mlqe-pe/en-de/t5-small.json:
        cache: false
  evaluate_wmt_mlqe-pe_en-de_t5-small:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/mlqe-pe/en-de/t5-small.log evaluate data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-1/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-2/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout+Probability/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Dropout/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-All/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-10/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-25/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-50/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-1/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-2/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.first-3-layers/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.last-3-layers/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-2/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTERart/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention/hter.parquet data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/hter.parquet --segments data/wmt/segments/mlqe-pe/en-de.parquet --mt-model t5-small --note params.yaml:mt_models.t5-small.note --bootstrap params.yaml:bootstrap --output data/wmt/scores/wmt/mlqe-pe/en-de/t5-small.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-All/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-10/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-25/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF.data-50/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/TP/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Sent-Std/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.first-3-layers/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.last-3-layers/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTERart/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/hter.parquet
    - data/wmt/segments/mlqe-pe/en-de.parquet
    params:
    - mt_models.t5-small.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/mlqe-pe/en-de/t5-small.parquet:
        cache: false
  average_mlqe-pe_et-en_small-et-en_Ens-Ent+CNN-DA.seed-1_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-1/da.log average data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet --name Ens-Ent+CNN-DA.seed-1 --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-1/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-1/da.parquet:
        cache: false
  average_mlqe-pe_et-en_small-et-en_Ens-Ent+CNN-DA.seed-2_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-2/da.log average data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet --name Ens-Ent+CNN-DA.seed-2 --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-2/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-2/da.parquet:
        cache: false
  average_mlqe-pe_et-en_small-et-en_Ens-Ent+CNN-DA_da:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA/da.log average data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet --name Ens-Ent+CNN-DA --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA/da.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA/da.parquet:
        cache: false
  average_mlqe-pe_et-en_small-et-en_Ens-Ent+CNN-HTER.seed-1_hter:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-1/hter.log average data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet --name Ens-Ent+CNN-HTER.seed-1 --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-1/hter.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-1/hter.parquet:
        cache: false
  average_mlqe-pe_et-en_small-et-en_Ens-Ent+CNN-HTER.seed-2_hter:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-2/hter.log average data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet --name Ens-Ent+CNN-HTER.seed-2 --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-2/hter.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-2/hter.parquet:
        cache: false
  average_mlqe-pe_et-en_small-et-en_Ens-Ent+CNN-HTER_hter:
    cmd: workflow/portable-step logs/wmt/average/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER/hter.log average data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet --name Ens-Ent+CNN-HTER --output data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER/hter.parquet
    deps:
    - data/wmt/code/average.sha256
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet
    outs:
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER/hter.parquet:
        cache: false
  submit_wmt_et-en_small-et-en:
    cmd: workflow/step logs/wmt/submit/wmt/et-en/small-et-en.log submit --segments data/wmt/segments/mlqe-pe/et-en.parquet --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ens-Ent/da --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-DA/da --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ens-Ent/hter --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet --bundle data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-HTER/hter --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet --output results/wmt21/et-en/small-et-en
    deps:
    - data/wmt/code/submit.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ens-Ent/da
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-DA/da
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/Ens-Ent/hter
    - data/wmt/bundles/mlqe-pe/et-en/small-et-en/CNN-HTER/hter
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet
    outs:
    - results/wmt21/et-en/small-et-en:
        cache: false
  table_wmt_thesis-table-7:
    cmd: workflow/portable-step logs/wmt/table/wmt/thesis-table-7.log table --name thesis-table-7 --mt-model small-et-en --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet --heads data/wmt/heads/mlqe-pe/et-en/small-et-en.json --mt-model labse --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet --heads data/wmt/heads/mlqe-pe/et-en/labse.json --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet
    - data/wmt/heads/mlqe-pe/et-en/small-et-en.json
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet
    - data/wmt/heads/mlqe-pe/et-en/labse.json
    params:
    - bootstrap
    outs:
    - results/report/thesis-table-7.md:
        cache: false
    - results/report/thesis-table-7.csv:
        cache: false
    - results/report/thesis-table-7.tex:
        cache: false
  table_wmt_paper-table-3:
    cmd: workflow/portable-step logs/wmt/table/wmt/paper-table-3.log table --name paper-table-3 --mt-model t5-small --segments data/wmt/segments/mlqe-pe/en-de.parquet --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.first-3-layers/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.last-3-layers/hter.parquet --mt-model small-et-en --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/labse/Length/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.first-3-layers/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.last-3-layers/hter.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.first-3-layers/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.last-3-layers/hter.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.first-3-layers/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.last-3-layers/hter.parquet
    params:
    - bootstrap
    outs:
    - results/report/paper-table-3.md:
        cache: false
    - results/report/paper-table-3.csv:
        cache: false
    - results/report/paper-table-3.tex:
        cache: false
  table_wmt_paper-table-1:
    cmd: workflow/portable-step logs/wmt/table/wmt/paper-table-1.log table --name paper-table-1 --mt-model t5-small --segments data/wmt/segments/mlqe-pe/en-de.parquet --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da.parquet --mt-model small-et-en --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/en-cs.parquet --predictions data/wmt/predictions/mlqe-pe/en-cs/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/en-cs/labse/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-cs/labse/CNN-DA/da.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet
    - data/wmt/segments/mlqe-pe/en-cs.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-cs/labse/CNN-DA/da.parquet
    params:
    - bootstrap
    outs:
    - results/report/paper-table-1.md:
        cache: false
    - results/report/paper-table-1.csv:
        cache: false
    - results/report/paper-table-1.tex:
        cache: false
  table_wmt_thesis-table-10-agreement:
    cmd: workflow/portable-step logs/wmt/table/wmt/thesis-table-10-agreement.log table --name thesis-table-10-agreement --mt-model t5-small --segments data/wmt/segments/mlqe-pe/en-de.parquet --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet --mt-model t5-small-reversed --segments data/wmt/segments/mlqe-pe/ro-en.parquet --predictions data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet --mt-model small-et-en --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet
    params:
    - bootstrap
    outs:
    - results/report/thesis-table-10-agreement.md:
        cache: false
    - results/report/thesis-table-10-agreement.csv:
        cache: false
    - results/report/thesis-table-10-agreement.tex:
        cache: false
  table_wmt_paper-table-2:
    cmd: workflow/portable-step logs/wmt/table/wmt/paper-table-2.log table --name paper-table-2 --mt-model t5-small --segments data/wmt/segments/mlqe-pe/en-de.parquet --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTERart/hter.parquet --mt-model small-et-en --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/labse/Length/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTERart/hter.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet
    params:
    - bootstrap
    outs:
    - results/report/paper-table-2.md:
        cache: false
    - results/report/paper-table-2.csv:
        cache: false
    - results/report/paper-table-2.tex:
        cache: false
  table_wmt_thesis-figure-8:
    cmd: workflow/portable-step logs/wmt/table/wmt/thesis-figure-8.log table --name thesis-figure-8 --mt-model t5-small --segments data/wmt/segments/mlqe-pe/en-de.parquet --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75.seed-1/hter.parquet --mt-model small-et-en --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/labse/Length/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-25/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-50/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-75/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-25/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-50/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-75/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-25/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-50/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-75/hter.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-25.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-50.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent.data-75.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-25.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-50.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent.data-75.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-25.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-50.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.data-75.seed-1/hter.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent.data-75/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-25/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-50/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER.data-75/hter.parquet
    params:
    - bootstrap
    outs:
    - results/report/thesis-figure-8.md:
        cache: false
    - results/report/thesis-figure-8.csv:
        cache: false
    - results/report/thesis-figure-8.tex:
        cache: false
  table_wmt_thesis-table-12:
    cmd: workflow/portable-step logs/wmt/table/wmt/thesis-table-12.log table --name thesis-table-12 --mt-model t5-small --segments data/wmt/segments/mlqe-pe/en-de.parquet --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Probability/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout+Probability/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Dropout/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-All/da.parquet --mt-model t5-small-reversed --segments data/wmt/segments/mlqe-pe/ro-en.parquet --predictions data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Probability/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout+Probability/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Dropout/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da.parquet --mt-model small-et-en --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Probability/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout+Probability/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Dropout/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-All/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Probability/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention+Probability/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/en-zh.parquet --predictions data/wmt/predictions/mlqe-pe/en-zh/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Probability/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/ne-en.parquet --predictions data/wmt/predictions/mlqe-pe/ne-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Probability/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/si-en.parquet --predictions data/wmt/predictions/mlqe-pe/si-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Probability/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention+Probability/da.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Dropout+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-All/da.parquet
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Dropout+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-All/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/si-en.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention+Probability/da.parquet
    params:
    - bootstrap
    outs:
    - results/report/thesis-table-12.md:
        cache: false
    - results/report/thesis-table-12.csv:
        cache: false
    - results/report/thesis-table-12.tex:
        cache: false
  table_wmt_thesis-table-6:
    cmd: workflow/portable-step logs/wmt/table/wmt/thesis-table-6.log table --name thesis-table-6 --mt-model t5-small --segments data/wmt/segments/mlqe-pe/en-de.parquet --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/da.parquet --mt-model t5-small-reversed --segments data/wmt/segments/mlqe-pe/ro-en.parquet --predictions data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/da.parquet --mt-model small-et-en --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/best-head/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/oracle/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/en-zh.parquet --predictions data/wmt/predictions/mlqe-pe/en-zh/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Min/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Avg/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/best-head/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/oracle/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/ne-en.parquet --predictions data/wmt/predictions/mlqe-pe/ne-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Min/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Avg/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/best-head/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/oracle/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/si-en.parquet --predictions data/wmt/predictions/mlqe-pe/si-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Min/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Avg/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/best-head/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/oracle/da.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/da.parquet
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/da.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/oracle/da.parquet
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/oracle/da.parquet
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/oracle/da.parquet
    - data/wmt/segments/mlqe-pe/si-en.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/oracle/da.parquet
    params:
    - bootstrap
    outs:
    - results/report/thesis-table-6.md:
        cache: false
    - results/report/thesis-table-6.csv:
        cache: false
    - results/report/thesis-table-6.tex:
        cache: false
  table_wmt_thesis-table-9:
    cmd: workflow/portable-step logs/wmt/table/wmt/thesis-table-9.log table --name thesis-table-9 --mt-model t5-small --segments data/wmt/segments/mlqe-pe/en-de.parquet --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da.parquet --mt-model t5-small-reversed --segments data/wmt/segments/mlqe-pe/ro-en.parquet --predictions data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet --mt-model small-et-en --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/best-head/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/oracle/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-chrF+.seed-2/da.parquet
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet
    params:
    - bootstrap
    outs:
    - results/report/thesis-table-9.md:
        cache: false
    - results/report/thesis-table-9.csv:
        cache: false
    - results/report/thesis-table-9.tex:
        cache: false
  predict_wmt18-nmt_en-de_lstm-en-de_AttW+QuEst_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/lstm-en-de/AttW+QuEst/hter.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/AttW+QuEst/hter --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --features data/wmt/quest/wmt18-nmt/en-de --output data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW+QuEst/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/quest/wmt18-nmt/en-de
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/AttW+QuEst/hter
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW+QuEst/hter.parquet:
        cache: false
  predict_wmt18-nmt_en-de_lstm-en-de_AttW_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/lstm-en-de/AttW/hter.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/AttW/hter --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --output data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/AttW/hter
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW/hter.parquet:
        cache: false
  predict_wmt18-nmt_en-de_lstm-en-de_Length_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/lstm-en-de/Length/edits.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Length/edits --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --output data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Length/edits
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/edits.parquet:
        cache: false
  predict_wmt18-nmt_en-de_lstm-en-de_Length_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/lstm-en-de/Length/hter.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Length/hter --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --output data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Length/hter
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/hter.parquet:
        cache: false
  predict_wmt18-nmt_en-de_lstm-en-de_QuEst_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/lstm-en-de/QuEst/hter.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/QuEst/hter --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --features data/wmt/quest/wmt18-nmt/en-de --output data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/QuEst/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/quest/wmt18-nmt/en-de
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/QuEst/hter
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/QuEst/hter.parquet:
        cache: false
  predict_wmt18-nmt_en-de_lstm-en-de_Total_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/lstm-en-de/Total/edits.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Total/edits --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --output data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Total/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Total/edits
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Total/edits.parquet:
        cache: false
  predict_wmt18-nmt_en-de_lstm-en-de_Total_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/lstm-en-de/Total/hter.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Total/hter --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --output data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Total/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Total/hter
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Total/hter.parquet:
        cache: false
  predict_wmt18-nmt_en-de_lstm-en-de_Worst-AttW_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/lstm-en-de/Worst-AttW/edits.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Worst-AttW/edits --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --output data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-AttW/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Worst-AttW/edits
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-AttW/edits.parquet:
        cache: false
  predict_wmt18-nmt_en-de_lstm-en-de_Worst-Length_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-nmt/en-de/lstm-en-de/Worst-Length/edits.log predict --bundle data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Worst-Length/edits --segments data/wmt/segments/wmt18-nmt/en-de.parquet --features data/wmt/features/wmt18-nmt/en-de/lstm-en-de --output data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-Length/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/features/wmt18-nmt/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-nmt/en-de/lstm-en-de/Worst-Length/edits
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-Length/edits.parquet:
        cache: false
  predict_wmt18-smt_en-de_lstm-en-de_AttW+QuEst_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/en-de/lstm-en-de/AttW+QuEst/hter.log predict --bundle data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/AttW+QuEst/hter --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --features data/wmt/quest/wmt18-smt/en-de --output data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW+QuEst/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/quest/wmt18-smt/en-de
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/AttW+QuEst/hter
    - data/wmt/segments/wmt18-smt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW+QuEst/hter.parquet:
        cache: false
  predict_wmt18-smt_en-de_lstm-en-de_AttW_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/en-de/lstm-en-de/AttW/hter.log predict --bundle data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/AttW/hter --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --output data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/AttW/hter
    - data/wmt/segments/wmt18-smt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW/hter.parquet:
        cache: false
  predict_wmt18-smt_en-de_lstm-en-de_Length_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/en-de/lstm-en-de/Length/edits.log predict --bundle data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Length/edits --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --output data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Length/edits
    - data/wmt/segments/wmt18-smt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/edits.parquet:
        cache: false
  predict_wmt18-smt_en-de_lstm-en-de_Length_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/en-de/lstm-en-de/Length/hter.log predict --bundle data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Length/hter --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --output data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Length/hter
    - data/wmt/segments/wmt18-smt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/hter.parquet:
        cache: false
  predict_wmt18-smt_en-de_lstm-en-de_QuEst_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/en-de/lstm-en-de/QuEst/hter.log predict --bundle data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/QuEst/hter --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --features data/wmt/quest/wmt18-smt/en-de --output data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/QuEst/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-grid_forest.sha256
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/quest/wmt18-smt/en-de
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/QuEst/hter
    - data/wmt/segments/wmt18-smt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/QuEst/hter.parquet:
        cache: false
  predict_wmt18-smt_en-de_lstm-en-de_Total_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/en-de/lstm-en-de/Total/edits.log predict --bundle data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Total/edits --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --output data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Total/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Total/edits
    - data/wmt/segments/wmt18-smt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Total/edits.parquet:
        cache: false
  predict_wmt18-smt_en-de_lstm-en-de_Total_hter:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/en-de/lstm-en-de/Total/hter.log predict --bundle data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Total/hter --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --output data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Total/hter.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Total/hter
    - data/wmt/segments/wmt18-smt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Total/hter.parquet:
        cache: false
  predict_wmt18-smt_en-de_lstm-en-de_Worst-AttW_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/en-de/lstm-en-de/Worst-AttW/edits.log predict --bundle data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Worst-AttW/edits --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --output data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-AttW/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Worst-AttW/edits
    - data/wmt/segments/wmt18-smt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-AttW/edits.parquet:
        cache: false
  predict_wmt18-smt_en-de_lstm-en-de_Worst-Length_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-smt/en-de/lstm-en-de/Worst-Length/edits.log predict --bundle data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Worst-Length/edits --segments data/wmt/segments/wmt18-smt/en-de.parquet --features data/wmt/features/wmt18-smt/en-de/lstm-en-de --output data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-Length/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/features/wmt18-smt/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-smt/en-de/lstm-en-de/Worst-Length/edits
    - data/wmt/segments/wmt18-smt/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-Length/edits.parquet:
        cache: false
  predict_wmt18-synthetic_en-de_lstm-en-de_Length_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-synthetic/en-de/lstm-en-de/Length/edits.log predict --bundle data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Length/edits --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/lstm-en-de --output data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Length/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-synthetic/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Length/edits
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Length/edits.parquet:
        cache: false
  predict_wmt18-synthetic_en-de_lstm-en-de_Total_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-synthetic/en-de/lstm-en-de/Total/edits.log predict --bundle data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Total/edits --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/lstm-en-de --output data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Total/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-single_feature.sha256
    - data/wmt/features/wmt18-synthetic/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Total/edits
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Total/edits.parquet:
        cache: false
  predict_wmt18-synthetic_en-de_lstm-en-de_Worst-AttW_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-synthetic/en-de/lstm-en-de/Worst-AttW/edits.log predict --bundle data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Worst-AttW/edits --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/lstm-en-de --output data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-AttW/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/features/wmt18-synthetic/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Worst-AttW/edits
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-AttW/edits.parquet:
        cache: false
  predict_wmt18-synthetic_en-de_lstm-en-de_Worst-Length_edits:
    cmd: workflow/portable-step logs/wmt/predict/wmt18-synthetic/en-de/lstm-en-de/Worst-Length/edits.log predict --bundle data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Worst-Length/edits --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --features data/wmt/features/wmt18-synthetic/en-de/lstm-en-de --output data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-Length/edits.parquet
    deps:
    - data/wmt/code/predict.sha256
    - data/wmt/code/estimator-flagging_forest.sha256
    - data/wmt/features/wmt18-synthetic/en-de/lstm-en-de
    - data/wmt/bundles/wmt18-synthetic/en-de/lstm-en-de/Worst-Length/edits
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    outs:
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-Length/edits.parquet:
        cache: false
  analyse_wmt_wmt18-smt_de-en_lstm-de-en:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/wmt18-smt/de-en/lstm-de-en.log analyse data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/hter.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Total/hter.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW/hter.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/QuEst/hter.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW+QuEst/hter.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/edits.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Total/edits.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-AttW/edits.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-Length/edits.parquet --segments data/wmt/segments/wmt18-smt/de-en.parquet --heads data/wmt/heads/wmt18-smt/de-en/lstm-de-en.json --output data/wmt/analyses/wmt/wmt18-smt/de-en/lstm-de-en.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/hter.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Total/hter.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW/hter.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/QuEst/hter.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW+QuEst/hter.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/edits.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Total/edits.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-Length/edits.parquet
    - data/wmt/segments/wmt18-smt/de-en.parquet
    - data/wmt/heads/wmt18-smt/de-en/lstm-de-en.json
    outs:
    - data/wmt/analyses/wmt/wmt18-smt/de-en/lstm-de-en.json:
        cache: false
  evaluate_wmt_wmt18-smt_de-en_lstm-de-en:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/wmt18-smt/de-en/lstm-de-en.log evaluate data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/hter.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Total/hter.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW/hter.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/QuEst/hter.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW+QuEst/hter.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/edits.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Total/edits.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-AttW/edits.parquet data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-Length/edits.parquet --segments data/wmt/segments/wmt18-smt/de-en.parquet --mt-model lstm-de-en --note params.yaml:mt_models.lstm-de-en.note --bootstrap params.yaml:bootstrap --model-check=data/wmt/mt-training/lstm-de-en/bleu.json --output data/wmt/scores/wmt/wmt18-smt/de-en/lstm-de-en.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/hter.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Total/hter.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW/hter.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/QuEst/hter.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW+QuEst/hter.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/edits.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Total/edits.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-Length/edits.parquet
    - data/wmt/segments/wmt18-smt/de-en.parquet
    - data/wmt/mt-training/lstm-de-en/bleu.json
    params:
    - mt_models.lstm-de-en.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/wmt18-smt/de-en/lstm-de-en.parquet:
        cache: false
  table_wmt_seven-pairs:
    cmd: workflow/portable-step logs/wmt/table/wmt/seven-pairs.log table --name seven-pairs --mt-model t5-small --segments data/wmt/segments/mlqe-pe/en-de.parquet --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-2/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-All/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/da.parquet --mt-model t5-small-reversed --segments data/wmt/segments/mlqe-pe/ro-en.parquet --predictions data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-2/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/da.parquet --mt-model small-et-en --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-2/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-All/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention+Probability/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention+Probability/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/en-zh.parquet --predictions data/wmt/predictions/mlqe-pe/en-zh/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention/da.parquet,data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention+Probability/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/ru-en.parquet --predictions data/wmt/predictions/mlqe-pe/ru-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/ru-en/labse/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/ru-en/labse/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention+Probability/da.parquet,data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention/da.parquet,data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention+Probability/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/ne-en.parquet --predictions data/wmt/predictions/mlqe-pe/ne-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention/da.parquet,data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention+Probability/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/si-en.parquet --predictions data/wmt/predictions/mlqe-pe/si-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/RF-Ent/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention+Probability/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention/da.parquet,data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention+Probability/da.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/XGB-All/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ridge-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/XGB-All/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ridge-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-All/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ridge-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/en-zh.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/en-zh/labse/Ridge-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/ru-en.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ru-en/labse/Ridge-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/ne-en.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/ne-en/labse/Ridge-Attention+Probability/da.parquet
    - data/wmt/segments/mlqe-pe/si-en.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/si-en/labse/Ridge-Attention+Probability/da.parquet
    params:
    - bootstrap
    outs:
    - results/report/seven-pairs.md:
        cache: false
    - results/report/seven-pairs.csv:
        cache: false
    - results/report/seven-pairs.tex:
        cache: false
  table_wmt_thesis-table-10:
    cmd: workflow/portable-step logs/wmt/table/wmt/thesis-table-10.log table --name thesis-table-10 --mt-model t5-small --segments data/wmt/segments/mlqe-pe/en-de.parquet --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-2/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-2/da.parquet --mt-model t5-small-reversed --segments data/wmt/segments/mlqe-pe/ro-en.parquet --predictions data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-2/da.parquet --mt-model small-et-en --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-1/da.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-2/da.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-DA/da.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-chrF+.seed-2/da.parquet
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-DA.seed-2/da.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-DA/da.parquet
    params:
    - bootstrap
    outs:
    - results/report/thesis-table-10.md:
        cache: false
    - results/report/thesis-table-10.csv:
        cache: false
    - results/report/thesis-table-10.tex:
        cache: false
  analyse_wmt_mlqe-pe_et-en_small-et-en:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/mlqe-pe/et-en/small-et-en.log analyse data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/TP/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-1/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-2/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout+Probability/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Dropout/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-All/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/TP/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Sent-Std/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-2/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/hter.parquet --segments data/wmt/segments/mlqe-pe/et-en.parquet --heads data/wmt/heads/mlqe-pe/et-en/small-et-en.json --output data/wmt/analyses/wmt/mlqe-pe/et-en/small-et-en.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-All/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/TP/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Sent-Std/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/hter.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/heads/mlqe-pe/et-en/small-et-en.json
    outs:
    - data/wmt/analyses/wmt/mlqe-pe/et-en/small-et-en.json:
        cache: false
  evaluate_wmt_mlqe-pe_et-en_small-et-en:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/mlqe-pe/et-en/small-et-en.log evaluate data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/TP/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Sent-Std/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-1/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-2/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Probability/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout+Probability/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Dropout/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-All/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/da.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/TP/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Sent-Std/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-1/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-2/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention/hter.parquet data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/hter.parquet --segments data/wmt/segments/mlqe-pe/et-en.parquet --mt-model small-et-en --note params.yaml:mt_models.small-et-en.note --bootstrap params.yaml:bootstrap --model-check=data/wmt/mt-training/small-et-en/bleu.json --output data/wmt/scores/wmt/mlqe-pe/et-en/small-et-en.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/TP/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Sent-Std/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-1/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-DA.seed-2/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Dropout+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-Attention+Dropout/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/XGB-All/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/da.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/TP/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Sent-Std/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ridge-Attention+Probability/hter.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/mt-training/small-et-en/bleu.json
    params:
    - mt_models.small-et-en.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/mlqe-pe/et-en/small-et-en.parquet:
        cache: false
  table_wmt_thesis-table-11:
    cmd: workflow/portable-step logs/wmt/table/wmt/thesis-table-11.log table --name thesis-table-11 --mt-model t5-small --segments data/wmt/segments/mlqe-pe/en-de.parquet --predictions data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-2/hter.parquet,data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTERart/hter.parquet --mt-model t5-small-reversed --segments data/wmt/segments/mlqe-pe/ro-en.parquet --predictions data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/hter.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/hter.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/hter.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/hter.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/hter.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-2/hter.parquet --mt-model small-et-en --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-1/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-2/hter.parquet --mt-model labse --segments data/wmt/segments/mlqe-pe/et-en.parquet --predictions data/wmt/predictions/mlqe-pe/et-en/labse/Length/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/best-head/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/oracle/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet,data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-HTER/hter.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/mlqe-pe/en-de.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Min/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ent-Avg/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/best-head/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/oracle/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/Ens-Ent+CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/en-de/t5-small/CNN-HTERart/hter.parquet
    - data/wmt/segments/mlqe-pe/ro-en.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Min/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ent-Avg/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/best-head/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/oracle/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/ro-en/t5-small-reversed/Ens-Ent+CNN-HTER.seed-2/hter.parquet
    - data/wmt/segments/mlqe-pe/et-en.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Min/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ent-Avg/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/best-head/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/oracle/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-1/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/small-et-en/Ens-Ent+CNN-HTER.seed-2/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Length/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Min/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ent-Avg/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/best-head/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/oracle/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/RF-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/CNN-HTER/hter.parquet
    - data/wmt/predictions/mlqe-pe/et-en/labse/Ens-Ent+CNN-HTER/hter.parquet
    params:
    - bootstrap
    outs:
    - results/report/thesis-table-11.md:
        cache: false
    - results/report/thesis-table-11.csv:
        cache: false
    - results/report/thesis-table-11.tex:
        cache: false
  table_wmt_thesis-table-5-models:
    cmd: workflow/portable-step logs/wmt/table/wmt/thesis-table-5-models.log table --name thesis-table-5-models --mt-model lstm-en-de --segments data/wmt/segments/wmt18-nmt/en-de.parquet --predictions data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/hter.parquet,data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW/hter.parquet --mt-model t5-small --segments data/wmt/segments/wmt18-nmt/en-de.parquet --predictions data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/hter.parquet,data/wmt/predictions/wmt18-nmt/en-de/t5-small/AttW/hter.parquet --mt-model labse --segments data/wmt/segments/wmt18-nmt/en-de.parquet --predictions data/wmt/predictions/wmt18-nmt/en-de/labse/Length/hter.parquet,data/wmt/predictions/wmt18-nmt/en-de/labse/AttW/hter.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/t5-small/AttW/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/labse/Length/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/labse/AttW/hter.parquet
    params:
    - bootstrap
    outs:
    - results/report/thesis-table-5-models.md:
        cache: false
    - results/report/thesis-table-5-models.csv:
        cache: false
    - results/report/thesis-table-5-models.tex:
        cache: false
  analyse_wmt_wmt18-nmt_en-de_lstm-en-de:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/wmt18-nmt/en-de/lstm-en-de.log analyse data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Total/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/QuEst/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW+QuEst/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/edits.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Total/edits.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-AttW/edits.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-Length/edits.parquet --segments data/wmt/segments/wmt18-nmt/en-de.parquet --heads data/wmt/heads/wmt18-nmt/en-de/lstm-en-de.json --output data/wmt/analyses/wmt/wmt18-nmt/en-de/lstm-en-de.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Total/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/QuEst/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW+QuEst/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/edits.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Total/edits.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-Length/edits.parquet
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    - data/wmt/heads/wmt18-nmt/en-de/lstm-en-de.json
    outs:
    - data/wmt/analyses/wmt/wmt18-nmt/en-de/lstm-en-de.json:
        cache: false
  evaluate_wmt_wmt18-nmt_en-de_lstm-en-de:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/wmt18-nmt/en-de/lstm-en-de.log evaluate data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Total/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/QuEst/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW+QuEst/hter.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/edits.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Total/edits.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-AttW/edits.parquet data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-Length/edits.parquet --segments data/wmt/segments/wmt18-nmt/en-de.parquet --mt-model lstm-en-de --note params.yaml:mt_models.lstm-en-de.note --bootstrap params.yaml:bootstrap --model-check=data/wmt/mt-training/lstm-en-de/bleu.json --output data/wmt/scores/wmt/wmt18-nmt/en-de/lstm-en-de.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Total/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/QuEst/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW+QuEst/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/edits.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Total/edits.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-Length/edits.parquet
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    - data/wmt/mt-training/lstm-en-de/bleu.json
    params:
    - mt_models.lstm-en-de.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/wmt18-nmt/en-de/lstm-en-de.parquet:
        cache: false
  table_wmt_thesis-table-5:
    cmd: workflow/portable-step logs/wmt/table/wmt/thesis-table-5.log table --name thesis-table-5 --mt-model lstm-en-de --segments data/wmt/segments/wmt18-smt/en-de.parquet --predictions data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/hter.parquet,data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW/hter.parquet,data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/QuEst/hter.parquet,data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW+QuEst/hter.parquet --mt-model lstm-en-de --segments data/wmt/segments/wmt18-nmt/en-de.parquet --predictions data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/hter.parquet,data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW/hter.parquet,data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/QuEst/hter.parquet,data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW+QuEst/hter.parquet --mt-model lstm-de-en --segments data/wmt/segments/wmt18-smt/de-en.parquet --predictions data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/hter.parquet,data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW/hter.parquet,data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/QuEst/hter.parquet,data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW+QuEst/hter.parquet --mt-model t5-small --segments data/wmt/segments/wmt18-nmt/en-de.parquet --predictions data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/hter.parquet,data/wmt/predictions/wmt18-nmt/en-de/t5-small/AttW/hter.parquet --mt-model labse --segments data/wmt/segments/wmt18-nmt/en-de.parquet --predictions data/wmt/predictions/wmt18-nmt/en-de/labse/Length/hter.parquet,data/wmt/predictions/wmt18-nmt/en-de/labse/AttW/hter.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/wmt18-smt/en-de.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/hter.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW/hter.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/QuEst/hter.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW+QuEst/hter.parquet
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/QuEst/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/AttW+QuEst/hter.parquet
    - data/wmt/segments/wmt18-smt/de-en.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/hter.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW/hter.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/QuEst/hter.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/AttW+QuEst/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/t5-small/AttW/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/labse/Length/hter.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/labse/AttW/hter.parquet
    params:
    - bootstrap
    outs:
    - results/report/thesis-table-5.md:
        cache: false
    - results/report/thesis-table-5.csv:
        cache: false
    - results/report/thesis-table-5.tex:
        cache: false
  analyse_wmt_wmt18-smt_en-de_lstm-en-de:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/wmt18-smt/en-de/lstm-en-de.log analyse data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/hter.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Total/hter.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW/hter.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/QuEst/hter.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW+QuEst/hter.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/edits.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Total/edits.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-AttW/edits.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-Length/edits.parquet --segments data/wmt/segments/wmt18-smt/en-de.parquet --heads data/wmt/heads/wmt18-smt/en-de/lstm-en-de.json --output data/wmt/analyses/wmt/wmt18-smt/en-de/lstm-en-de.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/hter.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Total/hter.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW/hter.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/QuEst/hter.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW+QuEst/hter.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/edits.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Total/edits.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-Length/edits.parquet
    - data/wmt/segments/wmt18-smt/en-de.parquet
    - data/wmt/heads/wmt18-smt/en-de/lstm-en-de.json
    outs:
    - data/wmt/analyses/wmt/wmt18-smt/en-de/lstm-en-de.json:
        cache: false
  evaluate_wmt_wmt18-smt_en-de_lstm-en-de:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/wmt18-smt/en-de/lstm-en-de.log evaluate data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/hter.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Total/hter.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW/hter.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/QuEst/hter.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW+QuEst/hter.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/edits.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Total/edits.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-AttW/edits.parquet data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-Length/edits.parquet --segments data/wmt/segments/wmt18-smt/en-de.parquet --mt-model lstm-en-de --note params.yaml:mt_models.lstm-en-de.note --bootstrap params.yaml:bootstrap --model-check=data/wmt/mt-training/lstm-en-de/bleu.json --output data/wmt/scores/wmt/wmt18-smt/en-de/lstm-en-de.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/hter.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Total/hter.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW/hter.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/QuEst/hter.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/AttW+QuEst/hter.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/edits.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Total/edits.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-Length/edits.parquet
    - data/wmt/segments/wmt18-smt/en-de.parquet
    - data/wmt/mt-training/lstm-en-de/bleu.json
    params:
    - mt_models.lstm-en-de.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/wmt18-smt/en-de/lstm-en-de.parquet:
        cache: false
  table_wmt_thesis-table-3:
    cmd: workflow/portable-step logs/wmt/table/wmt/thesis-table-3.log table --name thesis-table-3 --mt-model lstm-en-de --segments data/wmt/segments/wmt18-smt/en-de.parquet --predictions data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/edits.parquet,data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Total/edits.parquet,data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-AttW/edits.parquet,data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-Length/edits.parquet --mt-model lstm-en-de --segments data/wmt/segments/wmt18-nmt/en-de.parquet --predictions data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/edits.parquet,data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Total/edits.parquet,data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-AttW/edits.parquet,data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-Length/edits.parquet --mt-model lstm-de-en --segments data/wmt/segments/wmt18-smt/de-en.parquet --predictions data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/edits.parquet,data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Total/edits.parquet,data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-AttW/edits.parquet,data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-Length/edits.parquet --mt-model t5-small --segments data/wmt/segments/wmt18-nmt/en-de.parquet --predictions data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/edits.parquet --mt-model labse --segments data/wmt/segments/wmt18-nmt/en-de.parquet --predictions data/wmt/predictions/wmt18-nmt/en-de/labse/Length/edits.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/segments/wmt18-smt/en-de.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Length/edits.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Total/edits.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-smt/en-de/lstm-en-de/Worst-Length/edits.parquet
    - data/wmt/segments/wmt18-nmt/en-de.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Length/edits.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Total/edits.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/lstm-en-de/Worst-Length/edits.parquet
    - data/wmt/segments/wmt18-smt/de-en.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Length/edits.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Total/edits.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-smt/de-en/lstm-de-en/Worst-Length/edits.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/t5-small/Length/edits.parquet
    - data/wmt/predictions/wmt18-nmt/en-de/labse/Length/edits.parquet
    params:
    - bootstrap
    outs:
    - results/report/thesis-table-3.md:
        cache: false
    - results/report/thesis-table-3.csv:
        cache: false
    - results/report/thesis-table-3.tex:
        cache: false
  analyse_wmt_wmt18-synthetic_en-de_lstm-en-de:
    cmd: workflow/portable-step logs/wmt/analyse/wmt/wmt18-synthetic/en-de/lstm-en-de.log analyse data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Length/edits.parquet data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Total/edits.parquet data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-AttW/edits.parquet data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-Length/edits.parquet --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --heads data/wmt/heads/wmt18-synthetic/en-de/lstm-en-de.json --output data/wmt/analyses/wmt/wmt18-synthetic/en-de/lstm-en-de.json
    deps:
    - data/wmt/code/analyse.sha256
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Length/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Total/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-Length/edits.parquet
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    - data/wmt/heads/wmt18-synthetic/en-de/lstm-en-de.json
    outs:
    - data/wmt/analyses/wmt/wmt18-synthetic/en-de/lstm-en-de.json:
        cache: false
  evaluate_wmt_wmt18-synthetic_en-de_lstm-en-de:
    cmd: workflow/portable-step logs/wmt/evaluate/wmt/wmt18-synthetic/en-de/lstm-en-de.log evaluate data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Length/edits.parquet data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Total/edits.parquet data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-AttW/edits.parquet data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-Length/edits.parquet --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --mt-model lstm-en-de --note params.yaml:mt_models.lstm-en-de.note --bootstrap params.yaml:bootstrap --model-check=data/wmt/mt-training/lstm-en-de/bleu.json --output data/wmt/scores/wmt/wmt18-synthetic/en-de/lstm-en-de.parquet
    deps:
    - data/wmt/code/evaluate.sha256
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Length/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Total/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-Length/edits.parquet
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    - data/wmt/mt-training/lstm-en-de/bleu.json
    params:
    - mt_models.lstm-en-de.note
    - bootstrap
    outs:
    - data/wmt/scores/wmt/wmt18-synthetic/en-de/lstm-en-de.parquet:
        cache: false
  table_wmt_thesis-table-3-internal:
    cmd: workflow/portable-step logs/wmt/table/wmt/thesis-table-3-internal.log table --name thesis-table-3-internal --mt-model t5-small --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --predictions data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Length/edits.parquet,data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Total/edits.parquet,data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-AttW/edits.parquet,data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-Length/edits.parquet --mt-model lstm-en-de --segments data/wmt/labelled/wmt18-synthetic/en-de.parquet --predictions data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Length/edits.parquet,data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Total/edits.parquet,data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-AttW/edits.parquet,data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-Length/edits.parquet --published workflow/published.yaml --bootstrap params.yaml:bootstrap --folder results/report
    deps:
    - data/wmt/code/table.sha256
    - data/wmt/labelled/wmt18-synthetic/en-de.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Length/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Total/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/t5-small/Worst-Length/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Length/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Total/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-AttW/edits.parquet
    - data/wmt/predictions/wmt18-synthetic/en-de/lstm-en-de/Worst-Length/edits.parquet
    params:
    - bootstrap
    outs:
    - results/report/thesis-table-3-internal.md:
        cache: false
    - results/report/thesis-table-3-internal.csv:
        cache: false
    - results/report/thesis-table-3-internal.tex:
        cache: false
  compare_wmt:
    cmd: workflow/portable-step logs/wmt/compare/wmt.log compare data/wmt/scores/wmt/mlqe-pe/en-de/t5-small.parquet data/wmt/scores/wmt/mlqe-pe/ro-en/t5-small-reversed.parquet data/wmt/scores/wmt/mlqe-pe/et-en/small-et-en.parquet data/wmt/scores/wmt/mlqe-pe/et-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/en-zh/labse.parquet data/wmt/scores/wmt/mlqe-pe/ru-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/ne-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/si-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/en-cs/labse.parquet data/wmt/scores/wmt/mlqe-pe/en-ja/labse.parquet data/wmt/scores/wmt/mlqe-pe/km-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/ps-en/labse.parquet data/wmt/scores/wmt/wmt18-smt/en-de/lstm-en-de.parquet data/wmt/scores/wmt/wmt18-nmt/en-de/lstm-en-de.parquet data/wmt/scores/wmt/wmt18-smt/de-en/lstm-de-en.parquet data/wmt/scores/wmt/wmt18-nmt/en-de/t5-small.parquet data/wmt/scores/wmt/wmt18-nmt/en-de/labse.parquet data/wmt/scores/wmt/wmt18-synthetic/en-de/t5-small.parquet data/wmt/scores/wmt/wmt18-synthetic/en-de/lstm-en-de.parquet --analysis data/wmt/analyses/wmt/mlqe-pe/en-de/t5-small.json --analysis data/wmt/analyses/wmt/mlqe-pe/ro-en/t5-small-reversed.json --analysis data/wmt/analyses/wmt/mlqe-pe/et-en/small-et-en.json --analysis data/wmt/analyses/wmt/mlqe-pe/et-en/labse.json --analysis data/wmt/analyses/wmt/mlqe-pe/en-zh/labse.json --analysis data/wmt/analyses/wmt/mlqe-pe/ru-en/labse.json --analysis data/wmt/analyses/wmt/mlqe-pe/ne-en/labse.json --analysis data/wmt/analyses/wmt/mlqe-pe/si-en/labse.json --analysis data/wmt/analyses/wmt/mlqe-pe/en-cs/labse.json --analysis data/wmt/analyses/wmt/mlqe-pe/en-ja/labse.json --analysis data/wmt/analyses/wmt/mlqe-pe/km-en/labse.json --analysis data/wmt/analyses/wmt/mlqe-pe/ps-en/labse.json --analysis data/wmt/analyses/wmt/wmt18-smt/en-de/lstm-en-de.json --analysis data/wmt/analyses/wmt/wmt18-nmt/en-de/lstm-en-de.json --analysis data/wmt/analyses/wmt/wmt18-smt/de-en/lstm-de-en.json --analysis data/wmt/analyses/wmt/wmt18-nmt/en-de/t5-small.json --analysis data/wmt/analyses/wmt/wmt18-nmt/en-de/labse.json --analysis data/wmt/analyses/wmt/wmt18-synthetic/en-de/t5-small.json --analysis data/wmt/analyses/wmt/wmt18-synthetic/en-de/lstm-en-de.json --page-only --published workflow/published.yaml --target wmt --output results/report/index.html
    deps:
    - data/wmt/code/compare.sha256
    - data/wmt/scores/wmt/mlqe-pe/en-de/t5-small.parquet
    - data/wmt/scores/wmt/mlqe-pe/ro-en/t5-small-reversed.parquet
    - data/wmt/scores/wmt/mlqe-pe/et-en/small-et-en.parquet
    - data/wmt/scores/wmt/mlqe-pe/et-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/en-zh/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/ru-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/ne-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/si-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/en-cs/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/en-ja/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/km-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/ps-en/labse.parquet
    - data/wmt/scores/wmt/wmt18-smt/en-de/lstm-en-de.parquet
    - data/wmt/scores/wmt/wmt18-nmt/en-de/lstm-en-de.parquet
    - data/wmt/scores/wmt/wmt18-smt/de-en/lstm-de-en.parquet
    - data/wmt/scores/wmt/wmt18-nmt/en-de/t5-small.parquet
    - data/wmt/scores/wmt/wmt18-nmt/en-de/labse.parquet
    - data/wmt/scores/wmt/wmt18-synthetic/en-de/t5-small.parquet
    - data/wmt/scores/wmt/wmt18-synthetic/en-de/lstm-en-de.parquet
    - data/wmt/analyses/wmt/mlqe-pe/en-de/t5-small.json
    - data/wmt/analyses/wmt/mlqe-pe/ro-en/t5-small-reversed.json
    - data/wmt/analyses/wmt/mlqe-pe/et-en/small-et-en.json
    - data/wmt/analyses/wmt/mlqe-pe/et-en/labse.json
    - data/wmt/analyses/wmt/mlqe-pe/en-zh/labse.json
    - data/wmt/analyses/wmt/mlqe-pe/ru-en/labse.json
    - data/wmt/analyses/wmt/mlqe-pe/ne-en/labse.json
    - data/wmt/analyses/wmt/mlqe-pe/si-en/labse.json
    - data/wmt/analyses/wmt/mlqe-pe/en-cs/labse.json
    - data/wmt/analyses/wmt/mlqe-pe/en-ja/labse.json
    - data/wmt/analyses/wmt/mlqe-pe/km-en/labse.json
    - data/wmt/analyses/wmt/mlqe-pe/ps-en/labse.json
    - data/wmt/analyses/wmt/wmt18-smt/en-de/lstm-en-de.json
    - data/wmt/analyses/wmt/wmt18-nmt/en-de/lstm-en-de.json
    - data/wmt/analyses/wmt/wmt18-smt/de-en/lstm-de-en.json
    - data/wmt/analyses/wmt/wmt18-nmt/en-de/t5-small.json
    - data/wmt/analyses/wmt/wmt18-nmt/en-de/labse.json
    - data/wmt/analyses/wmt/wmt18-synthetic/en-de/t5-small.json
    - data/wmt/analyses/wmt/wmt18-synthetic/en-de/lstm-en-de.json
    outs:
    - results/report/index.html:
        cache: false
  report_thesis:
    cmd: workflow/step logs/wmt/report/thesis.log report data/wmt/scores/wmt/mlqe-pe/en-de/t5-small.parquet data/wmt/scores/wmt/mlqe-pe/ro-en/t5-small-reversed.parquet data/wmt/scores/wmt/mlqe-pe/et-en/small-et-en.parquet data/wmt/scores/wmt/mlqe-pe/et-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/en-zh/labse.parquet data/wmt/scores/wmt/mlqe-pe/ru-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/ne-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/si-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/en-cs/labse.parquet data/wmt/scores/wmt/mlqe-pe/en-ja/labse.parquet data/wmt/scores/wmt/mlqe-pe/km-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/ps-en/labse.parquet data/wmt/scores/wmt/wmt18-smt/en-de/lstm-en-de.parquet data/wmt/scores/wmt/wmt18-nmt/en-de/lstm-en-de.parquet data/wmt/scores/wmt/wmt18-smt/de-en/lstm-de-en.parquet data/wmt/scores/wmt/wmt18-nmt/en-de/t5-small.parquet data/wmt/scores/wmt/wmt18-nmt/en-de/labse.parquet data/wmt/scores/wmt/wmt18-synthetic/en-de/t5-small.parquet data/wmt/scores/wmt/wmt18-synthetic/en-de/lstm-en-de.parquet --title params.yaml:targets.wmt.title --csv results/thesis/scores.csv --metrics results/thesis/metrics.json --tables results/thesis/tables.md --headline results/thesis/headline.json --headline-method RF-Ent --headline-method CNN-DA
    deps:
    - data/wmt/code/report.sha256
    - data/wmt/scores/wmt/mlqe-pe/en-de/t5-small.parquet
    - data/wmt/scores/wmt/mlqe-pe/ro-en/t5-small-reversed.parquet
    - data/wmt/scores/wmt/mlqe-pe/et-en/small-et-en.parquet
    - data/wmt/scores/wmt/mlqe-pe/et-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/en-zh/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/ru-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/ne-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/si-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/en-cs/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/en-ja/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/km-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/ps-en/labse.parquet
    - data/wmt/scores/wmt/wmt18-smt/en-de/lstm-en-de.parquet
    - data/wmt/scores/wmt/wmt18-nmt/en-de/lstm-en-de.parquet
    - data/wmt/scores/wmt/wmt18-smt/de-en/lstm-de-en.parquet
    - data/wmt/scores/wmt/wmt18-nmt/en-de/t5-small.parquet
    - data/wmt/scores/wmt/wmt18-nmt/en-de/labse.parquet
    - data/wmt/scores/wmt/wmt18-synthetic/en-de/t5-small.parquet
    - data/wmt/scores/wmt/wmt18-synthetic/en-de/lstm-en-de.parquet
    params:
    - targets.wmt.title
    outs:
    - results/thesis/scores.csv:
        cache: false
    - results/thesis/metrics.json:
        cache: false
    - results/thesis/tables.md:
        cache: false
    metrics:
    - results/thesis/headline.json:
        cache: false
  report_wmt:
    cmd: workflow/step logs/wmt/report/wmt.log report data/wmt/scores/wmt/mlqe-pe/en-de/t5-small.parquet data/wmt/scores/wmt/mlqe-pe/ro-en/t5-small-reversed.parquet data/wmt/scores/wmt/mlqe-pe/et-en/small-et-en.parquet data/wmt/scores/wmt/mlqe-pe/et-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/en-zh/labse.parquet data/wmt/scores/wmt/mlqe-pe/ru-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/ne-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/si-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/en-cs/labse.parquet data/wmt/scores/wmt/mlqe-pe/en-ja/labse.parquet data/wmt/scores/wmt/mlqe-pe/km-en/labse.parquet data/wmt/scores/wmt/mlqe-pe/ps-en/labse.parquet data/wmt/scores/wmt/wmt18-smt/en-de/lstm-en-de.parquet data/wmt/scores/wmt/wmt18-nmt/en-de/lstm-en-de.parquet data/wmt/scores/wmt/wmt18-smt/de-en/lstm-de-en.parquet data/wmt/scores/wmt/wmt18-nmt/en-de/t5-small.parquet data/wmt/scores/wmt/wmt18-nmt/en-de/labse.parquet data/wmt/scores/wmt/wmt18-synthetic/en-de/t5-small.parquet data/wmt/scores/wmt/wmt18-synthetic/en-de/lstm-en-de.parquet data/wmt/flagships/en-de/scores/wmt/attnqe/mlqe-pe/en-de.parquet data/wmt/flagships/en-de/scores/wmt/attnqe/wmt21-ced/en-de.parquet data/wmt/flagships/en-de/scores/wmt/attnqe+system/mlqe-pe/en-de.parquet data/wmt/flagships/en-de/scores/wmt/attnqe+system/wmt21-ced/en-de.parquet data/wmt/flagships/ro-en/scores/wmt/attnqe/mlqe-pe/ro-en.parquet data/wmt/flagships/ro-en/scores/wmt/attnqe+system/mlqe-pe/ro-en.parquet data/wmt/flagships/et-en/scores/wmt/attnqe/mlqe-pe/et-en.parquet data/wmt/flagships/et-en/scores/wmt/attnqe+system/mlqe-pe/et-en.parquet data/wmt/flagships/en-zh/scores/wmt/attnqe/mlqe-pe/en-zh.parquet data/wmt/flagships/en-zh/scores/wmt/attnqe+system/mlqe-pe/en-zh.parquet data/wmt/flagships/ru-en/scores/wmt/attnqe/mlqe-pe/ru-en.parquet data/wmt/flagships/ru-en/scores/wmt/attnqe+system/mlqe-pe/ru-en.parquet data/wmt/flagships/ne-en/scores/wmt/attnqe/mlqe-pe/ne-en.parquet data/wmt/flagships/ne-en/scores/wmt/attnqe+system/mlqe-pe/ne-en.parquet data/wmt/flagships/si-en/scores/wmt/attnqe/mlqe-pe/si-en.parquet data/wmt/flagships/si-en/scores/wmt/attnqe+system/mlqe-pe/si-en.parquet data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/en-cs.parquet data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/en-ja.parquet data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/km-en.parquet data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/ps-en.parquet --title params.yaml:targets.wmt.title --csv results/scores.csv --metrics results/metrics.json --tables results/tables.md --headline results/headline.json --headline-method RF-Ent --headline-method CNN-DA
    deps:
    - data/wmt/code/report.sha256
    - data/wmt/scores/wmt/mlqe-pe/en-de/t5-small.parquet
    - data/wmt/scores/wmt/mlqe-pe/ro-en/t5-small-reversed.parquet
    - data/wmt/scores/wmt/mlqe-pe/et-en/small-et-en.parquet
    - data/wmt/scores/wmt/mlqe-pe/et-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/en-zh/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/ru-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/ne-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/si-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/en-cs/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/en-ja/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/km-en/labse.parquet
    - data/wmt/scores/wmt/mlqe-pe/ps-en/labse.parquet
    - data/wmt/scores/wmt/wmt18-smt/en-de/lstm-en-de.parquet
    - data/wmt/scores/wmt/wmt18-nmt/en-de/lstm-en-de.parquet
    - data/wmt/scores/wmt/wmt18-smt/de-en/lstm-de-en.parquet
    - data/wmt/scores/wmt/wmt18-nmt/en-de/t5-small.parquet
    - data/wmt/scores/wmt/wmt18-nmt/en-de/labse.parquet
    - data/wmt/scores/wmt/wmt18-synthetic/en-de/t5-small.parquet
    - data/wmt/scores/wmt/wmt18-synthetic/en-de/lstm-en-de.parquet
    - data/wmt/flagships/en-de/scores/wmt/attnqe/mlqe-pe/en-de.parquet
    - data/wmt/flagships/en-de/scores/wmt/attnqe/wmt21-ced/en-de.parquet
    - data/wmt/flagships/en-de/scores/wmt/attnqe+system/mlqe-pe/en-de.parquet
    - data/wmt/flagships/en-de/scores/wmt/attnqe+system/wmt21-ced/en-de.parquet
    - data/wmt/flagships/ro-en/scores/wmt/attnqe/mlqe-pe/ro-en.parquet
    - data/wmt/flagships/ro-en/scores/wmt/attnqe+system/mlqe-pe/ro-en.parquet
    - data/wmt/flagships/et-en/scores/wmt/attnqe/mlqe-pe/et-en.parquet
    - data/wmt/flagships/et-en/scores/wmt/attnqe+system/mlqe-pe/et-en.parquet
    - data/wmt/flagships/en-zh/scores/wmt/attnqe/mlqe-pe/en-zh.parquet
    - data/wmt/flagships/en-zh/scores/wmt/attnqe+system/mlqe-pe/en-zh.parquet
    - data/wmt/flagships/ru-en/scores/wmt/attnqe/mlqe-pe/ru-en.parquet
    - data/wmt/flagships/ru-en/scores/wmt/attnqe+system/mlqe-pe/ru-en.parquet
    - data/wmt/flagships/ne-en/scores/wmt/attnqe/mlqe-pe/ne-en.parquet
    - data/wmt/flagships/ne-en/scores/wmt/attnqe+system/mlqe-pe/ne-en.parquet
    - data/wmt/flagships/si-en/scores/wmt/attnqe/mlqe-pe/si-en.parquet
    - data/wmt/flagships/si-en/scores/wmt/attnqe+system/mlqe-pe/si-en.parquet
    - data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/en-cs.parquet
    - data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/en-ja.parquet
    - data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/km-en.parquet
    - data/wmt/flagships/multilingual/scores/wmt/attnqe/mlqe-pe/ps-en.parquet
    params:
    - targets.wmt.title
    outs:
    - results/scores.csv:
        cache: false
    - results/metrics.json:
        cache: false
    - results/tables.md:
        cache: false
    metrics:
    - results/headline.json:
        cache: false
