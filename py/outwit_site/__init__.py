"""The builder and the local server. Its public surface is its commands."""

from outwit_site._command import main

__all__ = ["main"]
