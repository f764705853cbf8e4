"""What the library's failures and warnings become."""

from .enums import Status


class TricotError(Exception):
    """A failed call. Its text is the library's message."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(status, message)
        self.status = status
        self.message = message

    def __str__(self) -> str:
        return self.message


class TricotWarning(UserWarning):
    """Something was accepted, but is probably not what was meant."""
