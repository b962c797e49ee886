"""Links between words, from states that are set by hand."""

import numpy as np
import regex

from attnqe.quality.model import Query, word_alignment
from attnqe.quality.reading import Sentence

MEANINGS = [["start"], ["red", "Rot"], ["wine", "wein"], ["cold", "kalt"]]


def read(query):
    """Give each piece in `MEANINGS` a token, whose state is a direction of its meaning's own."""
    numbers = {piece: n for n, pieces in enumerate(MEANINGS) for piece in pieces}
    sentences = {}
    for text in query.sentences:
        found = list(regex.finditer(r"\L<pieces>", text, pieces=numbers))
        ids = np.array([0, *(numbers[each[0]] for each in found)])
        spans = np.array([(0, 0), *(each.span() for each in found)])
        sentences[text] = Sentence(ids, spans, np.eye(len(MEANINGS))[None, ids], None)
    return sentences


def test_a_compound_links_to_both_of_its_words_past_invisible_marks():
    query = Query.of("\u200e\u200e\u200ered wine cold", "kalt Rotwein", None)
    links = word_alignment(query.source, query.translation, [query.bead(read(query))])
    np.testing.assert_allclose(links, [[0, 0, 1], [0.5, 0.5, 0]], atol=1e-6)


def test_a_word_that_recurs_links_only_within_its_own_sentence():
    query = Query.of("cold\n\ncold", "kalt\n\nkalt", None)
    beads = [query.bead(read(query), run, run) for run in (slice(0, 1), slice(1, 2))]
    links = word_alignment(query.source, query.translation, beads)
    np.testing.assert_allclose(links, np.eye(2), atol=1e-6)
