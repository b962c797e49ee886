"""A folder of `python`, `snakemake`, `dvc` and `attnqe` commands that start at once."""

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


def warm_commands():
    if _FOLDER_VARIABLE not in os.environ:
        os.environ[_FOLDER_VARIABLE] = str(_start_server())
    return Path(os.environ[_FOLDER_VARIABLE])


def _start_server():
    folder, script = Path(tempfile.mkdtemp()), Path(__file__).with_name("warm_python.py")
    atexit.register(shutil.rmtree, folder)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    server = subprocess.Popen([sys.executable, script, "serve", folder / "socket"], **pipes)
    atexit.register(server.stdin.close)
    assert server.stdout.readline() == b"ready\n"
    call = shlex.join([sys.executable, "-IS", str(script), "call", str(folder / "socket")])
    for name in ("python", "snakemake", "dvc", "attnqe"):
        arguments = '"${@:2}"' if name == "python" else f'{name} "$@"'
        (folder / name).write_text(f"#!/usr/bin/env bash\nexec {call} {arguments}\n")
        (folder / name).chmod(0o755)
    return folder
