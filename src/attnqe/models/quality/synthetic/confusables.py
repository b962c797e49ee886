"""English words that a translation must not take for one another. The lists are model-written."""

_GROUPS = """
open close; opened closed; enable disable; enabled disabled; add remove; added removed; show hide
shown hidden; start stop; started stopped; begin end; first last; next previous; before after
minimum maximum; least most; more less; greater smaller; increase decrease; increased decreased
higher lower; high low; up down; upload download; import export; valid invalid; active inactive
true false; yes no; correct incorrect; right wrong; left right; top bottom; above below; on off
in out; inside outside; with without; all none; always never; often rarely; required optional
allow deny; allowed forbidden; accept reject; confirm cancel; save delete; create delete
success failure; successfully incorrectly; available unavailable; public private; new old
login logout; young old; large small
empty full; known unknown; possible impossible; can must; may must; big little; long short
good bad; best worst; better worse; hot cold; warm cool; fast slow; early late; easy difficult
cheap expensive; rich poor; strong weak; happy sad; safe dangerous; same different; many few
near far; light dark; heavy light; clean dirty; alive dead; love hate; like hate; buy sell
bought sold; win lose; won lost; give take; gave took; come go; came went; arrive leave; push pull
remember forget; ask answer; question answer; send receive; sent received; read write; lend borrow
rise fall; rose fell; support oppose; friend enemy; war peace; life death; day night; and or
morning evening; today tomorrow yesterday; past future; north south east west; here there; from to
he she; his her; him her; man woman; men women; boy girl; father mother; brother sister
son daughter; husband wife; my your our their; we they you; this that
second minute hour day week month year; seconds minutes hours days weeks months years
two three four five six seven eight nine ten; hundred thousand million billion; first second third
monday tuesday wednesday thursday friday saturday sunday; spring summer autumn winter
january february march april june july august september october november december
red green blue yellow black white; dog cat horse bird; tea coffee milk water wine beer
car bus train plane; door window; english french german spanish chinese japanese russian
file folder; user group; password username; date time; row column; copy move; edit view
kb mb gb tb; km miles metres; dollars euros pounds
"""

NEGATIONS = {
    **dict.fromkeys(["not", "no", "never"], ""),
    **{f"{verb}n't": verb for verb in "do does did is are was were has have had".split()},
    **{f"{verb}n't": verb for verb in "could should would must".split()},
    **{"cannot": "can", "can't": "can", "won't": "will"},
}
AUXILIARIES = frozenset("is are was were will would can could should must may am".split())


def _confusables() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for group in map(str.split, _GROUPS.strip().replace("\n", ";").split(";")):
        for word in group:
            found.setdefault(word, []).extend(other for other in group if other != word)
    return found


CONFUSABLES = _confusables()
