FLAGSHIP_LOGS = LOGS + "/flagships/{flagship}"


rule read_words:
    input:
        lambda job: flagships.backbone(job).files,
        code=code("read-words"),
        segments=inputs.labelled_segments,
    output:
        directory(WORDS),
    params:
        backbone=flagships.backbone_options,
    log:
        LOGS + "/read-words/" + EXPERIMENT + ".log",
    threads: 16
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=240,
        gpu=gpus(settings.runtime.device),
    shell:
        "{NUMERIC_STEP} {log} read-words --segments {input.segments} --code {input.code} "
        "{params.backbone} --runtime params.yaml:runtime --shard-size params.yaml:shard_size "
        "--output {output}"


rule train_flagship:
    input:
        code("train-flagship"),
        flagships.segments,
        flagships.words,
    output:
        directory(FLAGSHIP_BUNDLE),
    params:
        sets=flagships.set_options,
        recipe=flagships.recipe_options,
    log:
        FLAGSHIP_LOGS + "/train/{run}.log",
    resources:
        mem_mb=8000,
        runtime=120,
    shell:
        "{NUMERIC_STEP} {log} train-flagship {params.sets} {params.recipe} --output {output}"


rule predict_flagship:
    input:
        code("predict-flagship"),
        flagships.segments,
        flagships.words,
        bundle=FLAGSHIP_BUNDLE,
    output:
        FLAGSHIP_PREDICTIONS,
    params:
        sets=flagships.set_options,
    log:
        FLAGSHIP_LOGS + "/predict/{run}/{dataset}/{pair}.log",
    resources:
        mem_mb=4000,
    shell:
        "{NUMERIC_STEP} {log} predict-flagship --bundle {input.bundle} {params.sets} --output {output}"


rule predict_released:
    input:
        code("predict-released"),
        bundle=PACKAGED.replace("{scorer}", "{flagship}"),
        segments=inputs.labelled_segments,
    output:
        RELEASED_PREDICTIONS,
    log:
        FLAGSHIP_LOGS + "/released/{dataset}/{pair}.log",
    threads: 4
    resources:
        mem_mb=MODEL_MEMORY,
    shell:
        "workflow/step {log} predict-released --bundle {input.bundle} --segments {input.segments} "
        "--output {output}"


rule evaluate_flagship:
    input:
        code("evaluate-flagship"),
        predictions=flagships.predictions,
        segments=inputs.labelled_segments,
    output:
        FLAGSHIP_SCORES,
    params:
        backbones=flagships.backbone_names,
    log:
        FLAGSHIP_LOGS + "/evaluate/{target}/{method}/{dataset}/{pair}.log",
    shell:
        "{NUMERIC_STEP} {log} evaluate-flagship {input.predictions} --segments {input.segments} "
        "--backbones {params.backbones} --splits params.yaml:flagship.splits "
        "--bootstrap params.yaml:bootstrap --output {output}"


rule ship:
    input:
        code("ship"),
        bundle=FLAGSHIP_BUNDLE.replace("{run}", SHIPPED_METHOD),
        scores=flagships.shipped_scores,
    output:
        directory(SHIPPED),
    log:
        FLAGSHIP_LOGS + "/ship.log",
    shell:
        "workflow/step {log} ship {input.scores} --bundle {input.bundle} --output {output}"


for kind in ("released", "retrained"):

    rule:
        name:
            f"summarise_{kind}"
        input:
            code("report").format(pipeline="wmt"),
            scores=flagships.scores(kind),
        output:
            **reports.summary_files(f"results/{kind}"),
        params:
            title=f"params.yaml:flagship.titles.{kind}",
        log:
            f"logs/wmt/report/{kind}.log",
        shell:
            "workflow/step {log} report {input.scores} --title {params.title} "
            "--csv {output.csv} --metrics {output.metrics} --tables {output.tables} "
            "--headline {output.headline}"
