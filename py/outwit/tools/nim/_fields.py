"""What Nim's tools share."""

from functools import lru_cache

from outwit._reading import flag
from outwit.nim import HeapGame
from outwit.tools.fields import Choice
from outwit.words import Message

heap_game = lru_cache(maxsize=2)(HeapGame)  # a new view of one rule computes nothing twice

ENDING = Choice(
    Message("nim.lab.ending"),
    "1",
    flag,
    options={"1": Message("nim.lab.ending.misere"), "0": Message("nim.lab.ending.normal")},
)
