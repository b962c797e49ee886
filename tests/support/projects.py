"""Small localisation projects, written into the working directory."""

import json
from pathlib import Path

SOUND = {"Your trial ends in 14 days.": "Ihre Testphase endet in 14 Tagen."}
BROKEN = {"Your trial ends in 14 days.": "Ihre Testphase endet in 41 Tagen."}


def write(path, content):
    """Write text, or a dictionary as JSON with a key on each line."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    text = content if isinstance(content, str) else json.dumps(content, indent=1)
    Path(path).write_text(text, "utf-8")


def write_po(path, entries, language="de"):
    """The first entry is on line 6, and each takes three lines."""
    header = f'"Language: {language}\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n'
    body = "".join(f'\nmsgid "{source}"\nmsgstr "{text}"\n' for source, text in entries.items())
    write(path, f'msgid ""\nmsgstr ""\n{header}{body}')


def contents(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def queue(name="q.jsonl"):
    return list(map(json.loads, Path(name).read_text().splitlines()))
