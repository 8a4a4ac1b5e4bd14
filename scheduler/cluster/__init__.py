"""Runs the crawl and check tasks on Dask. The coordinator keeps the database, and workers share no disk with it."""
