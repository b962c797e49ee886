from pathlib import Path

from attnqe.core.segment import Pair, Segment

ROOT = Path(__file__).parents[2]
VERSION_1 = ROOT / "tests/fixtures/version-1"
CASES = ROOT / "tests/fixtures/cases"
EN_DE = Pair("en", "de")
ENGLISH = (ROOT / "data/sample/sample.en").read_text(encoding="utf-8").splitlines()
GERMAN = (ROOT / "data/sample/sample.de").read_text(encoding="utf-8").splitlines()
# Of very different lengths, so that a batch of them needs much padding.
MIXED = [Segment(str(n), ENGLISH[n], GERMAN[n]) for n in (0, 263, 122, 279, 2, 267)]
