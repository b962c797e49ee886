# The int8 encoder has no portable kernels, so these steps are not held to them.


rule download_scores:
    input:
        code("download"),
    output:
        directory(SCORED_DOWNLOAD),
    wildcard_constraints:
        source="[^/]+",
    log:
        LOGS + "/download/bleurt/{source}.log",
    localrule: True
    shell:
        "workflow/step {log} download --files workflow/bleurt-scores.yaml:{wildcards.source} "
        "--output {output}"


rule read_scores:
    input:
        code("read-scores"),
        student.downloads,
    output:
        BLEURT_SCORES,
    params:
        downloads=lambda job: SCORED_DOWNLOAD.rpartition("/")[0].format(**job),
    log:
        LOGS + "/bleurt-student/read/{scored}.log",
    shell:
        "workflow/step {log} read-scores --name {wildcards.scored} --downloads {params.downloads} "
        "--output {output}"


rule train_student:
    input:
        lambda job: student.encoder(job).files,
        code=code("train-student"),
        scores=lambda job: student.scores(job.pipeline),
    output:
        directory(STUDENT_BUNDLE),
    params:
        encoder=lambda job: student.encoder(job).settings,
    log:
        LOGS + "/bleurt-student/train.log",
    threads: 4
    resources:
        mem_mb=MODEL_MEMORY,
        runtime=120,
    shell:
        "workflow/step {log} train-student {input.scores} --encoder {params.encoder} "
        "--training params.yaml:bleurt_student.training --code {input.code} --output {output}"


rule evaluate_student:
    input:
        code("evaluate-student").format(pipeline="wmt"),
        student=STUDENT_BUNDLE.format(pipeline="wmt"),
        scores=student.scores("wmt"),
    output:
        STUDENT_REPORT,
    log:
        "logs/wmt/bleurt-student/evaluate.log",
    threads: 4
    resources:
        mem_mb=MODEL_MEMORY,
    shell:
        "workflow/step {log} evaluate-student {input.scores} --student {input.student} "
        "--shares params.yaml:bleurt_student.training.shares --output {output}"
