"""One build, three ways to reach it, and the same games in each."""

import pytest
from playwright.sync_api import expect

from hosting import host_page
from outwit import nim, penney, rps
from pages import go, ready, saved_record, throw
from playing import PLAYS


@pytest.mark.parametrize("delivery", ["hosted", "one_file"])
def test_from_the_front_page_to_the_end_of_each_game(request, visit, delivery):
    page = visit(at=request.getfixturevalue(delivery), offline=delivery == "one_file")
    for game, play in PLAYS.items():
        page.get_by_role("link", name="Outwit", exact=True).click()
        page.locator(f"main a[href='#{game}']").first.click()
        expect(page.get_by_role("status")).to_be_visible()
        play(ready(page))


@pytest.mark.parametrize("game", PLAYS)
def test_in_a_sandboxed_frame_of_another_origin(new_context, hosted, game):
    frame = f'<iframe sandbox="allow-scripts" src="{hosted}#{game}?embed=1" height="900"></iframe>'
    with host_page(frame) as post:
        page = new_context().new_page()
        page.goto(post)
        [framed] = page.main_frame.child_frames
        PLAYS[game](ready(framed))
        expect(framed.get_by_role("navigation")).to_have_count(0)


def test_the_one_file_holds_the_manual_and_the_licences(visit, one_file):
    page = visit("#nim", at=one_file, offline=True)
    page.get_by_role("link", name="For teachers").click()
    page.locator("article a[href^='#nim']").first.click()
    expect(page.get_by_role("heading", name="Nim", exact=True)).to_be_visible()
    page.get_by_role("link", name="Manual").click()
    page.get_by_role("link", name="Embedding").click()
    expect(page.get_by_role("heading", name="Hugo")).to_be_visible()
    page.get_by_role("link", name="Licences").click()
    expect(page.locator("article")).to_contain_text("Mozilla Public License")


def test_one_seed_gives_one_game_in_cpython_and_in_pyodide(visit):
    page = visit("#penney?seed=2021&opponent=random")
    page.get_by_role("textbox").fill("hht")
    page.get_by_role("button", name="100 rounds").click()
    here = penney.Session({"opponent": "random"}, seed=2021)
    here.play_many("hht")
    assert saved_record(page) == here.record()

    go(page, "#nim?seed=2021&heaps=random&start=c&errors=50")
    here = nim.Session({"heaps": "random", "start": "c", "errors": 50}, seed=2021)
    while here.winner is None:
        heap = "ABCDE"[next(row for row, coins in enumerate(here.heaps) if coins)]
        here.move(f"{heap}1")
        ready(page).get_by_role("button", name=f"Take 1 from heap {heap}").press("Enter")
    assert saved_record(page) == here.record()

    for opponent in "normal", "prediction", "expert":
        throws = ["Rock", "Rock", "Paper", "Scissors", "Paper"]
        throw(go(page, f"#rps?seed=2021&opponent={opponent}"), *throws)
        here = rps.Session({"opponent": opponent}, seed=2021)
        for name in [*throws, *"rrpsprps" * 25]:
            here.play(name)
        page.keyboard.type("rrpsprps" * 25)
        assert saved_record(page) == here.record()
