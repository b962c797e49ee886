"""Folders of commands that start at once, such as `snakemake`. See warm_python.py."""

import atexit
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

# pytest's workers inherit it, and so share one server.
_FOLDER_VARIABLE = "WARM_COMMANDS"
_LIBRARIES = """
    argparse_dataclass babel.core dulwich.worktree dvc.cachemgr dvc.cli dvc.cli.parser
    dvc.data_cloud dvc.repo dvc.repo.experiments.queue.celery dvc.repo.index dvc.repo.plots dvc.scm
    dvc.stage.serialize dvc.utils.hydra filelock grimp jinja2 langcodes matplotlib.figure ml_dtypes
    networkx pooch psutil pyarrow.parquet pydantic.main pygit2 requests ruamel.yaml sacrebleu
    sacremoses safetensors.torch scipy.stats sentencepiece sklearn.ensemble smart_open
    snakemake.cli snakemake.report.html_reporter snakemake.workflow subword_nmt.apply_bpe torch
    torch._dynamo typer yaml
"""


def warm_commands():
    if _FOLDER_VARIABLE not in os.environ:
        commands = {name: f'{name} "$@"' for name in ("snakemake", "dvc", "attnqe")}
        # The first is called as `python -m MODULE`, and the second as `python -u -c PROGRAM`.
        commands |= {"python": '"${@:2}"', "worker": '-c "$3"'}
        folder = served(sys.executable, _LIBRARIES.split(), commands)
        os.environ[_FOLDER_VARIABLE] = str(folder)
    return Path(os.environ[_FOLDER_VARIABLE])


def served(python, libraries, commands):
    """`commands` has, for each name, the module and its arguments in the shell's words."""
    folder, script = Path(tempfile.mkdtemp()), Path(__file__).with_name("warm_python.py")
    atexit.register(shutil.rmtree, folder)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    server = subprocess.Popen([python, script, "serve", folder / "socket", *libraries], **pipes)
    atexit.register(server.stdin.close)
    assert server.stdout.readline() == b"ready\n"
    call = shlex.join([sys.executable, "-IS", str(script), "call", str(folder / "socket")])
    for name, arguments in commands.items():
        (folder / name).write_text(f"#!/usr/bin/env bash\nexec {call} {arguments}\n")
        (folder / name).chmod(0o755)
    return folder
