"""What the example post claims, read from the post itself."""

import re
from html import unescape
from urllib.parse import parse_qsl

from hosting import CHECKOUT
from outwit import nim

POST = unescape((CHECKOUT / "site/pages/example-post.html").read_text("utf-8"))


def test_exactly_one_move_wins_its_puzzle():
    [address] = re.findall(
        r'exactly one move wins\.</p>\s*<iframe src="[^?]*puzzles\?([^"]*)', POST
    )
    keys = dict(parse_qsl(address))
    heaps = [int(heap) for heap in keys["heaps"].split(",")]
    after = [
        [*heaps[:at], left, *heaps[at + 1 :]]
        for at, heap in enumerate(heaps)
        for left in range(heap)
    ]
    game, misere = nim.heap_game("nim"), keys["misere"] == "1"
    assert sum(not game.is_winning(position, misere) for position in after) == 1
