"""A heap game put into words, the same for the page and the terminal."""

from outwit._parties import Party
from outwit.nim._game import Game, Turn
from outwit.nim._inputs import heap_letter
from outwit.nim._rules import Rules
from outwit.nim._table import Run
from outwit.words import Message


class Teller:
    """Says "you" to a person who plays the computer, and "Player 1" when there are two."""

    def __init__(self, rules: Rules, players: int) -> None:
        self._rules = rules
        self._players = players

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

    def turn(self, turn: Turn) -> Message:
        """What a party did: "You took 2 from heap B." """
        topic = "took" if turn.move.size else "split"
        return self.about(turn.party, topic, what=self._what(turn.move))

    def advice(self, move: Run) -> Message:
        """What a party might do: "Take 2 from heap B." """
        key = "nim.advice.take" if move.size else "nim.advice.split"
        return Message(key, what=self._what(move))

    def heap(self, heap: Run) -> Message:
        """Which heap: "heap B", or where heaps split, "pins 4 to 9 of row A"."""
        if self._rules.splits:
            return self._what(heap)
        return Message("nim.what.heap", heap=heap_letter(heap.row))

    def state(self, game: Game) -> Message:
        """Who has won, or else whose turn it is."""
        winner = game.winner
        return self.about(winner, "won") if winner else self.about(game.to_move, "turn")

    def _what(self, run: Run) -> Message:
        heap = heap_letter(run.row)
        if not self._rules.splits:
            return Message("nim.what.coins", count=run.size, heap=heap)
        if not run.size:
            return Message("nim.what.gap", heap=heap, last=run.first)
        return Message(
            "nim.what.pins", count=run.size, heap=heap, first=run.first + 1, last=run.end
        )
