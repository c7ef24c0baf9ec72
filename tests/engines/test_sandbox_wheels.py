"""Wheels that visitors' code may import."""

import pytest

from arena_samples import wheel, zipped
from outwit import InputError
from outwit.sandbox.wheels import read_wheel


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
