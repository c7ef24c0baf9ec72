"""The Why tab: the figures behind each step of the story, for one pick of three flips."""

import re
from fractions import Fraction

from outwit import penney
from outwit._chance import Chance
from outwit._errors import InputError, excerpt
from outwit._reading import keyed, one_of, whole_number
from outwit.penney.internal import (
    COIN,
    OTHER_SIDE,
    Pattern,
    read_pattern,
    read_patterns,
    state_after,
    tidy,
    transitions,
)
from outwit.web._presenter import Data, about_the_game
from outwit.web.penney._figures import leading_number

__all__ = ["flip", "story"]

PICKS = COIN.patterns(3)
GUESSES = ("player", "fair", "computer")
# A rule says where each coin of the reply comes from: "2" is the pick's second, "-2" its opposite.
SOURCES = ("1", "2", "3", "-1", "-2", "-3")
CLASSIC_RULE = ["-2", "1", "1"]
_SLIDES = 4 * 3  # four leading numbers, of three positions each


@about_the_game
def story(session: penney.Session, step: int, params: dict[str, str]) -> Data:
    """One step, as the keys of an address describe it. A bad key is named, and then left out."""
    try:
        pick = keyed("pick", _pick, params.get("pick") or _last_pick(session))
        reply = penney.best_reply(pick)
        told = (_guess, _race, _ring, _conway, _rule)[step - 1](pick, reply, params)
    except InputError as error:
        rest = {key: text for key, text in params.items() if key != error.message.params["key"]}
        return story(session, step, rest) | {"refusal": error.message}
    chances = penney.race([pick, reply]).wins
    return {"step": step, "picks": PICKS, "pick": pick, "reply": reply, "chances": chances, **told}


def flip() -> str:
    """One honest flip. The address keeps the flips, so this needs no seed."""
    return Chance().choice(COIN.symbols)


def _last_pick(session: penney.Session) -> Pattern:
    if session.last and session.length == 3:
        return session.last.pick.translate(str.maketrans(session.symbols, COIN.symbols))
    return "HHT"


def _pick(text: str) -> Pattern:
    return penney.Session(seed=0).read_pick(text)


def _read_flips(text: str) -> str:
    """Unlike a pattern, a run of flips may be empty, and has no longest."""
    return "".join(map(read_pattern, tidy(text, COIN)))


def _guess(pick: Pattern, reply: Pattern, params: dict[str, str]) -> Data:
    guess = params.get("guess") and keyed("guess", one_of, params["guess"], GUESSES)
    trial = keyed("trial", whole_number, params.get("trial", 1), 1, 10**9)
    rounds = penney.Session(seed=trial).play_many(pick) if guess else []
    return {
        "guess": guess,
        "each": COIN.chance(pick),
        "trial": trial,
        "winners": [round_.winner for round_ in rounds],
    }


def _race(pick: Pattern, reply: Pattern, params: dict[str, str]) -> Data:
    patterns = [pick, reply]
    flips = keyed("flips", _read_flips, params.get("flips", ""))
    if ended := re.search("|".join(patterns), flips):
        flips = flips[: ended.end()]
    table = transitions(patterns, COIN.symbols)
    chances = {state: penney.race(patterns, after=state).wins[0] for state in table}
    chances |= {pick: Fraction(1), reply: Fraction(0)}
    return {
        "flips": flips,
        "at": state_after(flips, patterns),
        "before": state_after(flips[:-1], patterns) if flips else None,
        "trap": next((side for side in COIN.symbols if chances.get(side) == 0), None),
        "states": [
            {"name": state, "chance": chance, "leads": table.get(state, {})}
            for state, chance in chances.items()
        ],
    }


def _ring(pick: Pattern, reply: Pattern, params: dict[str, str]) -> Data:
    typed = params.get("asked")
    asked = keyed("asked", lambda: [*map(_pick, read_patterns(typed))]) if typed else []
    beater = {pattern: penney.best_reply(pattern) for pattern in PICKS}
    # Follow "is beaten by" from anywhere, and it soon goes round in a circle.
    ring = [beater[PICKS[0]]]
    while beater[ring[-1]] not in ring:
        ring.append(beater[ring[-1]])
    outsiders = {beater[pattern]: pattern for pattern in PICKS if pattern not in ring}
    return {
        "asked": asked,
        "ring": ring,
        "outside": [outsiders[pattern] for pattern in ring],
        "closed": set(ring) <= set(asked),
        "beaters": {
            loser: {"by": winner, "chance": penney.race([winner, loser]).wins[0]}
            for loser, winner in beater.items()
        },
    }


def _conway(pick: Pattern, reply: Pattern, params: dict[str, str]) -> Data:
    method = penney.conway(pick, reply)
    return {
        "slide": keyed("slide", whole_number, params.get("slide", 1), 1, _SLIDES),
        "numbers": [leading_number(number) for number in method],
        "odds": method.odds,
    }


def _rule(pick: Pattern, reply: Pattern, params: dict[str, str]) -> Data:
    rule = keyed("rule", _read_rule, params.get("rule") or "0,0,0")
    rows = [_try_rule(rule, pattern) for pattern in PICKS]
    return {
        "rule": rule,
        "sources": SOURCES,
        "classic": CLASSIC_RULE,
        "is_classic": rule == CLASSIC_RULE,
        "rows": rows,
        "right": sum(row["verdict"] == "best" for row in rows),
        "backfires": sum(row["verdict"] == "backfires" for row in rows),
    }


def _read_rule(text: str) -> list[str]:
    """Three sources, with "0" for one not yet chosen."""
    rule = [one_of(part, ("0", *SOURCES)) for part in re.findall(r"[^\s,;]+", text)]
    if len(rule) != 3:
        raise InputError("penney.why.rule.unreadable", text=excerpt(text))
    return rule


def _from_source(source: str, pick: Pattern) -> str:
    if source == "0":
        return "?"
    side = pick[abs(int(source)) - 1]
    return OTHER_SIDE[side] if source.startswith("-") else side


def _try_rule(rule: list[str], pick: Pattern) -> Data:
    reply, best = "".join(_from_source(source, pick) for source in rule), penney.best_reply(pick)
    row = {"pick": pick, "best": best, "reply": reply, "chance": None, "verdict": None}
    if "?" in reply:
        return row
    if reply == pick:
        return row | {"verdict": "same"}
    chance = penney.race([reply, pick]).wins[0]
    verdict = "best" if reply == best else "backfires" if chance < Fraction(1, 2) else "weaker"
    return {**row, "chance": chance, "verdict": verdict}
