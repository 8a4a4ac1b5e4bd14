"""Bytes to pixels, for images, archives and PDF; boxes and transforms."""
