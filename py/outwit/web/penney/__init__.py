"""What the three tabs of Penney's game draw."""
