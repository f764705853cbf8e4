"""Vectors, rotations and derivatives."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Of float64, or of complex128 while a derivative is taken.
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


def rotation_matrix(quaternion: Array) -> Array:
    q = unit(quaternion)
    k = cross_matrix(q[:3])
    return np.asarray(np.eye(3) + 2 * q[3] * k + 2 * k @ k)


def wrapped(angle: Any) -> Any:
    return angle - 2 * np.pi * np.round(np.real(angle) / (2 * np.pi))


def dihedral_angle(corners: Array) -> Any:
    """Of triangles (a, b, c) and (b, a, d); positive when they fold towards their front."""
    a, b, c, d = corners
    normal_c, normal_d = unit(area_vector(a, b, c)), unit(area_vector(b, a, d))
    sine = cross_matrix(normal_d) @ normal_c @ unit(b - a)
    cosine = normal_c @ normal_d
    # arctan2 takes no complex numbers, so the imaginary part is carried by its derivative.
    turn = (cosine.real * sine.imag - sine.real * cosine.imag) / (sine.real**2 + cosine.real**2)
    angle = np.arctan2(sine.real, cosine.real)
    return angle + 1j * turn if np.iscomplexobj(corners) else angle


def gradient(function: Callable[[Array], Any], at: Array) -> Array:
    """By the complex step, which is exact to rounding, so no gradient is derived by hand."""
    step = 1e-30
    nudges = np.eye(at.size).reshape(-1, *at.shape) * step * 1j
    return np.array([function(at + nudge).imag / step for nudge in nudges]).reshape(at.shape)
