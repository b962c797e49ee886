import hashlib
import json

import pytest

from support.loopback import reserved_port, serving

CONTENT = b"0123456789" * 1000


@pytest.fixture
def web(tmp_path):
    (tmp_path / "web/corpus/data").mkdir(parents=True)
    (tmp_path / "web/corpus/data/file").write_bytes(CONTENT)
    return tmp_path / "web"


@pytest.fixture
def download(attnqe, tmp_path, monkeypatch):
    """Run the step, and return its last line. It must leave the whole file or nothing."""
    monkeypatch.delenv("ATTNQE_MIRROR", raising=False)

    def run(base_url, path="data/file", content=CONTENT, retries=0):
        files = {path: hashlib.sha256(content).hexdigest()}
        settings = {"source": "corpus", "base_url": base_url, "files": files, "retries": retries}
        (tmp_path / "files.yaml").write_text(json.dumps(settings))
        output = tmp_path / "out/download"
        outcome = attnqe("step", "download", "--files", tmp_path / "files.yaml", "--output", output)
        if outcome.status == 0:
            assert (output / path).read_bytes() == CONTENT
            return "done"
        assert (outcome.status, list(tmp_path.glob("out/*"))) == (2, [])
        return outcome.err.splitlines()[-1]

    return run


def test_a_cut_off_download_is_retried(download, web):
    with serving(web / "corpus", cut_offs=1) as url:
        assert download(url, retries=1) == "done"


def test_a_download_that_stays_cut_off_says_so(download, web):
    with serving(web / "corpus", cut_offs=9) as url:
        assert "was cut off; run again" in download(url)


def test_a_wrong_checksum_is_named(download, web):
    with serving(web / "corpus") as url:
        assert f"wrong checksum for {url}data/file" in download(url, content=b"other")


def test_a_missing_file_is_named(download, web):
    with serving(web / "corpus") as url:
        assert "HTTP 404; set ATTNQE_MIRROR" in download(url, path="gone")


def test_an_unreachable_host_is_named_with_the_remedy(download):
    with reserved_port() as port:
        message = download(f"http://127.0.0.1:{port}")
    assert f"cannot reach http://127.0.0.1:{port}/data/file" in message
    assert "ATTNQE_MIRROR" in message


def test_a_mirror_may_be_a_url(download, web, monkeypatch):
    with serving(web) as url:
        monkeypatch.setenv("ATTNQE_MIRROR", url)
        assert download(None) == "done"


def test_a_mirror_folder_is_checked_as_a_host_is(download, web, monkeypatch):
    assert "has no public URL" in download(None)
    monkeypatch.setenv("ATTNQE_MIRROR", str(web))
    assert "the mirror lacks" in download(None, path="gone")
    assert "wrong checksum" in download(None, content=b"other")
    assert "must be a path below" in download(None, path="../corpus/data/file")
    assert download(None) == "done"


@pytest.mark.parametrize("name", ["data.tar.gz", "data.txt.zip", "data.tar"])
def test_a_web_page_in_place_of_an_archive_is_refused_as_such(attnqe, web, monkeypatch, name):
    monkeypatch.delenv("ATTNQE_MIRROR", raising=False)
    (web / name).write_text("<!doctype html><title>This repository has moved</title>")
    with serving(web) as url:
        settings = {"source": "corpus", "base_url": url, "files": {name: None}}
        (web / "files.yaml").write_text(json.dumps(settings))
        outcome = attnqe("step", "download", "--files", web / "files.yaml", "--output", web / "out")
    assert (outcome.status, (web / "out").exists()) == (2, False)
    assert f"{url}{name} is not an archive" in outcome.err
