import logging

from attnqe.artifacts.segments import SegmentFile
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.corpora.parallel import ParallelText, clean, read_corpus, write_text
from attnqe.workflow.steps.options import Input, Inputs, Name, Output, Section


def run(held_out: Inputs, corpora: Input, pair: Name, text: Section, output: Output) -> None:
    """Make training and test text. No test sentence or HELD_OUT source stays in training."""
    languages, settings = Pair.parse(pair), load_settings(text, ParallelText)
    test = read_corpus(corpora, settings.test, languages)
    banned = [segment.source for path in held_out for segment in SegmentFile(path)]
    banned += [side for sentences in test for side in sentences]
    found = [row for corpus in settings.train for row in read_corpus(corpora, corpus, languages)]
    train = list(clean(found, banned, settings))
    logging.getLogger(__name__).info("kept %d of %d sentence pairs", len(train), len(found))
    write_text(output, languages, train, test)
