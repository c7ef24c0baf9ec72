"""The presenter of rock-paper-scissors."""
