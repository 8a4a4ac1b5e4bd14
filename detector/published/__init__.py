"""The methods of the three publications that Inkwatch builds on. `docs/published.md` says where they are silent."""
