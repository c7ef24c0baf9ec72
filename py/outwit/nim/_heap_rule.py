"""The rule of a heap game: read from what someone typed, and read back in plain words."""

import re
from collections.abc import Iterable
from itertools import groupby, islice
from typing import NamedTuple

from outwit._errors import InputError, as_text, excerpt, literal
from outwit._reading import whole_number
from outwit.words import Message, typed_pattern

Left = tuple[int, ...]  # what a move leaves of a heap: no heap, one heap, or two

MAX_HEAP = 1_000_000
MAX_TAKE = 1_000  # so also the most digits after the point of an octal code
MAX_TEXT = 10_000


class Rule(NamedTuple):
    """How many coins a move may take, according to what it leaves of the heap."""

    code: str  # the one spelling of this rule, which reads back as itself
    clear: frozenset[int] = frozenset()  # takes that may leave nothing
    shrink: frozenset[int] = frozenset()  # takes that may leave one heap
    split: frozenset[int] = frozenset()  # takes that may leave two heaps
    unequal: bool = False  # must those two heaps differ in size?

    def options(self, heap: int) -> list[Left]:
        """All that one move can leave of a heap. A split comes once, its smaller part first."""
        found: list[Left] = [()] if heap in self.clear else []
        found += [(heap - take,) for take in sorted(self.shrink) if take < heap]
        for take in sorted(self.split):
            rest = heap - take
            found += [(part, rest - part) for part in range(1, self.last_part(rest) + 1)]
        return found

    def takes(self, largest: int) -> list[int]:
        """Every number of coins that a move can take from some heap up to that size."""
        return sorted(
            {take for take in self.clear if take <= largest}
            | {take for take in self.shrink if take < largest}
            | {take for take in self.split if self.last_part(largest - take) > 0}
        )

    def last_part(self, coins: int) -> int:
        """The most that the smaller part can hold, when that many coins are split."""
        return (coins - self.unequal) // 2

    def describe(self) -> list[Message]:
        """The kinds of move, a sentence each. A heap that can split is called a row of pins."""
        if self in (SQUARES, GRUNDY):
            return [Message(f"nim.heap.says.{self.code}")]
        takes_by_digit: dict[int, list[int]] = {}
        for take in sorted((self.clear | self.shrink | self.split) - {0}):
            digit = (take in self.clear) + 2 * (take in self.shrink) + 4 * (take in self.split)
            takes_by_digit.setdefault(digit, []).append(take)
        sentences = [Message("nim.heap.says.split")] if 0 in self.split else []
        for digit, takes in takes_by_digit.items():
            unit = "nim.heap.pins" if self.split else "nim.heap.coins"
            things = Message(unit, amount=_amount(takes), count=takes[-1])
            key = f"nim.heap.row.{digit}" if self.split else f"nim.heap.says.{digit}"
            sentences.append(Message(key, things=things))
        return sentences


_SQUARES = frozenset(root * root for root in range(1, int(MAX_HEAP**0.5) + 1))
SQUARES = Rule("squares", clear=_SQUARES, shrink=_SQUARES)
GRUNDY = Rule("grundy", split=frozenset({0}), unequal=True)

# Names are matched by their letters and digits alone: "Dawson's Kayles" is "dawsonskayles".
_NAMED: dict[str, Rule | str] = {
    "21": "1,2,3",
    "kayles": "0.77",
    "dawson": "0.07",
    "dawsonskayles": "0.07",
    "dawsonschess": "0.137",
    "squares": SQUARES,
    "subtractasquare": SQUARES,
    "grundy": GRUNDY,
    "grundysgame": GRUNDY,
}


def read_rule(rule: object) -> Rule:
    """A rule from a set of takes, or from text: takes, an octal code or a name."""
    if isinstance(rule, str):
        return _read_text(rule)
    if not isinstance(rule, Iterable) or isinstance(rule, bytes):
        raise InputError("nim.heap.not_a_rule", text=literal(rule))
    takes = list(islice(rule, MAX_TEXT + 1))
    if len(takes) > MAX_TEXT:
        raise InputError("nim.heap.too_long", limit=MAX_TEXT)
    return _subtraction({_take(take) for take in takes})


