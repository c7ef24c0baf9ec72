"""Waiting for the page, under Selenium."""

from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait


def until(driver, condition, seconds=60):
    wait = WebDriverWait(driver, seconds, 0.05, [StaleElementReferenceException])
    try:
        return wait.until(lambda _: condition())
    except TimeoutException:
        shown = driver.execute_script("return document.body.innerText")
        raise AssertionError(f"After {seconds} s, the page says:\n{shown}") from None


def find(driver, selector):
    return until(driver, lambda: driver.find_elements(By.CSS_SELECTOR, selector))[0]


def status(driver):
    find(driver, "[data-engine=ready] main[aria-busy=false]")
    return find(driver, "[role=status]").get_attribute("textContent")
