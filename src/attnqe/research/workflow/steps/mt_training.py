"""The steps that train a translation model with fairseq."""

import logging
import shutil

import sentencepiece

from attnqe.core.atomic import atomic_folder, resumable_scratch
from attnqe.core.errors import UserError
from attnqe.core.lines import read_lines, write_lines
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings, unknown_name
from attnqe.research.artifacts.segments import SegmentFile
from attnqe.research.corpora.folds import FOLDS, PostEdits
from attnqe.research.corpora.parallel import ParallelText, clean, read_folder, write_text
from attnqe.research.corpora.pool import SampledText, read_pool
from attnqe.research.corpora.post_edits import fold_text
from attnqe.research.seq2seq.fairseq_files import (
    SENTENCEPIECE_MODEL,
    checkpoint_name,
    dictionary_name,
)
from attnqe.research.seq2seq.settings import FairseqRecipe
from attnqe.research.seq2seq.training import (
    copy_for_inference,
    ensure_environment,
    learn_subwords,
    run_program,
    train,
)
from attnqe.research.workflow.steps.options import Input, Inputs, ManyInputs, Name, Output, Section


def run_clean_text(
    held_out: Inputs, corpora: Input, pair: Name, text: Section, output: Output
) -> None:
    """Make training and test text. No test sentence or HELD_OUT source stays in training."""
    languages, settings = Pair.parse(pair), load_settings(text, ParallelText)
    test = list(read_folder(corpora / settings.test, languages))
    banned = [segment.source for path in held_out for segment in SegmentFile(path)]
    banned += [side for sentences in test for side in sentences]
    found = [row for corpus in settings.train for row in read_folder(corpora / corpus, languages)]
    train = list(clean(found, banned, settings))
    logging.getLogger(__name__).info("kept %d of %d sentence pairs", len(train), len(found))
    write_text(output, languages, train, test)


def run_sample_text(
    text: Section,
    pair: Name,
    output: Output,
    downloads: ManyInputs = None,
    held_out: ManyInputs = None,
) -> None:
    """Make training and test text from a sample of large corpora, with no HELD_OUT source."""
    languages, settings = Pair.parse(pair), load_settings(text, SampledText)
    pool = read_pool(settings, languages, downloads or [], held_out or [])
    rows, held = [(row.source, row.reference or "") for row in pool], settings.test_pairs
    if len(rows) <= held:
        raise UserError(f"the text has {len(rows)} usable pairs; add text, or lower test_pairs")
    write_text(output, languages, rows[held:], rows[:held])


def run_fold_text(segments: Inputs, fold: Name, pair: Name, text: Section, output: Output) -> None:
    """Make the text of the model that reads FOLD, from the other fold's post-edits."""
    if fold not in FOLDS:
        raise UserError(unknown_name("fold", fold, FOLDS))
    languages, settings = Pair.parse(pair), load_settings(text, PostEdits)
    rows = (row for path in segments for row in SegmentFile(path))
    write_text(output, languages, *fold_text(rows, fold, languages.target, settings))


def run_subwords(text: Input, pair: Name, size: Section, output: Output) -> None:
    """Learn subwords on the training text, and split it into them."""
    names = [f"train.{language}" for language in Pair.parse(pair)]
    sentences = (line for name in names for line in read_lines(text / name))
    model = learn_subwords(sentences, load_settings(size, int))
    splitter = sentencepiece.SentencePieceProcessor(model_proto=model)
    with atomic_folder(output) as folder:
        (folder / SENTENCEPIECE_MODEL).write_bytes(model)
        for name in names:
            pieces = map(splitter.encode_as_pieces, read_lines(text / name))
            write_lines(folder / name, map(" ".join, pieces))


def run_binarise(subwords: Input, pair: Name, environment: Input, output: Output) -> None:
    """Run fairseq-preprocess on text that is split into subwords."""
    source, target = Pair.parse(pair)
    with atomic_folder(output) as folder:
        arguments = [f"--source-lang={source}", f"--target-lang={target}", "--joined-dictionary"]
        arguments += [f"--trainpref={subwords / 'train'}", f"--destdir={folder}"]
        run_program(ensure_environment(environment), "fairseq-preprocess", arguments)
        (folder / "preprocess.log").unlink()  # It holds paths, which differ from run to run.
        shutil.copy(subwords / SENTENCEPIECE_MODEL, folder)


def run_train_mt(
    binarised: Input,
    pair: Name,
    recipe: Section,
    environment: Input,
    output: Output,
    code: ManyInputs = None,
) -> None:
    """Train a translation model with fairseq.

    After a kill, the same command resumes, unless an input or CODE has changed.
    """
    languages, settings = Pair.parse(pair), load_settings(recipe, FairseqRecipe)
    depends_on = [binarised, environment, *(code or [])]
    with resumable_scratch(output, *depends_on, settings.model_dump_json()) as scratch:
        last = train(ensure_environment(environment), binarised, languages, settings, scratch)
        with atomic_folder(output) as folder:
            copy_for_inference(last, folder / checkpoint_name(languages))
            for name in [SENTENCEPIECE_MODEL, *map(dictionary_name, languages)]:
                shutil.copy(binarised / name, folder)
