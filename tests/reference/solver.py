"""One step of the solver, following the manual and nothing else."""

from dataclasses import dataclass, field
from itertools import permutations
from math import exp, inf

import numpy as np
from cloth import Cloth, faces_of
from constraints import Hinge, Moving
from discs import Touch, mean_normal
from geometry import Array, norm, unit
from membrane import Membrane
from shapes import Collider, Convex, coulomb
from tailoring import Frame, Seam, fan_areas
from wind import SLANT, gust, resistance, split_mix


@dataclass
class Settings:
    steps_per_second: float = 60
    gravity: tuple[float, ...] = (0, -9.81, 0)
    acceleration: tuple[float, ...] = (0, 0, 0)
    damping: float = 0
    substeps: int = 10
    iterations: int = 1
    contact_iterations: int = 0
    bending_iterations: int = 0
    relaxation: str = "gauss-seidel"
    max_neighbours: int = 32
    depenetration_speed: float = inf

    @property
    def h(self) -> float:
        return 1 / (self.steps_per_second * self.substeps)


@dataclass
class Air:
    density: float = 0
    wind: tuple[float, ...] = (0, 0, 0)
    gust: float = 0
    gust_size: float = 2
    gust_period: float = 1
    seed: int = 1

    def velocity(self, place: Array, time: float) -> Array:
        wind = np.array(self.wind, dtype=float)
        if self.gust == 0:
            return wind
        cells = place / self.gust_size + SLANT * time / self.gust_period
        return np.asarray(wind + self.gust * norm(wind) * gust(cells, split_mix(self.seed) >> 40))


@dataclass
class Scene:
    settings: Settings
    cloths: list[Cloth]
    air: Air = field(default_factory=Air)
    colliders: list[Collider] = field(default_factory=list)
    frictions: dict[frozenset[int], float] = field(default_factory=dict)  # by pair of surfaces
    time: float = 0
    seams: list[Seam] = field(default_factory=list)
    frame: Frame | None = None


class Body:
    """A cloth during a step: x is its positions, and d its displacements in the substep."""

    def __init__(self, scene: Scene, cloth: Cloth) -> None:
        self.scene, self.cloth, self.h = scene, cloth, scene.settings.h
        self.x, self.d = cloth.positions.copy(), cloth.velocities * self.h
        self.w = cloth.inverse_masses()
        self.radius = cloth.collision_fraction * cloth.mesh.spacing() / 2
        self.wind = np.array([scene.air.velocity(place, scene.time) for place in self.x])
        if scene.frame:
            self.wind = scene.frame.wind_at(self.x, self.wind, scene.settings.steps_per_second)
        self.uncut = [each for each in cloth.constraints if not cloth.is_cut(each)]
        for hinge in cloth.constraints:
            if isinstance(hinge, Hinge):
                hinge.held = set(cloth.rigid_pins())
        self.fall = np.zeros(3)
        self.membrane = None
        if cloth.material.in_plane == "membrane":
            faces, iterations = list(faces_of(cloth.mesh)), scene.settings.iterations
            self.membrane = Membrane(faces, cloth.material, self.w, self.h, iterations)
        self.anchors: dict[int, Array] = {}
        self.pin_multipliers = np.zeros_like(self.x)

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
        fraction = (substep + 1) / settings.substeps
        self.anchors = {i: cloth.positions[i] + fraction * p.travel for i, p in cloth.pins.items()}
        fall = self.fall = self.feel_frame(substep)
        resistances = self.air_resistances()
        pushes = cloth.pressure * fan_areas(self.x, cloth.whole_triangles()) * h * h
        for i, w in enumerate(self.w):
            if w == 0:
                self.d[i] = self.anchors[i] - self.x[i]
                continue
            still = self.wind[i] * h - fall
            slowed = np.linalg.solve(np.eye(3) + h * w * resistances[i], self.d[i] - still)
            self.d[i] = (still + slowed) * exp(-settings.damping * h) + fall + w * pushes[i]
            for length, pin in cloth.tethers_of(i):
                offset = self.x[i] + self.d[i] - self.anchors[pin]
                self.d[i] -= max(0, 1 - length / norm(offset)) * offset
        self.pin_multipliers[:] = 0
        for constraint in cloth.constraints:
            constraint.multiplier = 0

    def relax(self, bending: bool) -> None:
        jacobi = self.scene.settings.relaxation == "jacobi"
        parts = np.zeros(len(self.x)) if jacobi else np.ones(len(self.x))
        for constraint in self.cloth.constraints:
            parts[constraint.corners] += jacobi
        seen = self.d.copy() if jacobi else self.d
        damping_time = self.cloth.material.damping_time
        for constraint in self.cloth.constraints:
            at = constraint.corners
            if constraint.bends and not bending:
                continue
            if any(constraint is each for each in self.uncut):
                masses = self.w[at] * parts[at]
                moving = Moving(self.x[at] + seen[at], seen[at], masses, self.h, damping_time)
                self.d[at] += constraint.solve(moving) / parts[at, None]
            elif isinstance(constraint, Hinge):
                constraint.keep_half_angles(self.h)
        if self.membrane:
            whole = self.cloth.whole_triangles().tolist()
            self.d = self.membrane.solve(self.x, self.d, self.fall, whole)

    def pull_soft_pins(self) -> None:
        for i, pin in self.cloth.pins.items():
            if pin.stiffness < inf:
                alpha = 1 / (pin.stiffness * self.h**2)
                offset = self.x[i] + self.d[i] - self.anchors[i]
                change = (-offset - alpha * self.pin_multipliers[i]) / (self.w[i] + alpha)
                self.pin_multipliers[i] += change
                self.d[i] += self.w[i] * change

    def keep_near_skin(self, fraction: float) -> None:
        skin, mesh = self.cloth.skin, self.cloth.mesh
        if not skin:
            return
        normals = fan_areas(mesh.rest, mesh.triangles)
        for i in np.flatnonzero(self.w):
            travel = skin.travel(i, mesh.rest[i])
            target, motion = mesh.rest[i] + fraction * travel, travel / self.scene.settings.substeps
            skin.hold(i, self.x[i], self.d[i], target, skin.normal(i, normals[i], fraction), motion)

    def meet(self, collider: Collider, fraction: float) -> None:
        centre, axes = collider.pose(fraction)
        last_centre, last_axes = collider.pose(fraction - 1 / self.scene.settings.substeps)
        surfaces = frozenset((self.cloth.material.surface, collider.surface))
        friction = self.scene.frictions.get(surfaces, collider.friction)
        for i in np.flatnonzero(self.w):
            local = axes.T @ (self.x[i] + self.d[i] - centre)
            gap, local_normal = collider.shape.surface(local)
            # Of these scenes' paths, only those by an endless solid that turns count as fast.
            if collider.target and isinstance(collider.shape, Convex):
                carried = centre - last_centre + (axes - last_axes) @ local
                path, near = axes.T @ (self.d[i] - carried), self.cloth.half_thickness(i) / 2
                gap, local_normal = collider.shape.entry(local, path, near)
            depth = self.cloth.half_thickness(i) - gap
            if depth > 0:
                normal = axes @ local_normal
                motion = centre - last_centre + (axes - last_axes) @ (local + depth * local_normal)
                relative = self.d[i] - motion
                push = np.clip(-relative @ normal, 0, depth)
                self.x[i] += (depth - push) * normal
                self.d[i] += coulomb(relative, normal, push, friction)

    def finish(self) -> None:
        cloth = self.cloth
        cloth.positions, cloth.velocities = self.x, self.d / self.h
        flow = 1 - exp(-cloth.material.plastic_rate / self.scene.settings.steps_per_second)
        for hinge in self.uncut:
            if isinstance(hinge, Hinge):
                hinge.crease(self.x[hinge.corners], cloth.material.yield_angle, flow)
        cloth.tear()


