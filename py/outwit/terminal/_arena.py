"""`outwit arena`: its arguments. The work is imported only when it is run."""

from argparse import ArgumentParser, Namespace

from outwit._words import Message


def add_arguments(parser: ArgumentParser) -> None:
    parser.description = str(Message("arena.help.about"))
    parser.add_argument("files", nargs="+", metavar="FILE", help=str(Message("arena.help.files")))
    parser.add_argument("--seed", help=str(Message("arena.help.seed")))
    parser.add_argument(
        "--csv", metavar="PATH", nargs="?", const="-", help=str(Message("arena.help.csv"))
    )
    parser.add_argument("--ladder", action="store_true", help=str(Message("arena.help.ladder")))
    parser.add_argument("--jobs", metavar="N", help=str(Message("arena.help.jobs")))


def run(args: Namespace) -> int:
    from outwit.terminal._arena_run import hold_tournament

    return hold_tournament(args)
