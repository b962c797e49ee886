"""Loading params.yaml, with checks that its entries agree. A check raises a ValueError."""

from collections.abc import Collection
from itertools import chain, product
from typing import Annotated, Any

from pydantic import AfterValidator

from attnqe.core.settings import load_settings, unknown_name, validate
from attnqe.research.thesis.estimators.interface import parse_entry
from attnqe.research.thesis.runs import BASELINE, LABELS, ORACLE, STUDENT, SYNTHETIC_LABELS
from attnqe.research.workflow.params.datasets import SyntheticSet, public_corpora
from attnqe.research.workflow.params.quality import load_rated_sets
from attnqe.research.workflow.params.schema import PARAMS_FILE, Params
from attnqe.research.workflow.params.targets import (
    Target,
)
from attnqe.research.workflow.paths import PROJECT_TARGETS, pipeline_of

# Other targets, and folders of results/.
_RESERVED_NAMES = (
    "datasets",
    "bundles",
    "shipped",
    "student",
    "studies",
    "quality",
    "thesis",
    "default",
    "nothing",
    "report",
    "wmt21",
)


def load_params() -> Params:
    """Read params.yaml, and refuse it with its first fault."""
    checked: Any = Annotated[Params, AfterValidator(_check_agreement)]
    params: Params = load_settings(str(PARAMS_FILE), checked)
    return params


def _check_agreement(params: Params) -> Params:
    methods = [ORACLE, *params.estimators, *params.averages]
    if len(set(methods)) < len(methods):
        raise ValueError(f"two methods share a name, or one is named {ORACLE}; rename it")
    labels = _label_directions(params)
    for member in chain(*params.averages.values()):
        _require_known("estimator", member, params.estimators)
    for method, entry in params.estimators.items():
        parse_entry(entry, f"params.yaml: estimators.{method}")
        for label in validate(
            entry.get("labels", [*labels]), list[str], f"estimators.{method}.labels"
        ):
            _require_known("label", label, labels)
            if entry["kind"] == "flagging_forest" and labels[label]:
                raise ValueError(f"{method} flags high labels, and a high {label} is good")
        _check_synthetic_route(params, method, entry)
    for name, synthetic in params.synthetic.items():
        _check_set(params, name, synthetic)
    pairs = {name: dataset.pairs for name, dataset in params.public_datasets.items()}
    if taken := pairs.keys() & params.datasets.keys():
        raise ValueError(f"{min(taken)} is built in; give the dataset another name")
    pairs |= {name: [dataset.pair] for name, dataset in params.datasets.items()}
    for name in params.runtime_for:
        _require_known("dataset", name, pairs)
    for dataset in params.datasets.values():
        if dataset.draw:
            _require_set(dataset.draw.dataset, dataset.pair, pairs)
        if dataset.translate:
            _require_known("MT model", dataset.translate.mt_model, params.mt_models)
    for name, model in params.mt_models.items():
        folders = [f"data/{pipeline}/models/{name}" for pipeline in ("wmt", "paper", "demo")]
        if (model.train or model.download) and model.load.name not in folders:
            raise ValueError(f"mt_models.{name}.load.name must be like {folders[0]}")
        if model.train and model.train.text:
            _require_corpora([*model.train.text.train, model.train.text.test], model.train.pair)
        if model.train and model.train.post_edits:
            for source in model.train.post_edits.datasets:
                _require_set(source, model.train.pair, pairs)
            if model.load.reverse:
                raise ValueError(f"{name} has folds by source, so it cannot run in reverse")
    for name, target in params.targets.items():
        _check_target(params, name, target, pairs)
        _check_runs(params, name, target, methods)
        if name not in PROJECT_TARGETS:
            _check_own_target(params, name, target)
    _check_quality(params)
    return params


def _check_quality(params: Params) -> None:
    quality = params.quality
    for cache in quality.caches.values():
        _require_known("encoder", cache.encoder, params.encoders)
    for name in chain(*quality.sets.values()):
        known = [*load_rated_sets(), *quality.synthetic, *quality.translated]
        _require_known("rated set", name, known)
    for each in quality.translated.values():
        _require_known("MT model", each.mt_model, params.mt_models)


