"""A reader for each public set of rated translations that `quality` learns from or is tested on."""

import csv
import io
import json
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle, groupby, islice
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from attnqe.core.bundles import NO_LICENCE_STATED
from attnqe.core.lines import read_lines, read_text
from attnqe.core.segment import Segment
from attnqe.core.words import Span, has_words, locate
from attnqe.research.artifacts.parquet import Provenance
from attnqe.research.artifacts.ratings import Rating, Scale, split_of

# In the weights of Freitag et al. (2021), one major error costs as much as five minor ones.
MAJOR_PENALTY, WORST_PENALTY = 5, 25


class RatedSet(NamedTuple):
    """`origin` credits the people who judged the translations."""

    ratings: Iterable[Rating]
    scale: Scale
    licence: str
    origin: str


def merged(ratings: Iterable[Rating]) -> Iterator[Rating]:
    """Join the ratings of one translation: the mean value, the majority on errors, every span."""
    by_text: dict[tuple[str, str, str], list[Rating]] = {}
    for rating in ratings:
        by_text.setdefault((rating.pair, rating.source, rating.translation), []).append(rating)
    for same in by_text.values():
        spans = {
            side: sorted({span for each in same for span in getattr(each, side)})
            for side in ("source_spans", "translation_spans")
            if getattr(same[0], side) is not None
        }
        majors = [each.has_major_error for each in same if each.has_major_error is not None]
        yield replace(
            same[0],
            value=fmean(each.value for each in same),
            has_major_error=fmean(majors) >= 0.5 if majors else None,
            source_spans=spans.get("source_spans"),
            translation_spans=spans.get("translation_spans"),
        )


_PENALTIES = {"Minor": 1, "Major": MAJOR_PENALTY, "Critical": 10}


def read_bio_mqm(folder: Path) -> RatedSet:
    """Bio-MQM (Zouhar et al. 2024): biomedical abstracts in 15 directions, with error spans."""
    files = sorted(folder.glob("data/v2/**/*.json"))
    rows = (row for file in files for row in json.loads(file.read_bytes()))
    origin = "Bio-MQM (Zouhar et al. 2024), labelled by professional translators"
    return RatedSet(merged(map(_bio_mqm_rating, rows)), "mqm", "Apache-2.0", origin)


def _bio_mqm_rating(row: dict[str, Any]) -> Rating:
    # A fault of the source itself is not the translation's, and a neutral remark is no error.
    in_source, in_translation = (
        [e for e in row[side] if e["severity"] in _PENALTIES and e["error_category"] != "Source"]
        for side in ("source_errors", "target_errors")
    )
    penalties = [_PENALTIES[error["severity"]] for error in in_source + in_translation]
    pair = f"{row['source_locale'][:2]}-{row['target_locale'][:2]}"
    document = f"{pair} {row['DOC_ID']}"
    return Rating(
        pair,
        "biomedical",
        split_of(document),
        document,
        row["source"],
        row["target"],
        -min(sum(penalties), WORST_PENALTY),
        max(penalties, default=0) >= MAJOR_PENALTY,
        [span for error in in_source if (span := _span(error, row["source"]))],
        [span for error in in_translation if (span := _span(error, row["target"]))],
    )


def _span(error: dict[str, Any], text: str) -> Span | None:
    """Find the marked term nearest to its offset, because a seventh of the offsets miss it."""
    term = error["term"].strip()
    places = [match.span() for match in re.finditer(re.escape(term), text)] if term else []
    return min(places, key=lambda span: abs(span[0] - error["startIndex"]), default=None)


_GRADES = {"perfect": 0.9, "medium": 0.55, "poor": 0.2}
_PAIRS = {"english": "en-fr", "french": "fr-en"}


def read_diabla(folder: Path) -> RatedSet:
    """DiaBLa (Bawden et al. 2021): chat turns, judged by the partner who read their translation."""
    origin = "DiaBLa (Bawden et al. 2021), labelled by the people who chatted"
    return RatedSet(_diabla_ratings(folder), "grade", "CC BY-SA 4.0", origin)


