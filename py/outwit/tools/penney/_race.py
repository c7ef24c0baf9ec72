"""Any race: type the patterns and what they are made of, and see the exact answer at once."""

from collections.abc import Generator
from fractions import Fraction
from functools import partial
from typing import Annotated

from outwit import InputError, penney
from outwit._reading import keyed, whole_number
from outwit.penney.internal import (
    Alphabet,
    fitting_alphabet,
    read_alphabet,
    read_race,
    running_tallies,
    solve_race,
)
from outwit.tools.blocks import Block, Blocks, Button, Fields, Params
from outwit.tools.fields import Bias, Choice, FieldError, Option, Seed, Text
from outwit.tools.penney._lengths import length_bars, lengths_card
from outwit.tools.penney._odds import details, verdict
from outwit.tools.penney._parts import read_heads
from outwit.tools.penney._simulation import Simulation
from outwit.tools.tool import Progress, Work, remembered, tool
from outwit.words import Message

# A race to start from, for each kind of alphabet.
_STARTS = {"coin": "HTT, TTHT", "die": "66, 56", "letters": "ABRACADABRA"}
_FITTING = {
    "coin": Message("penney.lab.use.coin"),
    "die": Message("penney.lab.use.die"),
    "digits": Message("penney.lab.use.digits"),
    "letters": Message("penney.lab.use.letters"),
}


def _start(patterns: str) -> Params:
    return {"patterns": patterns, "heads": ""}


def _read_name(text: str) -> str:
    """An alphabet as it was typed, except that a named one has one spelling."""
    name = text.strip().lower()
    return name if name in _STARTS else text


_PATTERNS = Text(
    Message("penney.lab.patterns"),
    "HHT, THH",
    hint=Message("penney.lab.patterns.hint"),
    examples=[Button(text, {**_start(text), "alphabet": name}) for name, text in _STARTS.items()],
    is_large=True,
)
_ALPHABET = Choice(
    Message("penney.lab.alphabet"),
    "coin",
    _read_name,
    options={
        "coin": Option(Message("penney.lab.alphabet.coin"), _start(_STARTS["coin"])),
        "die": Option(Message("penney.lab.alphabet.die"), _start(_STARTS["die"])),
        "letters": Option(Message("penney.lab.alphabet.letters"), _start(_STARTS["letters"])),
        "ACGT": Option(Message("penney.lab.alphabet.own"), _start("TATA, ATAT, GATA")),
    },
    other=Text(
        Message("penney.lab.alphabet.symbols"), "", hint=Message("penney.lab.alphabet.hint")
    ),
)
_HEADS = Bias(
    Message("penney.lab.heads"),
    "",
    read_heads,
    when=lambda texts: _read_name(texts["alphabet"]) == "coin" or bool(texts["heads"]),
)
_ROUNDS = Choice(
    Message("penney.lab.sim.rounds"),
    "1000000",
    partial(whole_number, low=100, high=10**9),
    options={
        **{str(rounds): rounds for rounds in (1000, 10_000)},
        **{str(n * 10**6): Message("penney.lab.sim.millions", millions=n) for n in (1, 100)},
    },
    is_placed=True,
)
_SEED = Seed(Message("tools.seed"), "", button=Message("penney.lab.sim.run"), is_placed=True)


@tool(figures={"lengths": ["patterns"], "simulation": ["patterns", "seed"]})
def race(
    patterns: Annotated[str, _PATTERNS],
    alphabet: Annotated[str, _ALPHABET],
    heads: Annotated[Fraction | None, _HEADS],
    rounds: Annotated[int, _ROUNDS],
    seed: Annotated[int | None, _SEED],
) -> Work:
    odds, source = yield from _solved(patterns, alphabet, heads)
    exact = [verdict(odds, source), Fields(["alphabet", "heads"]), *details(odds, source)]
    simulation, is_contest = Simulation(odds, rounds), len(odds.patterns) > 1

    def page(*more: Block) -> Blocks:
        return [*exact, *([simulation.card()] if is_contest else []), *more]

    yield Progress(0, rounds, page)
    lengths = lengths_card((yield from length_bars(odds, source)), source)
    if seed is not None and is_contest:
        for tally in running_tallies(odds, source, rounds, seed):
            simulation.add(tally)
            yield Progress(tally.rounds, rounds, lambda: page(lengths)) if tally.rounds else None
    return page(lengths)


@remembered()
def _solved(
    patterns: str, alphabet: str, heads: Fraction | None
) -> Generator[None, None, tuple[penney.Odds, Alphabet]]:
    source = keyed("heads", read_alphabet, keyed("alphabet", read_alphabet, alphabet), heads)
    try:
        runners, _ = read_race(patterns, None, source)
    except InputError as error:
        raise FieldError("patterns", error.message, _other_alphabet(patterns, alphabet)) from None
    return (yield from solve_race(runners, source)), source


def _other_alphabet(patterns: str, alphabet: str) -> Button | None:
    """A change to the first named alphabet in which these patterns can be read."""
    name = fitting_alphabet(patterns)
    if name is None or name == _read_name(alphabet):
        return None
    return Button(_FITTING[name], {"alphabet": name, "heads": ""})
