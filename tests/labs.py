"""Asking a Lab's tool, as the page does, with no browser."""

import csv
import io

import asking


def frame(game, tool, lang="en", **params):
    request = {"game": game, "tool": tool, "params": params, "lang": lang}
    return asked(game, "tools.answer", request)


def sheet(game, tool, name, lang="en", **params):
    """An export, as rows of text."""
    request = {"game": game, "tool": tool, "params": params, "lang": lang, "sheet": name}
    text = asked(game, "tools.export", request)
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:]), delimiter=";" if lang == "es" else ","))


def asked(game, name, args):
    reply = asking.call("ask", game=game, name=name, args=args, job=1)["value"]
    while not reply["done"]:
        reply = asking.call("step", job=1)["value"]
    return reply["answer"]


def parts(data):
    """Every block and styled word in a frame, at any depth."""
    if isinstance(data, dict):
        if "kind" in data:
            yield data
        data = list(data.values())
    if isinstance(data, list):
        for each in data:
            yield from parts(each)


def found(shown, kind, **having):
    return [
        part
        for part in parts(shown["blocks"])
        if part["kind"] == kind and having.items() <= part.items()
    ]


def plain(words):
    """Words as they read, without their looks."""
    if isinstance(words, list):
        return "".join(map(plain, words))
    return plain(words.get("words", words.get("label"))) if isinstance(words, dict) else str(words)


def rows(shown, caption):
    [table] = found(shown, "Table", caption=caption)
    return [[plain(cell) for cell in row] for row in table["rows"]]
