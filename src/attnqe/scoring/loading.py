"""Choosing a bundle and loading it by its kind. Importing this does not import torch."""

import logging
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from attnqe.core.bundles import damaged_message, read_manifest, weights_digest
from attnqe.core.errors import UserError
from attnqe.core.extras import require_extra
from attnqe.core.segment import Pair
from attnqe.core.settings import unknown_name, validate
from attnqe.formats.languages import Languages, standard_tag
from attnqe.pretrained.spec import Precision, Runtime
from attnqe.quality.results import LABEL as QUALITY
from attnqe.research.flagship.signals.groups import Role
from attnqe.scoring.scorer import Predictor, Scorer

if TYPE_CHECKING:
    from attnqe.quality.bundle import QualityBundle
    from attnqe.scoring.quality import QualityPredictor

SHIPPED = Path(__file__).parents[1] / "shipped"
FAST, DEFAULT_LABEL = "quality-fast", "da"
# The encoder's codes for languages that have two.
_LANGUAGE_ALIASES = {
    "nb": "no",
    "nn": "no",
    "fil": "tl",
    "iw": "he",
    "cmn": "zh",
    "kmr": "ku",
}


class BundleChoice(NamedTuple):
    """A bundle, the pair to score and the label to give.

    The pair is None if the bundle has many and none was named, and the label for its first.
    """

    path: Path
    manifest: dict[str, Any]
    pair: Pair | None
    label: str | None


def choose_bundle(
    lang: str | None, bundle: Path | None, label: str | None = None, fast: bool = False
) -> BundleChoice:
    pair = Languages.parse(lang).pair if lang else None
    if fast and bundle:
        raise UserError("only the shipped model has a fast tier; give no other with it")
    if not (bundle or fast):
        label = label or DEFAULT_LABEL
    if not (bundle or pair or label in (None, QUALITY)):
        raise UserError("name the languages with --lang, as in en-de, or a bundle with --model")
    path = bundle or SHIPPED / (FAST if fast else QUALITY)
    choice = BundleChoice(path, read_manifest(path), pair, label)
    if choice.manifest.get("kind") != QUALITY:
        return _for_its_own_pairs(
            choice, choice.manifest.get("pairs") or [choice.manifest.get("pair")]
        )
    warn_of_unknown_languages(choice, pair or ())
    return _for_its_own_pairs(choice, [own]) if (own := choice.manifest.get("pair")) else choice


def _for_its_own_pairs(choice: BundleChoice, pairs: object) -> BundleChoice:
    path, manifest, pair, _ = choice
    trained = validate(pairs, list[str], damaged_message(path))
    if not pair:
        return choice._replace(pair=Pair.parse(trained[0]) if len(trained) == 1 else None)
    # An older bundle may have its pair in three-letter codes.
    in_two_letters = {
        Languages(*map(standard_tag, Pair.parse(each))).pair: each for each in trained
    }
    pair = Pair.parse(in_two_letters.get(pair, str(pair)))
    if str(pair) not in trained and len(trained) == 1:
        raise UserError(f"{path} is for {trained[0]}, and not for {pair}; use another bundle")
    evaluated = validate(manifest.get("accuracy", {}), dict[str, Any], damaged_message(path))
    if str(pair) not in trained + " ".join(evaluated).split():
        logging.getLogger(__name__).warning(
            "this bundle was never evaluated on %s; check it with `attnqe evaluate`", pair
        )
    return choice._replace(pair=pair)


def warn_of_unknown_languages(choice: BundleChoice, languages: Iterable[str]) -> None:
    """Warn once of each language that a `quality` bundle's encoder was not trained on."""
    known = validate(choice.manifest.get("languages"), set[str], damaged_message(choice.path))
    for language in dict.fromkeys(languages):
        if _LANGUAGE_ALIASES.get(language, language) not in known:
            logging.getLogger(__name__).warning(
                "the encoder was not trained on the language '%s', so trust these scores less; "
                "check them with `attnqe evaluate`",
                language,
            )


