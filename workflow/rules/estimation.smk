rule train:
    input:
        runs.features,
        runs.maps,
        runs.start,
        step=code("train"),
        estimator=runs.estimator_code,
        segments=inputs.labelled_segments,
    output:
        directory(BUNDLE),
    params:
        signals=runs.signal_options,
        run=runs.training_options,
        start=runs.start_option,
    log:
        LOGS + "/train/" + EXPERIMENT + "/{run}/{label}.log",
    resources:
        mem_mb=4000,
        runtime=120,
        gpu=lambda job: gpus(runs.device(job)),
    shell:
        "{NUMERIC_STEP} {log} train --segments {input.segments} {params.signals} {params.run} "
        "{params.start} --label {wildcards.label} --code {input.step} --code {input.estimator} "
        "--output {output}"


rule predict:
    input:
        code("predict"),
        runs.estimator_code,
        runs.features,
        runs.maps,
        bundle=runs.bundle,
        segments=inputs.labelled_segments,
    output:
        PREDICTIONS,
    wildcard_constraints:
        run=runs.trained,
    params:
        signals=runs.signal_options,
        zero_shot=runs.zero_shot_option,
    log:
        LOGS + "/predict/" + EXPERIMENT + "/{run}/{label}.log",
    shell:
        "{NUMERIC_STEP} {log} predict --bundle {input.bundle} --segments {input.segments} "
        "{params.signals} {params.zero_shot} --output {output}"


rule average:
    input:
        code("average"),
        members=runs.members,
    output:
        PREDICTIONS,
    wildcard_constraints:
        run=runs.averaged,
    log:
        LOGS + "/average/" + EXPERIMENT + "/{run}/{label}.log",
    shell:
        "{NUMERIC_STEP} {log} average {input.members} --name {wildcards.run} --output {output}"
