"""A heap game put into words, the same for the page and the terminal."""

from outwit._parties import Party
from outwit.nim._game import Game, Turn
from outwit.nim._layout import BoardMove
from outwit.nim._rules import Rules
from outwit.words import Message

_PAST = {"take": "took", "split": "split", "eat": "ate"}


def advice(rules: Rules, move: BoardMove) -> Message:
    """What a party might do: "Take 2 from heap B." """
    verb, what = rules.told(move)
    return Message(f"nim.advice.{verb}", what=what)


class Teller:
    """Says "you" to a person who plays the computer, and "Player 1" when there are two."""

    def __init__(self, players: int) -> None:
        self._players = players

    def is_person(self, party: Party) -> bool:
        return party == "Player" or self._players == 2

    def name(self, party: Party) -> Message:
        if self._players == 2:
            return Message("nim.party.one" if party == "Player" else "nim.party.two")
        return Message("nim.party.you" if party == "Player" else "nim.party.computer")

    def about(self, party: Party, topic: str, **params: object) -> Message:
        """A sentence on a party. Grammar differs for "you", so each topic has two entries."""
        if party == "Player" and self._players == 1:
            return Message(f"nim.you.{topic}", **params)
        who = self.name(party) if self._players == 2 else Message("nim.party.the_computer")
        return Message(f"nim.they.{topic}", who=who, **params)

    def turn(self, rules: Rules, turn: Turn) -> Message:
        """What a party did: "You took 2 from heap B." """
        verb, what = rules.told(turn.move)
        return self.about(turn.party, _PAST[verb], what=what)

    def state(self, game: Game) -> Message:
        """Who has won, or else whose turn it is."""
        if game.winner:
            return self.about(game.winner, "won")
        turn, limit = self.about(game.to_move, "turn"), game.rules.limit(game.position)
        return Message("nim.play.with_limit", turn=turn, limit=limit) if limit else turn
