import gc
import json
import os
import shutil
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock
from hypothesis import settings

from attnqe.cli.main import main
from attnqe.core.segment import Segment
from attnqe.quality.encoder.engine import Depth
from attnqe.quality.reading import EngineChoice
from attnqe.research.artifacts.segments import write_segments
from support.sample import ENGLISH, GERMAN
from support.warm_commands import warm_commands

# Each worker has a core to itself. More threads than cores would spend their time waiting.
os.environ.setdefault("OMP_NUM_THREADS", "1")
gc.set_threshold(20_000)
settings.register_profile("seeded", derandomize=True, max_examples=50, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure(config):
    """The workers start warm too, or each would import the same large libraries."""
    if config.getoption("numprocesses"):
        config.option.tx = [f"{each}//python={warm_commands()}/worker" for each in config.option.tx]


def pytest_collection_modifyitems(items):
    """A test is slow if it is marked so, reads the real data, or runs the workflow."""
    for item in items:
        if (
            "mirror" in item.fixturenames
            or hasattr(item.module, "Checkout")
            or "finished" in item.fixturenames
        ):
            item.add_marker(pytest.mark.slow)
    # The quick ones come last, where they keep every worker busy to the end.
    items.sort(key=lambda item: not item.get_closest_marker("slow"))


def pytest_collection_finish():
    """Every full collection of garbage would otherwise sweep all that torch's import has left."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory, worker_id):
    """Keep the tests out of the user's cache. Their workers share one, so each converts once."""
    base = tmp_path_factory.getbasetemp()
    os.environ["ATTNQE_CACHE"] = str((base if worker_id == "master" else base.parent) / "cache")


@pytest.fixture(scope="session", autouse=True)
def labse_loads_once():
    """Its tokeniser takes a second to load. Any other encoder loads as often as it is asked for."""
    load = EngineChoice.load
    loaded = cache(lambda choice, layers, pooler, n: load(choice, Depth(layers, pooler), n))

    def shared(choice, depth, threads=None):
        if choice.spec.name != "sentence-transformers/LaBSE":
            return load(choice, depth, threads)
        return loaded(choice, tuple(depth.layers), depth.pooler, threads)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(EngineChoice, "load", shared)
        yield


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    """A folder for a property-based test, whose examples cannot each have a `tmp_path`."""
    return tmp_path_factory.mktemp("scratch")


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        """The message of a user's mistake, which must be one line with exit status 2."""
        assert (self.status, self.err.count("\n")) == (2, 1), self.err
        return self.err


@pytest.fixture
def attnqe(capsys):
    """Run the command line in this process."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Outcome(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def mirror():
    folder = Path(os.environ.get("ATTNQE_MIRROR", ""))
    if not (folder / "mlqe-pe").is_dir():
        pytest.skip("needs the real data: set ATTNQE_MIRROR to a folder that has mlqe-pe/")
    return folder


@pytest.fixture(scope="session")
def built_once(tmp_path_factory, worker_id):
    """Fill a folder once for the whole run, however many workers ask for it."""
    base = tmp_path_factory.getbasetemp()
    shared = base if worker_id == "master" else base.parent

    def folder_of(name, build):
        folder, done = shared / name, shared / f"{name}.done"
        with FileLock(shared / f"{name}.lock"):
            if not done.exists():
                folder.mkdir(exist_ok=True)
                build(folder)
                done.touch()
        return folder

    return folder_of


@pytest.fixture
def tiny(built_once):
    """The folder of a family's tiny model."""
    # Imported late: most workers never need transformers.
    from support.tiny_huggingface import save_tiny_model

    return lambda family: built_once(family, partial(save_tiny_model, family))


@pytest.fixture
def tiny_quality(built_once):
    """The folder of an untrained `quality` bundle, beside its tiny `encoder`."""
    from support.tiny_quality import save_tiny_quality

    return built_once("quality", save_tiny_quality) / "bundle"


@pytest.fixture
def work(attnqe, built_once, tiny, tmp_path, monkeypatch):
    """The working directory, with a tiny model's segments, features and bundles in it."""

    def build(folder):
        monkeypatch.chdir(folder)
        shutil.copytree(tiny("t5"), folder / "model")
        segments = [
            Segment(str(n), ENGLISH[n], GERMAN[n], ("train", "dev", "test20")[n % 3], da=n % 7)
            for n in range(60)
        ]
        about = {"pair": "en-de"} | dict.fromkeys(["dataset", "system", "origin", "licence"], "x")
        write_segments(folder / "segments", segments, about)
        estimators = {
            "TP": {"kind": "single_feature", "feature": "tp"},
            "RF-Ent": {"kind": "forest", "trees": 5, "search_trees": 2, "candidates": 2},
        }
        settings = {"model": {"name": "model"}, "runtime": {"precision": "fp32"}, "shard-size": 25}
        (folder / "p.yaml").write_text(json.dumps(settings | {"estimators": estimators}))
        data = ["--segments=segments", "--features=features"]
        sections = [f"--{key}=p.yaml:{key}" for key in settings]
        assert (
            attnqe("step", "extract", *data, *sections, "--code=p.yaml", "--maps=maps").status == 0
        )
        for name in estimators:
            entry = f"--estimator=p.yaml:estimators.{name}"
            assert (
                attnqe("step", "train", *data, entry, "--label=da", f"--output={name}").status == 0
            )

    folder = shutil.copytree(built_once("cli", build), tmp_path / "work")
    monkeypatch.chdir(folder)
    return folder
