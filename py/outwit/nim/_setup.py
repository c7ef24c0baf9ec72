"""The options of a sitting, read from their text, and the deals that they call for."""

from collections.abc import Mapping
from types import MappingProxyType

from outwit._chance import Chance
from outwit._errors import InputError
from outwit._reading import flag, keyed, percentage, whole_number
from outwit.nim._inputs import MAX_COINS, MAX_HEAPS, read_heaps, read_range, read_start
from outwit.nim._nim import deal
from outwit.nim._rules import read_rules
from outwit.nim._table import laid_out

DEFAULTS = MappingProxyType(
    {
        "heaps": "usual",
        "heapcount": "3-5",
        "coincount": "1-9",
        "misere": "1",
        "start": "p",
        "errors": "0",
        "players": "1",
        "rule": "nim",
    }
)

MAX_PINS = 500  # in all, in a game whose heaps split: each pin is a move to weigh
_REDEALS = 200

# A good first board for each famous rule, by its standard spelling.
_USUAL_HEAPS = {"nim": "3,4,5", "squares": "30", "0.07": "14"}


class Setup:
    """Every option as a value. A refusal names the option at fault."""

    def __init__(self, options: Mapping[str, str]) -> None:
        misere = keyed("misere", flag, options["misere"])
        self.rules = keyed("rule", read_rules, options["rule"], misere)
        self.players = keyed("players", whole_number, options["players"], 1, 2)
        self.start = keyed("start", read_start, options["start"])
        self.errors = keyed("errors", percentage, options["errors"])
        self.heapcount = keyed("heapcount", read_range, options["heapcount"], 1, MAX_HEAPS)
        self.coincount = keyed("coincount", read_range, options["coincount"], 1, MAX_COINS)
        self.heaps: list[int] | None = None
        if options["heaps"].lower() == "random":
            keyed("coincount", self._check_total, self.heapcount.max * self.coincount.max)
        elif options["heaps"].lower() == "usual":
            usual = _USUAL_HEAPS.get(self.rules.code, "12" if self.rules.splits else "21")
            self.heaps = keyed("heaps", self.read_heaps, usual)
        else:
            self.heaps = keyed("heaps", self.read_heaps, options["heaps"])

    def read_heaps(self, text: str) -> list[int]:
        """Heaps within the limits of these rules, and with a move to make."""
        heaps = read_heaps(text, self.rules.max_coins)
        self._check_total(sum(heaps))
        if not self.rules.can_move(laid_out(heaps)):
            raise InputError("nim.heaps.no_move")
        return heaps

    def next_heaps(self, chance: Chance) -> list[int]:
        return self.heaps or keyed("coincount", self._random_heaps, chance)

    def _random_heaps(self, chance: Chance) -> list[int]:
        """A deal in which there is a move: under some rules, small heaps have none."""
        for _ in range(_REDEALS):
            heaps = deal(self.heapcount, self.coincount, chance)
            if self.rules.can_move(laid_out(heaps)):
                return heaps
        raise InputError("nim.heaps.no_move")

    def _check_total(self, coins: int) -> None:
        if self.rules.splits and coins > MAX_PINS:
            raise InputError("nim.heaps.too_many_pins", limit=MAX_PINS, total=coins)


def is_playable(rule: str, heaps: str) -> bool:
    """Can the board hold this position? It has tighter limits than the solvers."""
    try:
        Setup({**DEFAULTS, "rule": rule, "heaps": heaps})
    except InputError:
        return False
    return True


def opening_heaps(rule: str, misere: bool) -> list[int] | None:
    """Heaps on which the first to move wins, if the board can hold any."""
    rules = read_rules(rule, misere)
    usual = 12 if rules.splits else 21
    sizes = [*range(usual, rules.max_coins + 1), *range(usual)]
    return next(([size] for size in sizes if rules.winning_moves(laid_out([size]))), None)
