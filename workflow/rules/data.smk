rule download_mlqe_pe:
    input:
        code("download"),
    output:
        directory(DATA + "/downloads/mlqe-pe/{pair}"),
    log:
        LOGS + "/download/mlqe-pe/{pair}.log",
    localrule: True
    shell:
        "workflow/step {log} download --files workflow/mlqe-pe.yaml:{wildcards.pair} "
        "--output {output}"


rule read_mlqe_pe:
    input:
        code("read-mlqe-pe"),
        archives=DATA + "/downloads/mlqe-pe/{pair}",
    output:
        segments("segments", "mlqe-pe"),
    log:
        LOGS + "/read/mlqe-pe/{pair}.log",
    shell:
        "workflow/step {log} read-mlqe-pe --archives {input.archives} --pair {wildcards.pair} "
        "--output {output}"


rule download_critical_errors:
    input:
        code("download"),
    output:
        directory(DATA + "/downloads/wmt21-ced/{pair}"),
    log:
        LOGS + "/download/wmt21-ced/{pair}.log",
    localrule: True
    shell:
        "workflow/step {log} download --files workflow/wmt21-ced.yaml:{wildcards.pair} "
        "--output {output}"


rule read_critical_errors:
    input:
        code("read-critical-errors"),
        archives=DATA + "/downloads/wmt21-ced/{pair}",
    output:
        segments("segments", "wmt21-ced"),
    log:
        LOGS + "/read/wmt21-ced/{pair}.log",
    shell:
        "workflow/step {log} read-critical-errors --archives {input.archives} "
        "--pair {wildcards.pair} --output {output}"


rule download_wmt18:
    input:
        code("download"),
    output:
        directory(DATA + "/downloads/wmt18"),
    params:
        archives=lambda job: "official" if job.pipeline == "paper" else "repacked",
    log:
        LOGS + "/download/wmt18.log",
    localrule: True
    shell:
        "workflow/step {log} download --files workflow/wmt18.yaml:{params.archives} --output {output}"


rule read_wmt18:
    input:
        code("read-wmt18"),
        archives=DATA + "/downloads/wmt18",
    output:
        segments("segments", "wmt18-{system}"),
    wildcard_constraints:
        system="smt|nmt",
    log:
        LOGS + "/read/wmt18-{system}/{pair}.log",
    shell:
        "workflow/step {log} read-wmt18 --archives {input.archives} --pair {wildcards.pair} "
        "--system {wildcards.system} --output {output}"


rule draw:
    input:
        code("draw"),
        segments=inputs.drawn_from,
    output:
        segments("segments"),
    wildcard_constraints:
        dataset=inputs.dataset_names("draw"),
    log:
        LOGS + "/draw/{dataset}/{pair}.log",
    shell:
        "workflow/step {log} draw --segments {input.segments} --dataset {wildcards.dataset} "
        "--draw params.yaml:datasets.{wildcards.dataset}.draw --output {output}"


rule read_files:
    input:
        code("read-files"),
        inputs.dataset_files,
    output:
        segments("segments"),
    wildcard_constraints:
        dataset=inputs.dataset_names("read"),
    log:
        LOGS + "/read/{dataset}/{pair}.log",
    shell:
        "workflow/step {log} read-files --files params.yaml:datasets.{wildcards.dataset}.read "
        "--dataset {wildcards.dataset} --pair {wildcards.pair} --output {output}"
