"""Another path to Seam, which is defined beside World."""

from .world import Seam as Seam
