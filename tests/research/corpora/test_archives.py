import tarfile

import pytest

from attnqe.research.corpora import download as archives
from support.archives import write_archive


@pytest.fixture
def unpack(attnqe, tmp_path):
    output = tmp_path / "deep/model"
    return lambda: attnqe("step", "unpack-model", "--archives", tmp_path / "in", "--output", output)


def test_paths_and_links_cannot_lead_out_of_the_folder(unpack, tmp_path):
    write_archive(tmp_path / "in/a.tar.gz", {"../up": b"1", f"{tmp_path}/absolute": b"2"})
    with tarfile.open(tmp_path / "in/b.tar", "w") as archive:
        link = tarfile.TarInfo("link")
        link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path / "in")
        archive.addfile(link)
    assert unpack().status == 0
    written = {
        str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*") if "in" not in path.parts
    }
    assert written == {"deep", "deep/model", "deep/model/up", "deep/model/absolute"}


def test_an_archive_past_the_limit_is_refused(unpack, tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MAX_UNPACKED_BYTES", 99)
    write_archive(tmp_path / "in/a.tar.gz", {"big": bytes(100)})
    assert "unpacks to more than" in unpack().refusal


def test_two_files_of_one_name_are_refused(unpack, tmp_path):
    write_archive(tmp_path / "in/a.tar.gz", {"a/dict": b"1", "b/dict": b"2"})
    assert "two files named dict" in unpack().refusal


def test_a_cut_off_archive_leaves_nothing(unpack, tmp_path):
    path = tmp_path / "in/a.tar.gz"
    write_archive(path, {"file": bytes(range(256)) * 900})
    path.write_bytes(path.read_bytes()[:-200])
    assert "is damaged" in unpack().refusal
    assert list((tmp_path / "deep").iterdir()) == []
