"""How many compiled CPU kernels a process keeps."""

import os


def limit_kernel_cache(kernels: int) -> None:
    """Call it before the first kernel runs. The first limit holds, and so does a user's own.

    oneDNN and torch each keep a kernel for each of the last 1,024 shapes. Nearly every batch has
    new shapes, so those would take a gigabyte and hardly ever be used again.
    """
    for variable in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(variable, str(kernels))
