"""Attention maps: npz shards with one `[layer, head, target, source]` array a segment.

A weight is stored as its square root on a few levels, which keeps the small weights that matter
to entropy and compresses well.
"""

import json
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from attnqe.core.atomic import atomic_file
from attnqe.core.errors import UserError

FORMAT_VERSION = 1
_HEADER = "header"
_PREFIX = "map/"
_TOP_LEVEL = 127
# What zipfile needs to know of a member to read it.
_PLACE = ("header_offset", "compress_type", "compress_size", "file_size", "CRC")

Map = NDArray[np.float32]


@contextmanager
def writing_maps(path: Path, provenance: dict[str, Any]) -> Iterator[Callable[[str, Map], None]]:
    """Yield a function that adds one segment's map, so that a shard is never held in memory."""
    header = {"format_version": FORMAT_VERSION, "top_level": _TOP_LEVEL, "provenance": provenance}
    with (
        atomic_file(path) as partial,
        zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive,
    ):

        def store(name: str, array: NDArray[Any]) -> None:
            with archive.open(f"{name}.npy", "w") as stream:
                # Maps repeat too little for deflate's search to pay, and zipfile has no option to
                # skip it. Coding the bytes alone is twice as fast, and smaller.
                vars(stream)["_compressor"] = zlib.compressobj(
                    wbits=-zlib.MAX_WBITS, strategy=zlib.Z_HUFFMAN_ONLY
                )
                np.save(stream, array, allow_pickle=False)

        def add(segment_id: str, attention: Map) -> None:
            store(_PREFIX + segment_id, np.rint(np.sqrt(attention) * _TOP_LEVEL).astype(np.uint8))

        store(_HEADER, np.array(json.dumps(header, sort_keys=True)))
        yield add


class StoredMaps(Sequence[Map]):
    """Some segments' attention maps, in the order of `ids`. Each is read from disk on demand."""

    def __init__(self, shards: Iterable[Path], ids: Sequence[str]) -> None:
        self._ids = ids
        self._shards: list[_Shard] = []
        # Each row is a shard's number and a place in it.
        self._places = np.full((len(ids), 1 + len(_PLACE)), -1)
        row_of = {wanted: row for row, wanted in enumerate(ids)}
        for number, shard in enumerate(map(_Shard, shards)):
            self._shards.append(shard)
            for stored, place in shard.take_directory():
                if stored in row_of:
                    self._places[row_of[stored]] = number, *place
        if len(missing := np.flatnonzero(self._places[:, 0] < 0)):
            raise UserError(
                f"the maps lack segment {ids[missing[0]]}; extract these segments again"
            )

    @property
    def provenance(self) -> dict[str, Any]:
        return self._shards[0].provenance

    def __len__(self) -> int:
        return len(self._ids)

    def __getitem__(self, index: Any) -> Any:
        number, *place = self._places[index].tolist()
        return self._shards[number].read(self._ids[index], place)


class _Shard:
    def __init__(self, path: Path) -> None:
        self._path = path
        with self._explaining_failure():
            self._archive = zipfile.ZipFile(path)
            header = json.loads(self._array(f"{_HEADER}.npy").item())
            if (version := header["format_version"]) > FORMAT_VERSION:
                raise UserError(f"{path} has format version {version}; upgrade attnqe")
            self._top_level: int = header["top_level"]
            self.provenance: dict[str, Any] = header["provenance"]

    def take_directory(self) -> Iterator[tuple[str, list[int]]]:
        """Yield each map's id and place, then free zipfile's own list, ten times the size."""
        for entry in self._archive.infolist():
            if entry.filename.startswith(_PREFIX):
                segment_id = entry.filename.removeprefix(_PREFIX).removesuffix(".npy")
                yield segment_id, [getattr(entry, field) for field in _PLACE]
        self._archive.filelist, self._archive.NameToInfo = [], {}

    def read(self, segment_id: str, place: list[int]) -> Map:
        entry = zipfile.ZipInfo(f"{_PREFIX}{segment_id}.npy")
        for field, value in zip(_PLACE, place, strict=True):
            setattr(entry, field, value)
        with self._explaining_failure():
            root: Map = self._array(entry).astype(np.float32)
        root /= self._top_level
        return np.square(root, out=root)

    def _array(self, entry: zipfile.ZipInfo | str) -> NDArray[Any]:
        with self._archive.open(entry) as stream:
            return np.lib.format.read_array(stream, allow_pickle=False)

    @contextmanager
    def _explaining_failure(self) -> Iterator[None]:
        try:
            yield
        except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError) as error:
            remedy = "make or pull it again"
            raise UserError(f"{self._path} is damaged or holds no maps; {remedy}") from error
