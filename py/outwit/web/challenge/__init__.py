"""The page of a challenge."""
