"""Nim, and the other games in which two parties take turns at heaps of coins."""

from outwit.nim._nim import Nim
from outwit.nim._values import ErrorRate, HeapCoinRange, Move

__all__ = ["ErrorRate", "HeapCoinRange", "Move", "Nim"]
