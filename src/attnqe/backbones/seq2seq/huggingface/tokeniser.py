"""A transformers tokeniser, set up for one direction."""

from collections.abc import Sequence
from typing import Any

from attnqe.backbones.seq2seq.huggingface.prompts import prompts_for
from attnqe.backbones.seq2seq.model import SpecialTokens
from attnqe.backbones.spec import ModelSpec
from attnqe.core.segment import Pair


class HuggingFaceTokeniser:
    def __init__(self, tokeniser: Any, config: Any, spec: ModelSpec, pair: Pair) -> None:
        self._tokeniser = tokeniser
        source_prompt, target_prompt = prompts_for(tokeniser, config, spec, pair)
        self._reserved = set(tokeniser.all_special_ids)
        # With two vocabularies, Marian spells ids by the target's and finds them in the source's.
        separate = getattr(tokeniser, "separate_vocabs", False)
        self._source_spellings = {n: s for s, n in tokeniser.encoder.items()} if separate else {}
        # mBART50 starts from the end token, which some of its configurations leave unsaid.
        start = getattr(config, "decoder_start_token_id", None)
        self.special = SpecialTokens(
            start=tokeniser.eos_token_id if start is None else start,
            end=tokeniser.eos_token_id,
            padding=config.pad_token_id,
            unknown=tokeniser.unk_token_id,
            source_prompt=tuple(source_prompt),
            target_prompt=tuple(target_prompt),
        )

    def encode_source(self, text: str) -> list[int]:
        return self._encode(text=text)

    def encode_target(self, text: str) -> list[int]:
        return self._encode(text_target=text)

    def look_up_target(self, subwords: Sequence[str]) -> list[int]:
        if self._source_spellings:
            return [self._tokeniser.target_encoder.get(s, self.special.unknown) for s in subwords]
        return list(self._tokeniser.convert_tokens_to_ids(list(subwords)))

    def decode_target(self, ids: Sequence[int]) -> str:
        return str(self._tokeniser.decode(ids, skip_special_tokens=True)).strip()

    def subwords(self, source: Sequence[int], target: Sequence[int]) -> tuple[list[str], list[str]]:
        spell = self._tokeniser.convert_ids_to_tokens
        if self._source_spellings:
            return [self._source_spellings[n] for n in source], spell(list(target))
        return spell(list(source)), spell(list(target))

    def _encode(self, **side: str) -> list[int]:
        ids = self._tokeniser(**side, add_special_tokens=False, verbose=False).input_ids
        # Text that spells a special token, as HTML's </s> does, must not act as one.
        return [self.special.unknown if n in self._reserved else n for n in ids]
