"""Thirty simple bots in the page, from Run to the standings, beside CPython on one core."""

from statistics import median
from time import perf_counter

from playwright.sync_api import sync_playwright

from arena_page import ARENA, give, run, wait_for
from hosting import built_site, launch, serving
from outwit.arena.ladder import ladder
from outwit.arena.match import Entry, play_match
from outwit.arena.tournament import pairings

TARGET_SECONDS = 60
PAIRS = 3

SCRIPTS = [bot for bot in ladder() if bot.source]
CLASS = {f"{bot.name}{copy}": bot.source for bot in SCRIPTS for copy in range(30 // len(SCRIPTS))}
MATCHES = pairings(CLASS)


def in_the_page(browser, origin):
    page = browser.new_page(service_workers="block")
    page.goto(f"{origin}/{ARENA}&seed=1")
    give(page, [(f"{name}.py", source) for name, source in CLASS.items()])
    wait_for(page, f"{len(CLASS)} bots are ready")
    began = perf_counter()
    run(page, f"{len(MATCHES)} matches of {len(MATCHES)}")
    seconds = perf_counter() - began
    assert page.get_by_text("forfeited").count() == 0
    page.close()
    return seconds


def in_cpython():
    began = perf_counter()
    for first, second in MATCHES:
        play_match(Entry(first, CLASS[first]), Entry(second, CLASS[second]), seed=1)
    return perf_counter() - began


def main():
    with serving(built_site()) as origin, sync_playwright() as playwright:
        browser = launch(playwright)
        pairs = [(in_the_page(browser, origin), in_cpython()) for _ in range(PAIRS)]
    page, plain = map(median, zip(*pairs, strict=True))
    ratio = median(ours / theirs for ours, theirs in pairs)
    print(
        f"{len(CLASS)} bots, {len(MATCHES)} matches: {page:.1f} s in the page (target "
        f"{TARGET_SECONDS}), {plain:.1f} s in CPython: {ratio:.1f} times as long"
    )
    return 0 if page < TARGET_SECONDS else 1


if __name__ == "__main__":
    raise SystemExit(main())
