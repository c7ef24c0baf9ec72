"""A visitor's own rules, in real Firefox and WebKit."""

from other_browsers.driving import find, until


def test_a_rule_is_solved_from_the_one_file(driver, one_file):
    driver.get(f"{one_file}#nim/lab?example=wythoff&heaps=3,5&tool=own")
    find(driver, ".own-rules .run-bar button").click()
    until(driver, lambda: "P-position" in find(driver, ".headline").text)
