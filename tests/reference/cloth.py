"""A cloth's masses, rest data and stiffnesses, derived from its shape and material."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, product
from math import inf

import numpy as np
from geometry import Array, area_vector, norm, unit
from material import Material
from tailoring import Skin, path_may_touch, spans_a_tear


@dataclass
class Mesh:
    rest: Array
    triangles: Array
    uvs: Array | None = None  # by triangle, then corner

    def area(self, corners: list[int]) -> float:
        return float(norm(area_vector(*self.rest[corners])))

    def length(self, a: int, b: int) -> float:
        return float(norm(self.rest[a] - self.rest[b]))

    def wings(self) -> dict[tuple[int, int], list[int]]:
        """The corners opposite each edge (a, b), first that of a triangle that runs from a to b."""
        wings: dict[tuple[int, int], list[int]] = defaultdict(list)
        for triangle, turn in product(self.triangles.tolist(), range(3)):
            a, b, tip = triangle[turn:] + triangle[:turn]
            wings[(b, a) if (b, a) in wings else (a, b)].append(tip)
        return wings

    def spacing(self) -> float:
        return float(np.mean([self.length(*edge) for edge in self.wings()]))

    def one_layer(self, a: int, b: int, collision_distance: float) -> bool:
        joined = any(a in corners and b in corners for corners in self.triangles.tolist())
        return joined or self.length(a, b) < 1.05 * collision_distance

    def particle_areas(self) -> Array:
        areas = np.zeros(len(self.rest))
        for triangle in self.triangles.tolist():
            areas[triangle] += self.area(triangle) / 3
        return np.asarray(np.maximum(areas, areas.mean() / 10))

    def air_shares(self) -> Array:
        """The part of each of its triangles' air force that a particle takes."""
        return np.full(len(self.rest), 1 / 3)

    def edge_links(self, material: Material) -> Iterator[tuple[int, int, float]]:
        for (a, b), tips in self.wings().items():
            area = sum(self.area([a, b, tip]) for tip in tips)
            yield a, b, material.stretch * area / self.length(a, b) ** 2

    def shear_links(self, material: Material) -> Iterator[tuple[int, int, float]]:
        yield from ()

    def bend_links(self, material: Material) -> Iterator[tuple[int, int, float]]:
        for (_, _, c, d), weight in self.hinges():
            yield c, d, 64 * material.bending * weight / self.length(c, d) ** 2

    def hinges(self) -> Iterator[tuple[list[int], float]]:
        for (a, b), tips in self.wings().items():
            if len(tips) == 2:
                area = sum(self.area([a, b, tip]) for tip in tips)
                yield [a, b, *tips], self.length(a, b) ** 2 / area

    def flat_length(self, c: int, d: int) -> float:
        """Between the tips of a hinge that lies flat."""
        a, b = next(at[:2] for at, _ in self.hinges() if at[2:] == [c, d])
        axis, arms = unit(self.rest[b] - self.rest[a]), self.rest[[c, d]] - self.rest[a]
        heights = np.linalg.norm(np.cross(arms, axis), axis=1)
        return float(np.hypot(heights.sum(), (arms[0] - arms[1]) @ axis))

    def warp(self, triangle: int) -> Array:
        corners = self.rest[self.triangles[triangle]]
        if self.uvs is None:
            normal = unit(area_vector(*corners))
            guide = np.eye(3)[0 if abs(normal[0]) < 0.9 else 1]
            return unit(guide - normal * (guide @ normal))
        uvs = self.uvs[triangle].astype(float)
        return unit(np.linalg.solve(uvs[1:] - uvs[0], corners[1:] - corners[0])[0])


class Grid(Mesh):
    """A level sheet centred on the origin."""

    def __init__(self, columns: int, rows: int, pitch: float) -> None:
        self.columns, self.rows, self.pitch = columns, rows, pitch
        self.index = np.arange(rows * columns).reshape(rows, columns)
        rest = np.array([(x, 0, z) for z in range(rows) for x in range(columns)]) * pitch
        triangles = []
        for row, column in product(range(rows - 1), range(columns - 1)):
            p, q, r, s = self.index[row : row + 2, column : column + 2].flat
            triangles += [(p, r, q), (q, r, s)] if column % 2 else [(p, r, s), (p, s, q)]
        super().__init__(rest - rest.mean(axis=0), np.array(triangles))

    def one_layer(self, a: int, b: int, collision_distance: float) -> bool:
        return True

    def spacing(self) -> float:
        return self.pitch

    def particle_areas(self) -> Array:
        down, across = (np.r_[0.5, np.ones(n - 2), 0.5] for n in (self.rows, self.columns))
        return np.asarray(np.outer(down, across).ravel() * self.pitch**2)

    def air_shares(self) -> Array:
        fans = np.bincount(self.triangles.ravel()) * self.pitch**2 / 2
        return np.asarray(self.particle_areas() / fans)

    def edge_links(self, material: Material) -> Iterator[tuple[int, int, float]]:
        for lines, stretch in zip((self.index, self.index.T), material.stretches(), strict=True):
            stiffness = inf if stretch == inf else stretch - material.shear
            for number, line in enumerate(lines):
                share = 0.5 if number in (0, len(lines) - 1) else 1
                yield from ((a, b, share * stiffness) for a, b in pairwise(line))

    def shear_links(self, material: Material) -> Iterator[tuple[int, int, float]]:
        for index in (self.index, self.index[:, ::-1]):
            for a, b in zip(index[:-1, :-1].ravel(), index[1:, 1:].ravel(), strict=True):
                yield a, b, material.shear

    def bend_links(self, material: Material) -> Iterator[tuple[int, int, float]]:
        for index, bending in zip((self.index.T, self.index), material.bendings(), strict=True):
            for a, b in zip(index[:-2].ravel(), index[2:].ravel(), strict=True):
                yield a, b, 16 * bending / self.pitch**2

    def warp(self, triangle: int) -> Array:
        return np.array([1.0, 0, 0])


