"""What Outwit's own tools may use of the questions. Play needs none of it, so it stands apart."""

from outwit.penney._bounds import Bounds, read_flips
from outwit.penney._counts import MAX_FLIPS as MAX_COUNTED_FLIPS
from outwit.penney._counts import solve_count_race, solve_counts
from outwit.penney._equations import (
    Graph,
    Lengths,
    Links,
    Node,
    race_graph,
    solve,
    solve_lengths,
    wins_from,
    with_chances,
)
from outwit.penney._formula import as_term, chances_in_p, fair_points, solve_formulas
from outwit.penney._runs import beyond, read_symbols, solve_longest
from outwit.penney._within import MAX_FLIPS, solve_needed, solve_within

__all__ = [
    "MAX_COUNTED_FLIPS",
    "MAX_FLIPS",
    "Bounds",
    "Graph",
    "Lengths",
    "Links",
    "Node",
    "as_term",
    "beyond",
    "chances_in_p",
    "fair_points",
    "race_graph",
    "read_flips",
    "read_symbols",
    "solve",
    "solve_count_race",
    "solve_counts",
    "solve_formulas",
    "solve_lengths",
    "solve_longest",
    "solve_needed",
    "solve_within",
    "wins_from",
    "with_chances",
]
