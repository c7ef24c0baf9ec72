"""One machine that watches for patterns, under every question that is asked about them.

All that matters about the flips so far is their longest end that begins a pattern: the *state*.
Each symbol is an arrow to the next state, and may complete some patterns on the way. To count
the runs of flips in which something happens, pour weight along the arrows.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from outwit.penney._alphabet import Pattern, Symbol

State = str
Weight = TypeVar("Weight", int, float)

START: State = ""


class Arrow(NamedTuple):
    to: State
    completes: tuple[Pattern, ...] = ()  # longest first


def automaton(patterns: Sequence[Pattern], symbols: str) -> dict[State, dict[Symbol, Arrow]]:
    """Each state's arrow for each symbol, shortest state first."""
    states = dict.fromkeys(sorted((p[:n] for p in patterns for n in range(len(p))), key=len))
    arrows: dict[State, dict[Symbol, Arrow]] = {}
    for state in states:
        # A symbol does all that it would do in the next longest state (Aho and Corasick)…
        shorter = next((state[n:] for n in range(1, len(state)) if state[n:] in states), START)
        arrows[state] = dict(arrows[shorter]) if state else dict.fromkeys(symbols, Arrow(START))
        for symbol, (to, completes) in arrows[state].items():
            # …and it may take this state a step further, too.
            if (flips := state + symbol) in states:
                to = flips
            arrows[state][symbol] = Arrow(to, (flips,) * (flips in patterns) + completes)
    return arrows


def weighed(
    patterns: Sequence[Pattern], weights: Mapping[Symbol, Weight]
) -> dict[State, dict[Arrow, Weight]]:
    """Each state's arrows, with the weight of all the symbols that take each."""
    found: dict[State, dict[Arrow, Weight]] = {}
    for state, arrows in automaton(patterns, "".join(weights)).items():
        found[state] = defaultdict(int)
        for symbol, arrow in arrows.items():
            if weights[symbol]:
                found[state][arrow] += weights[symbol]
    return found


def transitions(ends: Sequence[Pattern], symbols: str) -> dict[State, dict[Symbol, State]]:
    """The same machine as a race, in which an arrow that completes a pattern stops there."""
    return {
        state: {symbol: (*completes, to)[0] for symbol, (to, completes) in arrows.items()}
        for state, arrows in automaton(ends, symbols).items()
    }


def finishers(patterns: Sequence[Pattern], weights: Mapping[Symbol, Weight]) -> Iterator[Weight]:
    """Pour weight through the states, and say how much completes its first pattern on each flip."""
    arrows = weighed(patterns, weights)
    racing: Mapping[State, Weight] = {START: 1}
    while True:
        reached: dict[State, Weight] = defaultdict(int)
        finished: Weight = 0
        for state, ways in racing.items():
            for (to, completes), weight in arrows[state].items():
                if completes:
                    finished += ways * weight
                else:
                    reached[to] += ways * weight
        yield finished
        racing = reached
