"""Seeded scripts that make the weights in `detector/weights`."""
