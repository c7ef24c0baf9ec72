"""The `outwit` command. Its flags are public, and its modules are not."""

from outwit.terminal._command import main

__all__ = ["main"]
