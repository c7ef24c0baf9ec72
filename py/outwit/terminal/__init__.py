"""The `outwit` command. Its public surface is its flags, and `main` to run it."""

from outwit.terminal._command import main

__all__ = ["main"]
