"""The structs that the library fills in."""

from .generated.reports import *  # noqa: F403
