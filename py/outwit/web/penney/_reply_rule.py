"""The story's last step: a rule for the reply, tried on all eight picks.

A rule says where each coin of the reply comes from: 2 is the pick's second coin, -2 is its
opposite, and 0 is not chosen yet.
"""

import re
from fractions import Fraction
from typing import Literal, TypedDict

from outwit import penney
from outwit._errors import InputError, excerpt
from outwit._reading import whole_number
from outwit.penney.internal import COIN, FAIR, OTHER_SIDE, Pattern

Rule = tuple[int, ...]

BLANK_RULE: Rule = (0, 0, 0)
CLASSIC_RULE: Rule = (-2, 1, 1)


class Trial(TypedDict):
    """What a rule makes of one pick."""

    pick: Pattern
    best: Pattern
    reply: str
    chance: Fraction | None
    verdict: Literal["best", "weaker", "backfires", "same"] | None


class RuleStep(TypedDict):
    rule: Rule
    classic: Rule
    is_classic: bool
    rows: list[Trial]
    fits: list[int]  # for each coin of the reply, on how many picks it is right
    next: int | None  # the coin to choose next: the first that is blank, or else wrong
    right: int
    backfires: int


def read_rule(text: str) -> Rule:
    rule = tuple(whole_number(part, -3, 3) for part in re.findall(r"[^\s,;]+", text))
    if len(rule) != 3:
        raise InputError("penney.why.rule.unreadable", text=excerpt(text))
    return rule


def try_rule(rule: Rule) -> RuleStep:
    rows = [_trial(rule, pick) for pick in COIN.patterns(3)]
    fits = [sum(row["reply"][at] == row["best"][at] for row in rows) for at in range(3)]
    wrong = [at for at, fit in enumerate(fits) if fit < len(rows)]
    return {
        "rule": rule,
        "classic": CLASSIC_RULE,
        "is_classic": rule == CLASSIC_RULE,
        "rows": rows,
        "fits": fits,
        "next": min(wrong, key=lambda at: rule[at] != 0, default=None),
        "right": sum(row["verdict"] == "best" for row in rows),
        "backfires": sum(row["verdict"] == "backfires" for row in rows),
    }


def _from_source(source: int, pick: Pattern) -> str:
    if not source:
        return "?"
    side = pick[abs(source) - 1]
    return OTHER_SIDE[side] if source < 0 else side


def _trial(rule: Rule, pick: Pattern) -> Trial:
    reply, best = "".join(_from_source(source, pick) for source in rule), penney.best_reply(pick)
    trial: Trial = {"pick": pick, "best": best, "reply": reply, "chance": None, "verdict": None}
    if reply == pick:
        trial["verdict"] = "same"
    elif all(rule):
        trial["chance"] = chance = penney.race([reply, pick]).wins[0]
        trial["verdict"] = "best" if reply == best else "backfires" if chance < FAIR else "weaker"
    return trial
