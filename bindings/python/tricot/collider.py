"""Another path to Collider, which is defined beside World."""

from .world import Collider as Collider
