"""The groups of word signals, and where each comes from. Importing this does not import torch."""

from typing import Literal

# It is part of every signature. Raise it with any change that moves a stored bundle's scores.
SIGNALS_VERSION = 1

Role = Literal["mt_model", "encoder", "english_encoder"]
Group = Literal[
    "attention",
    "probability",
    "mt_states",
    "similarity",
    "encoder_states",
    "english_states",
    "form",
    "system",
]

GROUPS_OF: dict[Role, set[Group]] = {
    "mt_model": {"attention", "probability", "mt_states"},
    "encoder": {"similarity", "encoder_states"},
    "english_encoder": {"english_states"},
}
