"""What the builder asks of the engines must be true for whoever opens the page."""

import pytest

from outwit import GAMES, penney, rps
from outwit.challenges import trail
from outwit.web._presenter import is_about_the_game
from outwit.web.penney import why as penney_why
from outwit.web.rps import why as rps_why
from outwit_site._answers import opening_view, openings

SEEDS = range(100, 120)


@pytest.mark.parametrize(("engine", "story"), [(penney, penney_why), (rps, rps_why)])
def test_a_story_of_an_unplayed_game_is_the_same_for_every_seed(engine, story):
    asked = [each for each in story.first_questions() if is_about_the_game(each[0])]
    assert asked
    for question, args in asked:
        assert question(engine.Session(seed=0), **args) == question(engine.Session(seed=77), **args)


@pytest.mark.parametrize("game", GAMES)
def test_a_challenge_built_without_a_seed_opens_alike_for_all(game):
    for challenge in trail(game):
        [first, *others] = openings(challenge)
        assert bool(first["seed"]) == bool(others)
        for seed in [] if others else SEEDS:
            record = challenge.start(seed)
            assert opening_view(game, record.resume()) == first["view"], challenge.id
            assert challenge.task(record) == first["standing"]["task"], challenge.id
