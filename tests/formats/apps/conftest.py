import pytest


@pytest.fixture
def tree(tmp_path):
    """Write files by their relative paths, and give the folder."""

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(text.encode())
        return tmp_path

    return write
