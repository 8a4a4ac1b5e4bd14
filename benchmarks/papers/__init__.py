"""Repeats the publications' comparisons on our corpus."""
