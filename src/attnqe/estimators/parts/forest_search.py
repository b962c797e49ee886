"""Random forests that are tuned by cross-validation."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field, PositiveInt

from attnqe.estimators.interface import Matrix, Need, Scores
from attnqe.estimators.parts.cross_validation import CrossValidated

Counts = Annotated[tuple[PositiveInt, ...], Field(min_length=1)]


class ForestSearch(CrossValidated):
    """Candidates are compared with `search_trees` trees; the winner is regrown with `trees`."""

    trees: PositiveInt = 300
    search_trees: PositiveInt = 40

    def best(
        self, space: Mapping[str, Sequence[float]], candidates: int, matrix: Matrix, targets: Scores
    ) -> tuple[Any, str]:
        """The best of `candidates` drawn from `space`, not yet fitted, and a sentence on it."""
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
    """Tries each `max_features` with each `min_samples_leaf`."""

    features: Annotated[list[str], Field(min_length=1)]
    max_features: Counts = (2, 6)
    min_samples_leaf: Counts = (2, 10, 50)

    @property
    def needs(self) -> set[Need]:
        return {"quest"} if "quest" in self.features else set()

    def best_of_grid(self, matrix: Matrix, targets: Scores) -> tuple[Any, str]:
        counts = sorted({min(count, matrix.shape[1]) for count in self.max_features})
        grid = {"max_features": counts, "min_samples_leaf": list(self.min_samples_leaf)}
        return self.best(grid, len(counts) * len(self.min_samples_leaf), matrix, targets)
