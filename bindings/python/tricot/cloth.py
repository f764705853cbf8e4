"""Another path to Cloth, which is defined beside World."""

from .world import Cloth as Cloth
