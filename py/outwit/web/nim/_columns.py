"""The old place of `columns`, until the Lab has moved."""

from outwit.nim.internal import columns

__all__ = ["columns"]
