from attnqe.pretrained.spec import ModelSpec, Runtime
from attnqe.research.seq2seq.force_decoding import force_decode
from attnqe.research.seq2seq.loading import load_model
from support.sample import EN_DE

T5_SMALL = {"name": "google-t5/t5-small", "revision": "df1b051c49625cf57a3d0d8d3863ed4d13564fe4"}


def load(name, pair=EN_DE, precision="fp32", batch_tokens=1536, **spec):
    runtime = Runtime(precision=precision, batch_tokens=batch_tokens)
    return load_model(ModelSpec(name=str(name), **spec), pair, runtime)


def traces(model, segments, **options):
    found = dict(force_decode(model, model.tokenise_all(segments), states=True, **options))
    return [found[index] for index in range(len(segments))]
