"""The shape that two particles keep each other out of: a sphere, flattened into discs."""

from math import exp

import numpy as np
from geometry import Array, coulomb, norm, unit

EASING_TIME = 0.1  # s
# The kernels' constants are float32 in every precision.
FLAT_RADIUS = float(np.float32(0.8))
LEAST_AGREEMENT = float(np.float32(0.9))


def mean_normal(x: Array, triangles: Array, particle: int) -> Array:
    a, b, c = (x[corner] for corner in triangles[(triangles == particle).any(axis=1)].T)
    areas = np.cross(b - a, c - a)
    return np.asarray(areas.sum(axis=0) / (np.linalg.norm(areas, axis=1).sum() + 1e-15))


class Touch:
    def __init__(self, span: Array, apart: float, own: Array, theirs: Array, clearance: float):
        agreement = own @ theirs
        normal = unit(own + np.copysign(1, agreement) * theirs)
        height = span @ normal
        across = span - height * normal
        self.span, self.height, self.width = span, abs(height) / apart, norm(across) / apart
        self.flatness = float(np.clip((abs(agreement) - LEAST_AGREEMENT) * 14, 0, 1))
        up = self.height / clearance if clearance > 0.02 else 2
        self.steeper = height * normal * (max(clearance, 0.02) ** -2 - 1)
        disc = self.flatness * min(1.5 * up, FLAT_RADIUS)
        beyond = max(self.width - disc, 0)
        self.near = norm(span) ** 2 < 2 * apart**2
        self.sphere_overlap = 1 - up**2 - self.width**2
        self.overlap = 1 - up**2 - (beyond / (1 - disc)) ** 2
        self.outward = height * normal + beyond / self.width * across

    def room(self) -> float:
        return float(self.height) if self.width < 1 else 1

    def crowding(self) -> float:
        return self.near * float(np.clip(1 + 10 * self.overlap, 0, 1)) * (1 + self.flatness / 2)

    def way_out(self, overlap: float, outward: Array) -> tuple[Array, float]:
        normal = unit(outward + self.steeper)
        return normal, max(0, (1 - overlap + 1e-12) ** -0.5 - 1) * (outward @ normal)

    def response(self, relative: Array, friction: float, h: float) -> Array:
        """The sphere is rigid. The discs stop an approach, and ease out what lies in them."""
        if not self.near or self.overlap <= 0:
            return np.zeros(3)
        change = coulomb(relative, *self.way_out(self.sphere_overlap, self.span), friction)
        normal, depth = self.way_out(self.overlap, self.outward)
        depth = max(0, depth - change @ normal)
        eased = depth * (1 - exp(-h / EASING_TIME))
        push = np.clip(eased - (relative + change) @ normal, 0, depth)
        return np.asarray(change + coulomb(relative + change, normal, push, friction))
