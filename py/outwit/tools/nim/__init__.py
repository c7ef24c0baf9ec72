"""The Lab of Nim and the games like it."""

from outwit.tools.nim._position import position
from outwit.tools.nim._rules import rules
from outwit.tools.nim._skill import skill

TOOLS = [position, skill, rules]
