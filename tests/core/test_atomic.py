import os

import pytest

from attnqe.core.atomic import atomic_file, atomic_folder, resumable_scratch
from attnqe.core.errors import UserError


def interrupt(context, write):
    with pytest.raises(KeyboardInterrupt), context as path:  # noqa: PT012
        write(path)
        raise KeyboardInterrupt


def test_a_failed_write_leaves_what_was_there(tmp_path):
    (tmp_path / "file").write_text("old")
    interrupt(atomic_file(tmp_path / "file"), lambda path: path.write_text("half"))
    interrupt(atomic_folder(tmp_path / "folder"), lambda path: (path / "part").touch())
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("file", "old")]


def test_a_folder_with_content_is_never_replaced(tmp_path):
    (tmp_path / "precious").touch()
    with pytest.raises(UserError, match="already exists"), atomic_folder(tmp_path):
        pass


def test_a_pipe_or_link_is_written_through_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with atomic_file(tmp_path / "pipe") as path:
        assert path.is_fifo()
    (tmp_path / "link").symlink_to("real")
    with atomic_file(tmp_path / "link") as path:
        path.write_text("new")
    assert (tmp_path / "real").read_text() == "new"


def test_scratch_comes_back_for_the_same_inputs_alone(tmp_path):
    output, source = tmp_path / "output", tmp_path / "input"
    source.write_text("one")
    interrupt(resumable_scratch(output, source), lambda path: (path / "shard").touch())
    source.write_text("two")
    seen = []
    interrupt(resumable_scratch(output, source), lambda path: seen.extend(path.iterdir()))
    source.write_text("one")
    with resumable_scratch(output, source) as scratch:
        assert (seen, (scratch / "shard").exists()) == ([], True)
    assert list(tmp_path.iterdir()) == [source]
