"""Rock-paper-scissors between bots that visitors wrote, on the sandbox.

A `script` in one of four `forms` is a bot, two bots play a `match`, and a `tournament` sees that
every pair has played one, whatever its bots do. Then come the `standings`. Our own bots are the
`ladder`.
"""

from outwit.arena.script import BotError, load_bot

__all__ = ["BotError", "load_bot"]
