"""Exercises in Python on the three games, and the marking of a class's answers.

An `exercise` is a function to write and some checks, which call a student's `solution`. Each game
has a module of them. `checking` runs the checks for one student, and `marking` for a class.
"""

from outwit._reading import one_of
from outwit.exercises import _nim, _penney, _rps
from outwit.exercises.checking import Report, run_checks
from outwit.exercises.exercise import Exercise

__all__ = ["EXERCISES", "Report", "check"]

TRACKS = {"penney": _penney.TRACK, "nim": _nim.TRACK, "rps": _rps.TRACK}
EXERCISES = {exercise.id: exercise for track in TRACKS.values() for exercise in track}


def find(name: str) -> Exercise:
    return EXERCISES[one_of(name, list(EXERCISES))]


def check(exercise: str, source: str) -> Report:
    """Check one answer, here in this Python: with no sandbox, and no limit on its time."""
    return run_checks(find(exercise), source, {})