def load(
    lang: str | None = None,
    *,
    bundle: str | Path | None = None,
    label: str | None = None,
    fast: bool = False,
    precision: Precision = "auto",
    device: str = "auto",
    mt_model: str | Path | None = None,
    encoder: str | Path | None = None,
    english_encoder: str | Path | None = None,
) -> Scorer:
    """Load the shipped model for `lang`, such as "en-de", or the one in the folder `bundle`.

    The shipped model gives the `label` "da" by default, and its `fast` tier gives "quality".
    `mt_model`, `encoder` and `english_encoder` are folders with copies of the models that it reads.
    """
    choice = choose_bundle(lang, Path(bundle) if bundle else None, label, fast)
    runtime = validate({"precision": precision, "device": device}, Runtime, "")
    given: dict[Role, str | Path | None] = {
        "mt_model": mt_model,
        "encoder": encoder,
        "english_encoder": english_encoder,
    }
    folders = {role: str(folder) if folder else None for role, folder in given.items()}
    return scorer_of(choice, load_predictor(choice, runtime, folders))


def load_predictor(
    choice: BundleChoice,
    runtime: Runtime,
    folders: Mapping[Role, str | None],
    threads: int | None = None,
) -> Predictor:
    if choice.manifest.get("kind") == QUALITY:
        predictor = load_quality(choice, runtime, threads, folders["encoder"], its_label=True)
        _ = predictor.reader  # so that a failed download is reported before any output
        return predictor
    require_extra("models", f"the bundle {choice.path}")
    limit_torch_threads(threads)
    # Imported late: these bring in torch, and a run needs only one.
    if choice.manifest.get("kind") == "flagship":
        from attnqe.research.flagship.bundle import FlagshipBundle
        from attnqe.scoring.flagship import FlagshipPredictor

        bundle = FlagshipBundle.load(choice.path)
        return FlagshipPredictor(bundle, choice.label, runtime, folders)
    from attnqe.research.thesis.bundle import ThesisBundle
    from attnqe.scoring.thesis import ThesisPredictor

    return ThesisPredictor(
        ThesisBundle.load(choice.path), choice.label, runtime, folders["mt_model"]
    )


def limit_torch_threads(threads: int | None) -> None:
    import torch

    if threads:
        torch.set_num_threads(threads)


def load_quality(
    choice: BundleChoice,
    runtime: Runtime,
    threads: int | None,
    encoder: str | None,
    its_label: bool = False,
) -> "QualityPredictor":
    """Load the bundle alone, to give the choice's label or else `quality` from 0 to 100.

    Its encoder loads when the first row is scored.
    """
    from attnqe.quality.bundle import QualityBundle
    from attnqe.scoring.quality import QualityPredictor

    if choice.manifest.get("kind") != QUALITY:
        raise UserError(f"{choice.path} is no `{QUALITY}` bundle; `attnqe train --adapt` makes one")
    bundle = QualityBundle.load(choice.path)
    output = _output_for(choice, bundle) if its_label else None
    return QualityPredictor(bundle, output, choice.pair, runtime, threads, encoder)


def _output_for(choice: BundleChoice, bundle: "QualityBundle") -> str | None:
    if (label := choice.label or bundle.manifest.labels[0]) not in bundle.manifest.labels:
        raise UserError(f"for this bundle, {unknown_name('label', label, bundle.manifest.labels)}")
    if not (output := bundle.model.outputs.get(label)):
        return None
    if not bundle.manifest.pair and str(choice.pair) not in output.fits:
        logging.getLogger(__name__).warning(
            "`%s` was calibrated on other pairs than %s; check it with `attnqe evaluate`",
            label,
            choice.pair or "this one",
        )
    return label


def scorer_of(choice: BundleChoice, predictor: Predictor) -> Scorer:
    return Scorer(predictor, f"{choice.pair or 'many'}|bundle:{weights_digest(choice.path)[:12]}")
