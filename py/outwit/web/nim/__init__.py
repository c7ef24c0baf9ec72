"""What the three tabs of Nim may ask of Python."""
