"""The largest terms of the expert's sum, in words and with the counts behind them."""

from collections.abc import Sequence
from functools import partial, reduce
from itertools import groupby
from typing import NamedTuple

from outwit.rps._expert._arrows import Arrow, dot, nearest
from outwit.rps._expert._clues import Clue, Echo, Favourite, Glance, Habit, Tipster
from outwit.rps._expert._past import RESULTS, WINDOW, Past
from outwit.rps._throws import THROWS, Throw
from outwit.words import Message

PIECES = 3
LEAST_SHARE = 0.015
DIGITS = 9  # beyond these, machines may disagree, so nothing further decides what is said
_STEPS = ("same", "up", "down")


class Evidence(NamedTuple):
    """One reason to expect a throw from the other player."""

    weight: float  # its share of all that pulls towards the forecast
    throw: Throw  # the throw that it points to
    words: Message


class Term(NamedTuple):
    """What one clue adds to the hunch."""

    clue: Clue
    fitted: Arrow  # through weights from other people's games
    learned: Arrow  # through weights from this match

    @property
    def pull(self) -> Arrow:
        return self.fitted + self.learned


def strongest(past: Past, terms: Sequence[Term]) -> tuple[Evidence, ...]:
    """The few topics whose terms, taken together, push hardest the way of the whole sum."""
    hunch = sum(term.pull for term in terms)

    def push(*some: Term) -> float:
        return round(dot(sum(term.pull for term in some), hunch), DIGITS)

    topics: dict[str, list[Term]] = {}
    for term in filter(push, terms):
        topics.setdefault(_source(term.clue).topic, []).append(term)
    groups = sorted(topics.values(), key=lambda group: push(*group), reverse=True)
    total = sum(max(push(*group), 0) for group in groups)
    evidence = []
    for group in groups[:PIECES]:
        if push(*group) > LEAST_SHARE * total:
            speaker = max(group, key=push)
            throw = THROWS[nearest(sum(term.pull for term in group))]
            from_people = dot(speaker.fitted, hunch) > push(speaker) / 2
            words = _say(past, speaker.clue, throw, from_people)
            evidence.append(Evidence(push(*group) / total, throw, words))
    return tuple(evidence)


def _source(clue: Clue) -> Clue:
    """The clue itself or, for a tipster, the one that it leans on most."""
    if not isinstance(clue, Tipster):
        return clue
    pulls = [weight * arrow for weight, arrow in zip(clue.weights, clue.arrows, strict=True)]
    size = max(map(abs, pulls))
    leans = [round(dot(pull / size, clue.arrow), DIGITS) for pull in pulls]
    return clue.clues[leans.index(max(leans))]


def _say(past: Past, clue: Clue, throw: Throw, from_people: bool) -> Message:
    """What was seen, and how that leads to the throw."""
    shown, tipped = THROWS[nearest(clue.arrow)], isinstance(clue, Tipster)
    so = partial(Message, seen=_seen(past, _source(clue)), throw=throw.message)
    if clue.track == "my_throw" and throw == shown.beater:
        key = "rps.expert.so.gives_me_away" if tipped else "rps.expert.so.reading_me"
        return so(key, shown=shown.message)
    if clue.track == "my_throw" or throw != shown:
        return so("rps.expert.so.people" if from_people else "rps.expert.so.match")
    if clue.track == "your_step":
        return so("rps.expert.so.step", last=THROWS[past.origins[clue.track]].message)
    return so("rps.expert.so.good_guide" if tipped else "rps.expert.so.again")


def _seen(past: Past, clue: Clue) -> Message:
    """What a clue has seen, as a sentence that the player can check against the history."""
    deeds = past.tracks[clue.track]
    if isinstance(clue, Favourite | Habit):
        return _tallied(past, clue)
    if isinstance(clue, Echo):
        length, ago = past.echoes[clue.cue]
        run = Message(f"rps.expert.run.{clue.cue}", count=length)
        return Message("rps.expert.echo", run=run, did=_did(clue.track, deeds[-ago]))
    assert isinstance(clue, Glance)
    if clue.result is not None:
        return Message(f"rps.expert.glance.{RESULTS[clue.result]}", throw=THROWS[deeds[-1]].message)
    return Message("rps.expert.glance.ago", count=clue.ago, did=_did(clue.track, deeds[-clue.ago]))


def _tallied(past: Past, clue: Favourite | Habit) -> Message:
    """The deed that a tally points at, and how often it is among those that the tally rests on."""
    deeds, deed = past.tracks[clue.track], nearest(clue.tally)
    counted, say = deeds[::-1], partial(Message, "rps.expert.overall")
    if isinstance(clue, Habit) and clue.depth:
        cues, agos = past.tracks[clue.cue], range(1, len(deeds) + 1)
        counted = bytes(deeds[-ago] for ago in agos if cues.endswith(clue.situation, 0, -ago))
        say = partial(Message, "rps.expert.after", cue=_situation(clue))
    latest = counted[: clue.span]
    is_all = latest == counted and len(deeds) < WINDOW
    key = "rps.expert.often.always" if is_all else "rps.expert.often.lately"
    often = Message(key, count=latest.count(deed), total=len(latest))
    return say(did=_did(clue.track, deed), often=often)


def _did(track: str, deed: int) -> Message:
    if track == "your_step":
        return Message(f"rps.expert.did.your_step.{_STEPS[deed]}")
    return Message(f"rps.expert.did.{track}", throw=THROWS[deed].message)


def _situation(habit: Habit) -> Message:
    """The rounds that a habit waits for, to follow the word "after"."""
    runs = [(_cue(habit.cue, symbol), len(list(run))) for symbol, run in groupby(habit.situation)]
    rounds = [Message("rps.expert.running", cue=cue, count=count) for cue, count in runs]
    return reduce(lambda one, two: Message("rps.expert.then", first=one, second=two), rounds)


def _cue(track: str, symbol: int) -> Message:
    result, deed = divmod(symbol, 3)
    step, throw = Message(f"rps.expert.cue.step.{_STEPS[deed]}"), THROWS[deed].message
    match track:
        case "result":
            return Message(f"rps.expert.cue.result.{RESULTS[symbol]}")
        case "round":
            return Message(f"rps.expert.cue.round.{RESULTS[result]}", throw=throw)
        case "move":
            return Message(f"rps.expert.cue.move.{RESULTS[result]}", how=step)
        case "your_step":
            return Message("rps.expert.cue.your_step", how=step)
        case _:
            return Message(f"rps.expert.cue.{track}", throw=throw)
