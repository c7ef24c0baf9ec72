"""Outwit's wheel, made as the manual says."""

import subprocess
import sys

from hosting import CHECKOUT


def succeed(*command, **options):
    """Run a program that must not fail, and give what it printed."""
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def make_wheel(folder):
    succeed(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT)
    [wheel] = folder.glob("*.whl")
    return wheel
