"""What the page asks about a visitor's code without running it."""
