"""A puppet with set habits plays every opponent; and rounds as CSV."""

from collections.abc import Generator, Iterable
from itertools import accumulate

from outwit._chance import Chance
from outwit._reading import keyed, seed_number, whole_number
from outwit._spreadsheet import to_csv
from outwit._stats import Z95
from outwit.rps import OPPONENTS, Match, Round, Session, Throw
from outwit.rps._puppet import Puppet
from outwit.web import Data

__all__ = ["history_csv", "trial", "trial_csv"]

ROUNDS = 100
MATCHES = 30
WINDOW = 10  # the chart's win rate is over this many of the latest rounds
CLEAR_LEAD = 5  # an opponent has caught on once it is this far ahead, on average

Histories = list[list[Round]]
_COLUMNS = ["round", "player", "computer", "result"]


def trial(
    favourite: str, lean: str, stay: str, noise: str, seed: str
) -> Generator[Data | None, None, Data]:
    """Play the matches, and report the figures so far after each turn through the opponents."""
    puppet = Puppet(
        noise=keyed("noise", whole_number, noise, 0, 100) / 100,
        stay=keyed("stay", whole_number, stay, 0, 100) / 100,
        lean=keyed("lean", whole_number, lean, 0, 100) / 100,
        favourite=keyed("favourite", Throw.parse, favourite),
    )
    seeds = Chance(keyed("seed", seed_number, seed), "trial")
    played: dict[str, Histories] = {name: [] for name in OPPONENTS}
    tallies = {name: _Tally() for name in OPPONENTS}
    for _ in range(MATCHES):
        for name in OPPONENTS:
            match, chance = Match(name, seeds.next_seed()), Chance(seeds.next_seed())
            last = None
            for _ in range(ROUNDS):
                last = match.play(puppet.choose(last, chance))
                yield None
            played[name].append(match.history)
            tallies[name].add(match.history)
        yield _summary(tallies)
    throws = {name: [_spelt(history) for history in played[name]] for name in OPPONENTS}
    return {**_summary(tallies), "throws": throws}


class _Tally:
    """One opponent's results, added up round by round over its matches."""

    def __init__(self) -> None:
        self.wins = [0] * ROUNDS
        self.losses = [0] * ROUNDS
        self.rates: list[float] = []  # the share of rounds that it won, in each match

    def add(self, history: list[Round]) -> None:
        results = [round_.result for round_ in history]
        for number, result in enumerate(results):
            self.wins[number] += result == "loss"
            self.losses[number] += result == "win"
        self.rates.append(results.count("loss") / ROUNDS)

    def figures(self) -> Data:
        matches = len(self.rates)
        windows = [self.wins[max(0, stop - WINDOW) : stop] for stop in range(1, ROUNDS + 1)]
        leads = accumulate(won - lost for won, lost in zip(self.wins, self.losses, strict=True))
        clear = (n for n, lead in enumerate(leads, 1) if lead >= CLEAR_LEAD * matches)
        # Rounds of one match depend on each other, so the error is taken between matches.
        rate = sum(self.rates) / matches
        variance = sum((each - rate) ** 2 for each in self.rates) / max(1, matches - 1)
        return {
            "curve": [round(sum(wins) / len(wins) / matches, 3) for wins in windows],
            "rate": rate,
            "error": Z95 * (variance / matches) ** 0.5,
            "caught_on": next(clear, None),
        }


def _summary(tallies: dict[str, _Tally]) -> Data:
    return {
        "done": len(tallies["expert"].rates),
        "matches": MATCHES,
        "rounds": ROUNDS,
        "window": WINDOW,
        "clear_lead": CLEAR_LEAD,
        "opponents": [{"name": name, **tally.figures()} for name, tally in tallies.items()],
    }


def _spelt(history: list[Round]) -> str:
    return " ".join(round_.player.letter + round_.computer.letter for round_ in history)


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
