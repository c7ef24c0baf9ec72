"""The expert opponent."""

from outwit.rps._expert._player import Evidence, Expert, Explanation

__all__ = ["Evidence", "Expert", "Explanation"]
