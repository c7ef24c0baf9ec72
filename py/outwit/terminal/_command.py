"""The flags of every command. What does the work is imported late, so `--help` answers at once."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import outwit_site._command as site
from outwit import InputError, __version__
from outwit.terminal import _arena, _mark
from outwit.terminal._streams import make_tolerant
from outwit.terminal._voice import Voice
from outwit.words import languages

_BAD_INPUT = 2
_INTERRUPTED = 130

# Each game's flags and the shape of their values. Those named as in an address are its options.
_FLAGS: dict[str, dict[str, dict[str, Any]]] = {
    "penney": {
        "opponent": {"metavar": "NAME"},
        "length": {"metavar": "N"},
        "first": {"metavar": "WHO"},
        "cards": {"metavar": "0|1", "nargs": "?", "const": "1"},
        "players": {"metavar": "1|2"},
        "against": {"metavar": "PATTERN"},
        "odds": {"metavar": "PATTERN", "nargs": "+"},
        "heads": {"metavar": "CHANCE"},
        "alphabet": {"metavar": "SYMBOLS"},
        "simulate": {"metavar": "N"},
    },
    "nim": {
        "heaps": {"metavar": "N", "nargs": "+"},
        "heapcount": {"metavar": "RANGE"},
        "coincount": {"metavar": "RANGE"},
        "misere": {"metavar": "0|1", "nargs": "?", "const": "1"},
        "normal": {"dest": "misere", "action": "store_const", "const": "0"},
        "start": {"metavar": "WHO"},
        "errors": {"metavar": "PERCENT"},
        "players": {"metavar": "1|2"},
        "rule": {"metavar": "RULE", "nargs": "+"},
        "simulate": {"metavar": "N"},
        "player-errors": {"metavar": "PERCENT"},
    },
    "rps": {"opponent": {"metavar": "NAME"}},
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    make_tolerant()
    # The language comes first, since the help is written in it. It may stand anywhere.
    early = ArgumentParser(prog="outwit", add_help=False, allow_abbrev=False)
    early.add_argument("--lang")
    asked, words = early.parse_known_args(argv)
    voice = Voice()
    try:
        voice = Voice(asked.lang)
        parser = _parser(voice)
        args = parser.parse_args(words)
        if args.command is None:
            parser.print_help()
            return 0
        return _run(args, voice)
    except InputError as error:
        print(f"outwit: {voice(error.message)}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):  # which only means that `| head` has had enough
            print(f"outwit: {error}", file=sys.stderr)
        # Python would try to flush the output once more as it exits, and complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _run(args: Namespace, voice: Voice) -> int:
    if args.command == "arena":
        return _arena.run(args)
    if args.command == "mark":
        return _mark.run(args)
    if args.command == "lab":
        from outwit.terminal import _lab

        return _lab.run(args.game, args.tool, args.keys, voice)
    if args.command not in _FLAGS:
        return site.run(args)
    gap = " , " if args.command == "penney" else " "  # `--odds H T` is two patterns, not HT
    given = {
        name.replace("_", "-"): gap.join(value) if isinstance(value, list) else value
        for name, value in vars(args).items()
        if value is not None and name not in ("command", "lang")
    }
    status: int = import_module(f"outwit.terminal._{args.command}").run(given, voice)
    return status


def _parser(voice: Voice) -> ArgumentParser:
    def explain(key: str, **params: object) -> str:
        return voice(key, **params).replace("%", "%%")  # argparse reads a lone % as a gap

    common = ArgumentParser(add_help=False)
    common.add_argument("-h", "--help", action="help", help=explain("terminal.flag.help"))
    about_lang = explain("terminal.flag.lang", codes=languages())
    common.add_argument("--lang", metavar="CODE", default=voice.lang, help=about_lang)
    shared: dict[str, Any] = {"parents": [common], "add_help": False, "allow_abbrev": False}

    parser = ArgumentParser("outwit", description=voice("home.lead"), **shared)
    parser.epilog = voice("terminal.epilogue")
    version = f"outwit {__version__}"
    parser.add_argument(
        "--version", action="version", version=version, help=explain("terminal.flag.version")
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, about: str) -> ArgumentParser:
        return commands.add_parser(name, help=about, description=about, **shared)

    for game, flags in _FLAGS.items():
        play = command(game, explain(f"terminal.about.{game}"))
        for name, shape in flags.items():
            play.add_argument(f"--{name}", help=explain(f"terminal.flag.{game}.{name}"), **shape)
        play.add_argument("--seed", metavar="N", help=explain("terminal.flag.seed"))
        play.add_argument("--open", metavar="FILE", help=explain("terminal.flag.open"))
        play.add_argument("--save", metavar="FILE", help=explain("terminal.flag.save"))
    lab = command("lab", explain("terminal.about.lab"))
    lab.add_argument("game", metavar="GAME", nargs="?")
    lab.add_argument("tool", metavar="TOOL", nargs="?", help=explain("terminal.flag.lab.tool"))
    lab.add_argument("keys", metavar="key=value", nargs="*", help=explain("terminal.flag.lab.keys"))
    _arena.add_arguments(command("arena", explain("terminal.about.arena")))
    _mark.add_arguments(command("mark", explain("mark.help.about")))
    site.add_serve_flags(command("serve", explain("terminal.about.serve")))
    site.add_build_flags(command("build", explain("terminal.about.build")))
    return parser
