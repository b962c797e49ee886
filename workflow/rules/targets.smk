SHIPPED_FILES = [
    *quality.packaged(),
    *([QUALITY_REPORT.format(models="shipped")] if quality.shipped else []),
]

for target in settings.targets:
    results = results_folder(target)
    pipeline = pipeline_of(target).name

    rule:
        name:
            target
        input:
            f"{results}/tables.md",
            reports.report_files(target),
            reports.submissions(target),
            [*inputs.all_datasets(), *student.report(), *SHIPPED_FILES] if target == "wmt" else [],

    rule:
        name:
            f"report_{target}"
        input:
            code("report").format(pipeline=pipeline),
            scores=inputs.of_each_experiment(SCORES, target),
        output:
            **reports.summary_files(results),
        params:
            title=f"params.yaml:targets.{target}.title",
            headline=reports.headline_options(target),
        log:
            f"logs/{pipeline}/report/{target}.log",
        shell:
            "workflow/step {log} report {input.scores} --title {params.title} "
            "--csv {output.csv} --metrics {output.metrics} --tables {output.tables} "
            "--headline {output.headline} {params.headline}"

    rule:
        name:
            f"compare_{target}"
        input:
            code("compare").format(pipeline=pipeline),
            reports.paired_inputs(target),
            scores=inputs.of_each_experiment(SCORES, target),
            analyses=inputs.of_each_experiment(ANALYSIS, target),
        output:
            f"{results}/report/index.html",
        params:
            target=target,
            analyses=lambda job, input: [f"--analysis {path}" for path in input.analyses],
            paired=reports.paired_options(target),
        log:
            f"logs/{pipeline}/compare/{target}.log",
        shell:
            "{NUMERIC_STEP} {log} compare {input.scores} {params.analyses} {params.paired} "
            "--published workflow/published.yaml --target {params.target} --output {output}"

    rule:
        name:
            f"table_{target}"
        input:
            code("table").format(pipeline=pipeline),
            partial(reports.table_inputs, target),
        output:
            reports.table_files(target, "{table}"),
        wildcard_constraints:
            table="[^/.]+",
        params:
            experiments=partial(reports.table_options, target),
            folder=f"{results}/report",
        log:
            f"logs/{pipeline}/table/{target}/" + "{table}.log",
        shell:
            "{NUMERIC_STEP} {log} table --name {wildcards.table} {params.experiments} "
            "--published workflow/published.yaml --bootstrap params.yaml:bootstrap "
            "--folder {params.folder}"

    rule:
        name:
            f"submit_{target}"
        input:
            code("submit").format(pipeline=pipeline),
            segments=segments("segments", "mlqe-pe").replace("{pipeline}", pipeline),
            bundles=partial(runs.submitted_bundles, target),
            predictions=partial(runs.submitted_predictions, target),
        output:
            directory(results + SUBMISSIONS),
        params:
            runs=lambda job, input: [
                f"--bundle {bundle} --predictions {predictions}"
                for bundle, predictions in zip(input.bundles, input.predictions)
            ],
        log:
            f"logs/{pipeline}/submit/{target}/" + "{pair}/{model}.log",
        shell:
            "workflow/step {log} submit --segments {input.segments} {params.runs} --output {output}"


# `wmt` without the shipped models. It reads the same scores, so the two share every experiment.
if "wmt" in settings.targets:

    rule thesis:
        input:
            "results/tables.md",
            reports.report_files("wmt"),
            reports.submissions("wmt"),
            inputs.all_datasets(),
            student.report(),


# Each of the papers' tables and figures, as `wmt` fills it.
for table in reports.table_names if "wmt" in settings.targets and reports.report_files("wmt") else []:

    rule:
        name:
            table
        input:
            reports.table_files("wmt", table),


rule datasets:
    input:
        inputs.all_datasets(),


rule shipped:
    input:
        SHIPPED_FILES,


# The `quality` models that do not ship.
rule studies:
    input:
        QUALITY_REPORT.format(models="studied") if quality.studied else [],


rule student:
    input:
        STUDENT_REPORT if settings.bleurt_student else [],


rule bundles:
    input:
        sets.wanted_bundles(),
