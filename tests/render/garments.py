"""Irregular cloths and detailed meshes, as functions of two coordinates from 0 to 1."""

from dataclasses import dataclass

import numpy as np
import tricot

IDENTITY = np.eye(3, 4)


def open_world(**options):
    return tricot.World(tricot.WorldOptions(threads=1, **options))


def lattice(columns, rows, jitter=0.0, closed=False):
    """Coordinates and triangles. With jitter, inner points and diagonals are random."""
    random = np.random.default_rng(columns)
    cells = columns if closed else columns - 1
    u, v = np.meshgrid(np.arange(columns) / cells, np.arange(rows) / (rows - 1))
    inner = (v > 0) & (v < 1) & (closed | ((u > 0) & (u < 1)))
    u = u + inner * random.uniform(-jitter, jitter, u.shape) / cells
    v = v + inner * random.uniform(-jitter, jitter, u.shape) / (rows - 1)
    triangles = []
    for row, column in np.ndindex(rows - 1, cells):
        a, b = row * columns + column, row * columns + (column + 1) % columns
        c, d = a + columns, b + columns
        turned = jitter > 0 and random.random() < 0.5
        triangles += [[a, c, d], [a, d, b]] if turned else [[a, c, b], [b, c, d]]
    return u.ravel(), v.ravel(), np.array(triangles)


def cape(u, v):
    return np.stack([0.6 * (u - 0.5), -0.9 * v, 0 * u], axis=-1)


def skirt(u, v):
    radius, angle = 0.15 + 0.2 * v, 2 * np.pi * (u % 1)
    return np.stack([radius * np.sin(angle), -0.5 * v, radius * np.cos(angle)], axis=-1)


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def gaps(a, b):
    return np.linalg.norm(np.asarray(a, float) - b, axis=-1)


def rotation(axis, angle):
    cross = np.cross(np.eye(3), unit(np.array(axis, float)))
    return np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross


def quaternion(axis, angle):
    return [*np.sin(angle / 2) * unit(np.array(axis, float)), np.cos(angle / 2)]


def add_garment(world, shape, columns, rows, material=None, **options):
    """Pinned along its top."""
    u, v, triangles = lattice(columns, rows, 0.3, closed=shape is skirt)
    mesh = tricot.Mesh(positions=shape(u, v), triangles=triangles)
    return world.add_cloth(mesh, material, tricot.ClothOptions(pins=range(columns), **options))


def two_bones(share):
    """Bones and weights, where the second bone has that share."""
    zeros = np.zeros_like(share)
    return np.tile([0, 1, 0, 0], (len(share), 1)), np.stack([1 - share, share, zeros, zeros], 1)


def give_skin(cloth, **more):
    """The second bone takes over towards the hem."""
    height = cloth.read()[:, 1]
    bones, weights = two_bones(0.5 * (height.max() - height) / np.ptp(height))
    cloth.set_skin(tricot.Skin(bones=bones, weights=weights, bone_count=2, **more))


@dataclass
class Shells:
    """An outer and an inner shell that reach past the hem. A skirt's has a UV seam down it."""

    u: np.ndarray
    v: np.ndarray
    triangles: np.ndarray
    positions: np.ndarray
    normals: np.ndarray
    tangents: np.ndarray

    def options(self, **more):
        arrays = {name: getattr(self, name) for name in ("positions", "normals", "tangents")}
        return tricot.RenderMeshOptions(**arrays | more)


def shells(shape, columns=61, rows=41, thickness=0.006):
    u, v, triangles = lattice(columns, rows)
    v = 1.02 * v
    along = unit(shape(u % 1 + 1e-6, v) - shape(u % 1 - 1e-6, v))
    normal = unit(np.cross(shape(u, v + 1e-6) - shape(u, v), along))
    sides = np.repeat([1.0, -1.0], len(u))[:, None]
    normals = sides * np.tile(normal, (2, 1))
    return Shells(
        np.tile(u, 2),
        np.tile(v, 2),
        np.vstack([triangles, triangles[:, ::-1] + len(u)]),
        np.tile(shape(u, v), (2, 1)) + thickness / 2 * normals,
        normals,
        np.hstack([np.tile(along, (2, 1)), sides]),
    )
