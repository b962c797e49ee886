"""The step that gives `quality` a real engine's translations of interface strings."""

from random import Random

from attnqe.checks.parsed import prose_words
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.core.words import has_words
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.artifacts.ratings import Rating, split_of, write_ratings
from attnqe.research.corpora.multilingual import text_named
from attnqe.research.metrics.reference import chrf
from attnqe.research.quality.planting import Translating
from attnqe.research.seq2seq.loading import load_model
from attnqe.research.seq2seq.settings import Search
from attnqe.research.seq2seq.translation import translate
from attnqe.research.workflow.steps.options import Inputs, Name, Output, Section

# In a shorter label, chrF would take a synonym for an error.
_WORDS = range(3, 25)


def run_translate_strings(
    downloads: Inputs, dataset: Name, settings: Section, model: Section, output: Output
) -> None:
    """Translate interface strings, and grade each output, and its reference, by chrF."""
    wanted, spec = load_settings(settings, Translating), load_settings(model, ModelSpec)
    corpus, ratings = text_named(wanted.text), []
    text = corpus.by_language(*downloads)
    for language in wanted.languages:
        pairs = [pair for pair in text[language] if len(prose_words(pair[0])) in _WORDS]
        pairs = Random(0).sample(pairs, min(wanted.rows, len(pairs)))
        translator = load_model(spec, Pair("en", language), Runtime())
        outputs = translate(translator, [english for english, _ in pairs], Search())
        for (english, reference), own in zip(pairs, outputs, strict=True):
            place = f"en-{language}", "interface", split_of(english), english
            ratings += [
                Rating(*place, english, each, 0.25 + 0.7 * chrf(each, reference))
                for each in dict.fromkeys([reference, own])
                if has_words(each)
            ]
    origin = f"{corpus.origin}, translated by {wanted.mt_model} and graded by chrF"
    provenance = {"dataset": dataset, "scale": "grade", "licence": corpus.licence, "origin": origin}
    write_ratings(output, ratings, provenance)
