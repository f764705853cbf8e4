"""Skins, tears and the moving frame, following docs/characters.md and docs/tailoring.md."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import inf

import numpy as np
from geometry import Array, area_vector, no_rotation, norm, rotation_matrix, unit


def held(x: Array, d: Array, outward: Array, depth: float, motion: Array) -> None:
    """Contact without friction, in place."""
    if depth > 0:
        normal = unit(outward)
        push = np.clip((motion - d) @ normal, 0, depth)
        x += (depth - push) * normal
        d += push * normal


@dataclass
class Skin:
    bones: Array  # by particle, then influence
    weights: Array
    max_distances: Array
    backstop_distances: Array
    backstop_radius: float
    matrices: Array  # by bone, at the end of the step; they start as the identity

    def blend(self, particle: int) -> Array:
        weights = self.weights[particle].astype(float)
        return np.tensordot(weights / weights.sum(), self.matrices[self.bones[particle]], 1)

    def travel(self, particle: int, built: Array) -> Array:
        return np.asarray(self.blend(particle) @ np.append(built, 1) - built)

    def normal(self, particle: int, built: Array, fraction: float) -> Array:
        posed = unit(np.linalg.inv(self.blend(particle)[:, :3]).T @ built)
        return unit((1 - fraction) * unit(built) + fraction * posed)

    def hold(
        self, particle: int, x: Array, d: Array, target: Array, normal: Array, motion: Array
    ) -> None:
        if (behind := float(self.backstop_distances[particle])) < inf:
            offset = x + d - (target - (behind + self.backstop_radius) * normal)
            held(x, d, offset, self.backstop_radius - norm(offset), motion)
        inward = target - (x + d)
        held(x, d, inward, norm(inward) - float(self.max_distances[particle]), motion)


def fan_areas(positions: Array, triangles: Array) -> Array:
    """A third of the area vectors of each particle's triangles."""
    areas = np.zeros_like(positions)
    for corners in triangles:
        areas[corners] += area_vector(*positions[corners]) / 3
    return areas


@dataclass
class Frame:
    """It starts without a spin."""

    position: Array = field(default_factory=lambda: np.zeros(3))
    rotation: Array = field(default_factory=no_rotation)
    velocity: Array = field(default_factory=lambda: np.zeros(3))
    linear_inertia: float = 1
    angular_inertia: float = 1
    travel: Array = field(default_factory=lambda: np.zeros(3))  # in the step, from outside
    turn: Array = field(default_factory=lambda: np.zeros(3))  # in the step, about its own axes

    def turned(self, fraction: float) -> Array:
        half = self.turn * fraction / 2
        return np.append(half * np.sinc(norm(half) / np.pi), np.cos(norm(half)))

    def target_rotation(self) -> Array:
        a, b = unit(self.rotation), self.turned(1)
        axis = a[3] * b[:3] + b[3] * a[:3] + np.cross(a[:3], b[:3])
        return np.append(axis, a[3] * b[3] - a[:3] @ b[:3])

    def axes(self, fraction: float) -> Array:
        return np.asarray(rotation_matrix(self.rotation) @ rotation_matrix(self.turned(fraction)))

    def coasted(self, x: Array, d: Array, substep: int, substeps: int, h: float) -> Array:
        """Carries each particle on in a straight line outside, and looks at it from inside."""
        last, now, then = (
            self.axes(self.angular_inertia * max(substep + i, 0) / substeps) for i in (-1, 0, 1)
        )
        outside = 2 * x @ now.T - (x - d) @ last.T
        jolt = (self.velocity * h - self.travel / substeps) * self.linear_inertia * (substep == 0)
        return np.asarray(outside @ then - x + jolt @ self.axes((substep + 1) / substeps))

    def wind_at(self, x: Array, wind: Array, rate: float) -> Array:
        return np.asarray(
            (wind - self.travel * rate) @ self.axes(0.5) - np.cross(self.turn * rate, x)
        )


def spans_a_tear(corners: list[int], bends: bool, whole: list[set[int]], columns: int) -> bool:
    """Of a link or a hinge. `whole` has the triangles that are left; a mesh has 0 `columns`."""

    def joined(*particles: int) -> bool:
        return any(triangle.issuperset(particles) for triangle in whole)

    a, b, *tips = corners
    if tips:
        return not all(joined(a, b, tip) for tip in tips)
    if bends and columns:
        return not all(joined(*edge) for edge in pairwise((a, (a + b) // 2, b)))
    if bends:
        beside_a, beside_b = ({frozenset(t - {end}) for t in whole if end in t} for end in (a, b))
        return not beside_a & beside_b
    if columns and not joined(a, b):
        c, d = a - a % columns + b % columns, b - b % columns + a % columns
        return not (joined(a, c, d) and joined(b, c, d))
    return not joined(a, b)


def path_may_touch(particle: Array, pin: Array, corners: Array) -> bool:
    """For a straight path, which is all that a flat, convex cloth has."""
    centre, chord = corners.mean(axis=0), pin - particle
    nearest = particle + np.clip((centre - particle) @ chord / (chord @ chord), 0, 1) * chord
    return bool(norm(centre - nearest) <= 1.01 * max(norm(corner - centre) for corner in corners))
