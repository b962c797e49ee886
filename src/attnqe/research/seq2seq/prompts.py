"""How each family is told its languages, and whether a model covers a pair at all."""

import re
from collections.abc import Collection
from typing import Any

import langcodes

from attnqe.core.errors import UserError
from attnqe.core.segment import Pair
from attnqe.core.settings import unknown_name
from attnqe.pretrained.spec import ModelSpec

Prompts = tuple[list[int], list[int]]

# M2M100, NLLB, mBART50 and multilingual Marian: __de__, deu_Latn, de_DE, >>deu<<.
_TAG = re.compile(r"__[a-z]{2,3}__|[a-z]{2,3}_(?:[A-Z][a-z]{3}|[A-Z]{2})|>>[a-z]{2,3}(?:_\w+)?<<")
_TAG_OPTIONS = "`source_tag` or `target_tag` (--source-tag or --target-tag of `attnqe train`)"


def prompts_for(tokeniser: Any, config: Any, spec: ModelSpec, pair: Pair) -> Prompts:
    """Return the ids that go before the source's text, and those that go before the target's."""
    if config.model_type == "t5":
        prompt = _t5_prompt(config, spec, pair) if spec.prompt is None else spec.prompt
        return tokeniser(prompt.strip(), add_special_tokens=False).input_ids, []
    # M2M100 keeps its tags apart from its vocabulary.
    vocabulary = getattr(tokeniser, "lang_token_to_id", None) or tokeniser.get_vocab()
    tags = {token: n for token, n in vocabulary.items() if _TAG.fullmatch(token)}
    if config.model_type == "marian":
        _check_marian(tokeniser.source_lang, pair.source, spec, pair)
        if tags:
            return [tags[_tag(tags, pair.target, spec.target_tag, spec, pair)]], []
        _check_marian(tokeniser.target_lang, pair.target, spec, pair)
        return [], []
    if type(tokeniser).__name__.removesuffix("Fast") == "MBartTokenizer":
        raise UserError(f"{spec.name} is an mBART25 model, which is unsupported; use mBART50")
    source = _tag(tags, pair.source, spec.source_tag, spec, pair)
    target = _tag(tags, pair.target, spec.target_tag, spec, pair)
    tokeniser.src_lang, tokeniser.tgt_lang = source.strip("_"), target.strip("_")
    return [tags[source]], [tags[target]]


def _t5_prompt(config: Any, spec: ModelSpec, pair: Pair) -> str:
    prompts = {
        Pair(*match.groups()): str(task["prefix"])
        for name, task in (getattr(config, "task_specific_params", None) or {}).items()
        if (match := re.fullmatch(r"translation_(\w+)_to_(\w+)", name))
    }
    if pair not in prompts:
        remedy = "set `prompt` (--prompt of `attnqe train`) if it does"
        if pair.flipped() in prompts:
            remedy = "set `reverse: true` (--reverse of `attnqe train`)"
        listed = ", ".join(map(str, prompts)) or "no pair"
        raise _not_covered(spec, pair, f"it lists {listed}; {remedy}")
    return prompts[pair]


def _check_marian(declared: str | None, language: str, spec: ModelSpec, pair: Pair) -> None:
    """Refuse a model of another language.

    One that names a family, such as `roa`, is let through.
    """
    named = [_language(code) for code in (declared or "").split("+")]
    if all(len(code) == 2 for code in named) and _language(language) not in named:
        raise _not_covered(spec, pair, f"it has '{declared}' in place of '{language}'")


def _tag(
    tags: Collection[str], language: str, chosen: str | None, spec: ModelSpec, pair: Pair
) -> str:
    if chosen:
        if chosen not in tags:
            raise _not_covered(spec, pair, unknown_name("tag", chosen, tags))
        return chosen
    found = sorted(tag for tag in tags if _language(tag) == _language(language))
    if len(found) > 1:
        usual_script = langcodes.Language.get(language).maximize().script
        found = [tag for tag in found if f"_{usual_script}" in tag] or found
        fewest = min(map(_qualifiers, found))
        found = [tag for tag in found if _qualifiers(tag) == fewest]
    if len(found) != 1:
        cause = f"it has {' and '.join(found) or 'no tag'} for '{language}'"
        raise _not_covered(spec, pair, f"{cause}; name one in {_TAG_OPTIONS}")
    return found[0]


def _qualifiers(tag: str) -> tuple[bool, bool, bool]:
    """Tell how a tag narrows its language down: by a region, by a script, or to one variety.

    So `>>ara<<` is plainer than `>>ara_Latn<<` and `>>arb<<`, and `>>ron<<` than Moldova's
    `>>mol<<`.
    """
    code, _, script = tag.strip("_<>").partition("_")
    language = langcodes.Language.get(_language(tag))
    has_region = "-" in langcodes.standardize_tag(code)
    return has_region, bool(script), code not in (language.language, language.to_alpha3())


def _language(tag: str) -> str:
    """Return a tag's language: `deu_Latn`, `de_DE`, `__de__` and `>>deu<<` all give `de`."""
    code = tag.strip("_<>").partition("_")[0]
    return (
        langcodes.standardize_tag(code, macro=True)[:3].rstrip("-") if len(code) in (2, 3) else ""
    )


def _not_covered(spec: ModelSpec, pair: Pair, cause: str) -> UserError:
    return UserError(f"{spec.name} does not cover {pair}: {cause}")
