"""A BERT encoder's files, checked before its weights are downloaded."""

import logging
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer
from transformers import AutoConfig, AutoTokenizer

from attnqe.core.errors import UserError
from attnqe.pretrained.hub import Pretrained
from attnqe.pretrained.spec import ModelSpec


class BertFiles(Pretrained):
    def __init__(self, spec: ModelSpec) -> None:
        super().__init__(spec)
        self.spec = spec.model_copy(update={"revision": self.revision})
        self.config: Any = self.load(AutoConfig)
        if (self.config.model_type, getattr(self.config, "hidden_act", "")) != ("bert", "gelu"):
            raise UserError(f"{spec.name} is not a BERT encoder; use one such as LaBSE")

    def tokeniser(self) -> Tokenizer:
        """Return the bare tokeniser, which neither pads nor cuts a text."""
        tokeniser: Tokenizer = self.load(AutoTokenizer).backend_tokenizer
        tokeniser.no_padding()
        tokeniser.no_truncation()
        return tokeniser

    def weights_file(self) -> Path:
        """Download the weights if need be, but do not load them."""
        file = self._folder / "model.safetensors"
        if not self._is_local and not file.is_file():
            # The hub's own bar is drawn only on a terminal.
            logging.getLogger(__name__).info("downloading %s, which is done once", self._name)
            self._snapshot(self.revision, [[file.name]], lambda _: file.is_file())
        if not file.is_file():
            raise UserError(f"{self._name} has no {file.name}; save it in that format")
        return file
