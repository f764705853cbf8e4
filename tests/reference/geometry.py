"""Vectors, rotations and friction."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def norm(vector: Array) -> Any:
    return np.sqrt(vector @ vector)


def unit(vector: Array) -> Array:
    return np.asarray(vector / norm(vector))


def cross_matrix(v: Array) -> Array:
    """The matrix that takes u to the cross product of v and u."""
    return np.array([[0, -v[2], v[1]], [v[2], 0, -v[0]], [-v[1], v[0], 0]])


def area_vector(a: Array, b: Array, c: Array) -> Array:
    return np.asarray(cross_matrix(b - a) @ (c - a) / 2)


def no_rotation() -> Array:
    return np.array([0.0, 0, 0, 1])


def rotation_matrix(quaternion: Array) -> Array:
    q = unit(quaternion)
    k = cross_matrix(q[:3])
    return np.asarray(np.eye(3) + 2 * q[3] * k + 2 * k @ k)


def wrapped(angle: Any) -> Any:
    return angle - 2 * np.pi * np.round(angle / (2 * np.pi))


def dihedral_angle(corners: Array) -> Any:
    """Of triangles (a, b, c) and (b, a, d); positive when they fold towards their front."""
    a, b, c, d = corners
    normal_c, normal_d = unit(area_vector(a, b, c)), unit(area_vector(b, a, d))
    sine = cross_matrix(normal_d) @ normal_c @ unit(b - a)
    return np.arctan2(sine, normal_c @ normal_d)


def coulomb(relative: Array, normal: Array, push: float, friction: float) -> Array:
    """The change of a relative displacement that gives `push` along the normal."""
    slip: Array = relative - (relative @ normal) * normal
    grip = 1 if norm(slip) <= friction * push else friction * push / norm(slip)
    return np.asarray(push * normal - grip * slip)
