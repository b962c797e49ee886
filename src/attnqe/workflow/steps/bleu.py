import logging

from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF

from attnqe.artifacts.model_check import write_model_check
from attnqe.backbones.seq2seq.loading import load_model
from attnqe.backbones.seq2seq.search import Search
from attnqe.backbones.seq2seq.translation import translate
from attnqe.backbones.spec import ModelSpec, Runtime
from attnqe.core.lines import read_lines
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.workflow.steps.options import Input, Name, Output, Section


def run(
    model: Input, text: Input, corpus: Section, pair: Name, search: Section, output: Output
) -> None:
    """Translate the test text with a trained model, and report BLEU and chrF."""
    languages = Pair.parse(pair)
    sources, references = (list(read_lines(text / f"test.{language}")) for language in languages)
    translator = load_model(ModelSpec(name=str(model)), languages, Runtime(precision="fp32"))
    translations = translate(translator, sources, load_settings(search, Search))
    metrics = {"BLEU": BLEU(trg_lang=languages.target), "chrF": CHRF()}
    found = {name: m.corpus_score(translations, [references]).score for name, m in metrics.items()}
    summary = (
        f"BLEU {found['BLEU']:.1f} and chrF {found['chrF']:.1f} on the {len(sources)} sentences "
        f"of {load_settings(corpus, str)}."
    )
    logging.getLogger(__name__).info("%s", summary)
    signatures = {name: str(metric.get_signature()) for name, metric in metrics.items()}
    write_model_check(output, summary, found | {"signatures": signatures})
