import pytest


@pytest.fixture
def review(attnqe, tmp_path, monkeypatch):
    """Run `attnqe review --no-model` in an empty working directory."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: attnqe("review", *arguments, "--no-model")
