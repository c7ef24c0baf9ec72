"""Penney's game in the terminal."""

from rich.text import Text

from outwit._errors import InputError
from outwit.penney import Round, Session
from outwit.terminal import _penney_art as art
from outwit.terminal._flags import Flags, require
from outwit.terminal._penney_odds import tell_odds
from outwit.terminal._screen import COLOUR
from outwit.terminal._sitting import Command, Sitting
from outwit.terminal._voice import Voice
from outwit.words import Message

_SIDES = {"Player": "you", "Computer": "computer", None: "drawn"}
_LOSSES_BEFORE_WHY = 3
_SECONDS_A_FLIP = 0.12
_LONGEST_WAIT = 1.2


def run(flags: Flags, voice: Voice) -> int:
    require(flags, "odds", ["heads", "alphabet", "simulate"])
    if "odds" in flags:
        return tell_odds(flags, voice)
    return PenneySitting(Session, flags, voice).run()


class PenneySitting(Sitting[Session]):
    with_value = ("many",)
    _round_over = False  # and the player has yet to say whether they want another
    _invited = False

    def greet(self) -> None:
        rule = "penney.rule.cards" if self.session.cards else "penney.rule.coins"
        self.screen.say(Message(rule, length=self.session.length))
        self.mention_commands()
        if self.session.last:
            self._tell_round(self.session.last)
        self._offer_round()

    def prompt(self) -> str:
        if self._round_over:
            return self.voice("terminal.again")
        ask = "terminal.penney.ask.cards" if self.session.cards else "terminal.penney.ask.coins"
        return self.voice(ask, length=self.session.length)

    def commands(self) -> dict[str, Command]:
        another = {"another": self._show_another} if self.session.shown else {}
        return {"many": self._play_many, **another}

    def score(self) -> Text:
        wins = self.session.score
        line = self.score_line(wins["Player"], wins["Computer"])
        if wins[None]:
            line.append(f" · {self.voice('penney.play.draws', count=wins[None])}")
        return line

    def move(self, line: str) -> None:
        """After a round, a pick is as good as a yes."""
        if self._round_over and self.wants_more(line):
            self._offer_round()
        elif self._round_over and line.upper()[:1] not in tuple(self.session.symbols):
            raise InputError("terminal.again.unclear")
        else:
            self._tell_round(self.session.play(line), falling=True)

    def _offer_round(self) -> None:
        self._round_over = False
        self.screen.show("")
        if shown := self.session.shown:
            self.screen.show(art.patterns({"Computer": shown}, self.voice, self.screen.width))
            self.screen.say(Message("penney.play.beat_it", pattern=shown))

    def _show_another(self) -> None:
        self.session.show_another()
        self._offer_round()

    def _play_many(self, pick: str) -> None:
        if not pick and self.session.last:
            pick = self.session.last.pick
        if not pick:
            example = (self.session.symbols * self.session.length)[: self.session.length]
            raise InputError("terminal.penney.many.no_pick", example=example)
        winners = [one.winner for one in self.session.play_many(pick)]
        you, computer = winners.count("Player"), winners.count("Computer")
        self.screen.show("", art.winners(winners, self.voice), "")
        self.screen.say(Message("penney.play.ran", count=len(winners), you=you, computer=computer))
        self._end_round()

    def _tell_round(self, round_: Round, falling: bool = False) -> None:
        screen, voice = self.screen, self.voice
        number = sum(self.session.score.values())
        screen.show("")
        screen.say(
            Message("penney.play.round", number=number, pick=round_.pick, reply=round_.reply)
        )
        picks = {"Player": round_.pick, "Computer": round_.reply}
        screen.show("", art.patterns(picks, voice, screen.width))
        if self.session.cards:
            screen.show(*art.tricks(round_, voice), "")
        else:
            frames = art.falling(voice("terminal.penney.flips"), round_, screen.width)
            if falling:
                screen.animate(frames[:-1], min(_LONGEST_WAIT, _SECONDS_A_FLIP * len(frames)))
            screen.show(frames[-1])
            screen.say(Message("penney.play.fell", run=round_.flips), style="dim")
        screen.say(self._verdict(round_), style=f"bold {COLOUR[round_.winner]}")
        self._end_round()

    def _verdict(self, round_: Round) -> Message:
        side = _SIDES[round_.winner]
        if not self.session.cards:
            return Message(f"penney.play.won.{side}", count=len(round_.flips))
        takers = [taker for _, taker in round_.tricks]
        you, computer = takers.count("Player"), takers.count("Computer")
        return Message(f"penney.play.deck.{side}", you=you, computer=computer)

    def _end_round(self) -> None:
        self.screen.show(self.score())
        self._round_over = True
        last = self.session.last
        if last and not self._invited and self.session.score["Computer"] >= _LOSSES_BEFORE_WHY:
            self._invited = True
            race = f"{last.pick} {last.reply}{' --cards' * self.session.cards}"
            self.screen.say(Message("terminal.penney.invite", race=race), style="dim")
