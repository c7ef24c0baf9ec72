"""The exercises as the page lists and sets them, and a class's marks as a table."""

from outwit._errors import InputError
from outwit.exercises import TRACKS, find, marking
from outwit.exercises.duel import Duel
from outwit.sandbox.faults import Overrun, overrun
from outwit.sandbox.hand_ins import HandIn
from outwit.web._presenter import Data, Questions
from outwit.words import Message, languages

__all__ = ["deal", "lost", "table", "tracks", "work"]


def tracks() -> list[Data]:
    return [
        {
            "id": exercise.id,
            "game": game,
            "signature": exercise.signature,
            "title": exercise.title,
            "task": exercise.task,
            "hints": exercise.hints,
            "checks": exercise.check_names,
            "starts": {lang: exercise.start(lang) for lang in languages()},
            "isPlayer": exercise.nim_options is not None,
            "isBot": exercise.is_bot,
        }
        for game, track in TRACKS.items()
        for exercise in track
    ]


def first_questions() -> Questions:
    return [(tracks, {})]


def deal(id: str, heaps: str) -> Data:
    """The board before a game against a student's player has begun."""
    try:
        duel = Duel(find(id), heaps)
    except InputError as error:
        cause = error.message.params.get("cause")  # it stands by its field, so it needs no key
        if isinstance(cause, Message):
            raise InputError(cause.key, **cause.params) from None
        raise
    return {"board": duel.board, "goal": duel.goal}


def lost(kind: Overrun) -> Message:
    return overrun(kind).message


def work(id: str, hand_in: Data) -> Data:
    """The file that a student is marked on."""
    return marking.work_for(find(id), HandIn.from_data(hand_in))._asdict()


def table(id: str, marks: list[tuple[str, Data | None]]) -> Data:
    exercise = find(id)
    known = {student: marking.Mark(**mark) if mark else None for student, mark in marks}
    return {
        "sheet": marking.sheet(exercise, known),
        "remarks": marking.remarks(known),
        "summary": marking.summary(exercise, known),
    }
