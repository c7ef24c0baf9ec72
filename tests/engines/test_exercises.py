"""Each exercise passes right answers, and tells wrong ones their smallest mistake."""

import json
from math import exp
from statistics import fmean, stdev

import pytest

from exercise_answers import ANSWERS, ESTIMATE, MARKOV_WITH_A_TABLE, NIM_PLAYER
from outwit import InputError
from outwit._wire import plain
from outwit.exercises import EXERCISES, _penney, _rps, check
from outwit.exercises.checking import FIRST_CHECK, Loss, run_checks, solution_to
from outwit.exercises.duel import Duel
from outwit.exercises.lookalikes import fingerprint
from outwit.exercises.solution import Failure
from outwit.web.code.exercises import deal
from outwit.words import languages

NIM = EXERCISES["nim-player"]
every_exercise = pytest.mark.parametrize("name", EXERCISES)


def told(report):
    """The first failure, which must also reach the page and be said in every language."""
    json.dumps([report.failure.words, report.failure.picture], default=plain)
    assert all(report.failure.words.text(lang) for lang in languages())
    return str(report.failure.words)


@every_exercise
def test_right_answers_pass(name):
    for source in ANSWERS[name].right:
        report = check(name, source)
        assert (report.passed, report.failure) == (report.of, None), source


@every_exercise
def test_typical_wrong_answers_are_told_why(name):
    for source, words in ANSWERS[name].wrong.items():
        report = check(name, source)
        assert report.passed < report.of, source
        assert words in told(report), source


@every_exercise
def test_calling_outwits_solver_passes_nothing(name):
    report = check(name, ANSWERS[name].borrowed)
    assert report.passed == 0
    assert "hands the work to Outwit" in told(report)


@every_exercise
def test_the_starting_point_runs_and_leaves_work_to_do(name):
    exercise = EXERCISES[name]
    report = check(name, exercise.start())
    assert report.printed.text and not report.failure.fault and told(report)
    assert len(exercise.hints) >= 2
    for lang in languages():
        assert fingerprint(exercise.start(lang), {}) == fingerprint(exercise.start(), {})
        for words in exercise.title, exercise.task, *exercise.hints, *exercise.check_names:
            assert words.text(lang).count("`") % 2 == 0


def test_outwit_may_be_imported_to_compare():
    source = f"import outwit\nprint(outwit.penney.race(['HHT', 'THH']).wins[0])\n{ESTIMATE}"
    inside = NIM_PLAYER.replace("    total = 0", "    from outwit import nim\n    total = 0")
    report = check("estimate-race", source)
    assert (report.failure, report.printed.text) == (None, "1/4\n")
    assert check("nim-player", inside).failure is None


def test_a_true_simulation_fails_less_than_once_in_a_thousand():
    races = len(_penney.SHORT_RACES + _penney.LONG_RACES)
    assert races * 2 * exp(-2 * _penney.GAMES * _penney.TOLERANCE**2) < 1 / 1000  # Hoeffding


def test_a_markov_bot_has_a_wide_margin_whatever_the_rivals_luck():
    solution = solution_to(EXERCISES["markov-bot"], MARKOV_WITH_A_TABLE, {})
    margins = []
    for seed in range(12):
        for rival in (_rps.habitual(habit, 0.2, seed) for habit in _rps.HABITS):
            rounds = zip(_rps.play(solution, rival.throws), rival.throws, strict=True)
            lead = sum(("RPS".index(own) - "RPS".index(its) + 1) % 3 - 1 for own, its in rounds)
            margins.append(lead - rival.lead)
    assert fmean(margins) > 4 * stdev(margins)  # 1 in 30,000, for each of five matches


def test_a_seed_repeats_a_simulation():
    noisy = ESTIMATE.replace("wins / games", "wins / games / 2")
    assert told(check("estimate-race", noisy)) == told(check("estimate-race", noisy))