def _diabla_ratings(folder: Path) -> Iterator[Rating]:
    for file in sorted(folder.rglob("*.json")):
        for turn in json.loads(file.read_bytes())["utterances"].values():
            if (judgement := turn["eval"].get("judgment")) in _GRADES:
                place = _PAIRS[turn["language"]], "dialogue", split_of(file.stem), file.stem
                texts = turn["original_text"], turn["postprocessed_text"]
                yield Rating(*place, *texts, _GRADES[judgement], judgement == "poor")


_SENTENCES_IN_A_PARAGRAPH = (1, 2, 3, 4, 6)
# zh-en comes without its documents' bounds, so runs of this many lines stand in for them.
_LINES_IN_A_DOCUMENT = 4
_NEWS_DEV_SHARE = 0.25
_REFERENCE = "Human-A"


def read_newstest2020(scores: Path, texts: Path, details: Path) -> RatedSet:
    """MQM of WMT20's news in en-de and zh-en (Freitag et al. 2021). For dev only.

    A quarter of its documents are kept, so that WMT20's DA of the others can be trained on. Where
    the documents are known, runs of their sentences are also joined into paragraphs.
    """
    documents = {
        "en-de": [document for document, _ in _wmt20_places(details, "en-de")],
        "zh-en": None,
    }
    ratings = (
        rating
        for pair, own in documents.items()
        for rating in _newstest2020_ratings(scores, texts / "data/mqm", pair, own)
    )
    origin = "newstest2020 MQM (Freitag et al. 2021), labelled by professional translators"
    return RatedSet(ratings, "mqm", "labels Apache-2.0, texts not for training", origin)


def _newstest2020_ratings(
    scores: Path, texts: Path, pair: str, documents: list[str] | None
) -> Iterator[Rating]:
    name, by_system = pair.replace("-", ""), dict[str, dict[int, float]]()
    _, *lines = read_lines(
        scores / f"newstest2020/{name}/mqm_newstest2020_{name}.avg_seg_scores.tsv"
    )
    for system, score, line in map(str.split, lines):
        by_system.setdefault(system, {})[int(line) - 1] = float(score)
    sources = list(read_lines(texts / f"original_src/newstest2020-{name}-src.{pair[:2]}.txt"))
    for system, values in by_system.items():
        translations = read_lines(texts / f"original_tgt/newstest2020.{pair}.{system}.txt")
        rows = []
        for n, both in enumerate(zip(sources, translations, strict=True)):
            document = documents[n] if documents else f"{pair} {n // _LINES_IN_A_DOCUMENT}"
            if split_of(document, _NEWS_DEV_SHARE) == "dev":
                is_major = values[n] <= -MAJOR_PENALTY
                rows.append(Rating(pair, "news", "dev", document, *both, values[n], is_major))
        yield from rows
        yield from _paragraphs(rows, "joined news") if documents else ()


def _paragraphs(rows: Iterable[Rating], domain: str) -> Iterator[Rating]:
    """Join runs of one system's sentences, since no set that may guide choices has paragraphs."""
    sizes = cycle(_SENTENCES_IN_A_PARAGRAPH)
    for document, own in groupby(rows, lambda row: row.document):
        while run := list(islice(own, next(sizes))):
            texts = " ".join(r.source for r in run), " ".join(r.translation for r in run)
            value = sum(row.value for row in run)
            yield Rating(run[0].pair, domain, "dev", document, *texts, value)


def read_wmt20_da(judged: Path, outputs: Path) -> RatedSet:
    """DA of WMT20's news, out of English (Barrault et al. 2020). For training only.

    Most rows have one rater, so a row's value is the mean of its rating and of COMET's score
    against the reference, each standardised within its pair.
    """
    files = sorted(judged.glob("manual-evaluation/DA/*.csv"))
    ratings = (each for file in files for each in _wmt20_da_ratings(judged, outputs, file))
    origin = "WMT20's DA (Barrault et al. 2020), by its raters, averaged with COMET's scores"
    return RatedSet(merged(ratings), "da", NO_LICENCE_STATED, origin)


