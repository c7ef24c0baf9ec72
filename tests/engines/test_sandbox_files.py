"""A class's files, zips and wheels."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arena_samples import ROCK, wheel, zipped
from outwit import InputError
from outwit.sandbox.files import read_files
from outwit.sandbox.limits import MAX_FILE, MAX_SCRIPTS
from outwit.sandbox.names import name_scripts
from outwit.sandbox.wheels import read_wheel


def test_a_zip_gives_its_scripts_and_a_note_on_the_rest():
    members = {
        "ana/": "",
        "ana/bot.py": "\ufeffoutput = 'R'\r\n",
        "ben\\BOT.PY.txt": ROCK,
        "__MACOSX/ana/._bot.py": b"\0\5",
        ".DS_Store": b"\0",
        "essay.pdf": "%PDF",
        "notepad.py": ROCK.encode("utf-16"),
        "long.py": "#" * 2_000_000,
    }
    scripts, notes = read_files([("Class.ZIP", zipped(members))])
    assert scripts == [("Class/ana/bot.py", ROCK), ("Class/ben\\BOT.PY.txt", ROCK)]
    for note, cause in zip(notes, ["not a .py file", "UTF-8", "1 MB"], strict=True):
        assert cause in str(note)


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        (["class/ana.py", "class/ben.py"], ["ana", "ben"]),
        (["7b/ana/src/bot.py", "7b/ben/src/bot.py"], ["ana/bot", "ben/bot"]),
        (["bot.py", "bot.py", "bot (2).py"], ["bot", "bot (2)", "bot (2) (2)"]),
        (["<b>x</b>.py", "=1+1.py", "a\x1b[2J.py"], ["<b>x</b>", "=1+1", "a [2J"]),
        (["expert.py"], ["expert (2)"]),
    ],
)
def test_names(paths, names):
    assert name_scripts(paths, taken=["expert"]) == names


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.text("ab/\\. (2)py", max_size=8), max_size=8))
def test_names_always_differ(paths):
    names = name_scripts(paths)
    assert len(set(names)) == len(paths) and all(names)


def test_limits_and_damage_are_refused_with_the_cause():
    good = zipped({"a.py": ROCK * 20})
    locked = bytearray(good)
    locked[good.index(b"PK\1\2") + 8] |= 1
    for data, cause in [
        (zipped({f"{n}.py": "" for n in range(MAX_SCRIPTS + 1)}), "200 scripts"),
        (zipped({"a.py": bytes(MAX_FILE + 1)}), "unpacks to more"),
        (bytes(MAX_FILE + 1), "50 MB"),
        (good[:-30], "damaged"),
        (good[:40] + b"\xff" * 4 + good[44:], "damaged"),
        (bytes(locked), "password"),
    ]:
        with pytest.raises(InputError, match=cause):
            read_files([("class.zip", data)])


def test_a_wheel_speaks_for_itself():
    needs = "Requires-Dist: cups>=2\nRequires-Dist: felt; extra == 'table'\n"
    _, data = wheel("Loaded_Dice", tag="py2.py3-none-any", metadata=needs)
    found = read_wheel("dice (1).whl", data)
    assert (str(found), [*map(str, found.requires)]) == ("loaded-dice 1.0", ["cups>=2"])


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (wheel("fast", tag="cp312-cp312-win_amd64"), "not pure"),
        (wheel("old", tag="py2-none-any"), "another Python"),
        (wheel("new", metadata="Requires-Python: >=4\n"), "another Python"),
        (wheel("odd", metadata="Requires-Dist: ???\n"), "not a Python wheel"),
        (wheel("zipfile"), "would replace the module zipfile"),
        (("empty.whl", zipped({"a.py": ""})), "not a Python wheel"),
        (("text.whl", b"hello"), "damaged"),
    ],
    ids=["native", "old", "new", "odd", "namesake", "empty", "text"],
)
def test_unusable_wheels_are_refused(file, cause):
    with pytest.raises(InputError, match=cause):
        read_wheel(*file)
