"""The Embed button's snippet, and how a frame behaves in someone else's post."""

import re

from playwright.sync_api import expect

from hosting import host_page
from outwit import nim
from outwit.record import Record
from pages import expect_rounds, go, ready, share, throw
from playing import PLAYS

OVERFLOW = """() => {
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = document.documentElement;
    return [scrollHeight - clientHeight, scrollWidth - clientWidth];
}"""


def snippet_of(page, *, follows=False):
    sheet = share(page, "Embed")
    if follows:
        sheet.get_by_role("checkbox", name="fits the height").check()
    preview = sheet.get_by_title("Preview")
    preview.scroll_into_view_if_needed()
    framed = ready(preview.element_handle().content_frame())
    expect(framed.get_by_role("status")).not_to_be_empty()
    height = framed.evaluate("Math.ceil(document.body.getBoundingClientRect().height)")
    expect(preview).to_have_attribute("height", str(height))
    snippet = sheet.get_by_role("textbox", name="HTML for your post").input_value()
    page.keyboard.press("Escape")
    return snippet


def frames_of(page):
    return [element.content_frame() for element in page.query_selector_all("iframe")]


def test_each_games_snippet_fits_a_narrow_and_a_wide_column_to_the_end_of_play(visit):
    page = visit()
    snippets = [snippet_of(go(page, f"#{game}")) for game in PLAYS]
    with host_page("".join(snippets)) as post:
        page.set_viewport_size({"width": 320, "height": 3000})
        page.goto(post)
        for framed, play in zip(frames_of(page), PLAYS.values(), strict=True):
            play(ready(framed))
        for width in 320, 1000:
            page.set_viewport_size({"width": width, "height": 3000})
            for framed in frames_of(page):
                framed.wait_for_function(f"innerWidth === {min(width, 480)}")
                assert framed.evaluate(OVERFLOW) == [0, 0], (framed.url, width)


def test_a_labs_snippet_fits_although_its_chart_grows_with_the_column(visit):
    page = visit("#penney/lab?tool=pairs")
    expect(page.get_by_role("application")).to_be_visible()
    with host_page(snippet_of(page)) as post:
        page.goto(post)
        [framed] = frames_of(page)
        expect(framed.get_by_role("application")).to_be_visible()
        assert framed.evaluate(OVERFLOW) == [0, 0]


def test_a_frame_opens_mid_game_and_its_height_follows_that_frame_alone(visit):
    page = throw(visit("#rps"), "Rock", "Paper")
    with host_page(snippet_of(page, follows=True)) as post:
        page.emulate_media(color_scheme="dark")
        page.goto(post)
        [framed] = frames_of(page)
        expect_rounds(ready(framed), 2)
        expect(framed.locator("html")).to_have_attribute("data-theme", "dark")
        way_out = framed.get_by_role("link", name="Open in Outwit")
        expect(way_out).to_have_attribute("href", re.compile(r"/#rps\?record=[\w-]+$"))
        opened = way_out.get_attribute("href")

        throw(framed, "Rock")
        expect(way_out).not_to_have_attribute("href", opened)
        assert Record.from_link(way_out.get_attribute("href")).cursor == 3

        folded = framed.evaluate("document.body.offsetHeight")
        framed.get_by_text("Settings").click()
        framed.wait_for_function(
            f"innerHeight > {folded + 50} && innerHeight - document.body.offsetHeight < 2"
        )
        height = page.evaluate(
            """() => new Promise((done) => {
                addEventListener("message", () => done(document.querySelector("iframe").height));
                postMessage({ outwitHeight: 5 }, "*");
            })"""
        )
        assert int(height) > folded


