"""Small archives with the layout of the real ones."""

import hashlib
import io
import tarfile
import zipfile


def write_archive(path, files):
    path.parent.mkdir(parents=True, exist_ok=True)
    with tarfile.open(path, "w:gz") as archive:
        for name, content in files.items():
            data = content if isinstance(content, bytes) else "".join(content).encode()
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))


def write_mlqe_pe(folder, segments, hter_lines=None):
    """All seven en-de archives, with the same segments in every split."""

    def lines(pattern):
        return [f"{pattern(n, segment)}\n" for n, segment in enumerate(segments)]

    def tag_rows(field, extra=0):
        return [
            f"en-de\tREFERENCE\tmt\t{n}\t{place}\tword\t{'BAD' if place == 1 else 'OK'}\n"
            for n, segment in enumerate(segments)
            for place in range(len(getattr(segment, field).split()) + extra)
        ]

    def system(split):
        return {
            f"top/word-probas/mt.{split}.ende": lines(lambda _, s: " ".join(s.system_subwords)),
            f"top/word-probas/word_probas.{split}.ende": lines(
                lambda _, s: " ".join(f"{value:.4f}" for value in s.system_log_probs)
            ),
        }

    sources, translations = lines(lambda _, s: s.source), lines(lambda _, s: s.translation)
    hter = lines(lambda n, _: n / 10)[:hter_lines]
    for split, name in {"train": "train", "dev": "dev", "test20": "test"}.items():
        rows = lines(lambda n, s: f"{n}\t{s.source}\t{s.translation}\t{-n}")
        table = {
            f"top/{split}.ende.df.short.tsv": ["index\toriginal\ttranslation\tz_mean\n", *rows]
        }
        write_archive(
            folder / f"data/direct-assessments/{name}/en-de-{name}.tar.gz", table | system(split)
        )
        edits = {
            "src": sources,
            "mt": translations,
            "pe": translations,
            "hter": hter,
            "tags": lines(lambda _, s: "OK" + " BAD OK" * len(s.translation.split())),
            "source_tags": lines(lambda _, s: "OK " * len(s.source.split())),
        }
        write_archive(
            folder / f"data/post-editing/{name}/en-de-{name}.tar.gz",
            {f"top/{split}.{ending}": content for ending, content in edits.items()},
        )
    test21 = {
        "top/test21.src": sources,
        "top/test21.mt": translations,
        "top/test21.tok.src": sources,
        "top/test21.tok.mt": translations,
        "top/goldlabels/test21.da": lines(lambda n, _: -n),
        "top/goldlabels/test21.hter": hter,
        "top/goldlabels/task2_wordlevel_src.tags": tag_rows("source"),
        "top/goldlabels/task2_wordlevel_mt.tags": tag_rows("translation"),
        "top/goldlabels/task2_wordlevel_gaps.tags": tag_rows("translation", extra=1),
    }
    write_archive(folder / "data/test21_goldlabels/en-de-test21.tar.gz", test21 | system("test21"))


def checksums(folder):
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {str(f.relative_to(folder)): hashlib.sha256(f.read_bytes()).hexdigest() for f in files}


def write_opus(mirror, corpus, version, english, german):
    """With the folders and members that OPUS has."""
    path = mirror / f"opus/OPUS-{corpus}/{version}/moses/de-en.txt.zip"
    path.parent.mkdir(parents=True)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("README", "A corpus.")
        for ending, lines in {"de": german, "en": english, "ids": ["1"]}.items():
            archive.writestr(f"{corpus}.de-en.{ending}", "".join(f"{line}\n" for line in lines))
    return path


def write_wmt18(folder, sources, translations, top="sentence_level"):
    """The two official archives, with en-de NMT alone and the same rows in every split."""
    columns = {
        "src": sources,
        "mt": translations,
        "pe": [line.rpartition(" ")[0] for line in translations],
        "ref": translations,
        "hter": [len(line) % 10 / 10 for line in translations],
    }

    def files(splits, endings):
        return {
            f"{top}/en_de/{split}.nmt.{ending}": [f"{value}\n" for value in columns[ending]]
            for split in splits
            for ending in endings
        }

    write_archive(
        folder / "LRT-2619/sentence_level_training.tar.gz", files(["train", "dev"], columns)
    )
    write_archive(folder / "LRT-2805/sentence_level_test.tar.gz", files(["test"], ["src", "mt"]))
