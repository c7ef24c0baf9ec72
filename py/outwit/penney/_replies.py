"""What to pick, going second or first."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations, count

from outwit._errors import InputError
from outwit._reading import keyed, whole_number
from outwit.penney._alphabet import Alphabet, Bias, Pattern, read_alphabet
from outwit.penney._patterns import read_pattern

OPPONENTS = ("best", "classic", "random")
MAX_SAFEST_LENGTH = 16

OTHER_SIDE = {"H": "T", "T": "H"}


def classic_reply(pick: str) -> Pattern:
    """A popular tutorial's rule, not-X2 X1 X1. The best reply ends in X2, and this is weaker."""
    pick = read_pattern(pick)
    if len(pick) != 3:
        raise InputError("penney.classic.length")
    return OTHER_SIDE[pick[1]] + pick[0] + pick[0]


def best_reply(pick: str, heads: Bias | None = None) -> Pattern:
    """The pattern of the same length that most often comes first; of equals, the first from A-Z."""
    coin = read_alphabet(None, heads)
    *_, (_, reply) = _better_replies(read_pattern(pick), coin)
    return reply


def safest_picks(length: int, heads: Bias | None = None) -> list[Pattern]:
    """The picks that lose least often to their own best reply."""
    length = keyed("length", whole_number, length, 1, MAX_SAFEST_LENGTH)
    coin = read_alphabet(None, heads)
    safest: list[Pattern] = []
    least = Fraction(1)
    for pick in coin.patterns(length):
        for risk, _ in _better_replies(pick, coin):
            if risk > least:
                break
        else:
            safest = [*safest, pick] if risk == least else [pick]
            least = risk
    return safest


def _better_replies(pick: Pattern, coin: Alphabet) -> Iterator[tuple[Fraction, Pattern]]:
    """Ever better replies, each with its chance to win. The last is the best of all.

    A good reply ends with the start of the pick, or is simply likely, or some of each: with a
    fair coin only the first counts. So try each overlap, led by ever more of the coin's rarer
    side, and skip every family of replies that could not win often enough even at its best.
    """
    common, rare = sorted("HT", key=coin.chance, reverse=True)
    length = len(pick)
    if not coin.weights[rare]:
        certain = common * length
        yield (Fraction(0), rare + pick[1:]) if pick == certain else (Fraction(1), certain)
        return
    worth = _worths(coin.weights["H"], coin.weights["T"], length)

    def payout(flips: str, bet: Pattern) -> int:
        starts = range(max(0, len(flips) - length), len(flips))
        return sum([worth(flips[at:]) for at in starts if bet.startswith(flips[at:])])

    own = payout(pick, pick)
    best, best_chance = "", Fraction(-1)
    hopeful = list(reversed(range(length)))
    for rares in count():
        for overlap in hopeful.copy():
            free, ending = length - overlap, pick[:overlap]
            likeliest = rare * rares + common * (free - rares) + ending
            if rares > free or (
                Fraction(own, own + max(worth(likeliest) - payout(ending, pick), 0)) < best_chance
            ):
                hopeful.remove(overlap)
                continue
            for places in combinations(range(free), rares):
                reply = "".join(rare if i in places else common for i in range(free)) + ending
                if reply == pick:
                    continue
                in_favour = own - payout(pick, reply)
                against = payout(reply, reply) - payout(reply, pick)
                chance = Fraction(in_favour, in_favour + against)
                if chance > best_chance or (chance == best_chance and reply < best):
                    best, best_chance = reply, chance
                    yield chance, reply
        if not hopeful:
            return


@lru_cache(maxsize=4)
def _worths(heads: int, tails: int, length: int) -> Callable[[Pattern], int]:
    """What the fair casino pays on some flips. Odds are a ratio, so all is scaled to be whole."""

    @lru_cache(maxsize=1024)
    def worth(flips: Pattern) -> int:
        unmatched = heads ** (length - flips.count("H")) * tails ** (length - flips.count("T"))
        return int((heads + tails) ** len(flips) * unmatched)

    return worth
