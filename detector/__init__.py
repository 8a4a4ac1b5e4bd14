"""Pixels to findings. Nothing here knows a URL, a holder or SQL."""
