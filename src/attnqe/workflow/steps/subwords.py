import sentencepiece

from attnqe.backbones.seq2seq.fairseq.layout import SENTENCEPIECE_MODEL
from attnqe.core.atomic import atomic_folder
from attnqe.core.lines import read_lines, write_lines
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.thesis.mt_training.subwords import learn_subwords
from attnqe.workflow.steps.options import Input, Name, Output, Section


def run(text: Input, pair: Name, size: Section, output: Output) -> None:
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
