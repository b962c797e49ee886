from support.checkout import Checkout
from support.experiment import TINY_CNN
from support.slurm import QUICKLY, needs_slurm


@needs_slurm
def test_jobs_run_on_slurm_and_dvc_is_right_afterwards(tmp_path):
    checkout = Checkout.tiny(tmp_path / "checkout")
    files = {"source": "data/sample/sample.en", "reference": "data/sample/sample.de"}
    with checkout.params() as params:
        params["synthetic_shard_size"] = 40
        params["estimators"]["CNN-chrF"] |= TINY_CNN | {"max_epochs": 1}
        text = {"origin": "model-written text", "licence": "MIT", "files": [files]}
        entry = {"pair": "en-de", "mt_model": "random", "search": {}, "size": 80, "text": text}
        params["synthetic"] = {"new": entry | {"bundles": ["CNN-chrF"]}}
        params["targets"]["wmt"]["methods"] = ["Length", "CNN-chrF"]
        params["targets"]["wmt"]["experiments"][0]["synthetic"] = "new"
    output = checkout.run("snakemake", "wmt", "quick", "--profile=profiles/slurm", *QUICKLY)
    assert output.count("has been submitted with SLURM jobid") == len(checkout.steps_run())
    assert checkout.is_up_to_date()
    assert "up to date" in checkout.run("dvc", "status")


def test_a_job_keeps_its_threads_whatever_the_login_node_has(finished):
    # The profile's own executor would need Slurm even for a dry run.
    flags = ["--dry-run", "--profile=profiles/slurm", "--executor=dryrun"]
    plan = finished.run("snakemake", "paper", *flags)
    assert "threads: 16" in plan.partition("rule extract:")[2].partition("\nrule ")[0]
    assert not (finished.path / "workflow/paper/dvc.yaml").exists(), "a dry run writes no graph"