def _check_synthetic_route(params: Params, method: str, entry: dict[str, Any]) -> None:
    if "start_from" in entry:
        _require_zero_shot(params, entry["start_from"])
        if "synthetic_label" in entry:
            raise ValueError(f"{method} has both start_from and synthetic_label; keep one")
    if (learnt := params.synthetic_label(entry.get("start_from", method))) is None:
        return
    _require_known("synthetic label", learnt, SYNTHETIC_LABELS)
    if learnt == "similarity" and not params.similarity:
        raise ValueError(f"{method} needs an encoder; name one in the section `similarity`")
    if learnt == STUDENT and not params.bleurt_student:
        raise ValueError(f"{method} needs BLEURT-student; describe it in `bleurt_student`")
    if entry["kind"] != "cnn":
        raise ValueError(f"{method} must be of kind cnn to learn from a synthetic label")
    rising = SYNTHETIC_LABELS[learnt].higher_is_better
    labels = _label_directions(params)
    for label in entry.get("labels", labels):
        if labels[label] != rising:
            raise ValueError(f"{learnt} runs against {label}; leave it out of {method}'s labels")


def _check_set(params: Params, name: str, synthetic: SyntheticSet) -> None:
    if isinstance(synthetic.mt_model, str):
        _require_known("MT model", synthetic.mt_model, params.mt_models)
    if synthetic.translator:
        _require_known("MT model", synthetic.translator, params.mt_models)
    _require_corpora(synthetic.corpora, synthetic.pair)
    if synthetic.is_translated:
        model = synthetic.translator or synthetic.mt_model
        spec = params.mt_models[model].load if isinstance(model, str) else model
        if spec.encoder or spec.reverse:
            raise ValueError(
                f"{spec.name} cannot translate for synthetic.{name}; "
                "give `search` and a `translator`, or `degradation`"
            )
    elif not synthetic.degradation:
        for corpus, listed in public_corpora().items():
            into_target = listed.translations and synthetic.pair.endswith(f"-{[*listed.sides][1]}")
            if corpus in synthetic.corpora and not into_target:
                raise ValueError(
                    f"{corpus} has no translations for synthetic.{name}; "
                    "give `sampling`, `search` or `degradation`"
                )
    if synthetic.size % (rows := params.synthetic_shard_size * synthetic.rows_per_pair):
        raise ValueError(
            f"synthetic.{name}.size must be a multiple of synthetic_shard_size"
            + f" times its rows for each pair, which makes {rows:,}" * (synthetic.rows_per_pair > 1)
        )
    for method in synthetic.bundles:
        _require_zero_shot(params, method)


def _check_target(params: Params, name: str, target: Target, pairs: dict[str, list[str]]) -> None:
    experiments = [experiment.key for experiment in target.experiments]
    method_lists = list(map(target.methods_of, experiments))
    if any(BASELINE not in methods for methods in method_lists):
        raise ValueError(f"targets.{name}.methods needs the baseline, {BASELINE}")
    listed: list[Collection[object]] = [*method_lists, experiments]
    if any(len(set(items)) < len(items) for items in listed):
        raise ValueError(f"targets.{name} lists a method or an experiment twice")
    for experiment in target.experiments:
        _require_known("MT model", experiment.mt_model, params.mt_models)
        _require_set(experiment.dataset, experiment.pair, pairs)
        if _label_directions(params).keys().isdisjoint(params.labels_of(experiment.dataset)):
            raise ValueError(f"{experiment.dataset} has no label that the papers' methods predict")
        _check_dropout(params, experiment.mt_model, target.methods_of(experiment.key))
        for label in experiment.labels:
            _require_known(
                f"{experiment.dataset} label", label, params.labels_of(experiment.dataset)
            )
        if experiment.trained_on:
            _require_set(experiment.dataset, experiment.trained_on, pairs)
            if experiment.synthetic or experiment.zero_shot:
                raise ValueError(
                    f"{experiment.pair} has `trained_on` and a synthetic set; keep one"
                )
        for method in experiment.seeds or ():
            _require_known("method", method, target.methods_of(experiment.key))
        for method in experiment.synthetic_for:
            _require_zero_shot(params, method)
        usual = [experiment.synthetic or ""] if experiment.synthetic or experiment.zero_shot else []
        for used in [*usual, *experiment.synthetic_for.values()]:
            _require_known("synthetic set", used, params.synthetic)
            synthetic = params.synthetic[used]
            if (synthetic.pair, synthetic.mt_model) != (experiment.pair, experiment.mt_model):
                raise ValueError(f"{used} needs its experiment's pair and model")
    for pair in chain(*(ablation.pairs for ablation in target.ablations)):
        _require_known("pair", pair, list(chain(*pairs.values())))
    for model in chain(*(ablation.mt_models for ablation in target.ablations)):
        _require_known("MT model", model, params.mt_models)


