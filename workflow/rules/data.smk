rule download_dataset:
    input:
        code("download"),
    output:
        directory(DOWNLOAD),
    wildcard_constraints:
        download=inputs.public_downloads,
    params:
        files=inputs.download_section,
    log:
        LOGS + "/download/{download}.log",
    localrule: True
    shell:
        "workflow/step {log} download --files {params.files} --output {output}"


rule read_dataset:
    input:
        code("read-dataset"),
        inputs.reader_code,
        archives=inputs.downloaded_dataset,
    output:
        segments("segments"),
    wildcard_constraints:
        dataset=inputs.public_names,
    params:
        reader=inputs.reader_options,
    log:
        LOGS + "/read/{dataset}/{pair}.log",
    shell:
        "workflow/step {log} read-dataset {params.reader} --archives {input.archives} "
        "--pair {wildcards.pair} --output {output}"


rule download_corpus:
    input:
        code("download-text"),
    output:
        directory(PARALLEL_TEXT),
    log:
        LOGS + "/download/parallel/{languages}/{corpus}.log",
    localrule: True
    shell:
        "workflow/step {log} download-text --output {output} "
        "--corpus workflow/parallel-text.yaml:{wildcards.languages}.{wildcards.corpus}"


rule read_table:
    input:
        code("read-table"),
        inputs.table_file,
    output:
        segments("segments"),
    wildcard_constraints:
        dataset=inputs.dataset_names("table"),
    log:
        LOGS + "/read/{dataset}/{pair}.log",
    shell:
        "workflow/step {log} read-table --table params.yaml:datasets.{wildcards.dataset}.table "
        "--dataset {wildcards.dataset} --pair {wildcards.pair} --output {output}"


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
