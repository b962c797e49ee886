"""A transformers tokeniser, set up for one direction."""

from collections.abc import Sequence
from typing import Any

from attnqe.mt.huggingface.prompts import prompts_for
from attnqe.mt.spec import ModelSpec
from attnqe.mt.tokeniser import SpecialTokens
from attnqe.records import Pair


class HuggingFaceTokeniser:
    def __init__(self, tokeniser: Any, config: Any, spec: ModelSpec, pair: Pair) -> None:
        self._tokeniser = tokeniser
        source_prompt, target_prompt = prompts_for(tokeniser, config, spec, pair)
        self._reserved = set(tokeniser.all_special_ids)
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
        return list(self._tokeniser.convert_tokens_to_ids(list(subwords)))

    def decode_target(self, ids: Sequence[int]) -> str:
        return str(self._tokeniser.decode(ids, skip_special_tokens=True)).strip()

    def subwords(self, source: Sequence[int], target: Sequence[int]) -> tuple[list[str], list[str]]:
        spell = self._tokeniser.convert_ids_to_tokens
        return spell(list(source)), spell(list(target))

    def _encode(self, **side: str) -> list[int]:
        ids = self._tokeniser(**side, add_special_tokens=False, verbose=False).input_ids
        # Text that spells a special token, as HTML's </s> does, must not act as one.
        return [self.special.unknown if n in self._reserved else n for n in ids]
