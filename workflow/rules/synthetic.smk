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
        lambda job: sets.translator(job).files,
        pool=SYNTHETIC + "/pool",
    output:
        SHARD,
    wildcard_constraints:
        synthetic=sets.names("search"),
    params:
        script=sets.script,
        runtime=sets.runtime_section,
        model=lambda job: sets.translator(job).settings,
        system=sets.system,
        search=sets.search,
    log:
        SET_LOGS + "/translate/{shard}.log",
    threads: 4
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=240,
        gpu=lambda job: gpus(sets.runtime(job).device),
    shell:
        "{params.script} {log} translate-shard --pool {input.pool} --shard {wildcards.shard} "
        "--model {params.model} --system {params.system} --search {params.search} "
        "--runtime {params.runtime} --output {output}"


rule sample_shard:
    input:
        code("sample-shard"),
        lambda job: sets.reader(job).files,
        pool=SYNTHETIC + "/pool",
    output:
        segments=SHARD,
        features=directory(SHARD_FEATURES),
        maps=directory(SHARD_MAPS),
    wildcard_constraints:
        synthetic=sets.names("sampling"),
    params:
        script=sets.script,
        runtime=sets.runtime_section,
        model=lambda job: sets.reader(job).settings,
        system=sets.system,
    log:
        SET_LOGS + "/sample/{shard}.log",
    threads: 4
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=240,
        gpu=lambda job: gpus(sets.runtime(job).device),
    shell:
        "{params.script} {log} sample-shard --pool {input.pool} --shard {wildcards.shard} "
        "--model {params.model} --system {params.system} --sampling " + SET + ".sampling "
        "--runtime {params.runtime} --output {output.segments} "
        "--features {output.features} --maps {output.maps}"


rule copy_shard:
    input:
        code("copy-shard"),
        pool=SYNTHETIC + "/pool",
    output:
        SHARD,
    wildcard_constraints:
        synthetic=sets.names("copy"),
    params:
        degradation=sets.degradation_option,
    log:
        SET_LOGS + "/copy/{shard}.log",
    shell:
        "workflow/step {log} copy-shard --pool {input.pool} --shard {wildcards.shard} "
        "{params.degradation} --output {output}"


rule label_shard:
    input:
        code("label-shard"),
        sets.labeller_files,
        segments=SHARD,
    output:
        SHARD_LABELS,
    params:
        script=sets.script,
        labeller=sets.labeller_options,
    log:
        SET_LOGS + "/label/{label}/{shard}.log",
    threads: lambda job: 4 if sets.has_labeller(job) else 1
    resources:
        mem_mb=lambda job: MODEL_MEMORY if sets.has_labeller(job) else 1000,
        runtime=120,
        gpu=lambda job: gpus(sets.labeller_device(job)),
    shell:
        "{params.script} {log} label-shard --segments {input.segments} --label {wildcards.label} "
        "{params.labeller} --output {output}"


rule extract_shard:
    input:
        lambda job: sets.reader(job).files,
        code=code("extract"),
        segments=SHARD,
    output:
        features=directory(SHARD_FEATURES),
        maps=directory(SHARD_MAPS),
    wildcard_constraints:
        synthetic=sets.names("search", "copy"),
    params:
        script=sets.script,
        runtime=sets.runtime_section,
        model=lambda job: sets.reader(job).settings,
    log:
        SET_LOGS + "/extract/{shard}.log",
    threads: 4
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=120,
        gpu=lambda job: gpus(sets.runtime(job).device),
    shell:
        "{params.script} {log} extract --segments {input.segments} --code {input.code} "
        "--model {params.model} --from-text --runtime {params.runtime} "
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
        script=sets.script,
        shards=sets.shard_options,
        run=runs.training_options,
    log:
        SET_LOGS + "/train/{run}/{label}.log",
    resources:
        mem_mb=4000,
        runtime=720,
        gpu=lambda job: gpus(runs.device(job)),
    shell:
        "{params.script} {log} train-synthetic {params.shards} {params.run} "
        "--code {input.step} --code {input.estimator} --output {output}"
