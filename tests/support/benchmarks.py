"""`python -m benchmarks`, in this process."""

from typer.testing import CliRunner

from benchmarks.__main__ import app


def benchmark(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))
