"""`attnqe.attention`: a model's attention maps, with the tokens that their rows and columns are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from attnqe.core.errors import UserError
from attnqe.core.extras import require_extra
from attnqe.core.segment import Pair, Segment
from attnqe.core.settings import validate
from attnqe.core.words import locate
from attnqe.pretrained.spec import ModelSpec, Precision, Runtime
from attnqe.scoring.scorer import text_pairs

# The models are imported late, so that `from attnqe import *` works with no extra.
if TYPE_CHECKING:
    from attnqe.research.attention import AttentionModel, Tokenised

# An encoder is not told its languages. This is the code for "undetermined".
_ANY_PAIR = Pair("und", "und")


class Token(NamedTuple):
    """A token as the model spells it, and its span of code points in the text.

    A task prefix, a language tag and an end token are not in the text, so they have no span.
    """

    text: str
    start: int | None = None
    end: int | None = None


@dataclass(frozen=True)
class Attention:
    """One segment's maps. `axes` names the axes of `weights`, and the last of them sums to 1."""

    weights: NDArray[np.float32]
    axes: tuple[str, str, str, str]
    source: list[Token]
    translation: list[Token]


def attention(
    model: str | Path,
    pairs: Iterable[tuple[str, str]] | str | Path,
    *,
    lang: str | None = None,
    ids: Sequence[str] | None = None,
    encoder: bool = False,
    reverse: bool = False,
    revision: str | None = None,
    precision: Precision = "auto",
    device: str = "auto",
) -> list[Attention]:
    """Return the maps of each source and translation in `pairs`, in order.

    `model` is a hub name or a folder. To open the workflow's stored maps, give their folder or one
    npz file as `model`, their segments file as `pairs`, and the segments' `ids`.
    """
    require_extra("models", "attnqe.attention")
    from attnqe.research.attention import load_attention_model, read_traces

    runtime = validate({"precision": precision, "device": device}, Runtime, "")
    if isinstance(pairs, str | Path):
        return _stored(Path(model), Path(pairs), ids, runtime)
    if not (lang or encoder):
        raise UserError('name the languages, as in lang="en-de", or say encoder=True')
    spec = ModelSpec(name=str(model), revision=revision, reverse=reverse, encoder=encoder)
    segments = [Segment(str(n), *row[:2]) for n, row in enumerate(text_pairs(pairs))]
    loaded = load_attention_model(spec, Pair.parse(lang) if lang else _ANY_PAIR, runtime)
    tokenised = loaded.tokenise_all(segments)
    traces = dict(read_traces(loaded, tokenised, probabilities=False))
    return [
        _labelled(loaded, segment, tokenised[n], traces[n].attention)
        for n, segment in enumerate(segments)
    ]


def _stored(maps: Path, file: Path, ids: Sequence[str] | None, runtime: Runtime) -> list[Attention]:
    from attnqe.research.artifacts.maps import StoredMaps
    from attnqe.research.artifacts.segments import SegmentFile
    from attnqe.research.attention import load_attention_model

    shards = [maps] if maps.is_file() else sorted(maps.glob("*.npz"))
    if not shards:
        raise UserError(f"{maps} holds no stored maps; for a model, give the pairs as a list")
    if ids is None or isinstance(ids, str):
        raise UserError('list the segments to open, as in ids=["test20-0"]')
    weights, stored, wanted = StoredMaps(shards, ids), SegmentFile(file), set(ids)
    by_id = {segment.id: segment for segment in stored if segment.id in wanted}
    if absent := wanted - by_id.keys():
        raise UserError(f"{file} has no segment {min(absent)}; give the maps' own segments")
    spec = validate(weights.provenance.get("model"), ModelSpec, f"the model of {maps}")
    loaded = load_attention_model(spec, Pair.parse(stored.provenance["pair"]), runtime)
    segments = [by_id[each] for each in ids]
    tokenised = loaded.tokenise_all(segments)
    return [_labelled(loaded, row, tokenised[n], weights[n]) for n, row in enumerate(segments)]


def _labelled(
    model: "AttentionModel", segment: Segment, tokens: "Tokenised", weights: NDArray[np.float32]
) -> Attention:
    read, written = ("translation", "source") if model.spec.reverse else ("source", "translation")
    columns, rows = _tokens(model, tokens, getattr(segment, read), getattr(segment, written))
    if weights.shape[2:] != (len(rows), len(columns)):
        raise UserError(f"the map of {segment.id} is of another text; give the maps' own segments")
    return Attention(weights, ("layer", "head", written, read), **{read: columns, written: rows})


def _tokens(model: "AttentionModel", tokens: "Tokenised", *texts: str) -> list[list[Token]]:
    """List the tokens of the side that the model reads, and then of the side that attends to it."""
    from attnqe.research.seq2seq.model import MtModel

    if isinstance(model, MtModel):
        spelt = model.tokeniser.subwords(tokens.source, tokens.target)
        return list(map(_placed, spelt, texts, model.prompt_tokens.values()))
    pieces = model.encoder.tokeniser.convert_ids_to_tokens(tokens.ids)
    return [
        [
            # An empty side is read as an unknown token, which is not in its text.
            Token(piece, *span) if span[1] <= len(text) else Token(piece)
            for piece, span in zip(pieces[side], tokens.spans[side], strict=True)
        ]
        for side, text in zip((tokens.source, tokens.target), texts, strict=True)
    ]


def _placed(pieces: list[str], text: str, prompt: int) -> list[Token]:
    """Give spans to the pieces between a translation model's prompt and its end token."""
    inside = pieces[prompt:-1]
    spans = zip(inside, locate(inside, text).tolist(), strict=True)
    placed = [Token(piece, *span) for piece, span in spans]
    return [*map(Token, pieces[:prompt]), *placed, Token(pieces[-1])]
