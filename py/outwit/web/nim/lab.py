"""The Lab tab: solve any position, pit two skills against each other, and try other rules.

Every argument is text as it stands in the address, so a refusal names the key.
"""

from collections.abc import Generator, Iterator
from functools import lru_cache

from outwit._chance import Chance
from outwit._errors import InputError
from outwit._reading import flag, keyed, percentage, seed_number, whole_number
from outwit._stats import wilson_interval
from outwit.nim import ErrorRate, HeapGame, Nim, PastBoundError, Simulation, _theory
from outwit.nim._exact_chance import exact_chance
from outwit.nim._heap_game import PERIOD_SEARCH
from outwit.nim._heap_rule import GRUNDY, SQUARES, Left
from outwit.nim._inputs import MAX_COINS, MAX_HEAPS, heap_letter, read_heaps, read_range, read_start
from outwit.nim._rules import HeapRules
from outwit.nim._setup import DEFAULTS, Setup
from outwit.nim._simulate import tallies
from outwit.web._presenter import Data
from outwit.web.nim._columns import columns
from outwit.words import Message

__all__ = ["heat_map", "period", "position", "skill", "values"]

MAX_SOLVED_HEAP = 1_000
MAX_SOLVED_ROW = 200  # a heap that can split has far more moves
MAX_GAMES = 10_000_000
MAP_RATES = range(0, 101, 20)
MAP_GAMES = 2_000

_heap_game = lru_cache(maxsize=2)(HeapGame)  # a new view of one rule computes nothing twice


def position(heaps: str, misere: str, rule: str) -> Generator[Data, None, Data]:
    """Who wins, and every winning move."""
    is_misere = keyed("misere", flag, misere)
    game = None if rule.strip().lower() in ("", "nim") else keyed("rule", _heap_game, rule)
    most = MAX_SOLVED_ROW if game and game.splits else MAX_SOLVED_HEAP
    sizes = keyed("heaps", read_heaps, heaps, most)
    shown: Data = {"heaps": sizes, "misere": is_misere, "rule": game.rule if game else "nim"}
    shown["playable"] = _is_playable(shown["rule"], heaps)
    moves: list[tuple[int, Left]]
    if game is None:
        winning, worth = _theory.is_winning(sizes, is_misere), sizes
        takes = _theory.winning_moves(sizes, is_misere)
        moves = [(index, (sizes[index] - take,)) for index, take in takes]
        ending = is_misere and sum(coins > 1 for coins in sizes) <= 1
        method = "ending" if ending else "columns" if winning else "balanced"
    else:
        yield from _compute(game, max(sizes))
        worth = [game.value(size) for size in sizes]
        method = "search" if is_misere else "values"
        try:
            winning = game.is_winning(sizes, is_misere)
        except PastBoundError as error:
            return shown | {"winning": None, "method": error.message, "moves": [], "table": None}
        moves = game.winning_moves(sizes, is_misere)
    return shown | {
        "winning": winning,
        "method": Message(f"nim.lab.method.{method}"),
        "moves": [_move(sizes, index, left) for index, left in moves],
        "table": None if method == "search" else columns(worth, 0 if game else 15),
    }


def skill(games: str, **settings: str) -> Generator[Data | None, None, Data]:
    """Play many games at two error rates. The progress is the count so far."""
    count = keyed("games", whole_number, games, 1, MAX_GAMES)
    table, start = _table(**settings)
    computers = yield from exact_chance(table, start)
    exact = None if computers is None else float(1 - computers)
    for tally in tallies(count, table, start):
        shown = _tally(tally) | {"share": tally.games / count, "exact": exact}
        yield shown
    return shown


