"""A move and an undo of Nim through the page's one call, late in a sitting and on big boards."""

import json
from statistics import median
from time import process_time

from outwit.web import call

REPEATS = 50


def act(name, **args):
    return call(json.dumps({"op": "act", "game": "nim", "name": f"play.{name}", "args": args}))


def move_and_undo(earlier_games=0, **params):
    """Seconds for a move with its reply and an undo, and the bytes that the move sends back."""
    call(json.dumps({"op": "open", "game": "nim", "params": {"seed": "1", **params}}))
    for _ in range(earlier_games):
        act("new_game")
    board = json.loads(act("new_game"))["value"]["view"]["board"]
    runs = (board["moves"] or [[{"row": 0, "first": board["sizes"][0] - 1, "size": 1}]])[0]
    start = process_time()
    for _ in range(REPEATS):
        reply = act("move", heaps=board["heaps"], runs=runs)
        assert json.loads(reply)["value"]["view"]["canUndo"]
        act("undo")
    return (process_time() - start) / REPEATS, len(reply)


CASES = {
    "3,4,5 in game 10,000": {"earlier_games": 9_999},
    "26 heaps of 99": {"heapcount": "26", "coincount": "99"},
    "Kayles, 100 pins": {"rule": "kayles", "heaps": "100", "misere": "0"},
    "Moore's Nim, 8 heaps of 20": {"rule": "moore", "heaps": "8x20"},
}

if __name__ == "__main__":
    print("Beside 3,4,5 in game 100, as the median of 5 paired runs:")
    for label, case in CASES.items():
        pairs = [(move_and_undo(99), move_and_undo(**case)) for _ in range(5)]
        ratio = median(other[0] / base[0] for base, other in pairs)
        seconds, size = median(other[0] for _, other in pairs), pairs[0][1][1] / pairs[0][0][1]
        print(f"  {label}: time x{ratio:.2f} ({seconds * 1000:.2f} ms), reply size x{size:.2f}")
