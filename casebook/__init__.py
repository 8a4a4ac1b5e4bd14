"""Records, settings, SQLite and the file store. All SQL lives here."""
