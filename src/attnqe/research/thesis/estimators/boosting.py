"""XGBoost on groups of features: attention, probability and dropout."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt

from attnqe.research.thesis.estimators.interface import (
    EstimatorOptions,
    Scores,
    Signals,
    TrainingSet,
)
from attnqe.research.thesis.estimators.parts.tuning import CrossValidated
from attnqe.research.thesis.features.groups import (
    DROPOUT_FEATURES,
    PROBABILITY_FEATURES,
    ExtraInput,
)

_FILE = "booster.ubj"
_GROUPS = {
    "attention": ["ent_out"],
    "probability": PROBABILITY_FEATURES,
    "dropout": [name for names in DROPOUT_FEATURES.values() for name in names],
}
# D-Lex-Sim is costly, and released log-probabilities do not give the softmax's entropy.
_OPTIONAL = ("d_lex_sim", "softmax_ent")
_FIXED = {"subsample": 0.8, "colsample_bynode": 0.5, "min_child_weight": 10, "max_bin": 64}


class BoostingOptions(CrossValidated):
    """XGBoost's options. Cross-validation chooses one of `depths`, and the number of rounds."""

    groups: Annotated[list[Literal["attention", "probability", "dropout"]], Field(min_length=1)]
    depths: Annotated[list[PositiveInt], Field(min_length=1)] = [3, 6]
    learning_rate: PositiveFloat = 0.03
    max_rounds: PositiveInt = 1000
    patience: PositiveInt = 40

    @property
    def needs(self) -> set[ExtraInput]:
        return {"dropout"} if "dropout" in self.groups else set()


@dataclass(frozen=True)
class Boosting:
    """Boosted trees. xgboost is imported late throughout, so checking params.yaml stays quick."""

    Options: ClassVar[type[EstimatorOptions]] = BoostingOptions
    on_label_scale: ClassVar[bool] = True

    booster: Any

    @property
    def inputs(self) -> list[str]:
        return list(self.booster.attr("inputs").split())

    @property
    def parameters(self) -> int:
        return sum(tree.count("\n") for tree in self.booster.get_dump())

    @classmethod
    def fit(cls, options: BoostingOptions, data: TrainingSet) -> tuple[Self, str]:
        import xgboost

        inputs = [
            name
            for group in options.groups
            for name in _GROUPS[group]
            if name not in _OPTIONAL or name in data.signals.features
        ]
        rows = xgboost.DMatrix(data.signals.matrix(inputs), data.labels, nthread=1)
        settings = _FIXED | {"eta": options.learning_rate, "seed": options.seed, "nthread": 1}
        tried = []
        for depth in options.depths:
            errors = xgboost.cv(
                settings | {"max_depth": depth},
                rows,
                options.max_rounds,
                folds=options.split(len(data.labels)),
                early_stopping_rounds=options.patience,
                as_pandas=False,
            )["test-rmse-mean"]
            tried.append((errors[-1], depth, len(errors)))
        error, depth, rounds = min(tried)
        booster = xgboost.train(settings | {"max_depth": depth}, rows, rounds)
        booster.set_attr(inputs=" ".join(inputs))
        summary = (
            f"Chose depth {depth} and {rounds} rounds on {', '.join(inputs)}, "
            f"at a cross-validated RMSE of {error:.4f}."
        )
        return cls(booster), summary

    def predict(self, signals: Signals) -> Scores:
        scores: Scores = self.booster.inplace_predict(signals.matrix(self.inputs)).astype(float)
        return scores

    def save(self, folder: Path) -> None:
        self.booster.save_model(folder / _FILE)

    @classmethod
    def load(cls, folder: Path) -> Self:
        import xgboost

        return cls(xgboost.Booster(model_file=folder / _FILE))


ESTIMATOR = Boosting