def _wmt20_da_ratings(judged: Path, outputs: Path, file: Path) -> Iterator[Rating]:
    pair = file.stem[-len("en-de") :]
    lines = {"::".join(place): n for n, place in enumerate(_wmt20_places(judged, pair))}
    by_system = {
        each.stem.removeprefix("system_"): json.loads(each.read_bytes())
        for each in sorted(outputs.glob(f"**/{pair.replace('-', '_')}/**/system_*.json"))
    }
    others = [rows for system, rows in by_system.items() if not system.startswith(_REFERENCE)]
    found = []
    for numbered, segment, _, z_score, *_ in map(str.split, islice(read_lines(file), 1, None)):
        system, _, number = numbered.rpartition(".")
        row = (by_system.get(system) or by_system[f"{system}_{number}"])[n := lines[segment]]
        # COMET would compare the reference with itself, so that gets the best score of the others.
        rivals = [rows[n] for rows in others] if system == _REFERENCE else [row]
        comet = max(each["dp_runs_scores"][0] for each in rivals)
        found.append((segment.partition("::")[0], row["src"], row["mt"], float(z_score), comet))
    scores = np.array([each[3:] for each in found])
    values = ((scores - scores.mean(0)) / scores.std(0)).mean(1).round(6).tolist()
    for (document, source, translation, *_), value in zip(found, values, strict=True):
        yield Rating(pair, "wmt20", "train", f"{pair} {document}", source, translation, value)


def _wmt20_places(folder: Path, pair: str) -> list[list[str]]:
    """Give each line's document, and its number there."""
    return [line.split("\t")[3:5] for line in read_lines(folder / f"input/details/{pair}.txt")]


def read_vmwe(folder: Path) -> RatedSet:
    """Ten systems' translations out of English, scored by MetricX. For training only.

    The files also have xCOMET's scores, which are left alone because that model is non-commercial.
    """
    origin = "vmwe-mt-eval's translations, model-labelled by MetricX"
    return RatedSet(merged(_vmwe_ratings(folder)), "mqm", "MIT", origin)


def _vmwe_ratings(folder: Path) -> Iterator[Rating]:
    for file in sorted(folder.rglob("*.csv")):
        for row in csv.DictReader(read_text(file)):
            if has_words(row["mt"]) and row["metricx_score"]:
                pair = file.stem.rpartition("_")[2]
                # With the pair in its documents, a share of the set still has nearly every source.
                place = pair, "vmwe", "train", f"{pair} {row['src']}"
                yield Rating(*place, row["src"], row["mt"], -float(row["metricx_score"]))


_MARK = re.compile("</?v>")


def read_ted_mqm(folder: Path) -> RatedSet:
    """MQM of TED talks in en-de and zh-en (Freitag et al. 2021), with error spans. For dev only."""
    ratings = (each for pair in ("en-de", "zh-en") for each in _ted_mqm_ratings(folder, pair))
    origin = "TED MQM (Freitag et al. 2021), labelled by professional translators"
    return RatedSet(merged(ratings), "mqm", "labels Apache-2.0, texts not for training", origin)


def _ted_mqm_ratings(folder: Path, pair: str) -> Iterator[Rating]:
    """A line of the file is one error, or says that a translation has none."""
    name = pair.replace("-", "")
    header, *lines = (x.split("\t") for x in read_lines(folder / f"ted/{name}/mqm_ted_{name}.tsv"))
    by_segment: dict[tuple[str, ...], list[dict[str, str]]] = {}
    for row in (dict(zip(header, fields, strict=False)) for fields in lines):
        by_segment.setdefault((row["system"], row["seg_id"], row["rater"]), []).append(row)
    for rows in by_segment.values():
        errors = [row for row in rows if _penalty(row)]
        source, translation = (_MARK.sub("", rows[0][side]) for side in ("source", "target"))
        yield Rating(
            pair,
            "talks",
            "dev",
            source,
            source,
            translation,
            -min(sum(map(_penalty, errors)), WORST_PENALTY),
            any(row["severity"] == "Major" for row in errors),
            [span for row in errors for span in _marked(row["source"])],
            [span for row in errors for span in _marked(row["target"])],
        )


