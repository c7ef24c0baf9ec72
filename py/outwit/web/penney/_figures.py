"""Exact values as JSON, for Why and Lab alike."""

from fractions import Fraction

from outwit.penney import LeadingNumber
from outwit.web._presenter import Data


def figure(value: Fraction) -> Data:
    """A fraction that may be too large for a float, as the wait for a long pattern can be."""
    return {"exact": str(value), "value": float(value) if value < 10**300 else None}


def leading_number(number: LeadingNumber) -> Data:
    return {
        "upper": number.upper,
        "lower": number.lower,
        "value": figure(number.value),
        "steps": [
            {**step._asdict(), "worth": figure(step.worth), "matches": step.matches}
            for step in number.steps
        ],
    }
