"""What the page asks about a visitor's code without running it. It needs `_library`."""
