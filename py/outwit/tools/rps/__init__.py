"""The Lab of rock-paper-scissors. The arena is a view of its own, which lab.js lists."""

from outwit.tools.rps._habits import habits

TOOLS = [habits]
