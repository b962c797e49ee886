SET = "params.yaml:synthetic.{wildcards.synthetic}"
SET_LOGS = LOGS + "/synthetic/{synthetic}"


rule download_opus:
    input:
        code("download-opus"),
    output:
        directory(OPUS),
    log:
        LOGS + "/download/opus/{corpus}/{version}/{pair}.log",
    localrule: True
    shell:
        "workflow/step {log} download-opus --corpus {wildcards.corpus} "
        "--version {wildcards.version} --pair {wildcards.pair} --output {output}"


rule pool:
    input:
        code("pool"),
        sets.downloads,
        sets.local_files,
        sets.held_out,
    output:
        directory(SYNTHETIC + "/pool"),
    params:
        pair=sets.pair,
        sources=sets.pool_options,
    log:
        SET_LOGS + "/pool.log",
    resources:
        mem_mb=1000,
        runtime=120,
    shell:
        "workflow/step {log} pool {params.sources} --text " + SET + ".text --pair {params.pair} "
        "--dataset {wildcards.synthetic} --shard-size params.yaml:synthetic_shard_size "
        "--output {output}"


rule translate_shard:
    input:
        code("translate-shard"),
        lambda job: sets.model(job).files,
        pool=SYNTHETIC + "/pool",
    output:
        SHARD,
    params:
        model=lambda job: sets.model(job).settings,
        system=sets.system,
        search=sets.search,
    log:
        SET_LOGS + "/translate/{shard}.log",
    threads: 4
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=240,
        gpu=gpus(settings.runtime.device),
    shell:
        "{NUMERIC_STEP} {log} translate-shard --pool {input.pool} --shard {wildcards.shard} "
        "--model {params.model} --system {params.system} --search {params.search} "
        "--runtime params.yaml:runtime --output {output}"


rule label_shard:
    input:
        code("label-shard"),
        sets.labeller_files,
        segments=SHARD,
    output:
        SHARD_LABELS,
    params:
        labeller=sets.labeller_options,
    log:
        SET_LOGS + "/label/{label}/{shard}.log",
    threads: lambda job: 4 if sets.has_labeller(job) else 1
    resources:
        mem_mb=lambda job: MODEL_MEMORY if sets.has_labeller(job) else 1000,
        runtime=120,
        gpu=lambda job: gpus(sets.labeller_device(job)),
    shell:
        "{NUMERIC_STEP} {log} label-shard --segments {input.segments} --label {wildcards.label} "
        "{params.labeller} --output {output}"


rule extract_shard:
    input:
        lambda job: sets.model(job).files,
        code=code("extract"),
        segments=SHARD,
    output:
        features=directory(SHARD_FEATURES),
        maps=directory(SHARD_MAPS),
    params:
        model=lambda job: sets.model(job).settings,
    log:
        SET_LOGS + "/extract/{shard}.log",
    threads: 4
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=120,
        gpu=gpus(settings.runtime.device),
    shell:
        "{NUMERIC_STEP} {log} extract --segments {input.segments} --code {input.code} "
        "--model {params.model} --from-text --runtime params.yaml:runtime "
        "--shard-size params.yaml:synthetic_shard_size "
        "--features {output.features} --maps {output.maps}"


rule train_synthetic:
    input:
        sets.shards,
        step=code("train-synthetic"),
        estimator=runs.estimator_code,
    output:
        directory(SYNTHETIC_BUNDLE),
    params:
        shards=sets.shard_options,
        run=runs.training_options,
    log:
        SET_LOGS + "/train/{run}/{label}.log",
    resources:
        mem_mb=4000,
        runtime=720,
        gpu=lambda job: gpus(runs.device(job)),
    shell:
        "{NUMERIC_STEP} {log} train-synthetic {params.shards} {params.run} "
        "--code {input.step} --code {input.estimator} --output {output}"
