"""The one exception that reaches a user."""


class UserError(Exception):
    """Bad arguments or files. Its text is one line that names the cause; the exit status is 2."""
