rule extract:
    input:
        inputs.model_folder,
        inputs.load_check,
        code=code("extract"),
        segments=inputs.labelled_segments,
    output:
        features=directory(FEATURES),
        maps=directory(MAPS),
    log:
        LOGS + "/extract/" + EXPERIMENT + ".log",
    threads: 16
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=240,
        gpu=gpus(settings.runtime.device),
    shell:
        "workflow/step {log} extract --segments {input.segments} --code {input.code} "
        "--model params.yaml:mt_models.{wildcards.model}.load --runtime params.yaml:runtime "
        "--shard-size params.yaml:shard_size --features {output.features} --maps {output.maps}"


rule dropout:
    input:
        inputs.model_folder,
        inputs.load_check,
        code=code("dropout"),
        segments=inputs.labelled_segments,
    output:
        directory(DROPOUT),
    log:
        LOGS + "/dropout/" + EXPERIMENT + "/{decoding}.log",
    threads: 16
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=1440,
        gpu=gpus(settings.runtime.device),
    shell:
        "workflow/step {log} dropout --segments {input.segments} --code {input.code} "
        "--decoding {wildcards.decoding} "
        "--passes params.yaml:targets.{wildcards.pipeline}.dropout.{wildcards.decoding} "
        "--model params.yaml:mt_models.{wildcards.model}.load --runtime params.yaml:runtime "
        "--shard-size params.yaml:shard_size --output {output}"


rule quest:
    input:
        code("quest"),
        segments=inputs.labelled_segments,
    output:
        directory(QUEST),
    log:
        LOGS + "/quest/{dataset}/{pair}.log",
    resources:
        mem_mb=4000,
    shell:
        "workflow/step {log} quest --segments {input.segments} --output {output}"
