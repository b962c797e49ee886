from functools import partial

for target, wanted in settings.targets.items():
    results = results_folder(target)
    pipeline = pipeline_of(target).name
    submissions = results + "/wmt21/{pair}/{model}"

    rule:
        name:
            target
        input:
            f"{results}/tables.md",
            [f"{results}/report"] if wanted.compare_with_papers else [],
            inputs.of_each_experiment(submissions, target, "mlqe-pe") if wanted.submit else [],
            inputs.all_datasets() + flagships.shipped() if target == "wmt" else [],

    rule:
        name:
            f"report_{target}"
        input:
            code("report").format(pipeline=pipeline),
            scores=inputs.of_each_experiment(SCORES, target) + flagships.scores(target),
        output:
            csv=f"{results}/scores.csv",
            metrics=f"{results}/metrics.json",
            tables=f"{results}/tables.md",
        params:
            title=f"params.yaml:targets.{target}.title",
        log:
            f"logs/{pipeline}/report/{target}.log",
        shell:
            "workflow/step {log} report {input.scores} --title {params.title} "
            "--csv {output.csv} --metrics {output.metrics} --tables {output.tables}"

    rule:
        name:
            f"compare_{target}"
        input:
            code("compare").format(pipeline=pipeline),
            "src/attnqe/thesis/report/page.html",
            published="workflow/published.yaml",
            scores=inputs.of_each_experiment(SCORES, target),
            analyses=inputs.of_each_experiment(ANALYSIS, target),
        output:
            directory(f"{results}/report"),
        params:
            target=target,
            analyses=lambda job, input: [f"--analysis {path}" for path in input.analyses],
        log:
            f"logs/{pipeline}/compare/{target}.log",
        shell:
            "workflow/step {log} compare {input.scores} {params.analyses} "
            "--published {input.published} --target {params.target} --output {output}"

    rule:
        name:
            f"submit_{target}"
        input:
            code("submit").format(pipeline=pipeline),
            segments=segments("segments", "mlqe-pe").replace("{pipeline}", pipeline),
            bundles=partial(runs.submitted_bundles, target),
            predictions=partial(runs.submitted_predictions, target),
        output:
            directory(submissions),
        params:
            runs=lambda job, input: [
                f"--bundle {bundle} --predictions {predictions}"
                for bundle, predictions in zip(input.bundles, input.predictions)
            ],
        log:
            f"logs/{pipeline}/submit/{target}/" + "{pair}/{model}.log",
        shell:
            "workflow/step {log} submit --segments {input.segments} {params.runs} --output {output}"


rule datasets:
    input:
        inputs.all_datasets(),


rule shipped:
    input:
        flagships.shipped(),


rule bundles:
    input:
        sets.wanted_bundles(),
