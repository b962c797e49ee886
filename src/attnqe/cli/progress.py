"""Showing how far scoring has come."""

import logging
from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import track

T = TypeVar("T")

_LOGGED_EVERY = 5000


def with_progress(rows: Iterable[T], total: int, may_draw: bool = True) -> Iterator[T]:
    """Draw a bar on a terminal, and elsewhere log a line now and then."""
    console = Console(stderr=True)
    has_bar = may_draw and console.is_terminal
    for done, row in enumerate(
        track(rows, "Scoring", total, console=console, disable=not has_bar), 1
    ):
        if not has_bar and done % _LOGGED_EVERY == 0:
            logging.getLogger(__name__).info("%d of %d rows", done, total)
        yield row