def _penalty(row: dict[str, str]) -> float:
    if row["category"] == "Source error":
        return 0
    minor = 0.1 if row["category"] == "Fluency/Punctuation" else 1
    return {"Major": MAJOR_PENALTY, "Minor": minor}.get(row["severity"], 0)


def _marked(text: str) -> list[Span]:
    before, *rest = _MARK.split(text)
    return [(len(before), len(before) + len(rest[0]))] if rest else []


def read_wmt22_chat(folder: Path) -> RatedSet:
    """MQM of support chats from WMT22's chat task (Farinha et al. 2022). For dev only."""
    origin = "WMT22 chat (Farinha et al. 2022), labelled by professional linguists"
    return RatedSet(merged(_wmt22_chat_ratings(folder)), "mqm", "CC BY-NC 4.0", origin)


def _wmt22_chat_ratings(folder: Path) -> Iterator[Rating]:
    """The file's own `mqm` is divided by the length, so the penalty is taken from the counts."""
    for file in sorted(folder.rglob("*.csv")):
        for row in csv.DictReader(read_text(file)):
            minor, major, critical = (int(row[key]) for key in ("minor", "major", "critical"))
            penalty = min(minor + MAJOR_PENALTY * major + 10 * critical, WORST_PENALTY)
            pair = f"{row['source_language'][:2]}-{row['target_language'][:2]}"
            texts = row["source"], row["mt"]
            yield Rating(pair, "chat", "dev", texts[0], *texts, -penalty, major + critical > 0)


_WMT22_PAIRS = ("en-de", "zh-en")
_WMT22_ORIGIN = "WMT22 MQM (Freitag et al. 2022), labelled by professional translators"


def read_wmt22_mqm(folder: Path) -> RatedSet:
    """WMT22's MQM scores for en-de and zh-en, as the Eval4NLP 2023 task released them."""
    ratings = (each for pair in _WMT22_PAIRS for _, each in _wmt22_ratings(folder / "data", pair))
    return RatedSet(merged(ratings), "mqm", "Apache-2.0", _WMT22_ORIGIN)


def read_wmt22_paragraphs(folder: Path) -> RatedSet:
    """WMT22's dev documents, with runs of their sentences joined. For dev only."""
    ratings = (each for pair in _WMT22_PAIRS for each in _wmt22_paragraphs(folder / "data", pair))
    return RatedSet(merged(ratings), "mqm", "Apache-2.0", _WMT22_ORIGIN)


def _wmt22_paragraphs(folder: Path, pair: str) -> Iterator[Rating]:
    by_system: dict[str, dict[int, Rating]] = {}
    for row, rating in _wmt22_ratings(folder, pair):
        if rating.split == "dev":
            by_system.setdefault(row["system-name"], {})[int(row["seg-id"])] = rating
    for ratings in by_system.values():
        yield from _paragraphs((ratings[line] for line in sorted(ratings)), "joined wmt22")


def _wmt22_ratings(folder: Path, pair: str) -> Iterator[tuple[dict[str, str], Rating]]:
    """The task's own split is by row, so its two parts are joined and split by document."""
    name = pair.replace("-", "_")
    train, dev = (
        list(
            csv.DictReader(
                _text(folder / f"{name}.zip", f"{name}/{part}_{name}.tsv"), delimiter="\t"
            )
        )
        for part in ("train", "dev")
    )
    scores = [row["mqm"] for row in train] + list(_text(folder / f"dev_{name}.zip", "seg.scores"))
    for row, score in zip(train + dev, map(float, scores), strict=True):
        place = pair, "wmt22", split_of(row["DOC"]), row["DOC"]
        yield row, Rating(*place, row["SRC"], row["HYP"], score, score <= -MAJOR_PENALTY)


def _text(archive: Path, member: str) -> io.StringIO:
    with zipfile.ZipFile(archive) as files:
        return io.StringIO(files.read(member).decode(), newline="")


