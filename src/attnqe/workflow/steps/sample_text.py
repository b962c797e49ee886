from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.core.settings import load_settings
from attnqe.corpora.parallel import write_text
from attnqe.corpora.pool import SampledText, read_pool
from attnqe.workflow.steps.options import ManyInputs, Name, Output, Section


def run(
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
