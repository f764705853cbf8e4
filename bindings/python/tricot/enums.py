"""The enumerations and limits of tricot.h."""

from .generated.enums import *  # noqa: F403