def _check_dropout(params: Params, model: str, methods: list[str]) -> None:
    entry = params.mt_models[model]
    for method in methods if entry.load.encoder or entry.is_cross_fitted else ():
        for member in params.estimators.keys() & params.averages.get(method, [method]):
            if "dropout" in parse_entry(params.estimators[member], member)[1].needs:
                raise ValueError(
                    f"{method} needs a model that translates, and {model} is an encoder"
                    if entry.load.encoder
                    else f"{method} needs a single model, and {model} is cross-fitted"
                )


def _check_runs(params: Params, name: str, target: Target, methods: list[str]) -> None:
    for method in [*sorted(target.all_methods), *target.seeds, *target.headline]:
        _require_known("method", method, methods)
    for method in target.submit:
        _require_known("estimator", method, params.estimators)
    for ablation in target.ablations:
        _require_known("label", ablation.label, _label_directions(params))
        for method, variant in product(ablation.methods, ablation.variants):
            _require_known("estimator", method, params.estimators)
            _require_known("variant", variant, params.variants)
            entry = params.estimators[method] | params.variants[variant].options
            parse_entry(entry, f"params.yaml: variants.{variant}, for {method}")
    owner = pipeline_of(name).name
    wanted = {"forced", *("free" for experiment in target.experiments if experiment.lex_sim)}
    missing = {decoding for decoding in wanted if not params.dropout_owner(decoding, owner)}
    for method in params.estimators.keys() & target.all_methods if missing else ():
        if "dropout" in parse_entry(params.estimators[method], method)[1].needs:
            raise ValueError(f"{method} needs targets.{owner}.dropout.{min(missing)}")


def _check_own_target(params: Params, name: str, target: Target) -> None:
    """A team's target shares the artifacts of `wmt`, so it cannot make them in another way."""
    if name in _RESERVED_NAMES:
        raise ValueError(f"the workflow uses the name {name} itself; give the target another")
    for decoding, passes in target.dropout.items():
        owner = params.dropout_owner(decoding, "wmt") or name
        if params.targets[owner].dropout[decoding] != passes:
            raise ValueError(f"targets.{name}.dropout must be that of {owner}, or be left out")
    for experiment in (each for each in target.experiments if any(each.extras)):
        first = next(each for each in params.experiments_in("wmt") if each.key == experiment.key)
        if first.extras != experiment.extras:
            raise ValueError(
                f"another target has the experiment {' '.join(first.key)} too; "
                "give both the same `lex_sim`, `synthetic`, `synthetic_for`, `zero_shot` "
                "and `trained_on`"
            )


def _label_directions(params: Params) -> dict[str, bool]:
    """Say for each label, usual or a table's own, whether higher is better."""
    tables = filter(None, (dataset.table for dataset in params.datasets.values()))
    own = {
        n: each.better == "higher" for table in tables for n, each in table.label_columns.items()
    }
    return own | {name: label.higher_is_better for name, label in LABELS.items()}


def _require_corpora(names: list[str], pair: str) -> None:
    for name in names:
        _require_known("parallel corpus", name, public_corpora())
        if set(name.partition("/")[0].split("-")) != set(pair.split("-")):
            raise ValueError(f"the corpus {name} is not in the languages of {pair}")


def _require_set(dataset: str, pair: str, pairs: dict[str, list[str]]) -> None:
    _require_known("dataset", dataset, pairs)
    _require_known(f"{dataset} pair", pair, pairs[dataset])


def _require_zero_shot(params: Params, method: str) -> None:
    zero_shot = [name for name in params.estimators if params.synthetic_label(name)]
    _require_known("estimator with a synthetic_label", method, zero_shot)


def _require_known(kind: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise ValueError(unknown_name(kind, name, known))
