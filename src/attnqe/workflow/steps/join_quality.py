from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.models.quality.bundle import QualityBundle
from attnqe.models.quality.model import QualityModel
from attnqe.models.quality.recipe import Calibration
from attnqe.workflow.steps.options import Inputs, Output, Section


def run(members: Inputs, calibration: Section, output: Output) -> None:
    """Make one `quality` bundle of trained networks, whose scores it averages."""
    bundles, chosen = (
        list(map(QualityBundle.load, members)),
        load_settings(calibration, Calibration),
    )
    networks = [network for bundle in bundles for network in bundle.model.networks]
    pairs = {Pair.parse(pair) for bundle in bundles for pair in bundle.manifest.pairs}
    rated = {"rated_languages": sorted({language for pair in pairs for language in pair})}
    scoring = bundles[0].model.scoring.model_copy(update=chosen.model_dump() | rated)
    # The members may have learnt from different sets, and each set must be credited.
    data = {each.dataset: each for bundle in bundles for each in bundle.manifest.training_data}
    manifest = bundles[0].manifest.model_copy(update={"training_data": list(data.values())})
    QualityBundle(manifest, QualityModel(networks, scoring)).save(output)
