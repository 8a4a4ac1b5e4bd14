"""The character and series checks, which find drawings that were never enrolled."""
