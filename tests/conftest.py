"""Settings for every test."""

from hypothesis import settings

# Seeded, so that a failure comes again; and untimed, since speed belongs to the benchmarks.
settings.register_profile("outwit", derandomize=True, deadline=None, database=None)
settings.load_profile("outwit")


def pytest_addoption(parser):
    parser.addoption("--all-browsers", action="store_true", help="also test Firefox and WebKit")


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "other_browsers" and not config.getoption("--all-browsers"):
        return True
    return None


def pytest_terminal_summary(terminalreporter, config):
    if not config.getoption("--all-browsers"):
        terminalreporter.write_line("Firefox and WebKit were not tried: add --all-browsers.")
