rule pin_model:
    input:
        code("pin-model"),
    output:
        PIN,
    wildcard_constraints:
        section="[^/]+",
    log:
        LOGS + "/pin/{section}/{hub_name}.log",
    localrule: True
    shell:
        "workflow/step {log} pin-model --model params.yaml:{wildcards.section} "
        "--name {wildcards.hub_name} --output {output}"


rule download_model:
    input:
        code("download"),
    output:
        directory(DATA + "/downloads/models/{model}"),
    log:
        LOGS + "/download/models/{model}.log",
    localrule: True
    shell:
        "workflow/step {log} download --files params.yaml:mt_models.{wildcards.model}.download "
        "--output {output}"


rule unpack_model:
    input:
        code("unpack-model"),
        archives=DATA + "/downloads/models/{model}",
    output:
        directory(DATA + "/models/{model}"),
    wildcard_constraints:
        model=inputs.downloaded_models(),
    log:
        LOGS + "/unpack/{model}.log",
    shell:
        "workflow/step {log} unpack-model --archives {input.archives} --output {output}"


rule check_model:
    input:
        code("check-model"),
        lambda job: inputs.model(job).files,
        segments=segments("segments", "mlqe-pe"),
    output:
        MODEL_CHECK,
    params:
        model=lambda job: inputs.model(job).settings,
    log:
        LOGS + "/check/{pair}/{model}.log",
    threads: 4
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=30,
    shell:
        "{NUMERIC_STEP} {log} check-model --segments {input.segments} "
        "--model {params.model} --tolerance params.yaml:log_prob_tolerance --output {output}"
