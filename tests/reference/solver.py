"""One step of what the implicit reference lacks, following the manual and nothing else: skins, the
moving frame, tears and contact between particles. Its cloth has no constraints."""

from dataclasses import dataclass, field
from itertools import permutations
from math import exp, inf

import numpy as np
from cloth import Cloth
from discs import Touch, mean_normal
from geometry import Array, area_vector, coulomb, cross_matrix, norm, unit
from tailoring import Frame, fan_areas


@dataclass
class Settings:
    steps_per_second: float = 60
    gravity: tuple[float, ...] = (0, -9.81, 0)
    acceleration: tuple[float, ...] = (0, 0, 0)
    damping: float = 0
    substeps: int = 10
    iterations: int = 1
    contact_iterations: int = 0
    max_neighbours: int = 32
    depenetration_speed: float = inf

    @property
    def h(self) -> float:
        return 1 / (self.steps_per_second * self.substeps)


@dataclass
class Air:
    density: float = 0
    wind: tuple[float, ...] = (0, 0, 0)


@dataclass
class Ball:
    position: Array
    radius: float
    friction: float = 0.5


@dataclass
class Scene:
    settings: Settings
    cloths: list[Cloth]
    air: Air = field(default_factory=Air)
    ball: Ball | None = None
    frictions: dict[frozenset[int], float] = field(default_factory=dict)  # by pair of surfaces
    frame: Frame | None = None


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


class Body:
    """A cloth during a step: x is its positions, and d its displacements in the substep."""

    def __init__(self, scene: Scene, cloth: Cloth) -> None:
        self.scene, self.cloth, self.h = scene, cloth, scene.settings.h
        self.x, self.d = cloth.positions.copy(), cloth.velocities * self.h
        self.w = cloth.inverse_masses()
        self.radius = cloth.collision_fraction * cloth.mesh.spacing() / 2
        self.wind = np.zeros_like(self.x) + scene.air.wind
        if scene.frame:
            self.wind = scene.frame.wind_at(self.x, self.wind, scene.settings.steps_per_second)

    def air_resistances(self) -> Array:
        material, relative = self.cloth.material, self.d / self.h - self.wind
        total = np.zeros((len(self.x), 3, 3))
        for corners in self.cloth.whole_triangles():
            flow = relative[corners].mean(axis=0)
            total[corners] += resistance(self.x[corners], flow, material.skin_drag, material.lift)
        total *= self.cloth.mesh.air_shares()[:, None, None]
        return np.asarray(total * self.scene.air.density * material.drag / 2)

    def feel_frame(self, substep: int) -> Array:
        """Gives the fall that the prediction is to add."""
        settings, frame = self.scene.settings, self.scene.frame
        fall = np.add(settings.gravity, settings.acceleration) * self.h**2
        if not frame:
            return np.asarray(fall)
        coasted = frame.coasted(self.x, self.d, substep, settings.substeps, self.h)
        coasted += fall @ (frame.axes((substep + 1) / settings.substeps) - frame.axes(0))
        self.d[self.w > 0] = coasted[self.w > 0]
        return np.asarray(fall @ frame.axes(0))

    def predict(self, substep: int) -> None:
        settings, cloth, h = self.scene.settings, self.cloth, self.h
        fall, resistances = self.feel_frame(substep), self.air_resistances()
        for i, w in enumerate(self.w):
            if w == 0:
                self.d[i] = 0
                continue
            still = self.wind[i] * h - fall
            slowed = np.linalg.solve(np.eye(3) + h * w * resistances[i], self.d[i] - still)
            self.d[i] = (still + slowed) * exp(-settings.damping * h) + fall
            for length, pin in cloth.tethers_of(i):
                offset = self.x[i] + self.d[i] - self.x[pin]
                self.d[i] -= max(0, 1 - length / norm(offset)) * offset

    def keep_near_skin(self, fraction: float) -> None:
        skin, mesh = self.cloth.skin, self.cloth.mesh
        if not skin:
            return
        normals = fan_areas(mesh.rest, mesh.triangles)
        for i in np.flatnonzero(self.w):
            travel = skin.travel(i, mesh.rest[i])
            target, motion = mesh.rest[i] + fraction * travel, travel / self.scene.settings.substeps
            skin.hold(i, self.x[i], self.d[i], target, skin.normal(i, normals[i], fraction), motion)

    def meet(self, ball: Ball) -> None:
        for i in np.flatnonzero(self.w):
            offset = self.x[i] + self.d[i] - ball.position
            depth = ball.radius + self.cloth.material.thickness / 2 - norm(offset)
            if depth > 0:
                push = np.clip(-self.d[i] @ unit(offset), 0, depth)
                self.x[i] += (depth - push) * unit(offset)
                self.d[i] += coulomb(self.d[i], unit(offset), push, ball.friction)


