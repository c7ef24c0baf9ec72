"""How much the arena takes: well above what a real class hands in."""

MAX_BOTS = 200
MAX_SOURCE = 1_000_000  # one bot
MAX_FILE = 50_000_000  # a zip or a wheel, packed or unpacked
MAX_PRINTED = 10_000  # by one bot in one match
MAX_MEMORY = 1_000_000_000  # for the Python that plays a match
