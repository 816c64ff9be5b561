"""The two ways in which a value can be of no use."""


class UnreadableError(Exception):
    """An answer has the wrong form. The message says why, and gives nothing of the key away."""


class KeyFaultError(Exception):
    """A question's answer cannot be worked out. The message gives the cure."""
