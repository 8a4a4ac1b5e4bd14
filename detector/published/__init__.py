"""The methods of the three publications that Inkwatch builds on. `docs/published.md` says where they are silent."""

METHOD, VERSION = "published", "1"  # raise the version with any change to the weights or to what is found
