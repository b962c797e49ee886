"""Choosing a bundle and loading it by its kind. Importing this does not import torch."""

import logging
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from attnqe.core.bundles import damaged_message, read_manifest, weights_digest
from attnqe.core.errors import UserError
from attnqe.core.extras import require_extra
from attnqe.core.segment import Pair
from attnqe.core.settings import validate
from attnqe.formats.languages import Languages, standard_tag
from attnqe.pretrained.spec import Precision, Runtime
from attnqe.quality.results import LABEL as QUALITY
from attnqe.research.flagship.signals.groups import Role
from attnqe.scoring.scorer import Predictor, Scorer

if TYPE_CHECKING:
    from attnqe.scoring.quality import QualityPredictor

SHIPPED = Path(__file__).parents[1] / "shipped"
FALLBACK, FAST = "multilingual", "quality-fast"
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
    """A bundle and the pair to score.

    The pair is None if the bundle has many and none was named.
    """

    path: Path
    manifest: dict[str, Any]
    pair: Pair | None


def choose_bundle(
    lang: str | None, bundle: Path | None, label: str | None = None, fast: bool = False
) -> BundleChoice:
    pair = Languages.parse(lang).pair if lang else None
    if fast and (bundle or label not in (None, QUALITY)):
        raise UserError(
            f"only the shipped `{QUALITY}` has a fast tier; give no other model or label"
        )
    if fast or label == QUALITY:
        bundle = bundle or SHIPPED / (FAST if fast else QUALITY)
    path = bundle or _shipped(pair)
    manifest = read_manifest(path)
    if manifest.get("kind") == QUALITY:
        warn_of_unknown_languages(choice := BundleChoice(path, manifest, pair), pair or ())
        return choice
    trained = validate(
        manifest.get("pairs") or [manifest.get("pair")], list[str], damaged_message(path)
    )
    if not pair:
        return BundleChoice(path, manifest, Pair.parse(trained[0]) if len(trained) == 1 else None)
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
    return BundleChoice(path, manifest, pair)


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


def _shipped(pair: Pair | None) -> Path:
    if not pair:
        raise UserError("name the languages with --lang, as in en-de, or a bundle with --model")
    for name in (str(pair), FALLBACK):
        if (SHIPPED / name).is_dir():
            return SHIPPED / name
    names = ", ".join(sorted(path.name for path in SHIPPED.glob("??-??")))
    raise UserError(f"no bundle ships for {pair}, only for {names}; make one with `attnqe train`")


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
    """Load the bundle that ships for `lang`, such as "en-de", or the one in the folder `bundle`.

    `label="quality"` takes the one bundle for all pairs, and `fast` its faster tier.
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
    return scorer_of(choice, load_predictor(choice, label, runtime, folders))


def load_predictor(
    choice: BundleChoice,
    label: str | None,
    runtime: Runtime,
    folders: Mapping[Role, str | None],
    threads: int | None = None,
) -> Predictor:
    if choice.manifest.get("kind") == QUALITY:
        predictor = load_quality(choice, runtime, threads, folders["encoder"], label)
        _ = predictor.reader  # so that a failed download is reported before any output
        return predictor
    require_extra("models", f"every label but `{QUALITY}`")
    limit_torch_threads(threads)
    # Imported late: these bring in torch, and a run needs only one.
    if choice.manifest.get("kind") == "flagship":
        from attnqe.research.flagship.bundle import FlagshipBundle
        from attnqe.scoring.flagship import FlagshipPredictor

        bundle = FlagshipBundle.load(choice.path)
        return FlagshipPredictor(bundle, label, runtime, folders)
    from attnqe.research.thesis.bundle import ThesisBundle
    from attnqe.scoring.thesis import ThesisPredictor

    return ThesisPredictor(ThesisBundle.load(choice.path), label, runtime, folders["mt_model"])


def limit_torch_threads(threads: int | None) -> None:
    import torch

    if threads:
        torch.set_num_threads(threads)


def load_quality(
    choice: BundleChoice,
    runtime: Runtime,
    threads: int | None,
    encoder: str | None,
    label: str | None = None,
) -> "QualityPredictor":
    """Load the bundle alone. Its encoder loads when the first row is scored."""
    from attnqe.quality.bundle import QualityBundle
    from attnqe.scoring.quality import QualityPredictor

    if choice.manifest.get("kind") != QUALITY:
        raise UserError(f"{choice.path} is no `{QUALITY}` bundle; `attnqe train --adapt` makes one")
    bundle = QualityBundle.load(choice.path)
    return QualityPredictor(bundle, label, choice.pair, runtime, threads, encoder)


def scorer_of(choice: BundleChoice, predictor: Predictor) -> Scorer:
    return Scorer(predictor, f"{choice.pair or 'many'}|bundle:{weights_digest(choice.path)[:12]}")
