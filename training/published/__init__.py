"""Trains the weights of the published methods."""
