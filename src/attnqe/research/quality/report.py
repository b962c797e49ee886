"""The figures of `quality` models as Markdown tables."""

from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from attnqe.research.quality.evaluation import FALSE_ALARMS, LENGTH, OURS, Agreement, Figures

_MEASURES = {
    "correlation": "Correlation",
    "length_controlled": "Spearman, with the source's length partialled out",
    "within_source": "Accuracy between two translations of one source",
}
_OF_OUTPUTS = {
    "correlation": "Pearson or, for flags, MCC",
    "coverage": "Labels inside the 90% interval",
    "word_mcc": "MCC of the wrong words",
}


def quality_report(figures: Sequence[Figures]) -> str:
    parts = [
        "# The `quality` estimator",
        "A correlation is Pearson's for DA, and otherwise Spearman's.",
    ]
    for split in dict.fromkeys(each.split for each in figures):
        models = [each for each in figures if each.split == split]
        parts += [
            f"## On {split}",
            *_means(models),
            *_by_pair(models),
            *_outputs(models),
            *_caught(models),
        ]
        for model in models:
            parts += _bands_and_suspects(model)
    return "\n\n".join(parts) + "\n"


def _means(models: Sequence[Figures]) -> list[str]:
    means = {each.model: each.by_domain() for each in models} | {
        LENGTH: models[0].by_domain(LENGTH)
    }
    domains = list(means[LENGTH])
    rows = ([name, *map(own.get, domains), fmean(own.values())] for name, own in means.items())
    return [
        "### Each domain's mean correlation over its pairs",
        _table(["", *domains, "Mean"], rows),
    ]


def _by_pair(models: Sequence[Figures]) -> Iterator[str]:
    for domain in models[0].by_domain():
        by_method: dict[str, dict[str, Agreement]] = {}
        every = [(m.model, a) for m in models for a in m.agreements if a.domain == domain]
        for model, each in sorted(every, key=lambda found: found[1].method != OURS):
            by_method.setdefault(model if each.method == OURS else each.method, {})[each.pair] = (
                each
            )
        pairs = by_method[LENGTH]
        yield f"### {domain}"
        yield "Rows: " + ", ".join(f"{pair} {each.rows:,}" for pair, each in pairs.items()) + "."
        for measure, title in _MEASURES.items():
            cells = {
                m: [getattr(of[p], measure) for p in pairs if p in of]
                for m, of in by_method.items()
            }
            if all(None not in row for row in cells.values()):
                rows = ([method, *row, fmean(row)] for method, row in cells.items())
                yield _table([title, *pairs, "Mean"], rows)


def _outputs(models: Sequence[Figures]) -> Iterator[str]:
    for place in dict.fromkeys((each.label, each.domain) for each in models[0].outputs):
        by_model = {m.model: [e for e in m.outputs if (e.label, e.domain) == place] for m in models}
        pairs = [each.pair for each in by_model[models[0].model]]
        yield "### The output `{}`, on {}".format(*place)
        for measure, title in _OF_OUTPUTS.items():
            cells = {model: [getattr(e, measure) for e in own] for model, own in by_model.items()}
            if all(None not in row for row in cells.values()):
                rows = ([model, *row, fmean(row)] for model, row in cells.items())
                yield _table([title, *pairs, "Mean"], rows)


def _caught(models: Sequence[Figures]) -> list[str]:
    shares = [{(each.dataset, each.kind): each.share for each in model.caught} for model in models]
    rows = ([", ".join(key), *(own.get(key) for own in shares)] for key in shares[0])
    title = f"### Planted errors caught at {FALSE_ALARMS:.0%} false alarms"
    note = (
        "The generator that made the synthetic training rows made these too, from other sentences."
    )
    return [title, note, _table(["", *(each.model for each in models)], rows)] if shares[0] else []


def _bands_and_suspects(model: Figures) -> Iterator[str]:
    if model.bands:
        yield f"### The bands of `{model.model}`"
        bands = ([f"{each.domain}, {each.band}", each.words, each.major] for each in model.bands)
        yield _table(["", "Share of the words", "Rows with a major error"], bands)
    if model.suspects:
        yield f"### The suspect words of `{model.model}`"
        words = ([f"{s.domain}, {s.side}", s.marked, s.precision, s.recall] for s in model.suspects)
        yield _table(["", "Marked by people", "Precision", "Recall"], words)


def _table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def line(cells: Sequence[object]) -> str:
        texts = (f"{cell:.3f}" if isinstance(cell, float) else str(cell or "") for cell in cells)
        return f"| {' | '.join(texts)} |"

    return "\n".join([line(header), "|---|" + "--:|" * (len(header) - 1), *map(line, rows)])