def _read_text(typed: str) -> Rule:
    if len(typed) > MAX_TEXT:
        raise InputError("nim.heap.too_long", limit=MAX_TEXT)
    text = typed.replace("\ufeff", "").strip().strip("\"'").lower().replace("·", ".")
    name = text if text[:1].isdigit() else re.sub(r"(?<=[a-z])\W+", "", text)
    if named := _NAMED.get(name):
        return named if isinstance(named, Rule) else _read_text(named)
    # Tables of octal games write the code 4.0 as a bare 4. The lone take is written {4}.
    if code := re.fullmatch(r"([0-9]*)\.([0-9]*)", "4." if text == "4" else text):
        return _octal(code[1].lstrip("0") or "0", code[2].rstrip("0"))
    # A list may be typed as `describe` writes it, in either language: "1, 3 or 5 to 9".
    comma, dash = typed_pattern("typed.or", "typed.and"), typed_pattern("typed.to")
    text = re.sub(rf"\s{dash}\s", " - ", re.sub(rf"\s{comma}\s", ",", text))
    if re.search(r"[^\W\d]", text):
        raise InputError("nim.heap.not_a_rule", text=excerpt(typed.strip()))
    takes: set[int] = set()
    runs = re.sub(r"(?<=\d)(?:-|\s+-\s+|\s*(?:\u2013|\.\.+)\s*)(?=\d)", "-", text.strip("[](){}"))
    for part in set(re.findall(r"[^\s,;]+", runs)):
        ends = part.split("-") if re.fullmatch(r"\d+-\d+", part) else [part]
        first, last = _take(ends[0]), _take(ends[-1])
        if first > last:
            raise InputError("nim.range.order", low=first, high=last)
        takes.update(range(first, last + 1))
    return _subtraction(takes)


def _take(take: object) -> int:
    if as_text(take) == "0":
        raise InputError("nim.heap.take_zero")
    return whole_number(take, 1, MAX_TAKE)


def _subtraction(takes: set[int]) -> Rule:
    if not takes:
        raise InputError("nim.heap.no_takes")
    runs = _runs(sorted(takes))
    code = ",".join(str(run[0]) if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)
    return Rule(f"{{{code}}}" if code in ("4", "21") else code, frozenset(takes), frozenset(takes))


def _octal(lead: str, digits: str) -> Rule:
    """Digit k is about taking k coins. Add 1 if that may leave no heap, 2 if one, 4 if two."""
    if wrong := re.search("[89]", digits):
        raise InputError("nim.heap.not_octal", digit=wrong[0])
    if lead not in ("0", "4"):
        raise InputError("nim.heap.lead", text=excerpt(lead))
    if len(digits) > MAX_TAKE:
        raise InputError("nim.heap.too_many_digits", limit=MAX_TAKE)
    if lead == "0" and not digits:
        raise InputError("nim.heap.no_moves")
    clear, shrink, split = (
        frozenset(take for take, digit in enumerate(lead + digits) if int(digit) & bit)
        for bit in (1, 2, 4)
    )
    return Rule(f"{lead}.{digits or 0}", clear, shrink, split)


def _runs(takes: list[int]) -> list[list[int]]:
    """Sorted takes, with four or more in a row kept together: [[1], [2], [5, 6, 7, 8]]."""
    runs: list[list[int]] = []
    for _, pairs in groupby(enumerate(takes), key=lambda pair: pair[1] - pair[0]):
        run = [take for _, take in pairs]
        runs += [run] if len(run) >= 4 else [[take] for take in run]
    return runs


def _amount(takes: list[int]) -> Message | int:
    """Such as "1, 3 or 5 to 9"."""
    *others, last = (
        run[0] if len(run) == 1 else Message("nim.heap.run", first=run[0], last=run[-1])
        for run in _runs(takes)
    )
    return Message("nim.heap.or", others=others, last=last) if others else last
