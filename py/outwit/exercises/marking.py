"""A class's marks, the same for the page and the terminal."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from unicodedata import normalize

from outwit.exercises.checking import READING, Loss, Watch, briefly, ruling, run_checks
from outwit.exercises.exercise import Exercise
from outwit.exercises.lookalikes import fingerprint
from outwit.sandbox.faults import CodeError, overrun
from outwit.sandbox.hand_ins import HandIn, Work, is_test
from outwit.words import Message

_COLUMNS = ("student", "passed", "of", "failure", "alike", "file")
_MOST_NAMED = 5  # look-alikes in one row: a short answer may be the same for half the class


class Mark(NamedTuple):
    passed: int
    failure: Message | None
    file: Message | str = ""
    fingerprint: str = ""


Marks = Mapping[str, Mark | None]  # by student; None until they are marked


def mark(exercise: Exercise, hand_in: HandIn, watch: Watch, losses: Sequence[Loss] = ()) -> Mark:
    """If this costs the Python that it runs in, call it again in another, with that loss."""
    if given_up := unread(losses):
        return given_up
    watch(READING)
    try:
        work = work_for(exercise, hand_in)
    except CodeError as fault:
        return Mark(0, fault.message)
    own = fingerprint(work.source, work.helpers)
    is_untouched = own == fingerprint(exercise.start(), {})  # which is nobody's copy of another
    report = run_checks(exercise, work.source, work.helpers, watch, losses)
    among = Message("code.mark.among", file=work.file, others=work.others)
    file = among if work.others else work.file
    return Mark(report.passed, briefly(exercise, report), file, "" if is_untouched else own)


def unread(losses: Sequence[Loss]) -> Mark | None:
    """The mark for a file that Python could not even read and live."""
    lost = ruling(losses)
    return Mark(0, overrun(lost.kind).message) if lost and lost.step <= READING else None


def work_for(exercise: Exercise, hand_in: HandIn) -> Work:
    """The script with the function's `def`, though another may import it.

    Two exercises may ask for the same function. Then the file's name tells which it answers.
    """
    definition = re.compile(rf"^def\s+{exercise.function}\b", re.MULTILINE)
    paths = [path for path, text in hand_in.files.items() if definition.search(text)]
    if not paths:
        return hand_in.work(exercise.function)

    def unlikelihood(path: str) -> tuple[bool, int, int, str]:
        plain = normalize("NFD", path).encode("ascii", "ignore").decode().lower()
        named = sum(word in plain for word in exercise.id.split("-"))
        return is_test(path), -named, len(path), path

    file, *others = sorted(paths, key=unlikelihood)
    return hand_in.work_in(file, others)


def lookalikes(marks: Marks) -> list[list[str]]:
    """The groups of students whose files are the same but for names and comments."""
    groups = defaultdict(list)
    for student, each in marks.items():
        if each and each.fingerprint:
            groups[each.fingerprint].append(student)
    return [group for group in groups.values() if len(group) > 1]


def remarks(marks: Marks) -> list[Message]:
    """What to say of look-alikes, if there are any."""
    told = [Message("code.mark.alike", names="; ".join(group)) for group in lookalikes(marks)]
    return told and [*told, Message("code.mark.alike.caution")]


def sheet(exercise: Exercise, marks: Marks) -> list[list[object]]:
    """The headings, and a row for each student."""
    alike = {student: _others(student, group) for group in lookalikes(marks) for student in group}
    rows: list[list[object]] = [[Message(f"code.column.{name}") for name in _COLUMNS]]
    for student, each in marks.items():
        of = len(exercise.checks)
        if each:
            others = alike.get(student, "")
            rows.append([student, each.passed, of, each.failure or "", others, each.file])
        else:
            rows.append([student, "", of, Message("code.mark.not_yet"), "", ""])
    return rows


def summary(exercise: Exercise, marks: Marks) -> Message:
    done = [each for each in marks.values() if each]
    if len(done) < len(marks):
        return Message("code.mark.unfinished", done=len(done), count=len(marks))
    perfect = sum(each.passed == len(exercise.checks) for each in done)
    return Message("code.mark.finished", perfect=perfect, count=len(marks))


def _others(student: str, group: Sequence[str]) -> str | Message:
    named = [other for other in group[: _MOST_NAMED + 1] if other != student][:_MOST_NAMED]
    more = len(group) - 1 - len(named)
    names = "; ".join(named)  # a name may hold a comma
    return Message("code.mark.and_more", names=names, count=more) if more else names
