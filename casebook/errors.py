"""The error for whatever a user can put right."""


class InkwatchError(Exception):
    """The message names the cause, and is shown without a traceback."""


class NotFoundError(InkwatchError):
    """It does not exist, or is another holder's: the two are never told apart."""
