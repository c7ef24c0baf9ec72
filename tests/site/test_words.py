"""The catalogues agree with one another, and with the code."""

import re

import pytest

from hosting import CHECKOUT
from outwit.words import catalogue, languages, parts, translated
from outwit_site._workshop import sources

ENGLISH = catalogue("en")
AREAS = "|".join({key.split(".")[0] for key in ENGLISH})
GAP = r"\$?\{(?:[^{}]|\{[^{}]*\})*\}"
CODE = "\n".join(
    file.read_text("utf-8")
    for file in [*sources(CHECKOUT / "py"), *sources(CHECKOUT / "site")]
    if file.suffix in (".py", ".js")
)


def gaps(entry):
    """The names that an entry fills in. A plural form may leave its count unsaid."""
    if isinstance(entry, str):
        return set(re.findall(r"\{(\w+)\}", entry))
    return {"count"}.union(*map(gaps, entry.values()))


@pytest.mark.parametrize("lang", sorted(set(languages()) - {"en"}))
def test_a_language_has_every_key_and_placeholder(lang):
    entries = catalogue(lang)
    for part in parts():
        assert translated(lang, part).keys() == translated("en", part).keys()
    differing = [key for key in ENGLISH if gaps(entries[key]) != gaps(ENGLISH[key])]
    assert differing == []


@pytest.mark.parametrize("lang", languages())
def test_plural_entries_have_the_form_that_the_others_fall_back_on(lang):
    plurals = {key: entry for key, entry in catalogue(lang).items() if not isinstance(entry, str)}
    assert [key for key, forms in plurals.items() if "other" not in forms] == []


def test_every_key_that_the_code_spells_out_is_in_the_catalogue():
    asking = r"(?:\b(?:t|rich|Message|InputError|BotError)\(\s*|\bkey: )"
    spelt = set(re.findall(rf'{asking}"(\w+\.[\w.-]+)"', CODE))
    assert len(spelt) > 100
    assert spelt - ENGLISH.keys() == set()


def test_every_key_is_used():
    texts = set(re.findall(r'"([\w.-]+)"', CODE))
    templates = set(re.findall(rf'(?:f"|`)((?:{AREAS}|{GAP})\.(?:[\w.-]|{GAP})+)["`]', CODE))
    shapes = [
        r"[\w.-]+".join(map(re.escape, re.split(GAP, template)))
        for template in templates
        if re.sub(GAP, "", template).strip(".")
    ]
    unused = [key for key in ENGLISH.keys() - texts if not re.fullmatch("|".join(shapes), key)]
    assert sorted(unused) == []
