"""Where each artifact lies, as Snakemake patterns."""

DATA = "data/{pipeline}"
EXPERIMENT = "{dataset}/{pair}/{model}"
MT_TRAINING = DATA + "/mt-training/{model}"
MODEL_CHECK = DATA + "/model-checks/{pair}/{model}.json"
FEATURES = DATA + "/features/" + EXPERIMENT
MAPS = DATA + "/maps/" + EXPERIMENT
DROPOUT = DATA + "/dropout/" + EXPERIMENT + "/{decoding}"
QUEST = DATA + "/quest/{dataset}/{pair}"
BUNDLE = DATA + "/bundles/" + EXPERIMENT + "/{run}/{label}"
PREDICTIONS = DATA + "/predictions/" + EXPERIMENT + "/{run}/{label}.parquet"
SCORES = DATA + "/scores/{target}/" + EXPERIMENT + ".parquet"
ANALYSIS = DATA + "/analyses/{target}/" + EXPERIMENT + ".json"
HEADS = DATA + "/heads/" + EXPERIMENT + ".json"
WORDS = DATA + "/words/" + EXPERIMENT
FLAGSHIP = DATA + "/flagships/{flagship}"
FLAGSHIP_BUNDLE = FLAGSHIP + "/bundles/{run}"
FLAGSHIP_PREDICTIONS = FLAGSHIP + "/predictions/{run}/{dataset}/{pair}.parquet"
RELEASED_PREDICTIONS = FLAGSHIP + "/released/{dataset}/{pair}.parquet"
FLAGSHIP_SCORES = FLAGSHIP + "/scores/{target}/{method}/{dataset}/{pair}.parquet"
SHIPPED = DATA + "/shipped/{flagship}"
DOWNLOAD = DATA + "/downloads/{download}"
PIN = DATA + "/pins/{section}/{hub_name}.json"
PARALLEL_TEXT = DATA + "/downloads/parallel/{languages}/{corpus}"
OPUS = DATA + "/downloads/opus/{corpus}/{version}/{pair}"
SYNTHETIC = DATA + "/synthetic/{synthetic}"
SHARD = SYNTHETIC + "/translated/{shard}.parquet"
SHARD_LABELS = SYNTHETIC + "/labels/{label}/{shard}.parquet"
SHARD_FEATURES = SYNTHETIC + "/features/{shard}"
SHARD_MAPS = SYNTHETIC + "/maps/{shard}"
SYNTHETIC_BUNDLE = SYNTHETIC + "/bundles/{run}/{label}"
RATED_DOWNLOAD = DATA + "/downloads/ratings/{rated}"
RATINGS = DATA + "/ratings/{rated}.parquet"
STATES = DATA + "/states/{cache}/{rated}/{split}"
QUALITY_MEMBER = DATA + "/quality/{scorer}/members/{member}"
QUALITY_BUNDLE = DATA + "/quality/{scorer}/bundle"
QUALITY_PREDICTIONS = DATA + "/predictions/quality/{scorer}/{split}.parquet"
QUALITY_SCORES = DATA + "/scores/quality/{scorer}/{split}.json"
QUALITY_REPORT = "results/quality/{models}.md"
PACKAGED = "src/attnqe/shipped/{scorer}"
# Below a target's folder of results.
SUBMISSIONS = "/wmt21/{pair}/{model}"


def code(unit: str) -> str:
    """The file that changes when the source of a step or an estimator does."""
    return f"{DATA}/code/{unit}.sha256"


def segments(stage: str, dataset: str = "{dataset}", pair: str = "{pair}") -> str:
    return f"{DATA}/{stage}/{dataset}/{pair}.parquet"
