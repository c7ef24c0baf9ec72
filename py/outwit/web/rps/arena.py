"""The arena's sums and links. No visitor's code runs here: that is for the arena's own worker."""

import base64
import zlib
from itertools import accumulate

from outwit._chance import fresh_seed
from outwit._errors import InputError
from outwit._reading import keyed, seed_number
from outwit.rps._arena import _match, _standings
from outwit.rps._arena._ladder import ladder
from outwit.rps._arena._limits import MAX_BOTS, MAX_FILE, MAX_MEMORY, MAX_SOURCE
from outwit.rps._arena._standings import Score
from outwit.web._presenter import Data

__all__ = ["about", "forfeit", "pack", "plan", "sheet", "standings", "unpack"]


def about() -> Data:
    return {
        "ladder": [entry._asdict() for entry in ladder()],
        "rounds": _match.ROUNDS,
        "limits": {"bots": MAX_BOTS, "source": MAX_SOURCE, "file": MAX_FILE, "memory": MAX_MEMORY},
    }


def plan(names: list[str], seed: str) -> Data:
    """The seed as typed, or a fresh one, and who meets whom."""
    number = keyed("seed", seed_number, seed) if seed.strip() else fresh_seed()
    return {"seed": number, "pairs": _standings.pairings(names)}


def report(result: _match.Result, detail: bool) -> Data:
    """A match for the page: its scores, and with detail every round as the first bot saw it."""
    scores = [
        {
            **score._asdict(),
            "verdict": score.verdict,
            "interval": _standings.interval(score.lead, score.margin),
            "line": side.fault and side.fault.line,
            "started": side.started,
        }
        for score, side in zip(_standings.scores(result), result, strict=True)
    ]
    if not detail:
        return {"scores": scores}
    points, printout = _standings.points(result), result[0].printout
    return {
        "scores": scores,
        "throws": [side.throws for side in result],
        "points": points,
        "leads": [0, *accumulate(points)],
        "tally": {"won": points.count(1), "drawn": points.count(0), "lost": points.count(-1)},
        "printed": printout and printout.to_data(),
    }


def forfeit(names: list[str], seats: list[int], round: int, fault: str, detail: bool) -> Data:
    """The report of a match whose worker died or had to be ended."""
    return report(_match.forfeit(names, seats, _match.penalty(fault, round)), detail)


def standings(scores: list[Data]) -> list[Data]:
    return [line._asdict() for line in _standings.standings(_read(scores))]


def sheet(scores: list[Data]) -> list[list[object]]:
    return _standings.sheet(_read(scores))


def _read(scores: list[Data]) -> list[Score]:
    return [Score(*(score[field] for field in Score._fields)) for score in scores]


def pack(source: str) -> str:
    """Source as the value of an address's `code` key."""
    packed = zlib.compress(source.encode(errors="replace"), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(code: str) -> str:
    return keyed("code", _unpack, code)


def _unpack(code: str) -> str:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), MAX_SOURCE + 1)
        if len(data) <= MAX_SOURCE and unpacker.eof:
            return data.decode()
    except (ValueError, zlib.error):
        data = b""
    if len(data) > MAX_SOURCE:
        raise InputError("arena.file.too_big", megabytes=MAX_SOURCE // 10**6)
    raise InputError("record.cut_off")
