"""A material, with the fields of tricot_material."""

from dataclasses import dataclass
from math import inf, pi

import numpy as np
from geometry import Array

ISOTROPIC = -1


@dataclass
class Material:
    density: float = 0.2
    thickness: float = 0.002
    stretch: float = inf
    shear: float = 5
    bending: float = 1e-4
    max_stretch: float = inf
    compression_slack: float = 0
    yield_angle: float = inf
    plastic_rate: float = 10
    drag: float = 1.2
    lift: float = 1
    skin_drag: float = 0.02
    friction: float = 0.3
    in_plane: str = "links"
    bending_model: str = "links"
    surface: int = 0
    tear_strain: float = inf
    poisson_ratio: float = 0
    weft_stretch: float = ISOTROPIC
    weft_bending: float = ISOTROPIC
    twisting: float = ISOTROPIC

    def stretches(self) -> Array:
        """Along the warp and the weft, as are the next two."""
        weft = self.stretch if self.weft_stretch == ISOTROPIC else self.weft_stretch
        return np.array([self.stretch, weft])

    def bendings(self) -> Array:
        weft = self.bending if self.weft_bending == ISOTROPIC else self.weft_bending
        return np.array([self.bending, weft])

    def buckling_loads(self, cell_area: float) -> Array:
        bends = self.bending_model != "none"
        return pi**2 * self.bendings() / (4 * cell_area) if bends else np.zeros(2)

    def plate(self) -> Array:
        """The bending moduli, as a matrix."""
        warp, weft = self.bendings()
        mean, ratio = np.sqrt(warp * weft), self.poisson_ratio
        twist = (1 - ratio) * mean / 2 if self.twisting == ISOTROPIC else self.twisting
        return np.array([[warp, ratio * mean, 0], [ratio * mean, weft, 0], [0, 0, twist]])
