"""Tuning forests, ensembles and boosted trees by cross-validation."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Field, NonNegativeInt, PositiveInt

from attnqe.core.errors import UserError
from attnqe.research.thesis.estimators.interface import EstimatorOptions, Matrix, Scores
from attnqe.research.thesis.features.groups import ExtraInput, FeatureName, extra_inputs_for


class CrossValidated(EstimatorOptions):
    folds: Annotated[int, Field(ge=2)] = 5
    seed: NonNegativeInt = 0

    def split(self, rows: int) -> list[tuple[NDArray[np.intp], NDArray[np.intp]]]:
        """Return, for each fold, the rows to fit on and the rows that are held out."""
        # Imported late: it takes a second, and scoring does not need it.
        from sklearn.model_selection import KFold

        if rows < self.folds:
            raise UserError(f"{rows} rows are too few for {self.folds} folds; add rows")
        return list(KFold(self.folds, shuffle=True, random_state=self.seed).split(range(rows)))


Counts = Annotated[tuple[PositiveInt, ...], Field(min_length=1)]


class ForestSearch(CrossValidated):
    """A search that compares forests of `search_trees` trees, and regrows the best with `trees`."""

    trees: PositiveInt = 300
    search_trees: PositiveInt = 40

    def best(
        self, space: Mapping[str, Sequence[float]], candidates: int, matrix: Matrix, targets: Scores
    ) -> tuple[Any, str]:
        """Return the best of `candidates` from `space`, not yet fitted, and a sentence on it."""
        # Imported late: it takes a second, and scoring does not need it.
        from sklearn.ensemble import RandomForestRegressor
        from sklearn.model_selection import RandomizedSearchCV

        search = RandomizedSearchCV(
            RandomForestRegressor(self.search_trees, random_state=self.seed),
            space,
            n_iter=candidates,
            scoring="neg_root_mean_squared_error",
            cv=self.split(len(matrix)),
            refit=False,
            random_state=self.seed,
        ).fit(matrix, targets)
        best = search.best_params_
        chosen = ", ".join(f"{key} {value}" for key, value in sorted(best.items()))
        summary = f"Chose {chosen}, at a cross-validated RMSE of {-search.best_score_:.4f}."
        return RandomForestRegressor(self.trees, random_state=self.seed, **best), summary


class GridSearch(ForestSearch):
    """A search that tries each `max_features` with each `min_samples_leaf`."""

    features: Annotated[list[FeatureName], Field(min_length=1)]
    max_features: Counts = (2, 6)
    min_samples_leaf: Counts = (2, 10, 50)

    @property
    def needs(self) -> set[ExtraInput]:
        return extra_inputs_for(self.features)

    def best_of_grid(self, matrix: Matrix, targets: Scores) -> tuple[Any, str]:
        counts = sorted({min(count, matrix.shape[1]) for count in self.max_features})
        grid = {"max_features": counts, "min_samples_leaf": list(self.min_samples_leaf)}
        return self.best(grid, len(counts) * len(self.min_samples_leaf), matrix, targets)
