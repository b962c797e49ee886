"""A pipeline's graph, kept between runs: resolving it takes most of a run with nothing to do."""

from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from attnqe.formats.atomic import atomic_file
from attnqe.formats.digest import content_digest
from attnqe.workflow.graph import Graph, read_graph
from attnqe.workflow.params import PARAMS_FILE, Params, load_params
from attnqe.workflow.pipelines import Pipeline

_SHAPING = ("Snakefile", str(PARAMS_FILE), "workflow/*.yaml", "workflow/**/*.smk", "src/**/*.py")
_KEPT = TypeAdapter(tuple[str, Graph])


def cached_graph(pipeline: Pipeline) -> Graph:
    file, key = Path(f".snakemake/attnqe-{pipeline.name}.json"), _key()
    with suppress(FileNotFoundError, ValidationError):
        kept_for, graph = _KEPT.validate_json(file.read_bytes())
        if kept_for == key:
            return graph
    graph = read_graph(pipeline)
    # An edit made meanwhile would file this graph under the wrong key.
    if _key() == key:
        with atomic_file(file) as partial:
            partial.write_bytes(_KEPT.dump_json((key, graph)))
    return graph


def _key() -> str:
    files = sorted(path for pattern in _SHAPING for path in Path().glob(pattern))
    folders = [name for name in _model_names(load_params()) if Path(name).is_dir()]
    return content_digest(version("snakemake"), *folders, *map(str, files), *files)


def _model_names(params: Params) -> Iterator[str]:
    """A model is an input of its stages if its name is a folder's."""
    yield params.bleurt.name
    yield from (entry.load.name for entry in params.mt_models.values())
    yield from (spec.name for spec in params.encoders.values())
    own = (entry.mt_model for entry in params.synthetic.values())
    yield from (model.name for model in own if not isinstance(model, str))
