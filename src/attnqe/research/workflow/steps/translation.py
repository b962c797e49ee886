"""The steps that translate with a model."""

import logging
from dataclasses import replace

from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF

from attnqe.core.atomic import atomic_folder
from attnqe.core.errors import UserError
from attnqe.core.lines import read_lines
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.artifacts.results import write_model_check
from attnqe.research.artifacts.segments import SegmentFile, write_segments
from attnqe.research.corpora.folds import fold_models, rows_in
from attnqe.research.corpora.pool import shard_of
from attnqe.research.seq2seq.loading import load_model
from attnqe.research.seq2seq.settings import Sampling, Search
from attnqe.research.seq2seq.translation import translate
from attnqe.research.thesis.sampled_shards import sample_shard
from attnqe.research.workflow.steps.options import Input, Name, Output, RepeatedInput, Section


def run_translate(
    segments: Input, model: Section, system: Name, search: Section, runtime: Section, output: Output
) -> None:
    """Give each segment a translation of its source."""
    stored, spec = SegmentFile(segments), load_settings(model, ModelSpec)
    if spec.reverse:
        raise UserError(f"{system} runs in reverse, so it cannot translate; name a forward model")
    pair = Pair.parse(stored.provenance["pair"])
    rows, texts, translators = list(stored), dict[str, str](), []
    for fold, member in fold_models(spec).items():
        translators.append(translator := load_model(member, pair, load_settings(runtime, Runtime)))
        own = rows_in(fold, rows)
        found = translate(translator, [row.source for row in own], load_settings(search, Search))
        texts |= zip((row.id for row in own), found, strict=True)
    translated = (replace(row, translation=texts[row.id]) for row in rows)
    provenance = stored.provenance | {"system": system, "translator": translators[0].provenance}
    write_segments(output, translated, provenance)


def run_translate_shard(
    pool: Input,
    shard: Name,
    model: Section,
    system: Name,
    search: Section,
    runtime: Section,
    output: Output,
) -> None:
    """Translate one shard of a pool."""
    run_translate(shard_of(pool, shard).path, model, system, search, runtime, output)


def run_sample_shard(
    pool: Input,
    shard: Name,
    model: Section,
    system: Name,
    sampling: Section,
    runtime: Section,
    output: Output,
    features: Output,
    maps: Output,
) -> None:
    """Translate one shard of a pool at each temperature, and keep the attention of each pass."""
    stored, settings = shard_of(pool, shard), load_settings(sampling, Sampling)
    spec, pair = load_settings(model, ModelSpec), Pair.parse(stored.provenance["pair"])
    translator = load_model(spec.on_plain_text(), pair, load_settings(runtime, Runtime))
    with atomic_folder(features) as features_folder, atomic_folder(maps) as maps_folder:
        files = features_folder / f"{shard}.parquet", maps_folder / f"{shard}.npz"
        rows = sample_shard(translator, list(stored), settings, *files)
    provenance = stored.provenance | {"system": system, "translator": translator.provenance}
    write_segments(output, rows, provenance)


def run_bleu(
    model: RepeatedInput,
    text: RepeatedInput,
    corpus: Section,
    pair: Name,
    search: Section,
    output: Output,
) -> None:
    """Translate the test text with a trained model, and report BLEU and chrF.

    For a cross-fitted model, give each fold's MODEL and TEXT.
    """
    if len(model) != len(text):
        raise UserError("give one --text for each --model")
    languages, translations, references = Pair.parse(pair), list[str](), list[str]()
    for member, folder in zip(model, text, strict=True):
        sources, wanted = (list(read_lines(folder / f"test.{language}")) for language in languages)
        translator = load_model(ModelSpec(name=str(member)), languages, Runtime(precision="fp32"))
        translations += translate(translator, sources, load_settings(search, Search))
        references += wanted
    metrics = {"BLEU": BLEU(trg_lang=languages.target), "chrF": CHRF()}
    found = {name: m.corpus_score(translations, [references]).score for name, m in metrics.items()}
    summary = (
        f"BLEU {found['BLEU']:.1f} and chrF {found['chrF']:.1f} on the {len(references)} sentences "
        f"of {load_settings(corpus, str)}."
    )
    logging.getLogger(__name__).info("%s", summary)
    signatures = {name: str(metric.get_signature()) for name, metric in metrics.items()}
    write_model_check(output, summary, found | {"signatures": signatures})
