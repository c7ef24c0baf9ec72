"""A sitting at Penney's game: picks, replies, flips and the running score."""

from collections.abc import Mapping
from functools import cache
from typing import ClassVar, NamedTuple

from outwit import _session
from outwit._errors import InputError, excerpt
from outwit._parties import Winner
from outwit._reading import flag, keyed, one_of, whole_number
from outwit.penney._alphabet import COIN, COLOURS, Pattern
from outwit.penney._cards import DECK, split_tricks
from outwit.penney._patterns import tidy
from outwit.penney._replies import OPPONENTS, best_reply, classic_reply, safest_picks
from outwit.words import Message

LENGTHS = range(2, 9)
MAX_RUN = 1000

_AS_COINS = str.maketrans("RB", "HT")
_best_reply = cache(best_reply)
_safest_picks = cache(safest_picks)


class Round(NamedTuple):
    """One race, or in the card version one whole deck."""

    pick: Pattern  # the player's
    reply: Pattern  # the computer's, even when it picked first
    flips: str  # every flip, or all 52 cards
    winner: Winner  # None only for a drawn deck

    @property
    def tricks(self) -> list[tuple[str, Winner]]:
        """Each run that ended in a match, with who took it. Cards left over go to None."""
        owners: dict[Pattern, Winner] = {self.pick: "Player", self.reply: "Computer"}
        pieces = split_tricks(self.flips, (self.pick, self.reply))
        return [(piece, owners.get(piece[-len(self.pick) :])) for piece in pieces if piece]


class Session(_session.Session):
    """Rounds against one opponent. Its events are:

    `round HHT THH HTHH`  the player's pattern, the computer's, and the flips or cards
    `shows HTH`           the computer, picking first, shows its pattern
    `run 100`             that many of the rounds that follow were played in one go
    """

    game = "penney"
    defaults: ClassVar[Mapping[str, str]] = {
        "opponent": "best",
        "length": "3",
        "first": "player",
        "cards": "0",
    }

    def play(self, pick: str) -> Round:
        """Play one round with this pick."""
        pick = self.read_pick(pick)
        reply = self.shown or self._reply(pick)
        flips = self._deal() if self.cards else self._flip(pick, reply)
        self._play(f"round {pick} {reply} {flips}")
        assert self.last
        return self.last

    def play_many(self, pick: str, rounds: int = 100) -> list[Round]:
        """Play many rounds in one go, all with this pick."""
        pick = self.read_pick(pick)
        rounds = keyed("rounds", whole_number, rounds, 1, MAX_RUN)
        self._require_room(1 + rounds)
        self._play(f"run {rounds}")
        return [self.play(pick) for _ in range(rounds)]

    def show_another(self) -> Pattern:
        """Have the computer, when it picks first, put up a different pattern."""
        if self.opponent == "best":
            choices = [self._in_symbols(pick) for pick in _safest_picks(self.length)]
        else:
            choices = self._alphabet.patterns(self.length)
        pattern = self._chance().choice([choice for choice in choices if choice != self.shown])
        self._play(f"shows {pattern}")
        return pattern

    def read_pick(self, text: str) -> Pattern:
        """A pick as it was typed, if it is one that the player may make now."""
        pick = self._read(text)
        if pick == self.shown:
            raise InputError("penney.pick.taken", pattern=pick)
        return pick

    def _reset(self) -> None:
        self.opponent = keyed("opponent", one_of, self.options["opponent"], OPPONENTS)
        self.length = keyed("length", whole_number, self.options["length"], LENGTHS[0], LENGTHS[-1])
        self.first = keyed("first", one_of, self.options["first"], ("player", "computer"))
        self.cards = keyed("cards", flag, self.options["cards"])
        if self.opponent == "classic" and self.length != 3:
            raise InputError("read.key", key="length", cause=Message("penney.classic.length"))
        self._alphabet = COLOURS if self.cards else COIN
        self.symbols = self._alphabet.symbols
        self.shown: Pattern | None = None  # the computer's pattern, when it picks first
        self.last: Round | None = None
        self.score: dict[Winner, int] = {"Player": 0, "Computer": 0, None: 0}
        self.run: list[Winner] = []  # who won each round of a run, until something else happens
        self._run_left = 0

    def _begin(self) -> None:
        if self.first == "computer" and not self.shown:
            self.show_another()

    def _apply(self, event: str) -> None:
        match event.split(" ", 4):
            case ["round", pick, reply, flips]:
                self.last = self._judge(self._read(pick), self._read(reply), flips)
                self.score[self.last.winner] += 1
                if self._run_left:
                    self.run.append(self.last.winner)
                    self._run_left -= 1
                else:
                    self.run = []
            case ["shows", pattern]:
                if self.first != "computer":
                    raise InputError("penney.event.not_first")
                self.shown, self.last, self.run, self._run_left = self._read(pattern), None, [], 0
            case ["run", rounds]:
                self._run_left, self.run = whole_number(rounds, 1, MAX_RUN), []
            case _:
                raise InputError("penney.event.unknown")

    def _judge(self, pick: Pattern, reply: Pattern, flips: str) -> Round:
        """The round that these flips make, if the rules allow them."""
        if pick == reply:
            raise InputError("penney.pattern.equal", pattern=pick)
        if self.first == "computer" and reply != self.shown:
            raise InputError("penney.event.not_shown")
        if self.cards:
            if len(flips) != len(DECK) or sorted(flips) != sorted(DECK):
                raise InputError("penney.event.deck")
            takers = [taker for _, taker in Round(pick, reply, flips, None).tricks]
            lead = takers.count("Player") - takers.count("Computer")
            return Round(pick, reply, flips, None if not lead else _winner(lead > 0))
        early = pick in flips[:-1] or reply in flips[:-1]
        if early or flips.strip(self.symbols) or not flips.endswith((pick, reply)):
            raise InputError("penney.event.flips")
        return Round(pick, reply, flips, _winner(flips.endswith(pick)))

    def _read(self, text: str) -> Pattern:
        pick = tidy(text, self._alphabet)
        if len(pick) != self.length or pick.strip(self.symbols):
            example = self._in_symbols("HTTHTHHT"[: self.length])
            shape = "penney.pick.cards" if self.cards else "penney.pick.coins"
            hint = Message(shape, length=self.length, example=example)
            problem = "penney.pick.wrong" if pick else "penney.pick.empty"
            raise InputError(problem, text=excerpt(text), hint=hint)
        return pick

    def _reply(self, pick: Pattern) -> Pattern:
        if self.opponent == "random":
            others = [other for other in self._alphabet.patterns(self.length) if other != pick]
            return self._chance("reply").choice(others)
        rule = _best_reply if self.opponent == "best" else classic_reply
        return self._in_symbols(rule(pick.translate(_AS_COINS)))

    def _in_symbols(self, coins: Pattern) -> Pattern:
        """The computer thinks in coins. With cards, heads are red and tails are black."""
        return coins.translate(str.maketrans("HT", self.symbols))

    def _flip(self, *patterns: Pattern) -> str:
        chance, flips = self._chance(), ""
        while not flips.endswith(patterns):
            flips += chance.choice("HT")
        return flips

    def _deal(self) -> str:
        return "".join(self._chance().shuffled(DECK))


def _winner(player_won: bool) -> Winner:
    return "Player" if player_won else "Computer"


def play(
    pick: str,
    opponent: str = "best",
    seed: int | None = None,
    *,
    length: int = 3,
    cards: bool = False,
) -> Round:
    """One round. It is the first round of a `Session`, and of the page, with the same seed."""
    return Session({"opponent": opponent, "length": length, "cards": cards}, seed).play(pick)
