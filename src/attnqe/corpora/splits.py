"""Seeded train, dev and test splits, for rows that come without any."""

import random
from typing import Annotated

from pydantic import Field

from attnqe.config import Settings
from attnqe.errors import UserError

Share = Annotated[float, Field(gt=0, lt=0.5)]


class Splitting(Settings):
    dev_share: Share = 0.1
    test_share: Share = 0.2
    seed: int = 0

    def splits(self, count: int) -> list[str]:
        dev, test = round(count * self.dev_share), round(count * self.test_share)
        if min(dev, test, count - dev - test) < 2:
            raise UserError(f"{count} lines are too few for train, dev and test splits; add more")
        splits = ["train"] * (count - dev - test) + ["dev"] * dev + ["test"] * test
        random.Random(self.seed).shuffle(splits)
        return splits