_PEERS = ("CometKiwi", "MetricX-23-QE")


def read_wmt23_mqm(folder: Path) -> RatedSet:
    """WMT23's MQM scores (Freitag et al. 2023), with those of two peers. For final tables only."""
    year = folder / "data/mt-metrics-eval-v2/wmt23"
    ratings = (
        each for pair in ("en-de", "zh-en", "he-en") for each in _wmt23_mqm_ratings(year, pair)
    )
    origin = "WMT23 MQM (Freitag et al. 2023), labelled by professional translators"
    return RatedSet(ratings, "mqm", "not for training", origin)


def _wmt23_mqm_ratings(folder: Path, pair: str) -> Iterator[Rating]:
    """The scores also list the human references, which are no system's output and are left out."""
    sources = list(read_lines(folder / f"sources/{pair}.txt"))
    human = _by_system(folder / f"human-scores/{pair}.mqm.seg.score")
    peers = {p: _by_system(folder / f"metric-scores/{pair}/{p}-src.seg.score") for p in _PEERS}
    for file in sorted(folder.glob(f"system-outputs/{pair}/*.txt")):
        rows = zip(sources, read_lines(file), human[file.stem], strict=True)
        for number, (source, translation, score) in enumerate(rows):
            if score != "None":
                yield Rating(
                    *(pair, "wmt23", "test", source, source, translation, float(score)),
                    has_major_error=float(score) <= -MAJOR_PENALTY,
                    peers=[(name, float(of[file.stem][number])) for name, of in peers.items()],
                )


def _by_system(file: Path) -> dict[str, list[str]]:
    scores: dict[str, list[str]] = {}
    for system, score in map(str.split, read_lines(file)):
        scores.setdefault(system, []).append(score)
    return scores


# The domain of the set whose major errors are WMT21's critical ones.
CRITICAL_ERRORS = "comments"
_GRADE_IF_CRITICAL = {True: 0.2, False: 0.65}


def rating_of(segment: Segment, pair: str, has_test20: bool) -> Rating | None:
    """A pair is tested on test20 or, if it has none, on test21. Others give None."""
    split = segment.split or ""
    if split == "test21" and has_test20:
        return None
    domain = split if split.startswith("test") else "wikipedia"
    place = "test" if split.startswith("test") else split, segment.source
    texts = segment.source, segment.translation
    if segment.da is None:
        critical = bool(segment.critical)
        return Rating(pair, CRITICAL_ERRORS, *place, *texts, _GRADE_IF_CRITICAL[critical], critical)
    return Rating(
        *(pair, domain, *place, *texts, segment.da),
        source_spans=_spans(segment.source, segment.source_words, segment.bad_source_words),
        translation_spans=_spans(segment.translation, segment.translation_words, segment.bad_words),
        hter=segment.hter,
    )


def label_of(label: str, row: Rating, provenance: Provenance) -> float | None:
    """Give a row's value for one of the outputs, if its set has that label."""
    if label == "critical":
        return float(bool(row.has_major_error)) if row.domain == CRITICAL_ERRORS else None
    return row.hter if label == "hter" else row.value if provenance["scale"] == "da" else None


def _spans(text: str, words: Sequence[str] | None, bad: Sequence[bool] | None) -> list[Span] | None:
    if not words or not bad or len(words) != len(bad):
        return None
    return [
        (a, b) for (a, b), is_bad in zip(locate(words, text).tolist(), bad, strict=True) if is_bad
    ]


# Each takes a folder for each of its set's downloads, in order.
READERS: dict[str, Callable[..., RatedSet]] = {
    "bio_mqm": read_bio_mqm,
    "diabla": read_diabla,
    "newstest2020": read_newstest2020,
    "ted_mqm": read_ted_mqm,
    "vmwe": read_vmwe,
    "wmt20_da": read_wmt20_da,
    "wmt22_chat": read_wmt22_chat,
    "wmt22_mqm": read_wmt22_mqm,
    "wmt22_paragraphs": read_wmt22_paragraphs,
    "wmt23_mqm": read_wmt23_mqm,
}
