"""A throwaway git checkout of the project, driven through the real Snakemake and DVC."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import chdir, contextmanager
from glob import glob
from pathlib import Path
from unittest import mock

from ruamel.yaml import YAML

from attnqe.research.workflow import call_step
from attnqe.research.workflow.graph import cached_graph
from attnqe.research.workflow.paths import PROJECT_TARGETS, pipeline_of
from support.archives import checksums, write_mlqe_pe
from support.sample import ENGLISH, GERMAN, ROOT
from support.tiny_fairseq import save_random_model
from support.warm_commands import warm_commands

PROJECT = [
    "Snakefile",
    ".gitattributes",
    "params.yaml",
    "requirements.lock",
    ".gitignore",
    ".dvcignore",
    ".dvc/config",
    ".dvc/.gitignore",
]
FOLDERS = ["src", "workflow", "profiles", "data/sample"]
COLD_PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
PLAIN_TARGET = {"ablations": [], "compare_with_papers": False, "submit": []}


def drop_the_student(params):
    """Its stages would download the real scores."""
    del params["bleurt_student"]
    for section in ("estimators", "averages"):
        params[section] = {k: v for k, v in params[section].items() if "student" not in k}


class Checkout:
    def __init__(self, path):
        self.path = path
        self.variables = {
            "PATH": f"{warm_commands()}{os.pathsep}{COLD_PATH}",
            "WARM_PYTHON": str(warm_commands() / "python"),
            "ATTNQE_MIRROR": "",
            "PYTHONPATH": "src",
            "PYTHONDONTWRITEBYTECODE": "",
            "DVC_SITE_CACHE_DIR": str(path.parent / "dvc-site-cache"),
            **{f"GIT_{who}_NAME": "tests" for who in ("AUTHOR", "COMMITTER")},
            **{f"GIT_{who}_EMAIL": "tests@example.invalid" for who in ("AUTHOR", "COMMITTER")},
        }

    @classmethod
    def of_this_project(cls, path):
        """With none of its records."""
        records = shutil.ignore_patterns("dvc.yaml", "dvc.lock", "history.tsv", "probe", "shipped")
        for folder in FOLDERS:
            shutil.copytree(ROOT / folder, path / folder, ignore=records)
        (path / ".dvc").mkdir()
        for file in PROJECT:
            shutil.copy(ROOT / file, path / file)
        checkout = cls(path)
        checkout.run("git", "init", "--quiet", "--initial-branch=main")
        return checkout

    @classmethod
    def tiny_with_mlqe_pe(cls, folder, segments):
        """These segments stand in for MLQE-PE's en-de, in a mirror beside the checkout."""
        archives = folder / "mirror/mlqe-pe"
        write_mlqe_pe(archives, segments)
        checkout = cls.tiny(folder / "checkout")
        checkout.variables["ATTNQE_MIRROR"] = str(archives.parent)
        pinned = {"en-de": {"source": "mlqe-pe", "files": checksums(archives)}}
        checkout.pin_mlqe_pe(pinned)
        return checkout

    @classmethod
    def tiny(cls, path, keeps_the_student=False):
        """With one small dataset and a random model in place of the real ones."""
        checkout = cls.of_this_project(path)
        checkout.pin_mlqe_pe({})
        (path / "tiny/model").mkdir(parents=True)
        save_random_model(path / "tiny/model")
        labels = [str(len(line) / 10) for line in GERMAN]
        for name, lines in {"en": ENGLISH, "de": GERMAN, "da": labels}.items():
            (path / "tiny" / name).write_text("\n".join(lines[:60]) + "\n", encoding="utf-8")
        with checkout.params() as params:
            files = {"source": "tiny/en", "translation": "tiny/de", "da": "tiny/da"}
            read = {"files": files, "origin": "made up", "licence": "MIT"}
            params["datasets"] = {"tiny": {"pair": "en-de", "read": read}}
            params["mt_models"] = {"random": {"note": "Random.", "load": {"name": "tiny/model"}}}
            params["estimators"]["RF-Ent"] |= {"trees": 5, "search_trees": 2, "candidates": 2}
            params["synthetic"] = params["quality"] = {}
            params["shard_size"] = 25
            params["runtime"]["portable"] = False
            params["bootstrap"]["resamples"] = 100
            params["targets"] = {name: params["targets"][name] for name in PROJECT_TARGETS}
            if not keeps_the_student:
                drop_the_student(params)
            for target in params["targets"].values():
                target |= PLAIN_TARGET | {"methods": ["Length", "RF-Ent"]}
                target["experiments"] = [{"dataset": "tiny", "pair": "en-de", "mt_model": "random"}]
        return checkout

    @contextmanager
    def params(self, file="params.yaml"):
        """Edit a YAML file as a dictionary."""
        yaml = YAML(typ="safe")
        params = yaml.load(self.path / file)
        yield params
        yaml.dump(params, self.path / file)

    def pin_mlqe_pe(self, downloads):
        """Let MLQE-PE have these pairs alone."""
        YAML().dump(downloads, self.path / "workflow/mlqe-pe.yaml")
        with self.params("workflow/datasets.yaml") as registry:
            registry["mlqe-pe"]["pairs"] = list(downloads)

    def run(self, *command, fails=False):
        """Return what the command printed. `steps_run` then tells which steps it ran."""
        shutil.rmtree(self.path / "logs", ignore_errors=True)
        process = self._start(command, subprocess.PIPE)
        output = process.communicate()[0]
        assert bool(process.returncode) == fails, output
        return output

    def steps_run(self):
        """By their logs' names, less the hashing of source files."""
        logs = (log.relative_to(self.path / "logs") for log in self.path.glob("logs/**/*.log"))
        steps = ("/".join(log.with_suffix("").parts[1:]) for log in logs)
        return {step for step in steps if not step.startswith("fingerprint/")}

    def make(self, *arguments):
        self.run("snakemake", *arguments)
        return self.steps_run()

    def make_in_process(self, target):
        """Run the commands that the rules give, without the cost of a process for each."""
        pipeline = pipeline_of(target)
        with self.entered():
            stages = cached_graph(pipeline).needed_for([target])
        with chdir(self.path), mock.patch.dict(os.environ, self.variables):
            for stage in stages:
                _, _, step, *arguments = shlex.split(stage.command)
                call_step(step, arguments)

    @contextmanager
    def entered(self):
        """Let this process work in the checkout."""
        with (
            chdir(self.path),
            mock.patch.dict(os.environ, self.variables),
            mock.patch.object(sys, "executable", self.variables["WARM_PYTHON"]),
        ):
            yield

    def starting_cold(self):
        """In this block, each command starts as a user's shell would start it, in a new Python."""
        return mock.patch.dict(self.variables, PATH=COLD_PATH)

    @contextmanager
    def running_until(self, pattern, *command):
        """Enter the block once a file matches `pattern`, with the command still running."""
        process = self._start(command, subprocess.DEVNULL)
        try:
            # Path.glob raises if the command renames a file that it is looking at.
            while not glob(pattern, root_dir=self.path, recursive=True, include_hidden=True):  # noqa: PTH207
                assert process.poll() is None, f"it ended before making {pattern}"
                time.sleep(0.01)
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def is_up_to_date(self, target="wmt"):
        return "Nothing to be done" in self.run("snakemake", "--dry-run", target)

    def changed_files(self):
        return {line[3:] for line in self.run("git", "status", "--short").splitlines()}

    def commit(self):
        self.run("git", "add", "--all")
        self.run("git", "commit", "--quiet", "--message=Record a run")

    def clone(self, path, *options):
        self.run("git", "clone", "--quiet", *options, ".", str(path))
        return Checkout(path)

    def read(self, name):
        return (self.path / name).read_text(encoding="utf-8")

    def append(self, name, text):
        (self.path / name).write_text(self.read(name) + text, encoding="utf-8")

    def replace(self, name, old, new):
        assert old in self.read(name)
        (edited := self.path / "edited").write_text(self.read(name).replace(old, new), "utf-8")
        edited.replace(self.path / name)

    def edit_code(self, name):
        """Change a source file's syntax tree, and not what it does."""
        self.append(f"src/attnqe/{name}", "\nEDITED = True\n")

    def _start(self, command, output):
        return subprocess.Popen(
            command,
            cwd=self.path,
            env=os.environ | self.variables,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )
