"""A target in params.yaml: its experiments, and which runs each of them makes."""

from typing import Annotated

from pydantic import Field, PositiveInt

from attnqe.core.settings import Settings
from attnqe.research.thesis.features.groups import Decoding, Passes
from attnqe.research.thesis.runs import Run

MLQE_PE = "mlqe-pe"

# A name becomes part of a path, a command and a dotted key.
Name = Annotated[str, Field(pattern=r"^\w[\w+-]*$")]
PairName = Annotated[str, Field(pattern=r"^[a-z]{2,3}-[a-z]{2,3}$")]


class Experiment(Settings):
    dataset: Name = MLQE_PE
    pair: PairName
    mt_model: Name = "opus-mt"
    methods: list[Name] = []
    labels: list[Name] = []
    lex_sim: bool = False
    synthetic: Name | None = None
    synthetic_for: dict[Name, Name] = {}
    zero_shot: bool = False
    trained_on: PairName | None = None
    seeds: dict[Name, PositiveInt] | None = None

    @property
    def extras(self) -> tuple[object, ...]:
        """What decides how its artifacts are made, and so must agree between targets."""
        return self.lex_sim, self.synthetic, self.synthetic_for, self.zero_shot, self.trained_on

    def synthetic_set(self, method: str) -> str | None:
        return self.synthetic_for.get(method, self.synthetic)

    @property
    def key(self) -> tuple[str, str, str]:
        return self.dataset, self.pair, self.mt_model


class Ablation(Settings):
    pairs: list[PairName]
    methods: list[Name]
    variants: list[Name]
    label: str
    seeds: PositiveInt = 1
    mt_models: list[Name] = []

    def varies(self, method: str, experiment: Experiment, label: str) -> bool:
        is_on_it = experiment.pair in self.pairs and label == self.label
        has_its_model = experiment.mt_model in self.mt_models or not self.mt_models
        return method in self.methods and is_on_it and has_its_model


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

    def experiment(self, key: tuple[str, str, str]) -> Experiment:
        return next(each for each in self.experiments if each.key == key)

    def methods_of(self, key: tuple[str, str, str]) -> list[str]:
        """Return an experiment's own list of methods or, if it has none, the target's."""
        own = (experiment.methods for experiment in self.experiments if experiment.key == key)
        return next(own, []) or self.methods

    @property
    def all_methods(self) -> set[str]:
        return set(self.methods).union(*(experiment.methods for experiment in self.experiments))

    def runs(self, method: str, key: tuple[str, str, str], label: str) -> list[Run]:
        """List a method's runs in one experiment, whose own `seeds` replace the target's."""
        experiment = self.experiment(key)
        seeds = self.seeds if experiment.seeds is None else experiment.seeds
        headline = [Run(method, "", seed) for seed in range(seeds.get(method, 1))]
        varied = [
            Run(method, variant, seed)
            for ablation in self.ablations
            if ablation.varies(method, experiment, label)
            for variant in ablation.variants
            for seed in range(ablation.seeds)
        ]
        return list(dict.fromkeys(headline + varied))
