"""Clues: each looks at the match so far in its own way, and points at a throw.

A clue about my own throws counts as much as one about yours, because you may be reading me.
No clue has to be right. The readers find out which ones are, and which way to turn them.
"""

from collections import defaultdict

from outwit.rps._expert._arrows import ARROWS, Arrow

WINDOW = 1000  # rounds searched for an echo; with the tallies, all that is ever kept
LONGEST_ECHO = 12
FADE = 0.7  # in a tally's `lately`, each throw counts this much of the one after it
SHOWN = 4  # so this many throws make up most of it


class Past:
    """The match so far, told in several ways. Each telling is a track with a byte a round.

    throws   `your_throw`, `my_throw`
    steps    from that player's last throw: 0 the same, 1 what beats it, 2 what it beats
    replies  likewise, but from the other player's last throw
    result   0 a draw, 1 your win, 2 your loss
    round    your result and your throw, which together give mine
    move     your result and your step
    """

    def __init__(self) -> None:
        self.tracks: defaultdict[str, bytes] = defaultdict(bytes)
        self.origins: defaultdict[str, int] = defaultdict(int)  # what the next step starts from

    def add(self, me: int, you: int) -> None:
        result = (you - me) % 3
        news = {"your_throw": you, "my_throw": me, "result": result, "round": 3 * result + you}
        if self.tracks["round"]:
            for track, throw in (
                ("your_step", you),
                ("your_reply", you),
                ("my_step", me),
                ("my_reply", me),
            ):
                news[track] = (throw - self.origins[track]) % 3
            news["move"] = 3 * result + news["your_step"]
        for track, symbol in news.items():
            self.tracks[track] = self.tracks[track][1 - WINDOW :] + bytes([symbol])
        self.origins.update(your_step=you, your_reply=me, my_step=me, my_reply=you)


class Tally:
    """What was done in one situation: in all, and lately."""

    __slots__ = ("always", "counts", "lately", "latest")

    def __init__(self) -> None:
        self.counts = [0, 0, 0]
        self.latest: tuple[int, ...] = ()
        self.always = self.lately = 0j

    def add(self, deed: int) -> None:
        self.counts[deed] += 1
        self.latest = (*self.latest[1 - SHOWN :], deed)
        self.always += ARROWS[deed]
        self.lately = FADE * self.lately + ARROWS[deed]


class Habit:
    """What came next on one track, whenever the last `depth` rounds of a cue were as now."""

    def __init__(self, track: str, cue: str = "round", depth: int = 0) -> None:
        self.track, self.cue, self.depth = track, cue, depth
        name = f"{track} after {depth} {cue}" if depth else track
        self.names = (f"{name}, always", f"{name}, lately")
        self.tallies: defaultdict[bytes, Tally] = defaultdict(Tally)
        self.situation = b""
        self.tally = self.tallies[self.situation]

    def look(self, past: Past) -> tuple[Arrow, ...]:
        if deeds := past.tracks[self.track]:
            self.tally.add(deeds[-1])
        if self.depth:
            self.situation = past.tracks[self.cue][-self.depth :]
            self.tally = self.tallies[self.situation]
        always, lately = self.tally.always, self.tally.lately
        origin = ARROWS[past.origins[self.track]]
        # `always` gives little more than which count leads, which is what counting bots act on.
        # `lately` grows longer with a streak.
        return origin * always / (abs(always) + 0.25), origin * lately * 1.5 / (abs(lately) + 2)


class Echo:
    """What each of us did next, the last time that a cue ran as it has just now."""

    def __init__(self, cue: str, *tracks: str) -> None:
        self.cue, self.tracks = cue, tracks
        self.names = tuple(f"{track} after echo of {cue}" for track in tracks)
        self.length = 0  # of the longest run that ends now and has come before
        self.ago = 0  # the round that followed it then

    def look(self, past: Past) -> tuple[Arrow, ...]:
        cue = past.tracks[self.cue]
        # A run grows by one a round at most, so the search can start there.
        for length in range(min(self.length + 1, LONGEST_ECHO), 0, -1):
            start = cue.rfind(cue[-length:], 0, -1)
            if cue and start >= 0:
                self.length, self.ago = length, len(cue) - start - length
                strength = 1.5 * length / (length + 1.5)
                return tuple([strength * again(past, track, self.ago) for track in self.tracks])
        self.length = 0
        return (0j,) * len(self.tracks)


class Glance:
    """The last round of a track, done once more."""

    def __init__(self, track: str) -> None:
        self.track = track
        self.names = (f"{track} again",)

    def look(self, past: Past) -> tuple[Arrow, ...]:
        return (again(past, self.track, 1) if past.tracks[self.track] else 0j,)


class Opening:
    """Speaks only in the first round, when there is nothing else to go on."""

    names = ("opening",)

    def look(self, past: Past) -> tuple[Arrow, ...]:
        return (0j if past.tracks["round"] else ARROWS[0],)


Clue = Habit | Echo | Glance | Opening


def again(past: Past, track: str, ago: int) -> Arrow:
    """The throw that would repeat what a track shows some rounds ago."""
    return ARROWS[(past.origins[track] + past.tracks[track][-ago]) % 3]


def every_clue() -> list[Clue]:
    """A fresh set of clues. Each must be shown the past once a round, through `look`."""
    throws, steps = ("your_throw", "my_throw"), ("your_step", "my_step")
    throw_cues = [(cue, depth) for cue in (*throws, "round") for depth in (1, 2, 3)]
    step_cues = [("result", 1), ("my_step", 1), ("move", 1), ("move", 2)]
    return [
        Opening(),
        *[Glance(track) for track in (*throws, "your_step")],
        *[Habit(track) for track in (*throws, *steps, "your_reply", "my_reply")],
        *[Habit(track, cue, depth) for track in throws for cue, depth in throw_cues],
        *[Habit(track, cue, depth) for track in steps for cue, depth in step_cues],
        *[Echo(cue, *throws) for cue in (*throws, "round")],
        *[Echo(cue, *steps) for cue in ("your_step", "move")],
    ]
