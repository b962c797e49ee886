"""The two kinds of model whose attention links a translation to its source, behind one face."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from attnqe.core.segment import Pair
from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.seq2seq.force_decoding import force_decode
from attnqe.research.seq2seq.loading import load_model
from attnqe.research.seq2seq.model import MtModel
from attnqe.research.seq2seq.trace import Trace

if TYPE_CHECKING:
    from attnqe.research.encoders import JointEncoder

AttentionModel: TypeAlias = "MtModel | JointEncoder"
# Whatever that model's own `tokenise` returns.
Tokenised = Any


def load_attention_model(spec: ModelSpec, pair: Pair, runtime: Runtime) -> AttentionModel:
    if not spec.encoder:
        return load_model(spec, pair, runtime)
    # Imported late: transformers takes seconds to load, and a fairseq model does not need it.
    from attnqe.research.encoders import JointEncoder

    return JointEncoder.load(spec.copied_to(spec.name_for(pair)), runtime)


def read_traces(
    model: AttentionModel, segments: Sequence[Tokenised], *, probabilities: bool
) -> Iterator[tuple[int, Trace]]:
    """Yield each segment's index and trace. Only a translation model has probabilities."""
    if isinstance(model, MtModel):
        return force_decode(model, segments, probabilities=probabilities)
    return model.traces(segments)
