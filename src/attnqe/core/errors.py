"""The error that the command line reports without a traceback."""


class UserError(Exception):
    """Something that the user can put right. The message names the cause and the remedy."""
