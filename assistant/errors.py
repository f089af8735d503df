"""The exceptions that reach a user."""


class UserError(Exception):
    """Bad arguments or files. Its text is one line that names the cause; the exit status is 2."""


class Unavailable(UserError):
    """A model is not on this computer and can't be fetched. Its text names the cause."""
