"""Nim's Lab in the browser: any position, skill and rules."""

import csv
import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from pages import assert_accessible, go


def status(page):
    return page.get_by_role("status")


def address_has(page, text):
    expect(page).to_have_url(re.compile(re.escape(text)))


def saved(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path().read_text("utf-8-sig")


def saved_table(page, caption):
    button = page.locator(".caption", has_text=caption).get_by_role("button", name="CSV")
    return list(csv.reader(saved(page, button).splitlines()))


def saved_chart_words(page):
    chart = ElementTree.fromstring(saved(page, page.get_by_role("button", name="SVG")))
    assert chart.tag == "{http://www.w3.org/2000/svg}svg"
    return [text.strip() for text in chart.itertext()]


@pytest.fixture
def page(visit):
    return visit("#nim/lab")


def test_any_position_is_solved_changed_and_played(page):
    expect(status(page)).to_contain_text("only one move")
    page.get_by_role("textbox", name="Heaps").fill("3 5 7")
    expect(status(page)).to_contain_text("any of 3 moves")
    assert_accessible(page)
    assert saved_table(page, "Winning moves") == [
        ["Heap", "Has", "Take", "Leave"],
        ["A", "3", "1", "2"],
        ["B", "5", "1", "4"],
        ["C", "7", "1", "6"],
    ]
    assert saved_table(page, "Bundles")[2] == ["B", "5", "0", "1", "0", "1"]

    page.get_by_role("link", name="Try leaving 4 in heap B").press("Enter")
    expect(status(page)).to_contain_text("no move wins")
    page.get_by_role("button", name="Heap A, bundle of 8").press("Space")
    address_has(page, "heaps=11,4,7")
    page.go_back()
    expect(status(page)).to_contain_text("any of 3 moves")

    go(page, "#nim/lab?heaps=1,1,1")
    expect(status(page)).to_contain_text("no move wins")
    page.get_by_role("radio", name="Loses").press("ArrowRight")
    expect(status(page)).to_contain_text("any of 3 moves")
    page.get_by_role("link", name="Play from here").click()
    expect(page.get_by_role("button", name="Take 1 from heap C.")).to_be_visible()
    expect(page.get_by_role("button", name="Take 2 from heap C.")).to_have_count(0)

    go(page, "#nim/lab?heaps=90&rule=kayles")
    expect(status(page)).to_contain_text("past the bound")
    go(page, "#nim/lab?heaps=1000,513,77")
    expect(page.get_by_role("row", name="A 1000 412 588")).to_be_visible()
    expect(page.get_by_role("link", name="Play from here")).to_have_count(0)
    assert_accessible(page)


def test_skill_counts_games_maps_them_and_stops(page):
    go(page, "#nim/lab?player=100&computer=0&games=1000&seed=1")
    expect(status(page)).to_contain_text("You won 0% of 1,000 games. 95% interval: 0% to 0.4%.")
    expect(page.get_by_role("button", name="Play them again")).to_be_visible()
    page.get_by_text("As a table").click()
    assert_accessible(page)
    _, *cells = saved_table(page, "Your wins at every skill")
    rates = {(computer, player): float(rate) for computer, player, rate, _, _ in cells}
    assert (len(rates), rates["1", "0"], rates["0", "1"]) == (36, 1, 0)
    assert "Your mistakes" in saved_chart_words(page)

    for key in "ArrowDown", "ArrowDown", "Enter":
        page.get_by_role("application").press(key)
    expect(page.get_by_role("slider", name="The computer")).to_have_value("20")
    page.get_by_role("slider", name="Your mistakes").press("ArrowRight")
    address_has(page, "player=1&computer=20")
    expect(status(page)).to_contain_text(re.compile(r"won 7\d.*exact chance is 7\d"))
    counted, link = status(page).inner_text(), page.evaluate("location.hash")
    go(page, "#nim/lab")
    go(page, link)
    expect(status(page)).to_have_text(counted, use_inner_text=True)

    go(page, "#nim/lab?games=10000000&heaps=random")
    expect(page.get_by_role("progressbar")).not_to_have_attribute("value", "0")
    page.get_by_role("button", name="Stop").press("Enter")
    expect(status(page)).to_contain_text(re.compile(r"of [\d,]{3,9} games\."))
    expect(page.get_by_role("button", name="Play them again")).to_be_focused()


def test_a_rule_is_read_back_plotted_and_played(page):
    page.get_by_role("textbox", name="Rule").fill("1,2")
    address_has(page, "tool=position")  # a rule alone would open the other tool
    page.get_by_role("radio", name="Rules").check()
    expect(status(page)).to_contain_text("from heap 0 on, the values repeat every 7 heaps")
    expect(page.get_by_text("Take 1, 3 or 4 coins from one heap.")).to_be_visible()
    expect(page.locator("figcaption")).to_contain_text("0, 2, 7, 9, 14")

    page.get_by_role("textbox", name="Rule").fill("0.77")
    expect(status(page)).to_contain_text("from heap 71 on, the values repeat every 12 heaps")
    page.get_by_text("As a table").click()
    expect(page.locator("mark")).to_have_count(14)
    assert_accessible(page)
    assert {"A period of 12", "Losing heaps"} <= set(saved_chart_words(page))
    page.get_by_role("radio", name="1,000").check()
    expect(page.locator("figcaption")).to_contain_text("Heaps up to 1,000")
    table = saved_table(page, "What each heap is worth")
    assert (len(table), table[28]) == (1002, ["27", "8"])

    page.get_by_role("textbox", name="Rule").fill("0.00007777")
    expect(page.get_by_text("Take 5 to 8 neighbouring pins")).to_be_visible()
    page.get_by_role("button", name="Stop").click()
    expect(status(page)).to_have_text("Stopped, with no period proved so far.")
    page.get_by_role("button", name="Go on").press("Enter")
    expect(page.get_by_role("button", name="Stop")).to_be_focused()
    expect(status(page)).to_have_text("Looking for a period…")

    page.get_by_role("textbox", name="Rule").fill("30, 40")
    expect(page.get_by_text("Take 30 or 40 coins")).to_be_visible()
    page.get_by_role("link", name="Play this game").click()
    expect(page.get_by_role("button", name="Take 30 from heap A.")).to_be_visible()


def test_bad_addresses_name_their_key_and_spanish_is_whole(page):
    for query, words in [
        ("tool=saw", "tool"),
        ("heaps=3,x", "heaps"),
        ("misere=2", "misere"),
        ("rule=0.78", "digit 8"),
        ("rule=", "empty"),
        ("rule=0,1", "take of 0"),
        ("upto=20001", "upto"),
        ("player=101", "player"),
        ("games=0", "games"),
        ("heaps=random&heapcount=9-2", "heapcount"),
    ]:
        go(page, f"#nim/lab?{query}")
        expect(page.get_by_role("alert")).to_contain_text(words)
        expect(page.get_by_role("radio", name="Skill")).to_be_visible()

    for query, words in [
        ("heaps=1,2,3", "Pierde quien mueve ahora"),
        ("rule=dawson", "se repiten cada 34 montones"),
        ("games=1000", "de 1000 partidas"),
    ]:
        go(page, f"#nim/lab?{query}&lang=es")
        expect(status(page)).to_contain_text(words)
    assert_accessible(page)
