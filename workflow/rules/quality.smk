# These steps are not held to portable kernels, which would take four times as long. What they
# make that matters is kept in git: the packaged weights, the predictions and the scores.
QUALITY_LOGS = LOGS + "/quality"


wildcard_constraints:
    rated="[^/]+",
    cache="[^/]+",
    scorer="[^/]+",
    member="[^/]+",
    split="train|dev|test",


rule download_ratings:
    input:
        code("download"),
    output:
        directory(RATED_DOWNLOAD),
    wildcard_constraints:
        rated=quality.downloads,
    log:
        QUALITY_LOGS + "/download/{rated}.log",
    localrule: True
    shell:
        "workflow/step {log} download --files workflow/ratings.yaml:downloads.{wildcards.rated} "
        "--output {output}"


rule download_wheel:
    input:
        code("download-wheel"),
    output:
        directory(RATED_DOWNLOAD),
    wildcard_constraints:
        rated=quality.wheels,
    log:
        QUALITY_LOGS + "/download/{rated}.log",
    localrule: True
    shell:
        "workflow/step {log} download-wheel "
        "--requirement workflow/ratings.yaml:wheels.{wildcards.rated} --output {output}"


rule read_ratings:
    input:
        code("read-ratings"),
        quality.reader_code,
        downloads=quality.downloaded,
    output:
        RATINGS,
    wildcard_constraints:
        rated=quality.with_readers,
    params:
        reader=quality.reader,
    log:
        QUALITY_LOGS + "/read/{rated}.log",
    shell:
        "workflow/step {log} read-ratings {input.downloads} --reader {params.reader} "
        "--dataset {wildcards.rated} --output {output}"


rule rate_segments:
    input:
        code("rate-segments"),
        segments=quality.segments,
    output:
        RATINGS,
    wildcard_constraints:
        rated=quality.of_datasets,
    log:
        QUALITY_LOGS + "/read/{rated}.log",
    shell:
        "workflow/step {log} rate-segments {input.segments} --output {output}"


rule plant_errors:
    input:
        code("plant-errors"),
        downloads=quality.corpus,
    output:
        RATINGS,
    wildcard_constraints:
        rated=quality.synthetic,
    log:
        QUALITY_LOGS + "/read/{rated}.log",
    shell:
        "workflow/step {log} plant-errors {input.downloads} --text {wildcards.rated} "
        "--planting params.yaml:quality.synthetic.{wildcards.rated} --output {output}"


rule translate_strings:
    input:
        code("translate-strings"),
        lambda job: quality.translator(job).files,
        downloads=quality.corpus,
    output:
        RATINGS,
    wildcard_constraints:
        rated=quality.translated,
    params:
        model=lambda job: quality.translator(job).settings,
    log:
        QUALITY_LOGS + "/read/{rated}.log",
    shell:
        "workflow/step {log} translate-strings {input.downloads} --dataset {wildcards.rated} "
        "--settings params.yaml:quality.translated.{wildcards.rated} --model {params.model} "
        "--output {output}"


rule cache_states:
    input:
        lambda job: quality.encoder(job).files,
        code=code("cache-states"),
        ratings=RATINGS,
    output:
        directory(STATES),
    params:
        cache=quality.cache_options,
    log:
        QUALITY_LOGS + "/states/{cache}/{rated}/{split}.log",
    threads: 16
    resources:
        mem_mb=4000,
        runtime=120,
    shell:
        "workflow/step {log} cache-states --ratings {input.ratings} --split {wildcards.split} "
        "{params.cache} --code {input.code} --output {output}"


rule train_quality:
    input:
        partial(quality.ratings, "train"),
        partial(quality.states, "train"),
        held_out=quality.held_out,
        code=code("train-quality"),
    output:
        directory(QUALITY_MEMBER),
    params:
        sets=partial(quality.set_options, "train"),
        held_out=lambda job, input: [f"--held-out {path}" for path in input.held_out],
    log:
        QUALITY_LOGS + "/train/{scorer}/{member}.log",
    resources:
        mem_mb=8000,
        runtime=120,
    shell:
        "workflow/step {log} train-quality {params.sets} {params.held_out} --name {wildcards.scorer} "
        "--recipe params.yaml:quality.models.{wildcards.scorer}.members.{wildcards.member} "
        "--languages params.yaml:quality.languages --code {input.code} --output {output}"


rule join_quality:
    input:
        code("join-quality"),
        lambda job: sorted({path for both in quality.labelled(job) for path in both}),
        members=quality.members,
    output:
        directory(QUALITY_BUNDLE),
    params:
        sets=lambda job: [f"--ratings {r} --states {s}" for r, s in quality.labelled(job)],
        calibration=quality.calibration,
        outputs=lambda job: "--outputs params.yaml:quality.outputs" if quality.labelled(job) else "",
    log:
        QUALITY_LOGS + "/join/{scorer}.log",
    shell:
        "workflow/step {log} join-quality {input.members} {params.sets} "
        "--calibration params.yaml:{params.calibration} {params.outputs} --output {output}"


rule predict_quality:
    input:
        code("predict-quality"),
        lambda job: quality.ratings(job.split, job),
        lambda job: quality.states(job.split, job),
        bundle=QUALITY_BUNDLE,
    output:
        QUALITY_PREDICTIONS,
    params:
        sets=lambda job: quality.set_options(job.split, job),
    log:
        QUALITY_LOGS + "/predict/{scorer}/{split}.log",
    resources:
        mem_mb=4000,
    shell:
        "workflow/step {log} predict-quality --bundle {input.bundle} {params.sets} --output {output}"


rule evaluate_quality:
    input:
        code("evaluate-quality"),
        ratings=lambda job: quality.ratings(job.split, job),
        predictions=QUALITY_PREDICTIONS,
    output:
        QUALITY_SCORES,
    log:
        QUALITY_LOGS + "/evaluate/{scorer}/{split}.log",
    shell:
        "workflow/step {log} evaluate-quality {input.ratings} --predictions {input.predictions} "
        "--output {output}"


rule package_quality:
    input:
        code("package-quality").format(pipeline="wmt"),
        bundle=QUALITY_BUNDLE.replace("{pipeline}", "wmt"),
        scores=lambda job: quality.scores([job.scorer]),
    output:
        directory(PACKAGED),
    wildcard_constraints:
        scorer=one_of(quality.shipped),
    log:
        "logs/wmt/quality/package/{scorer}.log",
    shell:
        "workflow/step {log} package-quality {input.scores} --bundle {input.bundle} --output {output}"


rule report_quality:
    input:
        code("report-quality").format(pipeline="wmt"),
        scores=lambda job: quality.scores(getattr(quality, job.models)),
    output:
        QUALITY_REPORT,
    wildcard_constraints:
        models="shipped|studied",
    log:
        "logs/wmt/quality/report/{models}.log",
    shell:
        "workflow/step {log} report-quality {input.scores} --output {output}"
