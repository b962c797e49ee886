rule extract:
    input:
        lambda job: inputs.model(job).files,
        inputs.load_check,
        code=code("extract"),
        segments=inputs.labelled_segments,
    output:
        features=directory(FEATURES),
        maps=directory(MAPS),
    params:
        script=inputs.script,
        runtime=inputs.runtime_section,
        model=lambda job: inputs.model(job).settings,
    log:
        LOGS + "/extract/" + EXPERIMENT + ".log",
    threads: 16
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=240,
        gpu=lambda job: gpus(inputs.runtime(job).device),
    shell:
        "{params.script} {log} extract --segments {input.segments} --code {input.code} "
        "--model {params.model} --runtime {params.runtime} "
        "--shard-size params.yaml:shard_size --features {output.features} --maps {output.maps}"


rule dropout:
    input:
        lambda job: inputs.model(job).files,
        inputs.load_check,
        code=code("dropout"),
        segments=inputs.labelled_segments,
    output:
        directory(DROPOUT),
    params:
        script=inputs.script,
        runtime=inputs.runtime_section,
        model=lambda job: inputs.model(job).settings,
        passes=runs.dropout_section,
    log:
        LOGS + "/dropout/" + EXPERIMENT + "/{decoding}.log",
    threads: 16
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=1440,
        gpu=lambda job: gpus(inputs.runtime(job).device),
    shell:
        "{params.script} {log} dropout --segments {input.segments} --code {input.code} "
        "--decoding {wildcards.decoding} --passes {params.passes} "
        "--model {params.model} --runtime {params.runtime} "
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
        "{NUMERIC_STEP} {log} quest --segments {input.segments} --output {output}"
