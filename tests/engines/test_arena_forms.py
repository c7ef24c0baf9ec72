"""Bots as people write them."""

import pytest

from outwit.arena import BotError, load_bot
from outwit.arena.match import Entry, play_match
from outwit.rps import Throw

BEATS = "beats = {'R': 'P', 'P': 'S', 'S': 'R', '': 'R'}\n"
INTERACTIVE = "\nif __name__ == '__main__':\n    print(input('Your throw?'))\n"
CYCLE = Entry("cycle", "def throw(mine, theirs):\n    return 'RRPS'[len(mine) % 4]")


@pytest.mark.parametrize(
    "source",
    [
        BEATS + "output = beats[input]",
        BEATS + "def throw(mine, theirs): return beats[theirs[-1:]]" + INTERACTIVE,
        BEATS + "throw = lambda a, b: beats[b[-1:]]",
        BEATS + "def player(mine, theirs):\n    output = beats[theirs[-1:]]\n    return output",
        BEATS
        + "def player(prev_play, seen=[]):\n  seen.append(prev_play)\n  return beats[seen[-1]]",
        BEATS + "def player(last): return 'S'\noutput = beats[input]",
        BEATS + "def player(last): return 'S'\nglobals()['output'] = beats[input]",
        "def agent(o, c): return (o.lastOpponentAction + 1) % c.signs if o.step else 0",
        "def up(n): return (n + 1) % 3\ndef mine(obs): return up(obs.get('lastOpponentAction', 2))",
        "import outwit\ndef throw(mine, theirs):\n"
        "    return outwit.rps.Throw.parse(theirs[-1:] or 'S').beater",
        "from __future__ import annotations\nimport dataclasses\n"
        "@dataclasses.dataclass\nclass Bot:\n    table: dict\n"
        "    def __call__(self, mine, theirs): return self.table[theirs[-1:]]\n"
        f"{BEATS}throw = Bot(beats)",
    ],
)
def test_every_form_beats_the_last_throw_alike(source):
    own, other = play_match(Entry("bot", source), CYCLE, 1)
    assert (own.fault, own.warning) == (None, None)
    assert own.throws == "R" + other.throws[:-1].translate(str.maketrans("RPS", "PSR"))


def test_a_function_is_defined_once_a_match_and_may_print():
    make = load_bot(
        "print('hello')\ndef player(last, seen=[]):\n"
        "    seen.append(last)\n    print(seen)\n    return 'R'"
    )
    for bot in make(), make():
        bot.observe(Throw.ROCK, Throw.PAPER)
        bot.choose()
        assert bot.printout.text == "hello\n['']\n['', 'P']\n"


def test_a_kaggle_agent_is_told_its_reward():
    own, _ = play_match(Entry("k", "def agent(o, c):\n  print(o.reward)\n  return 1"), CYCLE, 1)
    assert own.printout.text.split()[:5] == ["0", "1", "2", "2", "1"]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def throw(mine, theirs): print('R')", "returned None"),
        ("def throw(mine, theirs): return 0", "returned 0"),
        ("def throw(): return 'R'", "takes 0 positional arguments"),
        (
            "def throw(mine, theirs):\n    return theirs[-1]",
            "Round 1, line 2: It raised IndexError",
        ),
        ("def agent(obs, conf): return 'R'", "must return 0, 1 or 2"),
        ("def choose(a, b): return 'R'", r"no function throw\(mine, theirs\)"),
        ("throw = 'R'", "did not set output"),
        ("if True:\n        x = 1\n\toutput = 'R'", "Line 3: .*tabs and spaces.*Python 2"),
    ],
)
def test_a_slip_is_told_in_the_terms_of_its_form(source, words):
    with pytest.raises(BotError, match=words):
        load_bot(source)().choose()


def test_a_script_whose_function_forgets_is_warned_of_and_plays_as_before():
    define = "def pick(last, seen=[]):\n    seen.append(last)\n    return 'RP'[len(seen) > 1]\n"
    with pytest.warns(UserWarning, match="Line 1: pick.. forgets “seen”"):
        load_bot(define + "output = pick(input)")
    own, _ = play_match(Entry("bot", define + "output = pick(input)"), CYCLE, 1)
    assert set(own.throws) == {"R"} and own.warning

    once = "if not input:\n" + "".join(f"    {line}\n" for line in define.splitlines())
    for sound in once, "def pick(last, table={'': 'R'}): return table.get(last, 'P')\n":
        assert load_bot(sound + "output = pick(input)").warning is None


def test_a_function_that_is_tried_out_into_output_is_warned_of():
    define = "def throw(mine, theirs): return theirs[-1:] or 'R'\n"
    with pytest.warns(UserWarning, match="Line 1: throw.. is never given the throws"):
        load_bot(define + "output = throw('R', 'P')")
    assert load_bot(define + "output = throw('', input)").warning is None
