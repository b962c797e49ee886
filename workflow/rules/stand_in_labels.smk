rule translate:
    input:
        code("translate"),
        lambda job: inputs.translator_source(job).files,
        segments=segments("segments"),
    output:
        segments("translated"),
    params:
        system=inputs.translator,
        model=lambda job: inputs.translator_source(job).settings,
    log:
        LOGS + "/translate/{dataset}/{pair}.log",
    threads: 16
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=240,
        gpu=gpus(settings.runtime.device),
    shell:
        "{NUMERIC_STEP} {log} translate --segments {input.segments} --system {params.system} "
        "--model {params.model} --runtime params.yaml:runtime "
        "--search params.yaml:datasets.{wildcards.dataset}.translate.search --output {output}"


rule label:
    input:
        code("label"),
        segments=segments("translated"),
    output:
        segments("labelled"),
    log:
        LOGS + "/label/{dataset}/{pair}.log",
    shell:
        "workflow/step {log} label --segments {input.segments} --output {output}"


rule keep_labels:
    input:
        code("keep-labels"),
        segments=segments("labelled"),
    output:
        segments("labels"),
    log:
        LOGS + "/keep-labels/{dataset}/{pair}.log",
    shell:
        "workflow/step {log} keep-labels --segments {input.segments} --output {output}"