@dataclass
class Link:
    """With the fields of tricot_model_link."""

    ends: list[int]
    length: float
    stiffness: float
    slack: float
    most_push: float = inf
    buckled: float = 0
    most_pull: float = inf
    bends: bool = False


def links_of(mesh: Mesh, material: Material) -> Iterator[Link]:
    def link(a: int, b: int, stiffness: float) -> Link:
        rest = mesh.length(a, b)
        return Link([a, b], rest, stiffness, rest * material.compression_slack)

    grid, finite = isinstance(mesh, Grid), material.stretches().min() < inf
    if material.bending_model == "links" and material.bending:
        for a, b, stiffness in mesh.bend_links(material):
            made = replace(link(a, b, stiffness), bends=True)
            if finite:
                made.most_pull = 0 if grid else stiffness * (mesh.flat_length(a, b) - made.length)
            yield made
    if material.in_plane == "links":
        if material.shear:
            yield from (link(*each) for each in mesh.shear_links(material))
        for a, b, stiffness in mesh.edge_links(material):
            made = link(a, b, stiffness)
            load = material.buckling_loads(made.length**2)[0]
            if not grid and not finite and load:
                area = sum(mesh.area([a, b, tip]) for tip in mesh.wings()[a, b])
                made.most_push, made.buckled = load * area / made.length, 31 / 32 * made.length
            yield made


def limit(ends: list[int], length: float) -> Link:
    return Link(ends, length, inf, length)


def shape_gradients(mesh: Mesh, triangle: int) -> Array:
    """By corner, then thread."""
    corners, warp = mesh.rest[mesh.triangles[triangle]], mesh.warp(triangle)
    weft = np.cross(unit(area_vector(*corners)), warp)
    inverse = np.linalg.inv(np.array([warp, weft]) @ (corners[1:] - corners[0]).T)
    return np.vstack([-inverse.sum(axis=0), inverse])


def plate_stiffness(mesh: Mesh, material: Material, triangle: int, pins: set[int]) -> Array:
    """Against the half angles of its sides, which go by the corner opposite."""
    corners, gradients = mesh.triangles[triangle].tolist(), shape_gradients(mesh, triangle)
    area, slopes = mesh.area(corners), np.linalg.norm(gradients, axis=1)
    u, v = gradients.T / slopes
    curvatures = np.array([u * u, v * v, 2 * u * v]) * 2 * area * slopes
    stiffness = curvatures.T @ material.plate() @ curvatures / area * (1 + 1e-4 * np.eye(3))
    if pins.issuperset(corners):
        stiffness *= np.eye(3)
    hinged = [set(at[:2]) for at, _ in mesh.hinges()]
    for side, tip in enumerate(corners):
        if set(corners) - {tip} not in hinged:
            stiffness -= np.outer(stiffness[side], stiffness[side]) / stiffness[side, side]
    return np.asarray(stiffness)


@dataclass
class Cloth:
    mesh: Mesh
    material: Material
    positions: Array
    velocities: Array
    pins: tuple[int, ...] = ()  # rigid, and still
    tethers: bool = False
    collision_fraction: float = 0  # 0 without self-collision
    masses: Array | None = None
    skin: Skin | None = None
    torn: frozenset[int] = frozenset()  # triangles

    def inverse_masses(self) -> Array:
        by_area = self.material.density * self.mesh.particle_areas()
        inverse = 1 / (by_area if self.masses is None else self.masses)
        inverse[list(self.pins)] = 0
        return np.asarray(inverse)

    def tethers_of(self, particle: int) -> list[tuple[float, int]]:
        """Length and pin, the further first. Paths are straight on a flat, convex cloth."""
        paths = sorted((self.mesh.length(particle, pin), pin) for pin in self.pins)
        rest, holes = self.mesh.rest, self.mesh.triangles[list(self.torn)]
        return [
            (length, pin)
            for length, pin in paths[:2][::-1]
            if self.tethers
            and not any(path_may_touch(rest[particle], rest[pin], rest[at]) for at in holes)
        ]

    def whole_triangles(self) -> Array:
        return np.delete(self.mesh.triangles, list(self.torn), axis=0)

    def uncut_constraints(self) -> Iterator[list[int]]:
        """The corners of the links and hinges that no tear has cut."""
        listed = [(link.ends, link.bends) for link in links_of(self.mesh, self.material)]
        if self.material.bending_model == "hinges":
            listed += [(corners, True) for corners, _ in self.mesh.hinges()]
        whole = list(map(set, self.whole_triangles().tolist()))
        columns = self.mesh.columns if isinstance(self.mesh, Grid) else 0
        return (at for at, bends in listed if not spans_a_tear(at, bends, whole, columns))

    def tear(self) -> None:
        for a, b, _ in self.mesh.edge_links(self.material):
            strain = norm(self.positions[a] - self.positions[b]) / self.mesh.length(a, b) - 1
            if strain > self.material.tear_strain:
                self.torn |= {i for i, at in enumerate(self.mesh.triangles) if a in at and b in at}
