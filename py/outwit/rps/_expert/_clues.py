"""Clues: each looks at the match so far in its own way, and sets its arrow to point at a throw.

A clue about my own throws counts as much as one about yours, because you may be reading me.
No clue has to be right. The readers find out which ones are, and which way to turn them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from outwit.rps._expert._arrows import ARROWS, Arrow, weighted_sum
from outwit.rps._expert._past import ECHOING, LOSS, RESULTS, WIN, WINDOW, Past


class Clue:
    name: str  # under which its fitted weight is filed
    track: str  # what it foretells
    topic: str  # clues on one topic would say much the same
    arrow: Arrow = 0j  # no arrow, no opinion

    def look(self, past: Past) -> Arrow:
        """Set the arrow for the coming round, and return it. To be called once a round."""
        raise NotImplementedError


class Favourite(Clue):
    """The throw that you make most. The greater its share, the longer the arrow."""

    name = "favourite"
    track = topic = "your_throw"
    fade = 0.98  # each throw counts this much of the one after it
    span = 50  # so this many make up most of the tally

    def __init__(self) -> None:
        self.tally, self.rounds = 0j, 0.0

    def look(self, past: Past) -> Arrow:
        if thrown := past.again(self.track, 1):
            self.tally = self.fade * self.tally + thrown
            self.rounds = self.fade * self.rounds + 1
        self.arrow = 2 * self.tally / (self.rounds + 3)
        return self.arrow


class Glance(Clue):
    """What a track shows some rounds ago, done again; perhaps only after one kind of result."""

    def __init__(self, track: str, ago: int = 1, result: int | None = None) -> None:
        self.track, self.ago, self.result = track, ago, result
        self.topic = f"{track} {ago} ago"
        self.name = self.topic + ("" if result is None else f" if {RESULTS[result]}")

    def look(self, past: Past) -> Arrow:
        arrow = past.again(self.track, self.ago)
        applies = self.result is None or (arrow and past.tracks["result"][-1] == self.result)
        self.arrow = arrow if applies else 0j
        return self.arrow


class Echo(Clue):
    """What came next on a track, the last time that a cue ran as it has just now."""

    def __init__(self, track: str, cue: str) -> None:
        self.track, self.cue = track, cue
        self.name = self.topic = f"{track} after echo of {cue}"

    def look(self, past: Past) -> Arrow:
        _, ago = past.echoes[self.cue]
        self.arrow = past.again(self.track, ago)
        return self.arrow


class Memory(NamedTuple):
    """How a habit keeps its tallies. `fade` and `span` are as for the favourite."""

    name: str
    fade: float
    span: int
    doubt: float  # a tally this long gives half the full arrow
    full: float


# With little doubt an arrow shows only which count leads, and that is what counting bots act on.
# With more, it grows with a streak.
ALWAYS = Memory("always", fade=1.0, span=WINDOW, doubt=0.25, full=1.0)
MOSTLY = Memory("mostly", fade=0.92, span=12, doubt=3.0, full=1.6)
LATELY = Memory("lately", fade=0.7, span=4, doubt=3.0, full=2.0)


class Habit(Clue):
    """A tally of what came next on a track, whenever a cue's last `depth` rounds were as now."""

    def __init__(self, track: str, memory: Memory, cue: str = "round", depth: int = 0) -> None:
        self.track, self.cue, self.depth = track, cue, depth
        _, self.fade, self.span, self.doubt, self.full = memory
        self.topic = f"{track} after {depth} {cue}" if depth else track
        self.name = f"{self.topic}, {memory.name}"
        self.tallies: dict[bytes, Arrow] = {}  # by situation, of which there are only so many
        self.situation, self.tally = b"", 0j

    def look(self, past: Past) -> Arrow:
        if deeds := past.tracks[self.track]:
            self.tallies[self.situation] = self.tally * self.fade + ARROWS[deeds[-1]]
        if self.depth:
            self.situation = past.tracks[self.cue][-self.depth :]
        self.tally = tally = self.tallies.get(self.situation, 0j)
        origin = ARROWS[past.origins[self.track]]
        self.arrow = origin * tally * (self.full / (abs(tally) + self.doubt))
        return self.arrow


class Tipster(Clue):
    """Follows whichever other clues have lately foretold a track best, turned as they need.

    That is how Dan Egnor's Iocaine Powder plays, and most strong bots since. A tipster on my own
    throws therefore guesses what such a player expects of me.
    """

    def __init__(self, track: str, clues: Sequence[Clue], fade: float) -> None:
        self.track, self.clues, self.fade = track, clues, fade
        self.name = self.topic = f"{track} tipped at {fade}"
        self.arrows = [0j] * len(clues)
        self.hits = [0j] * len(clues)  # the sum of the turns from each clue to the real throw
        self.weights = [0j] * len(clues)

    def look(self, past: Past) -> Arrow:
        """Its clues must have looked first."""
        fade, thrown = self.fade, past.again(self.track, 1)
        self.hits = [
            hit * fade + thrown * arrow.conjugate()
            for hit, arrow in zip(self.hits, self.arrows, strict=True)
        ]
        self.arrows = [clue.arrow for clue in self.clues]
        self.weights = [hit * abs(hit) ** 6.0 for hit in self.hits]  # the best take nearly all
        tip = weighted_sum(self.weights, self.arrows)
        self.arrow = tip / (abs(tip) + 0.1 * max(map(abs, self.weights)) + 1e-6)
        return self.arrow


# What to tally, how long to remember it, and after how many rounds of which cues.
HABITS = (
    ("your_throw", ALWAYS, {"round": [0]}),
    ("your_throw", MOSTLY, {"round": [1, 2], "your_throw": [1, 4], "my_throw": [2]}),
    ("your_throw", LATELY, {"round": [0, 1, 2, 3], "your_throw": [3]}),
    ("your_step", ALWAYS, {"result": [0, 1]}),
    ("your_step", MOSTLY, {"move": [1, 2], "your_step": [4]}),
    ("your_step", LATELY, {"result": [0, 1], "move": [1], "your_step": [1]}),
    ("my_throw", ALWAYS, {"round": [0, 1, 2, 3], "your_throw": [1, 2, 3], "my_throw": [1, 2, 3]}),
    ("my_throw", MOSTLY, {"round": [1]}),
    ("my_throw", LATELY, {"round": [1, 2], "your_throw": [1], "my_throw": [1, 2]}),
)


def every_clue() -> list[Clue]:
    """A fresh set of clues, in the order in which they must look."""
    throws = ("your_throw", "my_throw")
    classics = [*map(Glance, throws), *[Echo(track, cue) for cue in ECHOING for track in throws]]
    plain = [
        Favourite(),
        *classics,
        Glance("your_step"),
        *[Glance(track, ago) for track in throws for ago in (2, 3)],
        *[Glance("your_throw", result=result) for result in (WIN, LOSS)],
        *[
            Habit(track, memory, cue, depth)
            for track, memory, cues in HABITS
            for cue, depths in cues.items()
            for depth in depths
        ],
    ]
    tipsters = [Tipster(track, classics, fade) for track in throws for fade in (0.8, 0.93)]
    return [*plain, *tipsters, Tipster("my_throw", plain, 0.87)]
