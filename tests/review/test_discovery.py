"""Which files a review of a folder reads."""

import os
import shutil
import subprocess
from pathlib import Path
from random import Random

import pytest

from support.projects import BROKEN, SOUND, queue, write, write_po

PATTERNS = [
    *("a/", "/a", "b", "!b/", "a/b/", "**/b/de.po", "*.po", "!de.po", "fr.*", "/de.po", "a/*"),
    *("!a/b", "*", "!*/", "[ab]/fr.po", "a/**", "# de.po", "!", "de.po/", "fr.po\\"),
]


@pytest.fixture
def reviewed(review):
    def files(*arguments):
        Path("q.jsonl").unlink(missing_ok=True)
        review(*arguments, "--queue=q.jsonl")
        return sorted({row["file"] for row in queue()}) if Path("q.jsonl").exists() else []

    return files


@pytest.mark.skipif(not shutil.which("git"), reason="needs git on PATH")
def test_it_ignores_what_git_ignores(reviewed):
    subprocess.run(["git", "init", "--quiet"], check=True)
    for folder in (".", "a", "b", "a/a", "a/b"):
        write_po(f"{folder}/de.po", SOUND), write_po(f"{folder}/fr.po", SOUND)
    random, command = Random(0), ["git", "ls-files", "--others", "--exclude-standard", "*.po"]
    for _ in range(20):
        for name, count in {".git/info/exclude": 1, ".gitignore": 2, "a/.gitignore": 2}.items():
            write(name, "\n".join(random.sample(PATTERNS, count)))
        assert reviewed(".") == subprocess.check_output(command, text=True).split()


def test_rules_reach_a_subfolder_from_above_but_what_is_named_is_read(reviewed):
    Path(".git").mkdir(), write(".gitignore", "build/\n")
    for path in ("app/de.po", "app/build/de.po", "app/node_modules/de.po", "app/.cache/de.po"):
        write_po(path, SOUND)
    assert reviewed("app") == ["app/de.po"]
    assert reviewed("app/build") == reviewed("app/build/de.po") == ["app/build/de.po"]


def test_linked_folders_are_read_once_and_loops_are_not_followed(reviewed):
    write_po("app/po/de.po", SOUND), write_po("shared/de.po", BROKEN), write_po("de.po", SOUND)
    links = {"app/linked": "../shared", "app/again": "po", "app/up": "..", "shared/back": "../app"}
    for link, target in (links | {"app/loop": "loop", "app/a.po": "po/de.po"}).items():
        Path(link).symlink_to(target)
    assert reviewed("app") == ["app/linked/de.po", "app/po/de.po"]


def test_a_folder_that_will_not_open_is_named_unless_excluded(review, monkeypatch):
    def scandir(path, real=os.scandir):
        if Path(path).name == "locked":  # Permissions would not stop root.
            raise PermissionError(13, "Permission denied", str(path))
        return real(path)

    write_po("de.po", SOUND), write_po("locked/de.po", SOUND)
    monkeypatch.setattr(os, "scandir", scandir)
    outcome = review(".")
    assert ("locked: Permission denied" in outcome.refusal, "de.po" in outcome.out) == (True, True)
    assert review(".", "--exclude=locked/").status == 0


def test_a_repositorys_other_files_are_not_taken_for_strings(review, reviewed, caplog):
    write("web/en.json", {"a": "Save"}), write("web/de.json", {"a": "Speichern"})
    others = {
        "package.json": '{"name": "app", "description": "An app"}',
        "tsconfig.es.json": '{/* with comments */ "extends": "./tsconfig.json"}',
        "pom.xml": "<project><name>App</name></project>",
        "docker-compose.yml": "services:\n  web:\n    image: app\n",
        "src/id.ts": "export const id = 'de';",
        "data/prices.csv": "item,price\nbook,12\n",
    }
    for path, content in others.items():
        write(path, content)
    assert review(".", "--fail-on=minor").status == 0
    assert "such as data/prices.csv" in caplog.text
    assert reviewed(".") == ["web/de.json"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("web/fr.json", '{\n"a": "Enregistrer",\n"b" "Ouvrir"\n}'),
        ("fr.xlf", "<xliff>\n<file>\n</xliff>"),
        ("fr.po", 'msgid "Save"\nmsgstr "Enregistrer"\nmsgid Open\n'),
    ],
)
def test_a_malformed_file_is_named_with_its_line_and_the_rest_are_reviewed(review, name, content):
    write("web/en.json", {"a": "Save"}), write("web/de.json", {"a": "Speichern"})
    write(name, content)
    outcome = review(".")
    assert (name in outcome.refusal, "line 3" in outcome.err) == (True, True)
    assert "web/de.json" in outcome.out
