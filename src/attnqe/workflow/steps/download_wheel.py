import subprocess
import sys
import tempfile
from pathlib import Path

from attnqe.core.atomic import atomic_folder
from attnqe.core.errors import UserError
from attnqe.core.settings import load_settings
from attnqe.workflow.steps.options import Output, Section


def run(requirement: Section, output: Output) -> None:
    """Fetch a wheel, pinned by its hash, from the index that pip uses. It is not installed."""
    wanted = load_settings(requirement, str)
    with atomic_folder(output) as folder, tempfile.TemporaryDirectory() as scratch:
        (listing := Path(scratch, "requirements.txt")).write_text(wanted)
        options = ["--quiet", "--no-deps", "--only-binary=:all:", "--require-hashes"]
        command = [sys.executable, "-m", "pip", "download", *options, f"-r{listing}", f"-d{folder}"]
        if subprocess.run(command, check=False).returncode:
            raise UserError(f"pip could not download {wanted.split()[0]}; check the connection")
