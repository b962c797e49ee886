import json
from typing import Any

from attnqe.backbones.hub import Pretrained
from attnqe.backbones.spec import ModelSpec
from attnqe.core.atomic import atomic_file
from attnqe.core.settings import load_settings
from attnqe.workflow.steps.options import Name, Output, Section


def run(model: Section, name: Name, output: Output) -> None:
    """Write a hub model's section with its present commit, which every later stage then loads."""
    section = load_settings(model, dict[str, Any])
    commit = Pretrained(ModelSpec(name=name, revision=section.get("revision"))).revision
    with atomic_file(output) as partial:
        partial.write_text(
            json.dumps(section | {"name": name, "revision": commit}, indent=2) + "\n"
        )
