"""One match between two bots, and the referee's rules for time and faults."""

import sys
from collections.abc import Callable, Sequence
from functools import lru_cache
from time import perf_counter
from typing import NamedTuple

from outwit._chance import Chance
from outwit.arena.script import LETTERS, BotError, ScriptBot, in_round, load_bot
from outwit.rps import Bot, Throw, opponent
from outwit.sandbox.faults import Overrun, overrun
from outwit.sandbox.limits import SECONDS
from outwit.sandbox.program import Printout

ROUNDS = 1000

Watch = Callable[[int, int, float], None]  # told the seat, round and seconds left before a turn
# For each seat, a fault that is known beforehand. It strikes in its round, without the wait.
Rulings = tuple[BotError | None, BotError | None]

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


Result = tuple[Side, Side]


def penalty(kind: Overrun, round: int) -> BotError:
    """A fault that is seen from outside the bot."""
    return in_round(overrun(kind), round)


class _Seat:
    """A bot with its clock running. A fault is kept, not raised."""

    def __init__(
        self, entry: Entry, seed: int, number: int, watch: Watch | None, ruling: BotError | None
    ) -> None:
        self.entry, self.seed, self.number = entry, seed, number
        self.watch, self.ruling = watch, ruling
        self.throws: list[Throw] = []
        self.seconds_left: float = SECONDS
        self.fault: BotError | None = None
        self.bot: Bot | None = None

    def turn(self, round: int, other: Sequence[Throw]) -> None:
        """Show the bot the round before, and take its next throw."""
        if self.ruling and self.ruling.round == round:
            self.fault = self.ruling
            return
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
        if self.watch and self.bot:  # a script's finalisers run now, on its own clock
            self.watch(self.number, min(rounds + 1, ROUNDS), max(self.seconds_left, 1))
        printout = None
        if isinstance(self.bot, ScriptBot):
            printout = self.bot.printout
            self.bot.close()
        letters = "".join([LETTERS[throw] for throw in self.throws[:rounds]])
        return Side(self.entry.name, letters, self.fault, printout)


def play_match(
    first: Entry,
    second: Entry,
    seed: int,
    watch: Watch | None = None,
    rulings: Rulings = (None, None),
) -> Result:
    """Play until the last round or the first fault. Luck hangs on the seed and the two names.

    A turn that never ends cannot be stopped from in here. That is for whoever passes `watch`.
    """
    one = _Seat(first, Chance(seed, first.name, second.name).next_seed(), 0, watch, rulings[0])
    two = _Seat(second, Chance(seed, second.name, first.name).next_seed(), 1, watch, rulings[1])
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
        starved = seat.fault and seat.fault.kind == "memory" and not other.fault
        if starved and _copes_alone(seat, other.throws, round):
            blame = penalty("memory", round)
            sides[seat.number] = sides[seat.number]._replace(fault=None)
            sides[other.number] = sides[other.number]._replace(fault=blame)
    return sides[0], sides[1]


def _copes_alone(seat: _Seat, throws: Sequence[Throw], rounds: int) -> bool:
    """Whether a bot gets through the same rounds when its opponent is only a list of throws."""
    again = _Seat(seat.entry, seat.seed, seat.number, seat.watch, seat.ruling)
    for round in range(1, rounds + 1):
        if not again.fault:
            again.turn(round, throws)
    return again.leave(rounds).fault is None
