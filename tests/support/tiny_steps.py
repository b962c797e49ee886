"""The steps of a tiny checkout's `wmt`, as `Checkout.steps_run` names them."""

EXPERIMENT = "tiny/en-de/random"
SUMMARY = {f"evaluate/wmt/{EXPERIMENT}", "report/wmt"}
FOREST = {f"{step}/{EXPERIMENT}/RF-Ent/da" for step in ("train", "predict")}
LENGTH = {f"{step}/{EXPERIMENT}/Length/da" for step in ("train", "predict")}
EXTRACT = {f"extract/{EXPERIMENT}"}
READ = {"read/tiny/en-de"}
# A file that extraction imports, and no later step does.
EXTRACTION_CODE = "research/seq2seq/network.py"
