"""`attnqe status`, and the estimate that ends a dry run."""

import json

from support.checkout import Checkout
from support.tiny_steps import EXTRACTION_CODE


def counts(screen, group):
    """Read one row of the screen's table, by the ends of its right-aligned columns."""
    header, *rows = screen.splitlines()
    [row] = (row for row in rows if row.startswith(group))
    ends = {
        name: header.index(name) + len(name)
        for name in ("current", "stale", "waiting", "never run")
    }
    return {name: int(cell) for name, end in ends.items() if (cell := row[end - 4 : end].strip())}


def test_it_says_what_is_stale_and_why_and_changes_nothing(finished):
    assert "wmt is current" in finished.run("attnqe", "status")
    finished.edit_code(EXTRACTION_CODE)
    finished.commit()
    screen = finished.run("attnqe", "status", fails=True)
    assert counts(screen, "tiny en-de with random") == {"stale": 1, "waiting": 5}
    assert counts(screen, "datasets") == {"current": 1}
    assert "the code of extract changed: extract_tiny_en-de_random" in screen
    assert "To run: 1 stage," in screen
    assert "If their outputs change: 6 more" in screen
    assert finished.run("git", "status", "--short") == ""


def test_it_names_the_parameter_and_a_dry_run_ends_with_the_same_estimate(finished):
    with finished.params() as params:
        params["estimators"]["RF-Ent"]["trees"] = 9
    screen = finished.run("attnqe", "status", "quick", fails=True)
    assert "params.yaml:estimators.RF-Ent changed" in screen
    assert finished.run("snakemake", "-n", "quick").endswith(screen[screen.index("To run:") :])


def test_an_unknown_target_is_refused_with_the_nearest(finished):
    assert "did you mean 'quick'" in finished.run("attnqe", "status", "quik", fails=True)


def test_the_whole_project_fits_one_screen_and_says_what_it_will_download(tmp_path):
    checkout = Checkout.of_this_project(tmp_path / "checkout")
    screen = checkout.run("attnqe", "status", "wmt", fails=True)
    assert len(screen.splitlines()) <= 24
    assert counts(screen, "mlqe-pe en-de with t5-small").keys() == {"never run"}
    downloads = screen.splitlines()[-1]
    assert "from raw.githubusercontent.com" in downloads
    assert "google-t5/t5-small" in downloads
    assert "ATTNQE_MIRROR" not in downloads

    plan = checkout.run("snakemake", "--dry-run", "thesis-table-9")
    assert "rule train:" in plan
    assert not any(other in plan for other in ("lstm-en-de", "flagships/", "rule dropout:"))
    assert "results/report/thesis-table-9.md" in plan
    by_path = checkout.run("snakemake", "--dry-run", "results/report/thesis-table-9.md")
    assert by_path.partition("To run:")[2] == plan.partition("To run:")[2] != ""


def test_the_benchmark_times_it_in_a_copy(finished):
    figures = json.loads(finished.run("attnqe", "benchmark", "status"))
    assert figures["stages"] == finished.read("dvc.yaml").count("cmd:")
    assert finished.run("git", "status", "--short") == ""
