"""Gusts, drag and lift."""

from itertools import product

import numpy as np
from geometry import Array, area_vector, cross_matrix, norm

WORD = 2**32
SLANT = np.array([0.754877666, 0.324717957, 0.569840291])


def split_mix(seed: int) -> int:
    z = (seed + 0x9E3779B97F4A7C15) % WORD**2
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % WORD**2
    z = (z ^ z >> 27) * 0x94D049BB133111EB % WORD**2
    return z ^ z >> 31


def lattice_gust(x: int, y: int, z: int, seed: int) -> Array:
    key = (x % 256 + 2**8 * (y % 256) + 2**16 * (z % 256) + 0x01000193 * seed) % WORD
    key = (key ^ key >> 15) * 0x9E3779B1 % WORD
    key = (key ^ key >> 13) * 0x85EBCA77 % WORD
    key ^= key >> 16
    return (np.array([key % 1024, (key >> 10) % 1024, key >> 22]) - 511.5) / 512


def gust(place: Array, seed: int) -> Array:
    """Value noise at a place given in lattice cells."""
    cell = np.floor(place)
    t = place - cell
    eased = 3 * t**2 - 2 * t**3
    total = np.zeros(3)
    for corner in product((0, 1), repeat=3):
        x, y, z = (int(value) for value in cell + corner)
        total += np.prod(np.where(corner, eased, 1 - eased)) * lattice_gust(x, y, z, seed)
    return total


def resistance(corners: Array, relative: Array, skin: float, lift: float) -> Array:
    """The matrix R of a triangle's force, -(air density * drag / 2) R r, at relative velocity r."""
    area = area_vector(*corners)
    whole = norm(area) * norm(relative)
    if whole == 0:
        return np.zeros((3, 3))
    facing = area @ relative
    spin = cross_matrix(relative) @ area * facing / whole
    drag = (1 - skin) * abs(facing) + skin * whole
    return np.asarray(drag * np.eye(3) + lift * cross_matrix(spin))
