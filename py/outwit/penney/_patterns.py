"""Patterns: reading them as people type them, and following them through a run of flips."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import islice

from outwit._errors import InputError, as_text, excerpt
from outwit.penney._alphabet import (
    COIN,
    Alphabet,
    AlphabetLike,
    Bias,
    Pattern,
    Symbol,
    read_alphabet,
)

State = str  # the latest flips, as far back as they still begin some pattern
Patterns = str | Iterable[str]  # a list, or one typed line such as "HHT vs THH"

MAX_PATTERNS = 32
MAX_LENGTH = 100
# Python will not print a whole number of over 4,300 digits, and nobody would read it.
MAX_DIGITS = 4000
_DIGITS_A_BIT = 0.302

_SPELT_OUT = {"HT": r"\b(?:(H)EADS?|(T)AILS?)\b", "RB": r"\b(?:(R)ED|(B)LACK)\b"}
_JOINERS = ("OR", "AND", "BEFORE")
_PUNCTUATION = re.compile(r"""[\s,;.\-_/|'"“”()\[\]{}\ufeff\u200b]""")


def tidy(text: object, alphabet: Alphabet) -> str:
    """The bare symbols in `"t h h"`, `"T-H-H"` or `"tails, heads, heads"`."""
    return _PUNCTUATION.sub("", _initials(as_text(text), alphabet))


def read_pattern(text: object, alphabet: Alphabet = COIN) -> Pattern:
    pattern = tidy(text, alphabet)
    if not pattern:
        raise InputError("penney.pattern.empty", symbols=list(alphabet.symbols))
    if len(pattern) > MAX_LENGTH:
        raise InputError("penney.pattern.too_long", limit=MAX_LENGTH)
    for symbol in pattern:
        if symbol not in alphabet.weights:
            raise InputError(
                "penney.pattern.symbol",
                text=excerpt(text),
                symbol=excerpt(symbol),
                symbols=list(alphabet.symbols),
            )
    return pattern


def read_patterns(patterns: Patterns, alphabet: AlphabetLike | None = None) -> list[Pattern]:
    """Different patterns, from a list or a line: `"hht thh"`, `"H H T, T H H"`, `"HHT vs THH"`."""
    source = read_alphabet(alphabet)
    if isinstance(patterns, Iterable) and not isinstance(patterns, str):
        typed = list(islice(patterns, MAX_PATTERNS + 1))
    else:
        typed = _split(as_text("" if patterns is None else patterns), source)
    if not typed:
        raise InputError("penney.pattern.empty", symbols=list(source.symbols))
    if len(typed) > MAX_PATTERNS:
        raise InputError("penney.pattern.too_many", limit=MAX_PATTERNS)
    found = [read_pattern(text, source) for text in typed]
    for pattern in found:
        if found.count(pattern) > 1:
            raise InputError("penney.pattern.equal", pattern=pattern)
    return found


def fitting_alphabet(patterns: str) -> str | None:
    """The first named alphabet in which these patterns can be read."""
    for name in "coin", "die", "digits", "letters":
        with suppress(InputError):
            read_patterns(patterns, name)
            return name
    return None


def read_race(
    patterns: Patterns, heads: Bias | None, alphabet: AlphabetLike | None
) -> tuple[list[Pattern], Alphabet]:
    """The patterns and alphabet of a race that can end, and whose answer can be written down."""
    source = read_alphabet(alphabet, heads)
    found = read_patterns(patterns, source)
    if not any(map(source.weight, found)):
        never = [symbol for symbol in source.symbols if not source.weights[symbol]]
        raise InputError("penney.race.endless", symbols=never)
    require_printable(sum(map(len, found)), source)
    return found, source


def require_printable(flips: int, alphabet: Alphabet) -> None:
    """Refuse an answer that multiplies the chances of so many flips that it cannot be written."""
    if flips * (alphabet.total - 1).bit_length() * _DIGITS_A_BIT > MAX_DIGITS:
        raise InputError("penney.race.too_fine", limit=MAX_DIGITS)


def endings(patterns: Sequence[Pattern], alphabet: Alphabet) -> list[Pattern]:
    """The patterns that can end a race. HHTT cannot against HT, which is over a flip sooner."""
    return [
        pattern
        for pattern in patterns
        if alphabet.weight(pattern) and not any(other in pattern[:-1] for other in patterns)
    ]


def is_tie(ending: Pattern, patterns: Sequence[Pattern]) -> bool:
    """Does another pattern end on the same flip, as HT does whenever HHT does?"""
    return sum(map(ending.endswith, patterns)) > 1


def state_after(flips: str, patterns: Sequence[Pattern]) -> State:
    """All that matters about the flips so far: their longest end that begins a pattern."""
    flips = flips[-max(map(len, patterns)) :]
    while not any(pattern.startswith(flips) for pattern in patterns):
        flips = flips[1:]
    return flips


def transitions(ends: Sequence[Pattern], symbols: str) -> dict[State, dict[Symbol, State]]:
    """Where each symbol leads from each state of a race that is still on, shortest state first."""
    states = dict.fromkeys(sorted((end[:n] for end in ends for n in range(len(end))), key=len))
    known = {*states, *ends}
    leads: dict[State, dict[Symbol, State]] = {}
    for state in states:
        # A symbol that spoils this state acts as it would on the next longest (Aho and Corasick).
        fallback = leads[state_after(state[1:], ends)] if state else dict.fromkeys(symbols, "")
        leads[state] = {s: state + s if state + s in known else fallback[s] for s in symbols}
    return leads


def _initials(text: str, alphabet: Alphabet) -> str:
    spelt_out = _SPELT_OUT.get(alphabet.symbols)
    return re.sub(spelt_out, r"\1\2", text.upper()) if spelt_out else text.upper()


def _split(line: str, alphabet: Alphabet) -> list[str]:
    """Commas part patterns. So do spaces, unless they stand between single symbols."""
    found: list[str] = []
    # In a race of letters, OR may be a runner.
    joiners = ["VS", *(word for word in _JOINERS if not set(word) <= set(alphabet.symbols))]
    separator = rf"[,;/|\r\n\t]|(?<=\s)(?:{'|'.join(joiners)})\.?(?=\s)"
    for part in re.split(separator, _initials(line, alphabet)):
        words = [word for word in (tidy(word, alphabet) for word in part.split()) if word]
        found += ["".join(words)] if set(map(len, words)) == {1} else words
    return found
