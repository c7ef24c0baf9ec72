"""The presenter of every page of puzzles."""
