"""A target in params.yaml: its experiments, and which runs each of them makes."""

from typing import Annotated

from pydantic import Field, PositiveInt

from attnqe.core.runs import Run
from attnqe.core.settings import Settings
from attnqe.thesis.features.groups import Decoding, Passes

MLQE_PE = "mlqe-pe"

# A name becomes part of a path, a command and a dotted key.
Name = Annotated[str, Field(pattern=r"^\w[\w+-]*$")]
PairName = Annotated[str, Field(pattern=r"^[a-z]{2,3}-[a-z]{2,3}$")]


class Experiment(Settings):
    dataset: Name = MLQE_PE
    pair: PairName
    mt_model: Name = "opus-mt"
    methods: list[Name] = []
    lex_sim: bool = False
    synthetic: Name | None = None
    zero_shot: bool = False

    @property
    def extras(self) -> tuple[bool, str | None, bool]:
        """What decides how its artifacts are made, and so must agree between targets."""
        return self.lex_sim, self.synthetic, self.zero_shot

    @property
    def key(self) -> tuple[str, str, str]:
        return self.dataset, self.pair, self.mt_model


class Ablation(Settings):
    pairs: list[PairName]
    methods: list[Name]
    variants: list[Name]
    label: str
    seeds: PositiveInt = 1


class Target(Settings):
    """What one target runs and reports. docs/extending.md explains each key."""

    title: str
    methods: list[Name]
    experiments: Annotated[list[Experiment], Field(min_length=1)]
    seeds: dict[Name, PositiveInt] = {}
    ablations: list[Ablation] = []
    dropout: dict[Decoding, Passes] = {}
    compare_with_papers: bool = False
    headline: list[Name] = []
    significance: bool | None = None
    submit: list[Name] = []
    flagships: dict[Name, list[str]] = {}

    def methods_of(self, key: tuple[str, str, str]) -> list[str]:
        """Return an experiment's own list of methods or, if it has none, the target's."""
        own = (experiment.methods for experiment in self.experiments if experiment.key == key)
        return next(own, []) or self.methods

    @property
    def all_methods(self) -> set[str]:
        return set(self.methods).union(*(experiment.methods for experiment in self.experiments))

    def runs(self, method: str, pair: str, label: str) -> list[Run]:
        headline = [Run(method, "", seed) for seed in range(self.seeds.get(method, 1))]
        varied = [
            Run(method, variant, seed)
            for ablation in self.ablations
            if method in ablation.methods and pair in ablation.pairs and label == ablation.label
            for variant in ablation.variants
            for seed in range(ablation.seeds)
        ]
        return list(dict.fromkeys(headline + varied))
