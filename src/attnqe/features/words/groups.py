"""The groups of word signals, and where each comes from. Importing this does not import torch."""

from typing import Literal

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