@dataclass(eq=False)
class Particle:
    body: Body
    index: int
    neighbours: list["Particle"] = field(default_factory=list)
    crowding: float = 0
    normal: Array = field(default_factory=lambda: np.zeros(3))
    clearance: float = 0

    def motion_from(self, other: "Particle") -> tuple[Array, Array]:
        """Its position and displacement relative to the other's."""
        own, theirs = self.body, other.body
        return own.x[self.index] - theirs.x[other.index], own.d[self.index] - theirs.d[other.index]

    def consider(self, other: "Particle") -> None:
        mesh, apart = self.body.cloth.mesh, self.body.radius + other.body.radius
        own_cloth = other.body is self.body
        at_rest = mesh.length(self.index, other.index) / mesh.spacing() if own_cloth else inf
        if at_rest < 1.5 and mesh.one_layer(self.index, other.index, apart):
            return
        offset, displacement = self.motion_from(other)
        half = self.body.scene.settings.substeps / 2
        travel = displacement * half
        middle = offset + travel
        when = np.clip(middle @ travel / (travel @ travel), -1, 1) if travel.any() else 0
        closest = norm(middle - when * travel) / apart
        fast = any(half * norm(each.body.d[each.index]) > apart / 4 for each in (self, other))
        if norm(middle) < 2.3 * apart and (closest**2 < 2 or (fast and at_rest < 1.5 * 2**0.5)):
            self.neighbours.append(other)

    def touch(self, other: "Particle", clearance: float, displaced: bool) -> Touch:
        offset, displacement = self.motion_from(other)
        apart = self.body.radius + other.body.radius
        return Touch(offset + displaced * displacement, apart, self.normal, other.normal, clearance)

    def measure_room(self) -> float:
        return min([1, *(self.touch(other, 1, False).room() for other in self.neighbours)])

    def meeting(self, other: "Particle") -> Touch:
        return self.touch(other, min(self.clearance, other.clearance), displaced=True)

    def push_from(self, other: "Particle") -> Array:
        touch = self.meeting(other)
        w, other_w = self.body.w[self.index], other.body.w[other.index]
        if w == 0:
            return np.zeros(3)
        own, theirs = self.body.cloth.material, other.body.cloth.material
        friction = self.body.scene.frictions.get(
            frozenset((own.surface, theirs.surface)), (own.friction + theirs.friction) / 2
        )
        weight = (1 + 2 * max(touch.sphere_overlap, 0)) * 1.5
        share = w / (w + other_w) * min(weight / max(self.crowding, other.crowding, 1.5), 1)
        return np.asarray(share * touch.response(self.motion_from(other)[1], friction, self.body.h))


def find_neighbours(bodies: list[Body]) -> list[Particle]:
    particles = [Particle(body, i) for body in bodies if body.radius for i in range(len(body.x))]
    for particle, other in permutations(particles, 2):
        particle.consider(other)
    assert all(len(p.neighbours) <= p.body.scene.settings.max_neighbours for p in particles)
    for p in particles:
        p.normal = mean_normal(p.body.x, p.body.cloth.whole_triangles(), p.index)
    for p in particles:
        p.clearance = p.measure_room()
        p.crowding = sum(p.touch(other, p.clearance, False).crowding() for other in p.neighbours)
    return particles


def separate(particles: list[Particle]) -> None:
    pushes = [sum(map(p.push_from, p.neighbours), np.zeros(3)) for p in particles]
    for particle in particles:
        particle.crowding = sum(particle.meeting(each).crowding() for each in particle.neighbours)
    for particle, push in zip(particles, pushes, strict=True):
        particle.body.d[particle.index] += push


def iterate(
    scene: Scene, bodies: list[Body], particles: list[Particle], fraction: float, iteration: int
) -> None:
    if scene.settings.iterations - iteration <= (scene.settings.contact_iterations or inf):
        separate(particles)
        for body in bodies:
            if scene.ball:
                body.keep_near_skin(fraction)
                body.meet(scene.ball)
    for body in bodies:
        body.keep_near_skin(fraction)


def step(scene: Scene) -> None:
    """Advances each cloth's positions, velocities and tears."""
    bodies = [Body(scene, cloth) for cloth in scene.cloths]
    particles = find_neighbours(bodies)
    for substep in range(scene.settings.substeps):
        for body in bodies:
            body.predict(substep)
        for iteration in range(scene.settings.iterations):
            iterate(scene, bodies, particles, (substep + 1) / scene.settings.substeps, iteration)
        for body in bodies:
            body.x += body.d
    for body in bodies:
        body.cloth.positions, body.cloth.velocities = body.x, body.d / body.h
        body.cloth.tear()
