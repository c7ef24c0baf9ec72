"""A pupil's game is a challenge like any other, but its seed follows from their ticket."""

from outwit.web.challenge.play import Reply, give_way, judge, next_round
from outwit.web.classroom.pupil import played

__all__ = ["give_way", "judge", "next_round", "start"]


def start(id: str, seed: str, link: str) -> Reply:
    activity, pupil, attempt = played(id)
    return activity.challenge.start(activity.own_seed(pupil, attempt)).to_data()