def test_only_the_failing_call_is_heard():
    source = "print('hello')\ndef move(heaps):\n    print('given', heaps)\n    return 0, 1"
    assert check("nim-player", source).printed.text == "hello\n\n>>> move([2])\ngiven [2]\n"


@pytest.mark.parametrize(
    "source",
    [
        NIM_PLAYER + "heaps = input('Heaps? ')",
        NIM_PLAYER + "while True:\n    try:\n        input()\n    except Exception:\n        pass",
        NIM_PLAYER + "raise SystemExit",
        NIM_PLAYER + "import sys\nassert len(sys.argv) == 1",
        NIM_PLAYER + "from time import sleep\nsleep(-1)",  # a real sleep would refuse that
        NIM_PLAYER + "if __name__ == '__main__':\n    1 / 0",
        NIM_PLAYER.replace("            return", "            heaps.clear()\n            return"),
    ],
)
def test_what_else_a_file_does_costs_it_nothing(source):
    assert check("nim-player", source).failure is None


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("", "There is no function called move. It must begin: def move(heaps):"),
        ("def move(heaps)\n", "Line 1: Python cannot read this"),
        ("input()\n" + NIM_PLAYER, "Line 1: It calls input()"),
        ("def move(heaps):\n    return input()", "move([1]) failed. Line 2: It calls input()"),
        ("def move():\n    pass", "takes 0 positional arguments"),
        ("def move(heaps):\n    return 0, 1.0", "two whole numbers"),
        ("def move(heaps):\n    return -1, 1", "There is no heaps[-1]"),
        ("def move(heaps):\n    return 0, 10 ** 5000", "more than heaps[0] holds"),
        ("def move(heaps):\n    return 10 ** 5000, 1", "There is no heap"),
        ("def move(heaps):\n    return object()", "returned <object>."),
        ("def move(heaps):\n    while True:\n        yield 1", "two whole numbers"),
        ("def move(heaps):\n    return move(heaps)", "called itself too many times"),
    ],
)
def test_a_beginners_slip_is_named(source, words):
    report = check("nim-player", source)
    assert report.passed == 0
    assert words in told(report)


def test_a_lost_check_keeps_those_before_it_and_blames_only_its_own_code():
    def passes(*losses):
        return run_checks(NIM, NIM_PLAYER, {}, losses=losses).passes

    assert passes(Loss("time", FIRST_CHECK + 2, True)) == (True, True, False)
    assert passes(Loss("crash", FIRST_CHECK, True)) == (True,) * 5
    assert passes(Loss("crash", FIRST_CHECK, True), Loss("crash", FIRST_CHECK, False)) == (False,)


def test_an_unknown_exercise_lists_the_others():
    with pytest.raises(InputError, match="nim-player"):
        check("nim", "")


@pytest.mark.parametrize(("name", "heaps"), [("nim-player", "3 4 5"), ("misere-player", "1,1,5")])
def test_a_right_player_wins_a_duel_that_it_starts(name, heaps):
    solution = solution_to(EXERCISES[name], ANSWERS[name].right[0], {})
    solution.start()
    duel = Duel(EXERCISES[name], heaps, code_starts=True)
    duel.reply(solution)
    while not duel.is_over:
        heap = duel.board["heaps"][0]
        duel.move([{**heap, "first": heap["size"] - 1, "size": 1}])
        duel.reply(solution)
    assert str(duel.news[-1]) == "Your code wins."


def test_bad_heaps_are_refused_without_the_addresss_key():
    with pytest.raises(InputError, match=r"^“x” is not a whole number"):
        deal("nim-player", "3 x")


def test_an_illegal_move_ends_a_duel_and_is_not_played():
    solution = solution_to(NIM, "def move(heaps):\n    return 0, 9", {})
    solution.start()
    duel = Duel(NIM, "3 4", code_starts=True)
    with pytest.raises(Failure):
        duel.reply(solution)
    assert [heap["size"] for heap in duel.board["heaps"]] == [3, 4]
