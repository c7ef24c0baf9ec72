"""A pupil's puzzles are a set like any other."""

from outwit.web.puzzles.set import about, marked, read

__all__ = ["about", "marked", "read"]