def test_what_was_typed_stays_text_in_the_snippet_and_the_picture_links_back(visit):
    page = visit('#penney/lab?patterns="><b id=x>')
    sheet = share(page, "Embed")
    snippet = sheet.get_by_role("textbox", name="HTML for your post").input_value()
    assert re.fullmatch(r'<iframe( \w+="[^"<>]*")+></iframe>', snippet)
    page.keyboard.press("Escape")

    sheet = share(go(page, "#nim?heaps=2,5,6"), "Embed")
    sheet.get_by_role("button", name="Make a picture").click()
    with page.expect_download() as download:
        sheet.get_by_role("button", name="Save the picture").click()
    picture = download.value.path().read_bytes()
    assert picture.startswith(b"\x89PNG") and len(picture) > 10_000
    code = sheet.get_by_role("textbox", name="HTML for the picture").input_value()
    assert re.fullmatch(
        r'<a href="[^"]+#nim\?heaps=2,5,6&amp;seed=\d+"><img src="outwit-nim.png" alt="Nim.+</a>',
        code,
    )


def test_a_pictures_alt_text_has_its_coins_and_escape_works_from_inside_the_preview(visit):
    page = visit("#penney/lab?patterns=HHT,THH")
    expect(page.get_by_role("status")).to_contain_text("3/4")
    sheet = share(page, "Embed")
    sheet.get_by_role("button", name="Make a picture").click()
    expect(sheet.locator("img.picture")).to_have_attribute("alt", re.compile("T ?H ?H.*3/4"))
    sheet.get_by_title("Preview").content_frame.get_by_role("link").first.press("Escape")
    expect(sheet).to_have_count(0)


def test_frames_cost_nothing_until_read_and_leave_the_post_alone(new_context, hosted):
    frame = f'<iframe sandbox="allow-scripts" src="{hosted}#rps?embed=1&theme=light" height="900">'
    gap = '<div style="height: 2000px"></div>'
    with host_page("<input autofocus>" + f"{gap}{frame}</iframe>" * 5) as post:
        page = new_context(color_scheme="dark").new_page()
        fetched = []
        page.on("request", lambda request: "/wasm-" in request.url and fetched.append(request))
        page.goto(post)
        frames, entries = frames_of(page), page.evaluate("history.length")
        for framed in frames:
            expect(framed.get_by_role("status")).to_be_attached()
            expect(framed.locator("html")).to_have_attribute("data-theme", "light")
        assert fetched == []

        page.evaluate("scrollTo(0, 1900)")
        ready(frames[0])
        assert page.evaluate("[scrollY, document.activeElement.tagName]") == [1900, "INPUT"]

        frames[0].get_by_text("Settings").click()
        frames[0].get_by_role("radio", name="Impossible").check()
        throw(frames[0], *["Rock"] * 8).locator("a[href='#rps/why']").click()
        frames[0].get_by_role("button", name="Next").click()
        frames[0].get_by_role("link", name="To the game").click()
        expect_rounds(frames[0], 8)
        frames[0].get_by_role("link", name="Back to the story").click()
        expect(frames[0].locator("[aria-current=step]")).to_have_text("2")
        assert page.evaluate("history.length") == entries
        assert [request.frame for request in fetched] == frames[:1]


def test_the_example_post_from_another_origin(new_context, hosted, site):
    post = (site / "example-post.html").read_text("utf-8")
    with host_page(
        post.replace('"index.html', f'"{hosted}').replace("art/", f"{hosted}art/")
    ) as at:
        page = new_context(viewport={"width": 360, "height": 4000}).new_page()
        page.goto(at)
        for framed, play in zip(frames_of(page), PLAYS.values(), strict=True):
            play(ready(framed))
            framed.wait_for_function(f"String(({OVERFLOW})()) === '0,0'")


def test_the_example_posts_puzzle_has_exactly_one_winning_move():
    def wins(heap, coins):
        game = nim.Nim()
        game.setup_heaps([2, 5, 6])
        game.set_start("p")
        game.do_move(nim.Move(heap, coins))
        return not game.is_winning_for_next()

    moves = [(heap, n) for heap, size in enumerate([2, 5, 6]) for n in range(1, size + 1)]
    assert sum(wins(*move) for move in moves) == 1
