"""Bots, zips and wheels for the arena's tests."""

import io
import zipfile

from outwit.sandbox.hand_ins import HandIn

ROCK = "output = 'R'\n"
PAPER = "output = 'P'\n"
RANDOM = "import random\noutput = random.choice('RPS')\n"


def _out_of_time(round):
    """It winds its own clock down, so no test need wait."""
    return f"""
import sys
played = played + 1 if input else 1
output = "R"
if played == {round}:
    frame = sys._getframe()
    while not hasattr(seat := frame.f_locals.get("self"), "watch"):
        frame = frame.f_back
    seat.watch(seat.number, played, 0.1)
"""


def loops_in(round):
    """A bot with an endless loop on line 10."""
    return _out_of_time(round) + "    while True: pass\n"


def stuck_in(round):
    """A bot that cannot be interrupted."""
    loop = """
    while True:
        try:
            while True:
                pass
        except BaseException:
            pass
"""
    return _out_of_time(round) + loop


def hand_ins(sources):
    return [HandIn(name, {f"{name}.py": source}) for name, source in sources.items()]


def zipped(members):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def wheel(name, source="", tag="py3-none-any", metadata=""):
    """A file name and its bytes."""
    info = f"{name}-1.0.dist-info"
    members = {
        f"{name}/__init__.py": source,
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n{metadata}",
        f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
        f"{info}/RECORD": "",
    }
    return f"{name}-1.0-{tag}.whl", zipped(members)
