"""Every game in every delivery, in real Firefox and WebKit. Playwright cannot drive these."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from hosting import host_page

DOUBLE_TAP_SECONDS = 0.3  # two clicks closer than this count as one


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} is not installed. .ci/run shows how to install it."
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    # Automation lets one file read another, which a visitor's Firefox does not.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    browsers = map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options.binary_location = program("MiniBrowser", *browsers)
    options.add_argument("--automation")
    # WebKitGTK has no headless mode, so it gets a screen that nobody sees.
    xvfb = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["Firefox", "WebKit"])
def driver(request):
    os.environ["SE_OFFLINE"] = "true"
    with request.param() as driver:
        yield driver


def until(driver, condition):
    wait = WebDriverWait(driver, 60, 0.05, [StaleElementReferenceException])
    return wait.until(lambda _: condition())


def find(driver, selector):
    return until(driver, lambda: driver.find_elements(By.CSS_SELECTOR, selector))[0]


def status(driver):
    find(driver, "[data-engine=ready] main[aria-busy=false]")
    return find(driver, "[role=status]").get_attribute("textContent")


def play_all(driver):
    find(driver, ".penney-play button.primary").click()
    until(driver, lambda: " flips" in status(driver))

    driver.execute_script("location.hash = location.hash.replace('penney', 'nim')")
    coin = "[aria-label^='Take 1 from']"
    find(driver, coin)
    for _ in range(3 + 4 + 5):
        if "Your turn" not in status(driver):
            break
        time.sleep(DOUBLE_TAP_SECONDS)
        find(driver, coin).click()
    assert "The computer wins" in status(driver)

    driver.execute_script("location.hash = location.hash.replace('nim', 'rps')")
    time.sleep(DOUBLE_TAP_SECONDS)
    find(driver, "[aria-keyshortcuts=p]").click()
    until(driver, lambda: "Round 1." in status(driver))
    assert driver.find_elements(By.CSS_SELECTOR, "[role=alert]") == []


def test_hosted(driver, hosted):
    driver.get(f"{hosted}#penney?seed=1")
    play_all(driver)


def test_one_file(driver, one_file):
    driver.get(f"{one_file}#penney?seed=1")
    play_all(driver)


def test_frame(driver, hosted):
    address = f"{hosted}#penney?seed=1&embed=1"
    with host_page(
        f'<iframe sandbox="allow-scripts" src="{address}" width=400 height=680>'
    ) as post:
        driver.get(post)
        driver.switch_to.frame(find(driver, "iframe"))
        play_all(driver)
