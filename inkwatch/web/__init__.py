"""The web app and the JSON API. They are a thin layer over the same workflows as the command line."""
