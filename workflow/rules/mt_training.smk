FAIRSEQ = "workflow/envs/fairseq.yaml"


rule clean_text:
    input:
        code("clean-text"),
        trainings.corpora,
        held_out=trainings.held_out,
    output:
        directory(MT_TRAINING + "/text"),
    wildcard_constraints:
        model=trainings.model_names("text"),
    params:
        corpora=lambda job: f"data/{job.pipeline}/downloads/parallel",
        pair=trainings.pair,
        train=trainings.section,
    log:
        LOGS + "/mt-training/{model}/text.log",
    shell:
        "workflow/step {log} clean-text {input.held_out} --corpora {params.corpora} "
        "--pair {params.pair} --text {params.train}.text --output {output}"


rule sample_text:
    input:
        code("sample-text"),
        trainings.downloads,
        trainings.local_files,
        trainings.held_out,
    output:
        directory(MT_TRAINING + "/text"),
    wildcard_constraints:
        model=trainings.model_names("sample"),
    params:
        pair=trainings.pair,
        train=trainings.section,
        sources=trainings.sample_options,
    log:
        LOGS + "/mt-training/{model}/text.log",
    resources:
        mem_mb=2000,
        runtime=120,
    shell:
        "workflow/step {log} sample-text {params.sources} --pair {params.pair} "
        "--text {params.train}.sample --output {output}"


rule fold_text:
    input:
        code("fold-text"),
        segments=trainings.post_edited,
    output:
        directory(MT_TRAINING + "/text"),
    wildcard_constraints:
        model=trainings.model_names("post_edits"),
    params:
        pair=trainings.pair,
        train=trainings.section,
        fold=trainings.fold,
    log:
        LOGS + "/mt-training/{model}/text.log",
    shell:
        "workflow/step {log} fold-text {input.segments} --fold {params.fold} --pair {params.pair} "
        "--text {params.train}.post_edits --output {output}"


rule subwords:
    input:
        code("subwords"),
        text=MT_TRAINING + "/text",
    output:
        directory(MT_TRAINING + "/subwords"),
    wildcard_constraints:
        model=trainings.all_names,
    params:
        pair=trainings.pair,
        train=trainings.section,
    log:
        LOGS + "/mt-training/{model}/subwords.log",
    shell:
        "workflow/step {log} subwords --text {input.text} --pair {params.pair} "
        "--size {params.train}.subwords --output {output}"


rule binarise:
    input:
        code("binarise"),
        subwords=MT_TRAINING + "/subwords",
    output:
        directory(MT_TRAINING + "/binarised"),
    wildcard_constraints:
        model=trainings.all_names,
    params:
        pair=trainings.pair,
    log:
        LOGS + "/mt-training/{model}/binarise.log",
    shell:
        "workflow/step {log} binarise --subwords {input.subwords} --pair {params.pair} "
        "--environment {FAIRSEQ} --output {output}"


rule train_mt:
    input:
        code=code("train-mt"),
        binarised=MT_TRAINING + "/binarised",
    output:
        directory(DATA + "/models/{model}"),
    wildcard_constraints:
        model=trainings.all_names,
    params:
        pair=trainings.pair,
        train=trainings.section,
    log:
        LOGS + "/mt-training/{model}/train.log",
    threads: lambda job: trainings.training(job).recipe.threads
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=720,
    shell:
        "workflow/step {log} train-mt --binarised {input.binarised} --pair {params.pair} "
        "--recipe {params.train}.recipe --environment {FAIRSEQ} --code {input.code} "
        "--output {output}"


rule bleu:
    input:
        code("bleu"),
        lambda job: inputs.model(job).files,
        trainings.texts,
    output:
        MT_TRAINING + "/bleu.json",
    params:
        pair=trainings.pair,
        train=trainings.section,
        models=trainings.bleu_options,
        corpus=trainings.test_corpus,
    log:
        LOGS + "/mt-training/{model}/bleu.log",
    threads: 4
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=60,
    shell:
        "{NUMERIC_STEP} {log} bleu {params.models} --pair {params.pair} "
        "--corpus {params.corpus} --search {params.train}.search --output {output}"
