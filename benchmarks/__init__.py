"""Measurements of accuracy, time and memory, beside the peers. `docs/benchmarks.md` has the commands."""