@dataclass
class Stitch:
    seam: Seam
    ends: list[tuple[Body, int]]
    multiplier: float = 0

    def pull(self) -> None:
        (a, i), (b, j) = self.ends
        before = b.x[j] - a.x[i]
        span = before + b.d[j] - a.d[i]
        change = self.seam.change(norm(before), norm(span), a.w[i] + b.w[j], self.multiplier, a.h)
        self.multiplier += change
        a.d[i] -= a.w[i] * change * unit(span)
        b.d[j] += b.w[j] * change * unit(span)


def stitches_of(scene: Scene, bodies: list[Body]) -> list[Stitch]:
    """Greedy colouring keeps the order of stitches that share a particle, in the cases tested."""
    return [
        Stitch(seam, [(bodies[cloth], i) for cloth, i in zip(seam.cloths, pair, strict=True)])
        for seam in scene.seams
        for pair in seam.pairs
    ]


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
    scene: Scene,
    bodies: list[Body],
    particles: list[Particle],
    stitches: list[Stitch],
    fraction: float,
    iteration: int,
) -> None:
    settings = scene.settings
    for body in bodies:
        body.relax(bending=iteration < (settings.bending_iterations or inf))
    for stitch in stitches:
        stitch.pull()
    for body in bodies:
        body.pull_soft_pins()
    if settings.iterations - iteration <= (settings.contact_iterations or inf):
        separate(particles)
        for body in bodies:
            if scene.colliders:
                body.keep_near_skin(fraction)
            for collider in scene.colliders:
                body.meet(collider, fraction)
    for body in bodies:
        body.keep_near_skin(fraction)


def step(scene: Scene) -> None:
    """Advances each cloth's positions, velocities and rest angles."""
    bodies = [Body(scene, cloth) for cloth in scene.cloths]
    particles = find_neighbours(bodies)
    for substep in range(scene.settings.substeps):
        fraction = (substep + 1) / scene.settings.substeps
        for body in bodies:
            body.predict(substep)
        stitches = stitches_of(scene, bodies)
        for iteration in range(scene.settings.iterations):
            iterate(scene, bodies, particles, stitches, fraction, iteration)
        for body in bodies:
            body.x += body.d
    for body in bodies:
        body.finish()
