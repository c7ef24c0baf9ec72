"""One match between two bots, and the referee's rules for time and faults."""

import sys
from collections.abc import Callable, Sequence
from functools import lru_cache
from time import perf_counter
from typing import NamedTuple

from outwit._chance import Chance
from outwit.rps._arena._faults import BotError
from outwit.rps._arena._limits import SECONDS
from outwit.rps._arena._script import LETTERS, Printout, ScriptBot, load_bot
from outwit.rps._opponents import opponent
from outwit.rps._throws import Bot, Throw
from outwit.words import Message

ROUNDS = 1000

Watch = Callable[[int, int, float], None]  # told the seat, round and seconds left before a turn

_compiled = lru_cache(maxsize=256)(load_bot)


class Entry(NamedTuple):
    """A bot's name and source. With no source, it is the built-in opponent of that name."""

    name: str
    source: str | None = None

    def bot(self, seed: int) -> Bot:
        return opponent(self.name, seed) if self.source is None else _compiled(self.source)(seed)


class Side(NamedTuple):
    """One bot's part in a match. With a fault, it forfeits."""

    name: str
    throws: str = ""
    fault: BotError | None = None
    printout: Printout | None = None

    @property
    def started(self) -> bool:
        """Whether it is known to have got past round 1."""
        return bool(self.throws or (self.fault and (self.fault.round or 0) > 1))


Result = tuple[Side, Side]


class _Seat:
    """A bot with its clock running. A fault is kept, not raised."""

    def __init__(self, entry: Entry, seed: int, number: int, watch: Watch | None) -> None:
        self.entry, self.seed, self.number, self.watch = entry, seed, number, watch
        self.throws: list[Throw] = []
        self.seconds_left: float = SECONDS
        self.fault: BotError | None = None
        self.bot: Bot | None = None

    def turn(self, round: int, other: Sequence[Throw]) -> None:
        """Show the bot the round before, and take its next throw."""
        if self.watch:
            self.watch(self.number, round, self.seconds_left)
        start = perf_counter()
        try:
            if self.bot is None:
                self.bot = self.entry.bot(self.seed)
            else:
                self.bot.observe(self.throws[-1], other[round - 2])
            self.throws.append(self.bot.choose())
        except BotError as error:
            self.fault = error
        except MemoryError:
            self.fault = penalty("memory", round)
        if self.entry.source is not None:  # a slow phone must not hand out wins over `expert`
            self.seconds_left -= perf_counter() - start
        if self.seconds_left < 0 and not self.fault:
            self.fault = penalty("time", round)

    def leave(self, rounds: int) -> Side:
        if self.watch:  # a script's finalisers run now, on its own clock
            self.watch(self.number, min(rounds + 1, ROUNDS), max(self.seconds_left, 1))
        printout = None
        if isinstance(self.bot, ScriptBot):
            printout = self.bot.printout
            self.bot.close()
        letters = "".join([LETTERS[throw] for throw in self.throws[:rounds]])
        return Side(self.entry.name, letters, self.fault, printout)


def play_match(first: Entry, second: Entry, seed: int, watch: Watch | None = None) -> Result:
    """Play until the last round or the first fault. Luck hangs on the seed and the two names.

    A turn that never ends cannot be stopped from in here. That is for whoever passes `watch`.
    """
    one = _Seat(first, Chance(seed, first.name, second.name).next_seed(), 0, watch)
    two = _Seat(second, Chance(seed, second.name, first.name).next_seed(), 1, watch)
    recursion_limit = sys.getrecursionlimit()
    for round in range(1, ROUNDS + 1):
        one.turn(round, two.throws)
        two.turn(round, one.throws)
        if one.fault or two.fault:
            break
    sys.setrecursionlimit(recursion_limit)
    played = min(len(one.throws), len(two.throws))
    sides = [one.leave(played), two.leave(played)]
    for seat, other in (one, two), (two, one):
        # The two share one memory: the bot that found it full need not be the one that filled it.
        starved = seat.fault and seat.fault.cause.key == "arena.fault.memory" and not other.fault
        if starved and _copes_alone(seat, other.throws, round):
            blame = penalty("memory", round)
            sides[seat.number] = sides[seat.number]._replace(fault=None)
            sides[other.number] = sides[other.number]._replace(fault=blame)
    return sides[0], sides[1]


def _copes_alone(seat: _Seat, throws: Sequence[Throw], rounds: int) -> bool:
    """Whether a bot gets through the same rounds when its opponent is only a list of throws."""
    again = _Seat(seat.entry, seat.seed, seat.number, seat.watch)
    for round in range(1, rounds + 1):
        if not again.fault:
            again.turn(round, throws)
    return again.leave(rounds).fault is None


def penalty(fault: str, round: int) -> BotError:
    """A fault seen from outside the bot, so with no line: time, memory, recursion or crash."""
    return BotError(Message(f"arena.fault.{fault}", seconds=SECONDS), round=round)


def forfeit(names: Sequence[str], seats: Sequence[int], fault: BotError) -> Result:
    """The result of a match that had to be ended from outside."""
    first, second = (Side(names[n], fault=fault if n in seats else None) for n in (0, 1))
    return first, second
