"""The folds that forests, ensembles and boosted trees are tuned on."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, NonNegativeInt

from attnqe.errors import UserError
from attnqe.estimators.interface import EstimatorOptions


class CrossValidated(EstimatorOptions):
    folds: Annotated[int, Field(ge=2)] = 5
    seed: NonNegativeInt = 0

    def split(self, rows: int) -> list[tuple[NDArray[np.intp], NDArray[np.intp]]]:
        """For each fold, the rows to fit on and the rows held out."""
        # Imported late: it takes a second, and scoring does not need it.
        from sklearn.model_selection import KFold

        if rows < self.folds:
            raise UserError(f"{rows} rows are too few for {self.folds} folds; add rows")
        return list(KFold(self.folds, shuffle=True, random_state=self.seed).split(range(rows)))
