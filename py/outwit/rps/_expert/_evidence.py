"""The largest terms of the expert's sum, in words and with the counts behind them."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from outwit._words import Message
from outwit.rps._expert._arrows import Arrow, dot, nearest
from outwit.rps._expert._clues import SHOWN, Clue, Echo, Glance, Habit, Past
from outwit.rps._throws import THROWS, Throw

PIECES = 3
_STEPS = ("same", "up", "down")
_RESULTS = ("draw", "win", "loss")


class Evidence(NamedTuple):
    """One reason to expect a throw from the other player."""

    weight: float  # its share of all that pulls towards the forecast
    throw: Throw  # the throw that it points to
    words: Message


class Term(NamedTuple):
    """What one clue adds to the hunch."""

    push: float  # how much of that goes the hunch's way
    throw: Throw
    from_people: bool  # whether most of its weight was fitted, not learned in this match
    clue: Clue
    part: int  # which of the clue's arrows


def strongest(
    past: Past, clues: Sequence[Clue], pulls: Sequence[Arrow], known: Sequence[Arrow]
) -> tuple[Evidence, ...]:
    """The few largest pulls. `known` is the part of each that comes from other people's games."""
    hunch = sum(pulls)
    parts = [(clue, part) for clue in clues for part in range(len(clue.names))]
    terms: dict[Clue, list[Term]] = {}
    for (clue, part), pull, fitted in zip(parts, pulls, known, strict=True):
        if (push := dot(pull, hunch)) > 1e-12:
            from_people = dot(fitted, hunch) > push / 2
            term = Term(push, THROWS[nearest(pull)], from_people, clue, part)
            terms.setdefault(clue, []).append(term)
    total = sum(term.push for group in terms.values() for term in group)
    # A clue speaks once, through its stronger arrow.
    leaders = [max(group, key=_strength) for group in terms.values()]
    return tuple(
        Evidence(term.push / total, term.throw, _say(past, term))
        for term in sorted(leaders, key=_strength, reverse=True)[:PIECES]
    )


def _strength(term: Term) -> float:
    return round(term.push, 12)


def _say(past: Past, term: Term) -> Message:
    """What the clue saw and, unless it speaks for itself, how that leads to the throw."""
    clue = term.clue
    if isinstance(clue, Habit):
        track, (deed, seen) = clue.track, _habit(clue, lately=term.part == 1)
    elif isinstance(clue, Echo):
        track = clue.tracks[term.part]
        deed = past.tracks[track][-clue.ago]
        run = Message(f"expert.run.{clue.cue}", count=clue.length)
        seen = Message("expert.echo", run=run, did=_did(track, deed))
    elif isinstance(clue, Glance):
        track, deed = clue.track, past.tracks[clue.track][-1]
        seen = Message("expert.glance", did=_did(track, deed))
    else:
        return Message("expert.opening", throw=term.throw.message)

    shown = THROWS[(past.origins[track] + deed) % 3]
    turn = _STEPS[(term.throw - shown) % 3]
    if track.startswith("my"):
        key = f"expert.so.reading_me.{turn}"
    elif turn == "same":
        key = "expert.so.again"
    else:
        key = "expert.so.people" if term.from_people else "expert.so.second_guess"
    return Message(key, seen=seen, shown=shown.message, throw=term.throw.message)


def _habit(habit: Habit, lately: bool) -> tuple[int, Message]:
    """The deed that a habit's arrow points at, and how often it was done."""
    tally = habit.tally
    deed = nearest(tally.lately if lately else tally.always)
    if lately and sum(tally.counts) > SHOWN:
        often = Message("expert.often.lately", count=tally.latest.count(deed), total=SHOWN)
    else:
        often = Message("expert.often.always", count=tally.counts[deed], total=sum(tally.counts))
    did = _did(habit.track, deed)
    if not habit.depth:
        return deed, Message("expert.habit.overall", did=did, often=often)
    cues = [_cue(habit.cue, symbol) for symbol in habit.situation]
    cue = reduce(lambda first, second: Message("expert.then", first=first, second=second), cues)
    return deed, Message("expert.habit.after", cue=cue, did=did, often=often)


def _did(track: str, deed: int) -> Message:
    if track.endswith("throw"):
        return Message(f"expert.did.{track}", throw=THROWS[deed].message)
    return Message(f"expert.did.{track}.{_STEPS[deed]}")


def _cue(track: str, symbol: int) -> Message:
    """One round of a track, to follow the word "after"."""
    result, deed = divmod(symbol, 3)
    match track:
        case "result":
            return Message(f"expert.cue.result.{_RESULTS[symbol]}")
        case "round":
            return Message(f"expert.cue.round.{_RESULTS[result]}", throw=THROWS[deed].message)
        case "move":
            how = Message(f"expert.cue.step.{_STEPS[deed]}")
            return Message(f"expert.cue.move.{_RESULTS[result]}", how=how)
        case "my_step":
            return Message(f"expert.cue.my_step.{_STEPS[deed]}")
        case _:
            return Message(f"expert.cue.{track}", throw=THROWS[deed].message)
