"""The clock that visitors' code is charged by in the browser."""

import json
import subprocess

from hosting import CHECKOUT


def charged(gaps):
    """Milliseconds, for code that looks at the clock after each of these gaps."""
    script = f"""{(CHECKOUT / "site/python/clock.js").read_text("utf-8")}
        let wall = 0;
        const clock = fairClock(() => wall);
        console.log({json.dumps(gaps)}.map((gap) => ((wall += gap), clock())).at(-1));"""
    node = ["node", "--input-type=module"]
    return float(subprocess.run(node, input=script, capture_output=True, text=True).stdout)


def test_work_is_charged_in_full_and_a_sleeping_or_busy_machine_is_not():
    work = [0.5] * 8
    assert charged(work * 250) == 1000
    assert charged([*work * 250, 3_600_000]) < 1250
    assert charged([*work, 16] * 250) < 2300  # of 5,000, with a fifth of a core
