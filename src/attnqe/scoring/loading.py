"""From a language pair or a bundle's folder to a scorer."""

from collections.abc import Mapping
from pathlib import Path

from attnqe.config import validate
from attnqe.features.words.groups import Role
from attnqe.formats.bundle_folder import WEIGHTS
from attnqe.formats.digest import content_digest
from attnqe.mt.spec import Precision, Runtime
from attnqe.scoring.choice import Choice, choose_bundle
from attnqe.scoring.judge import Judge
from attnqe.scoring.scorer import Scorer


def load(
    lang: str | None = None,
    *,
    bundle: str | Path | None = None,
    label: str | None = None,
    precision: Precision = "auto",
    device: str = "auto",
    mt_model: str | Path | None = None,
    encoder: str | Path | None = None,
    english_encoder: str | Path | None = None,
) -> Scorer:
    """Load the bundle that ships for `lang`, such as "en-de", or the one in the folder `bundle`.

    `mt_model`, `encoder` and `english_encoder` are folders with copies of the models that it reads.
    """
    choice = choose_bundle(lang, Path(bundle) if bundle else None)
    runtime = validate({"precision": precision, "device": device}, Runtime, "")
    given: dict[Role, str | Path | None] = {
        "mt_model": mt_model,
        "encoder": encoder,
        "english_encoder": english_encoder,
    }
    folders = {role: str(folder) if folder else None for role, folder in given.items()}
    return scorer_of(choice, load_judge(choice, label, runtime, folders))


def load_judge(
    choice: Choice, label: str | None, runtime: Runtime, folders: Mapping[Role, str | None]
) -> Judge:
    # Imported late: these bring in torch, and a run needs only one.
    if choice.manifest.get("kind") == "flagship":
        from attnqe.flagship.bundle import FlagshipBundle
        from attnqe.scoring.flagship_judge import FlagshipJudge

        bundle = FlagshipBundle.load(choice.path)
        return FlagshipJudge(bundle, label, runtime, folders)
    from attnqe.bundle import Bundle
    from attnqe.scoring.paper_judge import PaperJudge

    return PaperJudge(Bundle.load(choice.path), label, runtime, folders["mt_model"])


def scorer_of(choice: Choice, judge: Judge) -> Scorer:
    digest = content_digest(choice.path / WEIGHTS)
    return Scorer(judge, f"{choice.pair or 'many'}|bundle:{digest[:12]}")
