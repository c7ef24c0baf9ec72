"""A puppet with set habits plays every opponent; and rounds as CSV."""

from collections.abc import Generator, Iterable
from itertools import accumulate
from math import sqrt

from outwit._chance import Chance
from outwit._reading import keyed, percentage, seed_number
from outwit._spreadsheet import to_csv
from outwit._stats import Z95
from outwit.rps import OPPONENTS, Match, Round, Session, Throw
from outwit.rps._puppet import Puppet
from outwit.web._presenter import Data, about_the_game

__all__ = ["history_csv", "trial", "trial_csv"]

ROUNDS = 100
MATCHES = 30
CLEAR_LEAD = 5  # an opponent has caught on once it is this far ahead, on average

_COLUMNS = ["round", "player", "computer", "result"]


def trial(
    favourite: str, lean: str, stay: str, noise: str, seed: str
) -> Generator[Data | None, None, Data]:
    """Play the matches, and report the figures so far after each turn through the opponents."""
    puppet = Puppet(
        noise=keyed("noise", percentage, noise) / 100,
        stay=keyed("stay", percentage, stay) / 100,
        lean=keyed("lean", percentage, lean) / 100,
        favourite=keyed("favourite", Throw.parse, favourite),
    )
    seeds = Chance(keyed("seed", seed_number, seed), "trial")
    results = {name: _Results() for name in OPPONENTS}
    for _ in range(MATCHES):
        for name in OPPONENTS:
            match, chance = Match(name, seeds.next_seed()), Chance(seeds.next_seed())
            last = None
            for _ in range(ROUNDS):
                last = match.play(puppet.choose(last, chance))
                yield None
            results[name].add(match)
        yield _summary(results)
    return {**_summary(results), "throws": {name: each.throws for name, each in results.items()}}


class _Results:
    """One opponent's matches, added up from its own side of the table."""

    def __init__(self) -> None:
        self.gains = [0] * ROUNDS  # its wins minus its losses, in each round of all its matches
        self.rates: list[float] = []  # the share of rounds that it won, in each match
        self.throws: list[str] = []  # each match, spelt as "RP SS …"

    def add(self, match: Match) -> None:
        for number, round_ in enumerate(match.history):
            self.gains[number] += (round_.result == "loss") - (round_.result == "win")
        self.rates.append(match.score.computer / ROUNDS)
        self.throws.append(" ".join(r.player.letter + r.computer.letter for r in match.history))

    def figures(self) -> Data:
        matches = len(self.rates)
        leads = [total / matches for total in accumulate(self.gains, initial=0)]
        # Rounds of one match depend on each other, so the error is taken between matches.
        rate = sum(self.rates) / matches
        variance = sum((each - rate) ** 2 for each in self.rates) / max(1, matches - 1)
        return {
            "leads": [round(lead, 2) for lead in leads],
            "rate": rate,
            "error": Z95 * sqrt(variance / matches),
            "caught_on": next((n for n, lead in enumerate(leads) if lead >= CLEAR_LEAD), None),
        }


def _summary(results: dict[str, _Results]) -> Data:
    return {
        "done": len(results["expert"].rates),
        "matches": MATCHES,
        "rounds": ROUNDS,
        "clear_lead": CLEAR_LEAD,
        "opponents": [{"name": name, **each.figures()} for name, each in results.items()],
    }


def trial_csv(throws: dict[str, list[str]]) -> Generator[None, None, str]:
    """Every round of a finished trial, from the `throws` of its answer."""
    by_letter = {throw.letter: throw for throw in Throw}
    rows = (
        [name, match, number, *_cells(Round(by_letter[player], by_letter[computer]))]
        for name, histories in throws.items()
        for match, spelt in enumerate(histories, 1)
        for number, (player, computer) in enumerate(map(tuple, spelt.split()), 1)
    )
    return (yield from _in_pieces(["opponent", "match", *_COLUMNS], rows))


@about_the_game
def history_csv(session: Session) -> Generator[None, None, str]:
    """Every round of the player's own match."""
    rows = (
        [number, *_cells(round_), round_.kind]
        for number, round_ in enumerate(session.history.copy(), 1)
    )
    return (yield from _in_pieces([*_COLUMNS, "kind"], rows))


def _cells(round_: Round) -> list[str]:
    return [str(round_.player), str(round_.computer), round_.result]


def _in_pieces(header: list[str], rows: Iterable[Iterable[object]]) -> Generator[None, None, str]:
    pieces = [to_csv([header])]
    for row in rows:
        pieces.append(to_csv([row]).removeprefix("\ufeff"))
        yield None
    return "".join(pieces)
