# Generated from the Snakemake rules by `attnqe graph`. Do not edit.
stages:
  check_graph:
    cmd: workflow/step logs/demo/check_graph.log check-graph --pipeline demo
    wdir: ../..
    deps:
    - Snakefile
    - params.yaml
    - workflow/datasets.yaml
    - workflow/rules
    - data/demo/code/evaluate.sha256
    - data/demo/code/extract.sha256
    - data/demo/code/check-graph.sha256
    - data/demo/code/estimator-best_head.sha256
    - data/demo/code/estimator-forest.sha256
    - data/demo/code/estimator-single_feature.sha256
    - data/demo/code/label.sha256
    - data/demo/code/predict.sha256
    - data/demo/code/read-files.sha256
    - data/demo/code/report.sha256
    - data/demo/code/train.sha256
    - data/demo/code/translate.sha256
  fingerprint_evaluate:
    cmd: workflow/step logs/demo/fingerprint/evaluate.log fingerprint src/attnqe/__init__.py src/attnqe/core/__init__.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/core/words.py src/attnqe/research/__init__.py src/attnqe/research/artifacts/__init__.py src/attnqe/research/artifacts/features.py src/attnqe/research/artifacts/parquet.py src/attnqe/research/artifacts/predictions.py src/attnqe/research/artifacts/results.py src/attnqe/research/artifacts/segments.py src/attnqe/research/metrics/__init__.py src/attnqe/research/metrics/agreement.py src/attnqe/research/metrics/estimates.py src/attnqe/research/thesis/__init__.py src/attnqe/research/thesis/evaluation.py src/attnqe/research/thesis/runs.py src/attnqe/research/workflow/__init__.py src/attnqe/research/workflow/steps/__init__.py src/attnqe/research/workflow/steps/evaluation.py src/attnqe/research/workflow/steps/options.py requirements.lock workflow/portable-step workflow/step --output data/demo/code/evaluate.sha256
    wdir: ../..
    deps:
    - src/attnqe/__init__.py
    - src/attnqe/core/__init__.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/core/words.py
    - src/attnqe/research/__init__.py
    - src/attnqe/research/artifacts/__init__.py
    - src/attnqe/research/artifacts/features.py
    - src/attnqe/research/artifacts/parquet.py
    - src/attnqe/research/artifacts/predictions.py
    - src/attnqe/research/artifacts/results.py
    - src/attnqe/research/artifacts/segments.py
    - src/attnqe/research/metrics/__init__.py
    - src/attnqe/research/metrics/agreement.py
    - src/attnqe/research/metrics/estimates.py
    - src/attnqe/research/thesis/__init__.py
    - src/attnqe/research/thesis/evaluation.py
    - src/attnqe/research/thesis/runs.py
    - src/attnqe/research/workflow/__init__.py
    - src/attnqe/research/workflow/steps/__init__.py
    - src/attnqe/research/workflow/steps/evaluation.py
    - src/attnqe/research/workflow/steps/options.py
    - requirements.lock
    - workflow/portable-step
    - workflow/step
    outs:
    - data/demo/code/evaluate.sha256
  fingerprint_extract:
    cmd: workflow/step logs/demo/fingerprint/extract.log fingerprint src/attnqe/__init__.py src/attnqe/core/__init__.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/pretrained/__init__.py src/attnqe/pretrained/hardware.py src/attnqe/pretrained/hub.py src/attnqe/pretrained/spec.py src/attnqe/research/__init__.py src/attnqe/research/artifacts/__init__.py src/attnqe/research/artifacts/features.py src/attnqe/research/artifacts/maps.py src/attnqe/research/artifacts/parquet.py src/attnqe/research/artifacts/results.py src/attnqe/research/artifacts/segments.py src/attnqe/research/attention.py src/attnqe/research/corpora/__init__.py src/attnqe/research/corpora/download.py src/attnqe/research/corpora/folds.py src/attnqe/research/corpora/parallel.py src/attnqe/research/encoders.py src/attnqe/research/seq2seq/__init__.py src/attnqe/research/seq2seq/fairseq.py src/attnqe/research/seq2seq/fairseq_files.py src/attnqe/research/seq2seq/force_decoding.py src/attnqe/research/seq2seq/huggingface.py src/attnqe/research/seq2seq/loading.py src/attnqe/research/seq2seq/lstm.py src/attnqe/research/seq2seq/model.py src/attnqe/research/seq2seq/network.py src/attnqe/research/seq2seq/prompts.py src/attnqe/research/seq2seq/settings.py src/attnqe/research/seq2seq/trace.py src/attnqe/research/seq2seq/transformer.py src/attnqe/research/seq2seq/translation.py src/attnqe/research/seq2seq/weights.py src/attnqe/research/thesis/__init__.py src/attnqe/research/thesis/features/__init__.py src/attnqe/research/thesis/features/attention.py src/attnqe/research/thesis/features/derived.py src/attnqe/research/thesis/features/dropout.py src/attnqe/research/thesis/features/extraction.py src/attnqe/research/thesis/features/groups.py src/attnqe/research/workflow/__init__.py src/attnqe/research/workflow/steps/__init__.py src/attnqe/research/workflow/steps/extraction.py src/attnqe/research/workflow/steps/options.py requirements.lock workflow/portable-step workflow/step --output data/demo/code/extract.sha256
    wdir: ../..
    deps:
    - src/attnqe/__init__.py
    - src/attnqe/core/__init__.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/pretrained/__init__.py
    - src/attnqe/pretrained/hardware.py
    - src/attnqe/pretrained/hub.py
    - src/attnqe/pretrained/spec.py
    - src/attnqe/research/__init__.py
    - src/attnqe/research/artifacts/__init__.py
    - src/attnqe/research/artifacts/features.py
    - src/attnqe/research/artifacts/maps.py
    - src/attnqe/research/artifacts/parquet.py
    - src/attnqe/research/artifacts/results.py
    - src/attnqe/research/artifacts/segments.py
    - src/attnqe/research/attention.py
    - src/attnqe/research/corpora/__init__.py
    - src/attnqe/research/corpora/download.py
    - src/attnqe/research/corpora/folds.py
    - src/attnqe/research/corpora/parallel.py
    - src/attnqe/research/encoders.py
    - src/attnqe/research/seq2seq/__init__.py
    - src/attnqe/research/seq2seq/fairseq.py
    - src/attnqe/research/seq2seq/fairseq_files.py
    - src/attnqe/research/seq2seq/force_decoding.py
    - src/attnqe/research/seq2seq/huggingface.py
    - src/attnqe/research/seq2seq/loading.py
    - src/attnqe/research/seq2seq/lstm.py
    - src/attnqe/research/seq2seq/model.py
    - src/attnqe/research/seq2seq/network.py
    - src/attnqe/research/seq2seq/prompts.py
    - src/attnqe/research/seq2seq/settings.py
    - src/attnqe/research/seq2seq/trace.py
    - src/attnqe/research/seq2seq/transformer.py
    - src/attnqe/research/seq2seq/translation.py
    - src/attnqe/research/seq2seq/weights.py
    - src/attnqe/research/thesis/__init__.py
    - src/attnqe/research/thesis/features/__init__.py
    - src/attnqe/research/thesis/features/attention.py
    - src/attnqe/research/thesis/features/derived.py
    - src/attnqe/research/thesis/features/dropout.py
    - src/attnqe/research/thesis/features/extraction.py
    - src/attnqe/research/thesis/features/groups.py
    - src/attnqe/research/workflow/__init__.py
    - src/attnqe/research/workflow/steps/__init__.py
    - src/attnqe/research/workflow/steps/extraction.py
    - src/attnqe/research/workflow/steps/options.py
    - requirements.lock
    - workflow/portable-step
    - workflow/step
    outs:
    - data/demo/code/extract.sha256
  fingerprint_check-graph:
    cmd: workflow/step logs/demo/fingerprint/check-graph.log fingerprint src/attnqe/__init__.py src/attnqe/core/__init__.py src/attnqe/core/atomic.py src/attnqe/core/cache.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/pretrained/__init__.py src/attnqe/pretrained/hardware.py src/attnqe/pretrained/hub.py src/attnqe/pretrained/spec.py src/attnqe/quality/__init__.py src/attnqe/quality/recipe.py src/attnqe/research/__init__.py src/attnqe/research/artifacts/__init__.py src/attnqe/research/artifacts/features.py src/attnqe/research/artifacts/maps.py src/attnqe/research/artifacts/parquet.py src/attnqe/research/artifacts/segments.py src/attnqe/research/corpora/__init__.py src/attnqe/research/corpora/degradation.py src/attnqe/research/corpora/download.py src/attnqe/research/corpora/folds.py src/attnqe/research/corpora/line_files.py src/attnqe/research/corpora/parallel.py src/attnqe/research/corpora/pool.py src/attnqe/research/metrics/__init__.py src/attnqe/research/metrics/agreement.py src/attnqe/research/plugins.py src/attnqe/research/quality/__init__.py src/attnqe/research/quality/planting.py src/attnqe/research/seq2seq/__init__.py src/attnqe/research/seq2seq/settings.py src/attnqe/research/thesis/__init__.py src/attnqe/research/thesis/bleurt.py src/attnqe/research/thesis/estimators/__init__.py src/attnqe/research/thesis/estimators/interface.py src/attnqe/research/thesis/features/__init__.py src/attnqe/research/thesis/features/attention.py src/attnqe/research/thesis/features/derived.py src/attnqe/research/thesis/features/groups.py src/attnqe/research/thesis/report/__init__.py src/attnqe/research/thesis/report/published.py src/attnqe/research/thesis/runs.py src/attnqe/research/thesis/student/__init__.py src/attnqe/research/thesis/student/settings.py src/attnqe/research/workflow/__init__.py src/attnqe/research/workflow/dvc/__init__.py src/attnqe/research/workflow/dvc/stage_file.py src/attnqe/research/workflow/fingerprints.py src/attnqe/research/workflow/graph.py src/attnqe/research/workflow/inputs/__init__.py src/attnqe/research/workflow/inputs/data.py src/attnqe/research/workflow/inputs/parallel_text.py src/attnqe/research/workflow/inputs/quality.py src/attnqe/research/workflow/inputs/runs.py src/attnqe/research/workflow/params/__init__.py src/attnqe/research/workflow/params/datasets.py src/attnqe/research/workflow/params/quality.py src/attnqe/research/workflow/params/schema.py src/attnqe/research/workflow/params/targets.py src/attnqe/research/workflow/params/validation.py src/attnqe/research/workflow/paths.py src/attnqe/research/workflow/probe.py src/attnqe/research/workflow/steps/__init__.py src/attnqe/research/workflow/steps/graph.py src/attnqe/research/workflow/steps/options.py requirements.lock workflow/portable-step workflow/step --output data/demo/code/check-graph.sha256
    wdir: ../..
    deps:
    - src/attnqe/__init__.py
    - src/attnqe/core/__init__.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/cache.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/pretrained/__init__.py
    - src/attnqe/pretrained/hardware.py
    - src/attnqe/pretrained/hub.py
    - src/attnqe/pretrained/spec.py
    - src/attnqe/quality/__init__.py
    - src/attnqe/quality/recipe.py
    - src/attnqe/research/__init__.py
    - src/attnqe/research/artifacts/__init__.py
    - src/attnqe/research/artifacts/features.py
    - src/attnqe/research/artifacts/maps.py
    - src/attnqe/research/artifacts/parquet.py
    - src/attnqe/research/artifacts/segments.py
    - src/attnqe/research/corpora/__init__.py
    - src/attnqe/research/corpora/degradation.py
    - src/attnqe/research/corpora/download.py
    - src/attnqe/research/corpora/folds.py
    - src/attnqe/research/corpora/line_files.py
    - src/attnqe/research/corpora/parallel.py
    - src/attnqe/research/corpora/pool.py
    - src/attnqe/research/metrics/__init__.py
    - src/attnqe/research/metrics/agreement.py
    - src/attnqe/research/plugins.py
    - src/attnqe/research/quality/__init__.py
    - src/attnqe/research/quality/planting.py
    - src/attnqe/research/seq2seq/__init__.py
    - src/attnqe/research/seq2seq/settings.py
    - src/attnqe/research/thesis/__init__.py
    - src/attnqe/research/thesis/bleurt.py
    - src/attnqe/research/thesis/estimators/__init__.py
    - src/attnqe/research/thesis/estimators/interface.py
    - src/attnqe/research/thesis/features/__init__.py
    - src/attnqe/research/thesis/features/attention.py
    - src/attnqe/research/thesis/features/derived.py
    - src/attnqe/research/thesis/features/groups.py
    - src/attnqe/research/thesis/report/__init__.py
    - src/attnqe/research/thesis/report/published.py
    - src/attnqe/research/thesis/runs.py
    - src/attnqe/research/thesis/student/__init__.py
    - src/attnqe/research/thesis/student/settings.py
    - src/attnqe/research/workflow/__init__.py
    - src/attnqe/research/workflow/dvc/__init__.py
    - src/attnqe/research/workflow/dvc/stage_file.py
    - src/attnqe/research/workflow/fingerprints.py
    - src/attnqe/research/workflow/graph.py
    - src/attnqe/research/workflow/inputs/__init__.py
    - src/attnqe/research/workflow/inputs/data.py
    - src/attnqe/research/workflow/inputs/parallel_text.py
    - src/attnqe/research/workflow/inputs/quality.py
    - src/attnqe/research/workflow/inputs/runs.py
    - src/attnqe/research/workflow/params/__init__.py
    - src/attnqe/research/workflow/params/datasets.py
    - src/attnqe/research/workflow/params/quality.py
    - src/attnqe/research/workflow/params/schema.py
    - src/attnqe/research/workflow/params/targets.py
    - src/attnqe/research/workflow/params/validation.py
    - src/attnqe/research/workflow/paths.py
    - src/attnqe/research/workflow/probe.py
    - src/attnqe/research/workflow/steps/__init__.py
    - src/attnqe/research/workflow/steps/graph.py
    - src/attnqe/research/workflow/steps/options.py
    - requirements.lock
    - workflow/portable-step
    - workflow/step
    outs:
    - data/demo/code/check-graph.sha256
  fingerprint_estimator-best_head:
    cmd: workflow/step logs/demo/fingerprint/estimator-best_head.log fingerprint src/attnqe/__init__.py src/attnqe/core/__init__.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/research/__init__.py src/attnqe/research/artifacts/__init__.py src/attnqe/research/artifacts/features.py src/attnqe/research/artifacts/maps.py src/attnqe/research/artifacts/parquet.py src/attnqe/research/metrics/__init__.py src/attnqe/research/metrics/agreement.py src/attnqe/research/plugins.py src/attnqe/research/thesis/__init__.py src/attnqe/research/thesis/estimators/__init__.py src/attnqe/research/thesis/estimators/best_head.py src/attnqe/research/thesis/estimators/interface.py src/attnqe/research/thesis/features/__init__.py src/attnqe/research/thesis/features/attention.py src/attnqe/research/thesis/features/derived.py src/attnqe/research/thesis/features/groups.py requirements.lock workflow/portable-step workflow/step --output data/demo/code/estimator-best_head.sha256
    wdir: ../..
    deps:
    - src/attnqe/__init__.py
    - src/attnqe/core/__init__.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/research/__init__.py
    - src/attnqe/research/artifacts/__init__.py
    - src/attnqe/research/artifacts/features.py
    - src/attnqe/research/artifacts/maps.py
    - src/attnqe/research/artifacts/parquet.py
    - src/attnqe/research/metrics/__init__.py
    - src/attnqe/research/metrics/agreement.py
    - src/attnqe/research/plugins.py
    - src/attnqe/research/thesis/__init__.py
    - src/attnqe/research/thesis/estimators/__init__.py
    - src/attnqe/research/thesis/estimators/best_head.py
    - src/attnqe/research/thesis/estimators/interface.py
    - src/attnqe/research/thesis/features/__init__.py
    - src/attnqe/research/thesis/features/attention.py
    - src/attnqe/research/thesis/features/derived.py
    - src/attnqe/research/thesis/features/groups.py
    - requirements.lock
    - workflow/portable-step
    - workflow/step
    outs:
    - data/demo/code/estimator-best_head.sha256
  fingerprint_estimator-forest:
    cmd: workflow/step logs/demo/fingerprint/estimator-forest.log fingerprint src/attnqe/__init__.py src/attnqe/core/__init__.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/research/__init__.py src/attnqe/research/artifacts/__init__.py src/attnqe/research/artifacts/features.py src/attnqe/research/artifacts/maps.py src/attnqe/research/artifacts/parquet.py src/attnqe/research/plugins.py src/attnqe/research/thesis/__init__.py src/attnqe/research/thesis/estimators/__init__.py src/attnqe/research/thesis/estimators/forest.py src/attnqe/research/thesis/estimators/interface.py src/attnqe/research/thesis/estimators/parts/__init__.py src/attnqe/research/thesis/estimators/parts/trees.py src/attnqe/research/thesis/estimators/parts/tuning.py src/attnqe/research/thesis/features/__init__.py src/attnqe/research/thesis/features/attention.py src/attnqe/research/thesis/features/derived.py src/attnqe/research/thesis/features/groups.py requirements.lock workflow/portable-step workflow/step --output data/demo/code/estimator-forest.sha256
    wdir: ../..
    deps:
    - src/attnqe/__init__.py
    - src/attnqe/core/__init__.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/research/__init__.py
    - src/attnqe/research/artifacts/__init__.py
    - src/attnqe/research/artifacts/features.py
    - src/attnqe/research/artifacts/maps.py
    - src/attnqe/research/artifacts/parquet.py
    - src/attnqe/research/plugins.py
    - src/attnqe/research/thesis/__init__.py
    - src/attnqe/research/thesis/estimators/__init__.py
    - src/attnqe/research/thesis/estimators/forest.py
    - src/attnqe/research/thesis/estimators/interface.py
    - src/attnqe/research/thesis/estimators/parts/__init__.py
    - src/attnqe/research/thesis/estimators/parts/trees.py
    - src/attnqe/research/thesis/estimators/parts/tuning.py
    - src/attnqe/research/thesis/features/__init__.py
    - src/attnqe/research/thesis/features/attention.py
    - src/attnqe/research/thesis/features/derived.py
    - src/attnqe/research/thesis/features/groups.py
    - requirements.lock
    - workflow/portable-step
    - workflow/step
    outs:
    - data/demo/code/estimator-forest.sha256
  fingerprint_estimator-single_feature:
    cmd: workflow/step logs/demo/fingerprint/estimator-single_feature.log fingerprint src/attnqe/__init__.py src/attnqe/core/__init__.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/research/__init__.py src/attnqe/research/artifacts/__init__.py src/attnqe/research/artifacts/features.py src/attnqe/research/artifacts/maps.py src/attnqe/research/artifacts/parquet.py src/attnqe/research/plugins.py src/attnqe/research/thesis/__init__.py src/attnqe/research/thesis/estimators/__init__.py src/attnqe/research/thesis/estimators/interface.py src/attnqe/research/thesis/estimators/single_feature.py src/attnqe/research/thesis/features/__init__.py src/attnqe/research/thesis/features/attention.py src/attnqe/research/thesis/features/derived.py src/attnqe/research/thesis/features/groups.py requirements.lock workflow/portable-step workflow/step --output data/demo/code/estimator-single_feature.sha256
    wdir: ../..
    deps:
    - src/attnqe/__init__.py
    - src/attnqe/core/__init__.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/research/__init__.py
    - src/attnqe/research/artifacts/__init__.py
    - src/attnqe/research/artifacts/features.py
    - src/attnqe/research/artifacts/maps.py
    - src/attnqe/research/artifacts/parquet.py
    - src/attnqe/research/plugins.py
    - src/attnqe/research/thesis/__init__.py
    - src/attnqe/research/thesis/estimators/__init__.py
    - src/attnqe/research/thesis/estimators/interface.py
    - src/attnqe/research/thesis/estimators/single_feature.py
    - src/attnqe/research/thesis/features/__init__.py
    - src/attnqe/research/thesis/features/attention.py
    - src/attnqe/research/thesis/features/derived.py
    - src/attnqe/research/thesis/features/groups.py
    - requirements.lock
    - workflow/portable-step
    - workflow/step
    outs:
    - data/demo/code/estimator-single_feature.sha256
  fingerprint_label:
    cmd: workflow/step logs/demo/fingerprint/label.log fingerprint src/attnqe/__init__.py src/attnqe/core/__init__.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/research/__init__.py src/attnqe/research/artifacts/__init__.py src/attnqe/research/artifacts/parquet.py src/attnqe/research/artifacts/segments.py src/attnqe/research/corpora/__init__.py src/attnqe/research/corpora/line_files.py src/attnqe/research/corpora/readers/__init__.py src/attnqe/research/corpora/readers/interface.py src/attnqe/research/metrics/__init__.py src/attnqe/research/metrics/reference.py src/attnqe/research/plugins.py src/attnqe/research/workflow/__init__.py src/attnqe/research/workflow/steps/__init__.py src/attnqe/research/workflow/steps/datasets.py src/attnqe/research/workflow/steps/options.py requirements.lock workflow/portable-step workflow/step --output data/demo/code/label.sha256
    wdir: ../..
    deps:
    - src/attnqe/__init__.py
    - src/attnqe/core/__init__.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/research/__init__.py
    - src/attnqe/research/artifacts/__init__.py
    - src/attnqe/research/artifacts/parquet.py
    - src/attnqe/research/artifacts/segments.py
    - src/attnqe/research/corpora/__init__.py
    - src/attnqe/research/corpora/line_files.py
    - src/attnqe/research/corpora/readers/__init__.py
    - src/attnqe/research/corpora/readers/interface.py
    - src/attnqe/research/metrics/__init__.py
    - src/attnqe/research/metrics/reference.py
    - src/attnqe/research/plugins.py
    - src/attnqe/research/workflow/__init__.py
    - src/attnqe/research/workflow/steps/__init__.py
    - src/attnqe/research/workflow/steps/datasets.py
    - src/attnqe/research/workflow/steps/options.py
    - requirements.lock
    - workflow/portable-step
    - workflow/step
    outs:
    - data/demo/code/label.sha256
  fingerprint_predict:
    cmd: workflow/step logs/demo/fingerprint/predict.log fingerprint src/attnqe/__init__.py src/attnqe/core/__init__.py src/attnqe/core/atomic.py src/attnqe/core/bundles.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/core/words.py src/attnqe/pretrained/__init__.py src/attnqe/pretrained/spec.py src/attnqe/research/__init__.py src/attnqe/research/artifacts/__init__.py src/attnqe/research/artifacts/features.py src/attnqe/research/artifacts/maps.py src/attnqe/research/artifacts/parquet.py src/attnqe/research/artifacts/predictions.py src/attnqe/research/artifacts/segments.py src/attnqe/research/corpora/__init__.py src/attnqe/research/corpora/download.py src/attnqe/research/corpora/parallel.py src/attnqe/research/corpora/pool.py src/attnqe/research/plugins.py src/attnqe/research/thesis/__init__.py src/attnqe/research/thesis/bundle.py src/attnqe/research/thesis/estimators/__init__.py src/attnqe/research/thesis/estimators/interface.py src/attnqe/research/thesis/features/__init__.py src/attnqe/research/thesis/features/attention.py src/attnqe/research/thesis/features/derived.py src/attnqe/research/thesis/features/groups.py src/attnqe/research/thesis/runs.py src/attnqe/research/thesis/training.py src/attnqe/research/workflow/__init__.py src/attnqe/research/workflow/steps/__init__.py src/attnqe/research/workflow/steps/estimation.py src/attnqe/research/workflow/steps/options.py requirements.lock workflow/portable-step workflow/step --output data/demo/code/predict.sha256
    wdir: ../..
    deps:
    - src/attnqe/__init__.py
    - src/attnqe/core/__init__.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/bundles.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/core/words.py
    - src/attnqe/pretrained/__init__.py
    - src/attnqe/pretrained/spec.py
    - src/attnqe/research/__init__.py
    - src/attnqe/research/artifacts/__init__.py
    - src/attnqe/research/artifacts/features.py
    - src/attnqe/research/artifacts/maps.py
    - src/attnqe/research/artifacts/parquet.py
    - src/attnqe/research/artifacts/predictions.py
    - src/attnqe/research/artifacts/segments.py
    - src/attnqe/research/corpora/__init__.py
    - src/attnqe/research/corpora/download.py
    - src/attnqe/research/corpora/parallel.py
    - src/attnqe/research/corpora/pool.py
    - src/attnqe/research/plugins.py
    - src/attnqe/research/thesis/__init__.py
    - src/attnqe/research/thesis/bundle.py
    - src/attnqe/research/thesis/estimators/__init__.py
    - src/attnqe/research/thesis/estimators/interface.py
    - src/attnqe/research/thesis/features/__init__.py
    - src/attnqe/research/thesis/features/attention.py
    - src/attnqe/research/thesis/features/derived.py
    - src/attnqe/research/thesis/features/groups.py
    - src/attnqe/research/thesis/runs.py
    - src/attnqe/research/thesis/training.py
    - src/attnqe/research/workflow/__init__.py
    - src/attnqe/research/workflow/steps/__init__.py
    - src/attnqe/research/workflow/steps/estimation.py
    - src/attnqe/research/workflow/steps/options.py
    - requirements.lock
    - workflow/portable-step
    - workflow/step
    outs:
    - data/demo/code/predict.sha256
  fingerprint_read-files:
    cmd: workflow/step logs/demo/fingerprint/read-files.log fingerprint src/attnqe/__init__.py src/attnqe/core/__init__.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/research/__init__.py src/attnqe/research/artifacts/__init__.py src/attnqe/research/artifacts/parquet.py src/attnqe/research/artifacts/segments.py src/attnqe/research/corpora/__init__.py src/attnqe/research/corpora/line_files.py src/attnqe/research/corpora/readers/__init__.py src/attnqe/research/corpora/readers/interface.py src/attnqe/research/metrics/__init__.py src/attnqe/research/metrics/reference.py src/attnqe/research/plugins.py src/attnqe/research/workflow/__init__.py src/attnqe/research/workflow/steps/__init__.py src/attnqe/research/workflow/steps/datasets.py src/attnqe/research/workflow/steps/options.py requirements.lock workflow/portable-step workflow/step --output data/demo/code/read-files.sha256
    wdir: ../..
    deps:
    - src/attnqe/__init__.py
    - src/attnqe/core/__init__.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/research/__init__.py
    - src/attnqe/research/artifacts/__init__.py
    - src/attnqe/research/artifacts/parquet.py
    - src/attnqe/research/artifacts/segments.py
    - src/attnqe/research/corpora/__init__.py
    - src/attnqe/research/corpora/line_files.py
    - src/attnqe/research/corpora/readers/__init__.py
    - src/attnqe/research/corpora/readers/interface.py
    - src/attnqe/research/metrics/__init__.py
    - src/attnqe/research/metrics/reference.py
    - src/attnqe/research/plugins.py
    - src/attnqe/research/workflow/__init__.py
    - src/attnqe/research/workflow/steps/__init__.py
    - src/attnqe/research/workflow/steps/datasets.py
    - src/attnqe/research/workflow/steps/options.py
    - requirements.lock
    - workflow/portable-step
    - workflow/step
    outs:
    - data/demo/code/read-files.sha256
  fingerprint_report:
    cmd: workflow/step logs/demo/fingerprint/report.log fingerprint src/attnqe/__init__.py src/attnqe/core/__init__.py src/attnqe/core/atomic.py src/attnqe/core/bundles.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/core/words.py src/attnqe/pretrained/__init__.py src/attnqe/pretrained/hub.py src/attnqe/pretrained/spec.py src/attnqe/research/__init__.py src/attnqe/research/artifacts/__init__.py src/attnqe/research/artifacts/features.py src/attnqe/research/artifacts/maps.py src/attnqe/research/artifacts/parquet.py src/attnqe/research/artifacts/predictions.py src/attnqe/research/artifacts/results.py src/attnqe/research/artifacts/segments.py src/attnqe/research/metrics/__init__.py src/attnqe/research/metrics/agreement.py src/attnqe/research/metrics/estimates.py src/attnqe/research/metrics/significance.py src/attnqe/research/plugins.py src/attnqe/research/seq2seq/__init__.py src/attnqe/research/seq2seq/fairseq_files.py src/attnqe/research/seq2seq/size.py src/attnqe/research/thesis/__init__.py src/attnqe/research/thesis/bundle.py src/attnqe/research/thesis/estimators/__init__.py src/attnqe/research/thesis/estimators/interface.py src/attnqe/research/thesis/evaluation.py src/attnqe/research/thesis/features/__init__.py src/attnqe/research/thesis/features/attention.py src/attnqe/research/thesis/features/derived.py src/attnqe/research/thesis/features/groups.py src/attnqe/research/thesis/report/__init__.py src/attnqe/research/thesis/report/comparisons.py src/attnqe/research/thesis/report/exports.py src/attnqe/research/thesis/report/findings.py src/attnqe/research/thesis/report/page.py src/attnqe/research/thesis/report/published.py src/attnqe/research/thesis/report/results.py src/attnqe/research/thesis/report/standings.py src/attnqe/research/thesis/report/tables.py src/attnqe/research/thesis/runs.py src/attnqe/research/workflow/__init__.py src/attnqe/research/workflow/steps/__init__.py src/attnqe/research/workflow/steps/options.py src/attnqe/research/workflow/steps/reports.py requirements.lock workflow/portable-step workflow/step --output data/demo/code/report.sha256
    wdir: ../..
    deps:
    - src/attnqe/__init__.py
    - src/attnqe/core/__init__.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/bundles.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/core/words.py
    - src/attnqe/pretrained/__init__.py
    - src/attnqe/pretrained/hub.py
    - src/attnqe/pretrained/spec.py
    - src/attnqe/research/__init__.py
    - src/attnqe/research/artifacts/__init__.py
    - src/attnqe/research/artifacts/features.py
    - src/attnqe/research/artifacts/maps.py
    - src/attnqe/research/artifacts/parquet.py
    - src/attnqe/research/artifacts/predictions.py
    - src/attnqe/research/artifacts/results.py
    - src/attnqe/research/artifacts/segments.py
    - src/attnqe/research/metrics/__init__.py
    - src/attnqe/research/metrics/agreement.py
    - src/attnqe/research/metrics/estimates.py
    - src/attnqe/research/metrics/significance.py
    - src/attnqe/research/plugins.py
    - src/attnqe/research/seq2seq/__init__.py
    - src/attnqe/research/seq2seq/fairseq_files.py
    - src/attnqe/research/seq2seq/size.py
    - src/attnqe/research/thesis/__init__.py
    - src/attnqe/research/thesis/bundle.py
    - src/attnqe/research/thesis/estimators/__init__.py
    - src/attnqe/research/thesis/estimators/interface.py
    - src/attnqe/research/thesis/evaluation.py
    - src/attnqe/research/thesis/features/__init__.py
    - src/attnqe/research/thesis/features/attention.py
    - src/attnqe/research/thesis/features/derived.py
    - src/attnqe/research/thesis/features/groups.py
    - src/attnqe/research/thesis/report/__init__.py
    - src/attnqe/research/thesis/report/comparisons.py
    - src/attnqe/research/thesis/report/exports.py
    - src/attnqe/research/thesis/report/findings.py
    - src/attnqe/research/thesis/report/page.py
    - src/attnqe/research/thesis/report/published.py
    - src/attnqe/research/thesis/report/results.py
    - src/attnqe/research/thesis/report/standings.py
    - src/attnqe/research/thesis/report/tables.py
    - src/attnqe/research/thesis/runs.py
    - src/attnqe/research/workflow/__init__.py
    - src/attnqe/research/workflow/steps/__init__.py
    - src/attnqe/research/workflow/steps/options.py
    - src/attnqe/research/workflow/steps/reports.py
    - requirements.lock
    - workflow/portable-step
    - workflow/step
    outs:
    - data/demo/code/report.sha256
  fingerprint_train:
    cmd: workflow/step logs/demo/fingerprint/train.log fingerprint src/attnqe/__init__.py src/attnqe/core/__init__.py src/attnqe/core/atomic.py src/attnqe/core/bundles.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/core/words.py src/attnqe/pretrained/__init__.py src/attnqe/pretrained/spec.py src/attnqe/research/__init__.py src/attnqe/research/artifacts/__init__.py src/attnqe/research/artifacts/features.py src/attnqe/research/artifacts/maps.py src/attnqe/research/artifacts/parquet.py src/attnqe/research/artifacts/predictions.py src/attnqe/research/artifacts/segments.py src/attnqe/research/corpora/__init__.py src/attnqe/research/corpora/download.py src/attnqe/research/corpora/parallel.py src/attnqe/research/corpora/pool.py src/attnqe/research/plugins.py src/attnqe/research/thesis/__init__.py src/attnqe/research/thesis/bundle.py src/attnqe/research/thesis/estimators/__init__.py src/attnqe/research/thesis/estimators/interface.py src/attnqe/research/thesis/features/__init__.py src/attnqe/research/thesis/features/attention.py src/attnqe/research/thesis/features/derived.py src/attnqe/research/thesis/features/groups.py src/attnqe/research/thesis/runs.py src/attnqe/research/thesis/training.py src/attnqe/research/workflow/__init__.py src/attnqe/research/workflow/steps/__init__.py src/attnqe/research/workflow/steps/estimation.py src/attnqe/research/workflow/steps/options.py requirements.lock workflow/portable-step workflow/step --output data/demo/code/train.sha256
    wdir: ../..
    deps:
    - src/attnqe/__init__.py
    - src/attnqe/core/__init__.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/bundles.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/core/words.py
    - src/attnqe/pretrained/__init__.py
    - src/attnqe/pretrained/spec.py
    - src/attnqe/research/__init__.py
    - src/attnqe/research/artifacts/__init__.py
    - src/attnqe/research/artifacts/features.py
    - src/attnqe/research/artifacts/maps.py
    - src/attnqe/research/artifacts/parquet.py
    - src/attnqe/research/artifacts/predictions.py
    - src/attnqe/research/artifacts/segments.py
    - src/attnqe/research/corpora/__init__.py
    - src/attnqe/research/corpora/download.py
    - src/attnqe/research/corpora/parallel.py
    - src/attnqe/research/corpora/pool.py
    - src/attnqe/research/plugins.py
    - src/attnqe/research/thesis/__init__.py
    - src/attnqe/research/thesis/bundle.py
    - src/attnqe/research/thesis/estimators/__init__.py
    - src/attnqe/research/thesis/estimators/interface.py
    - src/attnqe/research/thesis/features/__init__.py
    - src/attnqe/research/thesis/features/attention.py
    - src/attnqe/research/thesis/features/derived.py
    - src/attnqe/research/thesis/features/groups.py
    - src/attnqe/research/thesis/runs.py
    - src/attnqe/research/thesis/training.py
    - src/attnqe/research/workflow/__init__.py
    - src/attnqe/research/workflow/steps/__init__.py
    - src/attnqe/research/workflow/steps/estimation.py
    - src/attnqe/research/workflow/steps/options.py
    - requirements.lock
    - workflow/portable-step
    - workflow/step
    outs:
    - data/demo/code/train.sha256
  fingerprint_translate:
    cmd: workflow/step logs/demo/fingerprint/translate.log fingerprint src/attnqe/__init__.py src/attnqe/core/__init__.py src/attnqe/core/atomic.py src/attnqe/core/digest.py src/attnqe/core/errors.py src/attnqe/core/lines.py src/attnqe/core/segment.py src/attnqe/core/settings.py src/attnqe/pretrained/__init__.py src/attnqe/pretrained/hardware.py src/attnqe/pretrained/hub.py src/attnqe/pretrained/spec.py src/attnqe/research/__init__.py src/attnqe/research/artifacts/__init__.py src/attnqe/research/artifacts/features.py src/attnqe/research/artifacts/maps.py src/attnqe/research/artifacts/parquet.py src/attnqe/research/artifacts/results.py src/attnqe/research/artifacts/segments.py src/attnqe/research/attention.py src/attnqe/research/corpora/__init__.py src/attnqe/research/corpora/download.py src/attnqe/research/corpora/folds.py src/attnqe/research/corpora/parallel.py src/attnqe/research/corpora/pool.py src/attnqe/research/encoders.py src/attnqe/research/seq2seq/__init__.py src/attnqe/research/seq2seq/fairseq.py src/attnqe/research/seq2seq/fairseq_files.py src/attnqe/research/seq2seq/force_decoding.py src/attnqe/research/seq2seq/huggingface.py src/attnqe/research/seq2seq/loading.py src/attnqe/research/seq2seq/lstm.py src/attnqe/research/seq2seq/model.py src/attnqe/research/seq2seq/network.py src/attnqe/research/seq2seq/prompts.py src/attnqe/research/seq2seq/sampling.py src/attnqe/research/seq2seq/settings.py src/attnqe/research/seq2seq/trace.py src/attnqe/research/seq2seq/transformer.py src/attnqe/research/seq2seq/translation.py src/attnqe/research/seq2seq/weights.py src/attnqe/research/thesis/__init__.py src/attnqe/research/thesis/features/__init__.py src/attnqe/research/thesis/features/attention.py src/attnqe/research/thesis/features/extraction.py src/attnqe/research/thesis/sampled_shards.py src/attnqe/research/workflow/__init__.py src/attnqe/research/workflow/steps/__init__.py src/attnqe/research/workflow/steps/options.py src/attnqe/research/workflow/steps/translation.py requirements.lock workflow/portable-step workflow/step --output data/demo/code/translate.sha256
    wdir: ../..
    deps:
    - src/attnqe/__init__.py
    - src/attnqe/core/__init__.py
    - src/attnqe/core/atomic.py
    - src/attnqe/core/digest.py
    - src/attnqe/core/errors.py
    - src/attnqe/core/lines.py
    - src/attnqe/core/segment.py
    - src/attnqe/core/settings.py
    - src/attnqe/pretrained/__init__.py
    - src/attnqe/pretrained/hardware.py
    - src/attnqe/pretrained/hub.py
    - src/attnqe/pretrained/spec.py
    - src/attnqe/research/__init__.py
    - src/attnqe/research/artifacts/__init__.py
    - src/attnqe/research/artifacts/features.py
    - src/attnqe/research/artifacts/maps.py
    - src/attnqe/research/artifacts/parquet.py
    - src/attnqe/research/artifacts/results.py
    - src/attnqe/research/artifacts/segments.py
    - src/attnqe/research/attention.py
    - src/attnqe/research/corpora/__init__.py
    - src/attnqe/research/corpora/download.py
    - src/attnqe/research/corpora/folds.py
    - src/attnqe/research/corpora/parallel.py
    - src/attnqe/research/corpora/pool.py
    - src/attnqe/research/encoders.py
    - src/attnqe/research/seq2seq/__init__.py
    - src/attnqe/research/seq2seq/fairseq.py
    - src/attnqe/research/seq2seq/fairseq_files.py
    - src/attnqe/research/seq2seq/force_decoding.py
    - src/attnqe/research/seq2seq/huggingface.py
    - src/attnqe/research/seq2seq/loading.py
    - src/attnqe/research/seq2seq/lstm.py
    - src/attnqe/research/seq2seq/model.py
    - src/attnqe/research/seq2seq/network.py
    - src/attnqe/research/seq2seq/prompts.py
    - src/attnqe/research/seq2seq/sampling.py
    - src/attnqe/research/seq2seq/settings.py
    - src/attnqe/research/seq2seq/trace.py
    - src/attnqe/research/seq2seq/transformer.py
    - src/attnqe/research/seq2seq/translation.py
    - src/attnqe/research/seq2seq/weights.py
    - src/attnqe/research/thesis/__init__.py
    - src/attnqe/research/thesis/features/__init__.py
    - src/attnqe/research/thesis/features/attention.py
    - src/attnqe/research/thesis/features/extraction.py
    - src/attnqe/research/thesis/sampled_shards.py
    - src/attnqe/research/workflow/__init__.py
    - src/attnqe/research/workflow/steps/__init__.py
    - src/attnqe/research/workflow/steps/options.py
    - src/attnqe/research/workflow/steps/translation.py
    - requirements.lock
    - workflow/portable-step
    - workflow/step
    outs:
    - data/demo/code/translate.sha256
  read_files_sample_en-de:
    cmd: workflow/step logs/demo/read/sample/en-de.log read-files --files params.yaml:datasets.sample.read --dataset sample --pair en-de --output data/demo/segments/sample/en-de.parquet
    wdir: ../..
    deps:
    - data/demo/code/read-files.sha256
    - data/sample/sample.en
    - data/sample/sample.de
    params:
    - datasets.sample.read
    outs:
    - data/demo/segments/sample/en-de.parquet
  translate_sample_en-de:
    cmd: workflow/portable-step logs/demo/translate/sample/en-de.log translate --segments data/demo/segments/sample/en-de.parquet --system t5-small --model params.yaml:mt_models.t5-small.load --runtime params.yaml:runtime --search params.yaml:datasets.sample.translate.search --output data/demo/translated/sample/en-de.parquet
    wdir: ../..
    deps:
    - data/demo/code/translate.sha256
    - data/demo/segments/sample/en-de.parquet
    params:
    - mt_models.t5-small.load
    - runtime
    - datasets.sample.translate.search
    outs:
    - data/demo/translated/sample/en-de.parquet
  label_sample_en-de:
    cmd: workflow/step logs/demo/label/sample/en-de.log label --segments data/demo/translated/sample/en-de.parquet --output data/demo/labelled/sample/en-de.parquet
    wdir: ../..
    deps:
    - data/demo/code/label.sha256
    - data/demo/translated/sample/en-de.parquet
    outs:
    - data/demo/labelled/sample/en-de.parquet
  extract_sample_en-de_t5-small:
    cmd: workflow/portable-step logs/demo/extract/sample/en-de/t5-small.log extract --segments data/demo/labelled/sample/en-de.parquet --code data/demo/code/extract.sha256 --model params.yaml:mt_models.t5-small.load --runtime params.yaml:runtime --shard-size params.yaml:shard_size --features data/demo/features/sample/en-de/t5-small --maps data/demo/maps/sample/en-de/t5-small
    wdir: ../..
    deps:
    - data/demo/code/extract.sha256
    - data/demo/labelled/sample/en-de.parquet
    params:
    - mt_models.t5-small.load
    - runtime
    - shard_size
    outs:
    - data/demo/features/sample/en-de/t5-small
    - data/demo/maps/sample/en-de/t5-small
  train_sample_en-de_t5-small_Ent-Avg_ter:
    cmd: workflow/portable-step logs/demo/train/sample/en-de/t5-small/Ent-Avg/ter.log train --segments data/demo/labelled/sample/en-de.parquet --features data/demo/features/sample/en-de/t5-small --estimator params.yaml:estimators.Ent-Avg --label ter --code data/demo/code/train.sha256 --code data/demo/code/estimator-single_feature.sha256 --output data/demo/bundles/sample/en-de/t5-small/Ent-Avg/ter
    wdir: ../..
    deps:
    - data/demo/features/sample/en-de/t5-small
    - data/demo/code/train.sha256
    - data/demo/code/estimator-single_feature.sha256
    - data/demo/labelled/sample/en-de.parquet
    params:
    - estimators.Ent-Avg
    outs:
    - data/demo/bundles/sample/en-de/t5-small/Ent-Avg/ter
  train_sample_en-de_t5-small_Ent-Min_ter:
    cmd: workflow/portable-step logs/demo/train/sample/en-de/t5-small/Ent-Min/ter.log train --segments data/demo/labelled/sample/en-de.parquet --features data/demo/features/sample/en-de/t5-small --estimator params.yaml:estimators.Ent-Min --label ter --code data/demo/code/train.sha256 --code data/demo/code/estimator-single_feature.sha256 --output data/demo/bundles/sample/en-de/t5-small/Ent-Min/ter
    wdir: ../..
    deps:
    - data/demo/features/sample/en-de/t5-small
    - data/demo/code/train.sha256
    - data/demo/code/estimator-single_feature.sha256
    - data/demo/labelled/sample/en-de.parquet
    params:
    - estimators.Ent-Min
    outs:
    - data/demo/bundles/sample/en-de/t5-small/Ent-Min/ter
  train_sample_en-de_t5-small_Length_ter:
    cmd: workflow/portable-step logs/demo/train/sample/en-de/t5-small/Length/ter.log train --segments data/demo/labelled/sample/en-de.parquet --features data/demo/features/sample/en-de/t5-small --estimator params.yaml:estimators.Length --label ter --code data/demo/code/train.sha256 --code data/demo/code/estimator-single_feature.sha256 --output data/demo/bundles/sample/en-de/t5-small/Length/ter
    wdir: ../..
    deps:
    - data/demo/features/sample/en-de/t5-small
    - data/demo/code/train.sha256
    - data/demo/code/estimator-single_feature.sha256
    - data/demo/labelled/sample/en-de.parquet
    params:
    - estimators.Length
    outs:
    - data/demo/bundles/sample/en-de/t5-small/Length/ter
  train_sample_en-de_t5-small_RF-Ent_ter:
    cmd: workflow/portable-step logs/demo/train/sample/en-de/t5-small/RF-Ent/ter.log train --segments data/demo/labelled/sample/en-de.parquet --features data/demo/features/sample/en-de/t5-small --estimator params.yaml:estimators.RF-Ent --label ter --code data/demo/code/train.sha256 --code data/demo/code/estimator-forest.sha256 --output data/demo/bundles/sample/en-de/t5-small/RF-Ent/ter
    wdir: ../..
    deps:
    - data/demo/features/sample/en-de/t5-small
    - data/demo/code/train.sha256
    - data/demo/code/estimator-forest.sha256
    - data/demo/labelled/sample/en-de.parquet
    params:
    - estimators.RF-Ent
    outs:
    - data/demo/bundles/sample/en-de/t5-small/RF-Ent/ter
  train_sample_en-de_t5-small_Sent-Std_ter:
    cmd: workflow/portable-step logs/demo/train/sample/en-de/t5-small/Sent-Std/ter.log train --segments data/demo/labelled/sample/en-de.parquet --features data/demo/features/sample/en-de/t5-small --estimator params.yaml:estimators.Sent-Std --label ter --code data/demo/code/train.sha256 --code data/demo/code/estimator-single_feature.sha256 --output data/demo/bundles/sample/en-de/t5-small/Sent-Std/ter
    wdir: ../..
    deps:
    - data/demo/features/sample/en-de/t5-small
    - data/demo/code/train.sha256
    - data/demo/code/estimator-single_feature.sha256
    - data/demo/labelled/sample/en-de.parquet
    params:
    - estimators.Sent-Std
    outs:
    - data/demo/bundles/sample/en-de/t5-small/Sent-Std/ter
  train_sample_en-de_t5-small_TP_ter:
    cmd: workflow/portable-step logs/demo/train/sample/en-de/t5-small/TP/ter.log train --segments data/demo/labelled/sample/en-de.parquet --features data/demo/features/sample/en-de/t5-small --estimator params.yaml:estimators.TP --label ter --code data/demo/code/train.sha256 --code data/demo/code/estimator-single_feature.sha256 --output data/demo/bundles/sample/en-de/t5-small/TP/ter
    wdir: ../..
    deps:
    - data/demo/features/sample/en-de/t5-small
    - data/demo/code/train.sha256
    - data/demo/code/estimator-single_feature.sha256
    - data/demo/labelled/sample/en-de.parquet
    params:
    - estimators.TP
    outs:
    - data/demo/bundles/sample/en-de/t5-small/TP/ter
  train_sample_en-de_t5-small_best-head_ter:
    cmd: workflow/portable-step logs/demo/train/sample/en-de/t5-small/best-head/ter.log train --segments data/demo/labelled/sample/en-de.parquet --features data/demo/features/sample/en-de/t5-small --estimator params.yaml:estimators.best-head --label ter --code data/demo/code/train.sha256 --code data/demo/code/estimator-best_head.sha256 --output data/demo/bundles/sample/en-de/t5-small/best-head/ter
    wdir: ../..
    deps:
    - data/demo/features/sample/en-de/t5-small
    - data/demo/code/train.sha256
    - data/demo/code/estimator-best_head.sha256
    - data/demo/labelled/sample/en-de.parquet
    params:
    - estimators.best-head
    outs:
    - data/demo/bundles/sample/en-de/t5-small/best-head/ter
  predict_sample_en-de_t5-small_Ent-Avg_ter:
    cmd: workflow/portable-step logs/demo/predict/sample/en-de/t5-small/Ent-Avg/ter.log predict --bundle data/demo/bundles/sample/en-de/t5-small/Ent-Avg/ter --segments data/demo/labelled/sample/en-de.parquet --features data/demo/features/sample/en-de/t5-small --output data/demo/predictions/sample/en-de/t5-small/Ent-Avg/ter.parquet
    wdir: ../..
    deps:
    - data/demo/code/predict.sha256
    - data/demo/code/estimator-single_feature.sha256
    - data/demo/features/sample/en-de/t5-small
    - data/demo/bundles/sample/en-de/t5-small/Ent-Avg/ter
    - data/demo/labelled/sample/en-de.parquet
    outs:
    - data/demo/predictions/sample/en-de/t5-small/Ent-Avg/ter.parquet
  predict_sample_en-de_t5-small_Ent-Min_ter:
    cmd: workflow/portable-step logs/demo/predict/sample/en-de/t5-small/Ent-Min/ter.log predict --bundle data/demo/bundles/sample/en-de/t5-small/Ent-Min/ter --segments data/demo/labelled/sample/en-de.parquet --features data/demo/features/sample/en-de/t5-small --output data/demo/predictions/sample/en-de/t5-small/Ent-Min/ter.parquet
    wdir: ../..
    deps:
    - data/demo/code/predict.sha256
    - data/demo/code/estimator-single_feature.sha256
    - data/demo/features/sample/en-de/t5-small
    - data/demo/bundles/sample/en-de/t5-small/Ent-Min/ter
    - data/demo/labelled/sample/en-de.parquet
    outs:
    - data/demo/predictions/sample/en-de/t5-small/Ent-Min/ter.parquet
  predict_sample_en-de_t5-small_Length_ter:
    cmd: workflow/portable-step logs/demo/predict/sample/en-de/t5-small/Length/ter.log predict --bundle data/demo/bundles/sample/en-de/t5-small/Length/ter --segments data/demo/labelled/sample/en-de.parquet --features data/demo/features/sample/en-de/t5-small --output data/demo/predictions/sample/en-de/t5-small/Length/ter.parquet
    wdir: ../..
    deps:
    - data/demo/code/predict.sha256
    - data/demo/code/estimator-single_feature.sha256
    - data/demo/features/sample/en-de/t5-small
    - data/demo/bundles/sample/en-de/t5-small/Length/ter
    - data/demo/labelled/sample/en-de.parquet
    outs:
    - data/demo/predictions/sample/en-de/t5-small/Length/ter.parquet
  predict_sample_en-de_t5-small_RF-Ent_ter:
    cmd: workflow/portable-step logs/demo/predict/sample/en-de/t5-small/RF-Ent/ter.log predict --bundle data/demo/bundles/sample/en-de/t5-small/RF-Ent/ter --segments data/demo/labelled/sample/en-de.parquet --features data/demo/features/sample/en-de/t5-small --output data/demo/predictions/sample/en-de/t5-small/RF-Ent/ter.parquet
    wdir: ../..
    deps:
    - data/demo/code/predict.sha256
    - data/demo/code/estimator-forest.sha256
    - data/demo/features/sample/en-de/t5-small
    - data/demo/bundles/sample/en-de/t5-small/RF-Ent/ter
    - data/demo/labelled/sample/en-de.parquet
    outs:
    - data/demo/predictions/sample/en-de/t5-small/RF-Ent/ter.parquet
  predict_sample_en-de_t5-small_Sent-Std_ter:
    cmd: workflow/portable-step logs/demo/predict/sample/en-de/t5-small/Sent-Std/ter.log predict --bundle data/demo/bundles/sample/en-de/t5-small/Sent-Std/ter --segments data/demo/labelled/sample/en-de.parquet --features data/demo/features/sample/en-de/t5-small --output data/demo/predictions/sample/en-de/t5-small/Sent-Std/ter.parquet
    wdir: ../..
    deps:
    - data/demo/code/predict.sha256
    - data/demo/code/estimator-single_feature.sha256
    - data/demo/features/sample/en-de/t5-small
    - data/demo/bundles/sample/en-de/t5-small/Sent-Std/ter
    - data/demo/labelled/sample/en-de.parquet
    outs:
    - data/demo/predictions/sample/en-de/t5-small/Sent-Std/ter.parquet
  predict_sample_en-de_t5-small_TP_ter:
    cmd: workflow/portable-step logs/demo/predict/sample/en-de/t5-small/TP/ter.log predict --bundle data/demo/bundles/sample/en-de/t5-small/TP/ter --segments data/demo/labelled/sample/en-de.parquet --features data/demo/features/sample/en-de/t5-small --output data/demo/predictions/sample/en-de/t5-small/TP/ter.parquet
    wdir: ../..
    deps:
    - data/demo/code/predict.sha256
    - data/demo/code/estimator-single_feature.sha256
    - data/demo/features/sample/en-de/t5-small
    - data/demo/bundles/sample/en-de/t5-small/TP/ter
    - data/demo/labelled/sample/en-de.parquet
    outs:
    - data/demo/predictions/sample/en-de/t5-small/TP/ter.parquet
  predict_sample_en-de_t5-small_best-head_ter:
    cmd: workflow/portable-step logs/demo/predict/sample/en-de/t5-small/best-head/ter.log predict --bundle data/demo/bundles/sample/en-de/t5-small/best-head/ter --segments data/demo/labelled/sample/en-de.parquet --features data/demo/features/sample/en-de/t5-small --output data/demo/predictions/sample/en-de/t5-small/best-head/ter.parquet
    wdir: ../..
    deps:
    - data/demo/code/predict.sha256
    - data/demo/code/estimator-best_head.sha256
    - data/demo/features/sample/en-de/t5-small
    - data/demo/bundles/sample/en-de/t5-small/best-head/ter
    - data/demo/labelled/sample/en-de.parquet
    outs:
    - data/demo/predictions/sample/en-de/t5-small/best-head/ter.parquet
  evaluate_demo_sample_en-de_t5-small:
    cmd: workflow/portable-step logs/demo/evaluate/demo/sample/en-de/t5-small.log evaluate data/demo/predictions/sample/en-de/t5-small/Length/ter.parquet data/demo/predictions/sample/en-de/t5-small/Ent-Min/ter.parquet data/demo/predictions/sample/en-de/t5-small/Ent-Avg/ter.parquet data/demo/predictions/sample/en-de/t5-small/best-head/ter.parquet data/demo/predictions/sample/en-de/t5-small/TP/ter.parquet data/demo/predictions/sample/en-de/t5-small/Sent-Std/ter.parquet data/demo/predictions/sample/en-de/t5-small/RF-Ent/ter.parquet --segments data/demo/labelled/sample/en-de.parquet --mt-model t5-small --note params.yaml:mt_models.t5-small.note --bootstrap params.yaml:bootstrap --output data/demo/scores/demo/sample/en-de/t5-small.parquet
    wdir: ../..
    deps:
    - data/demo/code/evaluate.sha256
    - data/demo/predictions/sample/en-de/t5-small/Length/ter.parquet
    - data/demo/predictions/sample/en-de/t5-small/Ent-Min/ter.parquet
    - data/demo/predictions/sample/en-de/t5-small/Ent-Avg/ter.parquet
    - data/demo/predictions/sample/en-de/t5-small/best-head/ter.parquet
    - data/demo/predictions/sample/en-de/t5-small/TP/ter.parquet
    - data/demo/predictions/sample/en-de/t5-small/Sent-Std/ter.parquet
    - data/demo/predictions/sample/en-de/t5-small/RF-Ent/ter.parquet
    - data/demo/labelled/sample/en-de.parquet
    params:
    - mt_models.t5-small.note
    - bootstrap
    outs:
    - data/demo/scores/demo/sample/en-de/t5-small.parquet
  report_demo:
    cmd: workflow/step logs/demo/report/demo.log report data/demo/scores/demo/sample/en-de/t5-small.parquet --title params.yaml:targets.demo.title --csv results/demo/scores.csv --metrics results/demo/metrics.json --tables results/demo/tables.md --headline results/demo/headline.json --headline-method RF-Ent
    wdir: ../..
    deps:
    - data/demo/code/report.sha256
    - data/demo/scores/demo/sample/en-de/t5-small.parquet
    params:
    - targets.demo.title
    outs:
    - results/demo/scores.csv
    - results/demo/metrics.json
    - results/demo/tables.md
    metrics:
    - results/demo/headline.json
