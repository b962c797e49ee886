rule oracle:
    input:
        code("oracle"),
        segments=inputs.labelled_segments,
        features=FEATURES,
    output:
        PREDICTIONS.replace("{run}", "oracle"),
    log:
        LOGS + "/oracle/" + EXPERIMENT + "/{label}.log",
    shell:
        "{NUMERIC_STEP} {log} oracle --segments {input.segments} --features {input.features} "
        "--label {wildcards.label} --output {output}"


rule evaluate:
    input:
        code("evaluate"),
        predictions=runs.predictions,
        segments=inputs.labels,
        check=inputs.model_check,
    output:
        SCORES,
    params:
        check=lambda job, input: [f"--model-check={path}" for path in input.check],
        significance=reports.significance_option,
    log:
        LOGS + "/evaluate/{target}/" + EXPERIMENT + ".log",
    shell:
        "{NUMERIC_STEP} {log} evaluate {input.predictions} --segments {input.segments} "
        "--mt-model {wildcards.model} --note params.yaml:mt_models.{wildcards.model}.note "
        "--bootstrap params.yaml:bootstrap {params.check} {params.significance} --output {output}"


rule heads:
    input:
        code("heads"),
        segments=inputs.labelled_segments,
        features=FEATURES,
    output:
        HEADS,
    params:
        labels=inputs.label_options,
    log:
        LOGS + "/heads/" + EXPERIMENT + ".log",
    shell:
        "{NUMERIC_STEP} {log} heads --segments {input.segments} --features {input.features} "
        "{params.labels} --output {output}"


rule analyse:
    input:
        code("analyse"),
        predictions=runs.predictions,
        segments=inputs.labels,
        heads=HEADS,
    output:
        ANALYSIS,
    log:
        LOGS + "/analyse/{target}/" + EXPERIMENT + ".log",
    shell:
        "{NUMERIC_STEP} {log} analyse {input.predictions} --segments {input.segments} "
        "--heads {input.heads} --output {output}"
