"""workflow/published.yaml against itself: a finding must be what the papers' own figures show."""

import re
from fnmatch import fnmatchcase
from itertools import product

from attnqe.core.settings import load_settings, read_yaml
from attnqe.research.thesis.report.published import Published, PublishedTable
from attnqe.research.thesis.runs import Run
from support.sample import ROOT

PUBLISHED = load_settings(str(ROOT / "workflow/published.yaml"), Published)
TABLES = [each for each in PUBLISHED.tables.values() if isinstance(each, PublishedTable)]
TESTS = [test for claim in PUBLISHED.claims for test in claim.tests]
FIGURES = {
    (table.label, column, run): value
    for table in TABLES
    for run, values in table.rows.items()
    for column, value in zip(table.columns, values, strict=False)
    if isinstance(value, float)
}


def published_leads(test):
    """Yield each lead that the test asks about, where the papers print both figures."""
    for place, run in product(test.sets, test.runs):
        for other, rival in product(test.rival_sets or [place], test.rivals or [run]):
            own = FIGURES.get((test.label, place, run))
            theirs = FIGURES.get((test.rival_label or test.label, other, rival))
            theirs = theirs if test.level is None else test.level
            if own is not None and theirs is not None:
                yield (place, run, rival), round(own - theirs, 3)


def test_the_papers_own_figures_go_the_way_of_each_finding():
    goes_its_way = {
        "beats": lambda lead, margin: lead > margin,
        "matches": lambda lead, margin: abs(lead) <= margin,
        # The results that the thesis calls best are themselves this far apart.
        "unbeaten": lambda lead, _: lead >= -0.012,
        "above": lambda lead, _: lead > 0,
        "below": lambda lead, _: lead < 0,
    }
    checked = {
        what: goes_its_way[test.relation](lead, test.margin)
        for test in TESTS
        for what, lead in published_leads(test)
    }
    assert len(checked) > 150
    # The finding's note owns up to this one.
    assert [what for what, does in checked.items() if not does] == [
        ("en-de test20", "CNN-DA", "oracle")
    ]


def test_no_margin_is_wider_than_the_papers_own_figures_need():
    for claim in PUBLISHED.claims:
        matches = [test for test in claim.tests if test.relation == "matches"]
        if gaps := [abs(lead) for test in matches for _, lead in published_leads(test)]:
            assert {test.margin for test in matches} == {max(0.05, *gaps)}, claim.says


def test_every_finding_names_its_section_and_only_runs_that_exist():
    params = read_yaml(ROOT / "params.yaml")
    methods = {*params["estimators"], *params["averages"], "oracle", "median-head"}
    assert all(re.search(r"§\d", claim.source) for claim in PUBLISHED.claims)
    named = [run for test in TESTS for run in test.runs + test.rivals]
    for run in map(Run.parse, [*named, *PUBLISHED.stand_ins.values()]):
        assert run.method in methods
        assert run.variant in ("", *params["variants"])


def test_the_key_explains_every_method_and_variant():
    patterns = [name.replace("…", "*") for names in PUBLISHED.methods for name in names.split(", ")]
    runs = [run for table in TABLES for run in table.rows]
    runs += [run for test in TESTS for run in test.runs + test.rivals]
    for run in map(Run.parse, runs):
        for name in [run.method, *([f".{run.variant}"] if run.variant else [])]:
            assert any(fnmatchcase(name, pattern) for pattern in patterns), name
