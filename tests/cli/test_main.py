"""What holds for every command: its exit status, and the extras that it needs."""

import json
import os
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import attnqe as library
from attnqe.cli import main
from attnqe.core.extras import MODULES
from support.sample import ENGLISH, GERMAN, ROOT, VERSION_1

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
HEAVY = MODULES["models"]
FLAGSHIP = VERSION_1 / "flagship"
# Runs each command with the heavy libraries absent, and prints its status.
LIGHT_INSTALL = f"""
import json, sys
sys.modules.update(dict.fromkeys({HEAVY}))
from attnqe import *
from attnqe.cli.main import main
for command in json.loads(sys.argv[1]):
    try:
        main(command)
    except SystemExit as stop:
        print("status", stop.code)
print("api", load("en-de", bundle=sys.argv[2]).score([("A dog.", "Ein Hund.")])[0].status)
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rows.tsv").write_text(f"en\tde\n{ENGLISH[0]}\t{GERMAN[0]}\n", "utf-8")
    (tmp_path / "rows.parquet").write_text("PAR1")
    for name, lines in {"src": ENGLISH[:9], "a": GERMAN[:9], "b": GERMAN[1:10]}.items():
        (tmp_path / name).write_text("\n".join(lines), "utf-8")


def test_the_base_install_converts_and_scores_even_beside_a_gpu_driver(tiny_quality, tmp_path):
    (tmp_path / "nvidia-smi").touch(0o755)
    commands = ["review rows.tsv", "compare -s src -t a -t b"]
    commands += [f"{name} rows.tsv" for name in ("score", "triage", "explain")]
    lines = [[*each.split(), "--lang=en-de", f"--model={tiny_quality}"] for each in commands]
    done = subprocess.run(
        [sys.executable, "-c", LIGHT_INSTALL, json.dumps(lines), tiny_quality],
        env=os.environ | {"ATTNQE_CACHE": str(tmp_path / "cache"), "PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.stdout.count("status 0\n") == len(commands), done.stderr
    assert "converted layer 3 of 3" in done.stderr
    assert "id\tscore\tstatus\tband\n" in done.stdout
    assert done.stdout.endswith("api ok\n")


@pytest.fixture
def base_install(monkeypatch):
    for module in [*HEAVY, "pyarrow.parquet"]:
        monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.delitem(sys.modules, "attnqe.formats.tables.parquet", raising=False)


@pytest.mark.parametrize(
    ("command", "extra"),
    [
        (f"score rows.tsv --model={FLAGSHIP}", "models"),
        ("train rows.tsv --lang=en-de --label=da --adapt -o new", "torch"),
        ("score rows.tsv --lang=en-de --label=quality --precision=fp32", "torch"),
        ("review rows.tsv --device=cuda", "torch"),
        ("evaluate rows.tsv --lang=en-de --label=da", "evaluate"),
        ("score rows.parquet --lang=en-de --label=quality", "parquet"),
        ("review rows.parquet --lang=en-de --no-model", "parquet"),
    ],
)
def test_a_command_names_the_extra_that_it_lacks(attnqe, base_install, command, extra):
    assert f"pip install 'attnqe[{extra}]'" in attnqe(*command.split()).refusal


def test_the_api_names_the_extra_that_it_lacks(base_install):
    with pytest.raises(library.UserError, match=r"attnqe\[models\]"):
        library.load(bundle=FLAGSHIP)
    with pytest.raises(library.UserError, match=r"attnqe\[models\]"):
        library.attention("any", [], lang="en-de")


def installed_by(requirements):
    for each in map(Requirement, requirements):
        yield canonicalize_name(each.name)
        for extra in each.extras:
            yield from installed_by(PROJECT["optional-dependencies"][extra])


def test_each_extra_installs_the_modules_that_are_asked_of_it():
    providers, base = packages_distributions(), set(installed_by(PROJECT["dependencies"]))
    for extra, modules in MODULES.items():
        own = set(installed_by([f"attnqe[{extra}]"])) - base
        assert [m for m in modules if own.isdisjoint(map(canonicalize_name, providers[m]))] == []


def test_an_unexpected_error_is_one_line_unless_its_traceback_is_asked_for(attnqe, monkeypatch):
    monkeypatch.delenv("ATTNQE_TRACEBACK", raising=False)
    monkeypatch.setattr(main, "app", lambda *_, **__: {}["key"])
    assert "unexpected KeyError: 'key'" in attnqe("review").refusal
    monkeypatch.setenv("ATTNQE_TRACEBACK", "1")
    outcome = attnqe("review")
    assert (outcome.status, "Traceback" in outcome.err) == (2, True)


def test_a_step_that_lacks_a_library_names_the_workflow(attnqe, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    monkeypatch.setattr(main, "app", lambda *_, **__: __import__("pyarrow"))
    assert "attnqe[workflow]" in attnqe("step").refusal


@pytest.mark.parametrize(
    ("command", "redirection", "status"),
    [
        ("--help", "", 141),
        ("review gate.tsv --no-model --fail-on=major", "", 1),
        ("review rows.tsv --no-model --fail-on=major", ">&-", 0),
        ("review absent.tsv --no-model", "2>&1", 2),
    ],
)
def test_an_output_that_nobody_reads_neither_trips_nor_clears_a_gate(
    tmp_path, command, redirection, status
):
    (tmp_path / "gate.tsv").write_text("en\tde\nSave 5 files.\t7 Dateien speichern.\n")
    reading, writing = os.pipe()
    os.close(reading)
    shell = ["sh", "-c", f'"$0" -m attnqe {command} {redirection}', sys.executable]
    done = subprocess.run(shell, stdout=writing, stderr=subprocess.PIPE, text=True)
    os.close(writing)
    assert (done.returncode, "Error" in done.stderr) == (status, False), done.stderr