def heat_map(**settings: str) -> Generator[Data, None, Data]:
    """The same for a grid of both error rates. The progress is the cells so far."""
    table, start = _table(**settings)
    cells: list[Data] = []
    shown: Data = {"rates": list(MAP_RATES), "games": MAP_GAMES, "cells": cells}
    seeds = Chance(table.seed, "map")
    for computer in MAP_RATES:
        for player in MAP_RATES:
            table.set_error_rate(ErrorRate(computer, player))
            table.seed = seeds.next_seed()
            for tally in tallies(MAP_GAMES, table, start):
                if tally.games == MAP_GAMES:
                    cells.append(_tally(tally) | {"computer": computer, "player": player})
                yield shown | {"share": len(cells) / len(MAP_RATES) ** 2}
    return shown


def period(rule: str) -> Generator[Data, None, Data]:
    """Search for a proof of a period. The progress is the share of the heaps that were tried."""
    game = keyed("rule", _heap_game, rule)
    shown: Data = {"rule": game.rule, "period": None}
    if game.rule in (SQUARES.code, GRUNDY.code):
        return shown | {"says": Message("nim.lab.period.unknown")}
    for heap, progress in enumerate(_compute(game, PERIOD_SEARCH)):
        if heap % 250 == 0 and (found := game.period(heap)):
            says = Message("nim.lab.period.proved", first=found[0], count=found[1])
            return shown | {"period": _pattern(game, *found), "says": says}
        yield progress
    return shown | {"says": Message("nim.lab.period.unproved", heap=PERIOD_SEARCH)}


def values(rule: str, upto: str) -> Generator[Data, None, Data]:
    """A rule in plain words, and the Grundy values of its heaps from 0."""
    game = keyed("rule", _heap_game, rule)
    last = keyed("upto", whole_number, upto, 1, PERIOD_SEARCH)
    yield from _compute(game, last)
    found = game.values(last + 1)
    return {
        "rule": game.rule,
        "words": game.describe(),
        "values": found,
        "losing": [heap for heap, value in enumerate(found) if not value],
        "heaps": _board_for(game),
    }


def _pattern(game: HeapGame, first: int, length: int) -> Data:
    """A period, and the heaps before it whose values do not fit it."""
    found = game.values(first + length)
    odd_ones = [n for n in range(first) if found[n] != found[first + (n - first) % length]]
    return {"first": first, "length": length, "exceptions": odd_ones}


def _board_for(game: HeapGame) -> int | None:
    """A heap to play a rule on: one that you can win, if the board can hold such a heap."""
    usual = 12 if game.splits else 21
    return next(filter(game.value, [*range(usual, HeapRules.max_coins + 1), *range(usual)]), None)


def _move(heaps: list[int], index: int, left: Left) -> Data:
    return {
        "heap": heap_letter(index),
        "from": heaps[index],
        "take": heaps[index] - sum(left),
        "left": [part for part in left if part],
        "after": [*heaps[:index], *(left or [0]), *heaps[index + 1 :]],
    }


def _is_playable(rule: str, heaps: str) -> bool:
    """The board has tighter limits than the solver."""
    try:
        Setup({**DEFAULTS, "rule": rule, "heaps": heaps})
    except InputError:
        return False
    return True


def _compute(game: HeapGame, last: int) -> Iterator[Data]:
    for heap in range(last + 1):
        game.value(heap)
        yield {"share": heap / (last + 1)}


def _table(
    computer: str,
    player: str,
    start: str,
    misere: str,
    heaps: str,
    heapcount: str,
    coincount: str,
    seed: str,
) -> tuple[Nim, str]:
    table = Nim(
        ErrorRate(
            keyed("computer", percentage, computer),
            keyed("player", percentage, player),
        ),
        keyed("heapcount", read_range, heapcount, 1, MAX_HEAPS),
        keyed("coincount", read_range, coincount, 1, MAX_COINS),
        keyed("misere", flag, misere),
        keyed("seed", seed_number, seed),
    )
    if heaps.strip().lower() != "random":
        table.heaps = keyed("heaps", read_heaps, heaps, MAX_COINS)
    return table, keyed("start", read_start, start)


def _tally(tally: Simulation) -> Data:
    """The count from your side of the table, which is the Player's."""
    wins, games = tally.player_wins, tally.games
    return tally._asdict() | {"rate": wins / games, "interval": wilson_interval(wins, games)}
