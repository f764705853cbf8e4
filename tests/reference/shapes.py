"""Colliders: their poses within a step, their distances and the contact rule."""

from dataclasses import dataclass, field

import numpy as np
from geometry import Array, norm, rotation_matrix, unit

Surface = tuple[float, Array]  # the signed distance and the outward normal


def from_point(offset: Array, radius: float) -> Surface:
    return norm(offset) - radius, unit(offset)


@dataclass
class Plane:
    normal: Array

    def surface(self, place: Array) -> Surface:
        return float(place @ unit(self.normal)), unit(self.normal)


@dataclass
class Sphere:
    radius: float

    def surface(self, place: Array) -> Surface:
        return from_point(place, self.radius)


@dataclass
class Capsule:
    start: Array
    end: Array
    radius: float
    end_radius: float

    def surface(self, place: Array) -> Surface:
        """Bisects for the sphere along the axis whose surface is nearest."""
        axis, growth = self.end - self.start, self.end_radius - self.radius
        low, high = 0.0, 1.0
        for _ in range(60):
            t = (low + high) / 2
            nearing = unit(place - self.start - t * axis) @ axis + growth > 0
            low, high = (t, high) if nearing else (low, t)
        return from_point(place - self.start - low * axis, self.radius + low * growth)


@dataclass
class Convex:
    planes: Array

    def surface(self, place: Array) -> Surface:
        planes = self.planes / np.linalg.norm(self.planes[:, :3], axis=1, keepdims=True)
        gaps = planes[:, :3] @ place - planes[:, 3]
        return gaps.max(), planes[gaps.argmax(), :3]

    def entry(self, end: Array, path: Array, near: float) -> Surface:
        """The plane by which a path comes `near`, and its end's height over that plane."""
        left = 1.0
        for _ in range(3):
            gap, normal = self.surface(end - left * path)
            closing = -normal @ path
            height = gap - closing * left
            if closing <= 0 or height >= near:
                return self.surface(end)
            left -= max(gap - near, 0) / closing
        return height, normal


@dataclass
class Box:
    half_extents: Array

    def surface(self, place: Array) -> Surface:
        outside = place - np.clip(place, -self.half_extents, self.half_extents)
        if outside.any():
            return from_point(outside, 0)
        normals = np.vstack([np.eye(3), -np.eye(3)])
        return Convex(np.column_stack([normals, np.tile(self.half_extents, 2)])).surface(place)


def no_rotation() -> Array:
    return np.array([0.0, 0, 0, 1])


@dataclass
class Collider:
    shape: Plane | Sphere | Capsule | Convex | Box
    position: Array
    rotation: Array = field(default_factory=no_rotation)
    friction: float = 0.5
    surface: int = 0
    target: tuple[Array, Array] | None = None  # its position and rotation at the end of the step

    def pose(self, fraction: float) -> tuple[Array, Array]:
        position, rotation = self.target or (self.position, self.rotation)
        start, end = unit(self.rotation), unit(rotation)
        arc = np.arccos(np.minimum(abs(start @ end), 1)) / np.pi
        weights = [t * np.sinc(t * arc) for t in (1 - fraction, fraction)]
        blended = weights[0] * start + np.copysign(weights[1], start @ end) * end
        return (1 - fraction) * self.position + fraction * position, rotation_matrix(blended)


def coulomb(relative: Array, normal: Array, push: float, friction: float) -> Array:
    """The change of a relative displacement that gives `push` along the normal."""
    slip: Array = relative - (relative @ normal) * normal
    grip = 1 if norm(slip) <= friction * push else friction * push / norm(slip)
    return np.asarray(push * normal - grip * slip)
