"""The membrane: its faces' forces, their caps, and the inner steps."""

from dataclasses import dataclass

import numpy as np
from geometry import Array
from material import Material
from numpy.polynomial import Chebyshev

MOST_INNER_STEPS = 12


@dataclass
class Face:
    corners: list[int]
    gradients: Array  # by corner, then thread
    area: float

    def threads(self, corners: Array) -> Array:
        return np.asarray(self.gradients.T @ corners)

    def opposite_sides(self) -> Array:
        return np.asarray(2 * self.area * np.linalg.norm(self.gradients, axis=1))


class InnerSteps:
    def __init__(self, count: int) -> None:
        self.count, self.w0 = count, 1 + 2.1 / count**2
        self.values = [Chebyshev.basis(j)(self.w0) for j in range(count + 1)]
        self.w1 = self.values[-1] / (0.88 * Chebyshev.basis(count).deriv()(self.w0))
        self.bound = (self.w0 + 1) / self.w1

    def change(self, j: int, last: Array, push: Array) -> Array:
        if j == 0:
            return np.asarray(self.w1 / self.w0 * push)
        before, now, after = self.values[j - 1 : j + 2]
        return np.asarray((before * last + 2 * self.w1 * now * push) / after)


class Moduli:
    """What a face's cap leaves of a material's `share`."""

    def __init__(self, material: Material, share: float, damping: float, cap: float) -> None:
        self.material, self.share = material, share
        spread, eta = 1 + abs(material.poisson_ratio), material.strain_limit
        most = 0.9 * cap / spread
        self.threads = np.minimum(material.stretches() * share, most)
        self.shear = min(material.shear * share, 0.45 * cap)
        self.thread_damping = min(damping, most / self.threads.max() - 1)
        self.shear_damping = min(damping, 0.45 * cap / self.shear - 1) if self.shear else 0
        damped = self.threads * (1 + self.thread_damping)
        self.room, self.limits = cap - spread * damped.max(), np.zeros(2)
        if eta:
            self.room = min(self.room, max(0.1 * cap, 3 * (1 + self.shear_damping) * self.shear))
            self.limits = ((cap - self.room) / spread - damped) / (3 * eta * self.threads)


class LinearFace:
    """A face's forces about `start + moves`."""

    def __init__(self, face: Face, moduli: Moduli, start: Array, moves: Array) -> None:
        self.face, material = face, moduli.material
        self.threads, change = face.threads(start + moves), face.threads(moves)
        middle, lengths = self.threads - change / 2, np.linalg.norm(self.threads, axis=1)
        strains, stiffness, eta = lengths - 1, moduli.threads, material.strain_limit
        rates = (change * middle).sum(axis=1) / np.maximum(lengths, 1)
        felt = strains + moduli.thread_damping * rates
        hard = np.clip(strains, 0, moduli.limits)
        coupling = material.poisson_ratio * np.sqrt(stiffness.prod())
        elastic = stiffness * (felt + 1.5 * eta * hard * (2 * strains - hard))
        elastic += coupling * felt[::-1]
        loads = moduli.share * material.buckling_loads(2 * face.area)
        gathered = stiffness * (strains + 1 / 8) - loads
        least = np.minimum(gathered, -loads)
        tensions = elastic + (coupling / stiffness * np.maximum(least - elastic, 0))[::-1]

        buckled = tensions < np.minimum(least, -4e-6 * stiffness)
        gathering = buckled & (strains < -1 / 16)
        tangents = stiffness * (1 + moduli.thread_damping + 3 * eta * hard)
        geometric = np.clip(np.maximum(tensions, least) / lengths, 0, tangents)
        borne = np.where(buckled, tensions, np.maximum(tensions, least))
        self.tensions = np.where(gathering, gathered, borne) / lengths
        self.slopes = (tangents - geometric) / lengths**2
        self.coupling = (1 + moduli.thread_damping) * coupling / lengths.prod() * ~buckled.any()
        self.least = np.where(buckled & ~gathering, -loads / lengths, -np.inf)
        self.most = np.where(gathering & (strains > -1 / 8), -loads / lengths, np.inf)

        shear, room = self.threads[0] @ self.threads[1], moduli.room / (1 + moduli.shear_damping)
        overlap = max(5 * abs(shear), 2.5 * ((lengths**2).sum() - 2))
        modulus = min(moduli.shear, room / overlap)
        self.shear = modulus * (shear + moduli.shear_damping * (change * middle[::-1]).sum())
        self.shear_slope = modulus * (1 + moduli.shear_damping)
        self.geometric = geometric + min(abs(self.shear), room / 4)

    def forces(self, shifts: Array) -> Array:
        change = self.face.threads(shifts)
        stretches = (self.threads * change).sum(axis=1)
        tensions = self.tensions + self.slopes * stretches + self.coupling * stretches[::-1]
        shear = self.shear + self.shear_slope * (self.threads[::-1] * change).sum()
        stress = np.clip(tensions, self.least, self.most)[:, None] * self.threads
        stress += shear * self.threads[::-1] + self.geometric[:, None] * change
        return np.asarray(-self.face.area * self.face.gradients @ stress)


class Membrane:
    """`faces` are all that the cloth was built with: torn ones keep their share of the mass."""

    def __init__(
        self, faces: list[Face], material: Material, w: Array, h: float, iterations: int
    ) -> None:
        self.w, self.h, self.share = w, h, 1 / iterations
        totals = np.zeros(len(w))
        for face in faces:
            totals[face.corners] += face.opposite_sides()
        speeds = []
        for face in faces:
            inverse = (w * totals)[face.corners] / face.opposite_sides()
            matrix = face.gradients.T @ (inverse[:, None] * face.gradients)
            speeds.append(h * h * face.area * np.linalg.eigvalsh(matrix)[-1])
        damping = material.damping_time / h
        spread = (1 + abs(material.poisson_ratio)) * (1 + damping) + 1.5 * material.strain_limit
        threads = spread * material.stretches().max()
        wanted = self.share * max(threads / 0.9, threads + 3 * (1 + damping) * material.shear)
        counts = range(1, MOST_INNER_STEPS)
        enough = (k for k in counts if InnerSteps(k).bound >= wanted * max(speeds))
        self.steps = InnerSteps(next(enough, MOST_INNER_STEPS))
        self.faces = [
            (face, Moduli(material, self.share, damping, self.steps.bound / speed))
            for face, speed in zip(faces, speeds, strict=True)
            if speed > 0
        ]

    def solve(self, x: Array, d: Array, fall: Array, whole: list[list[int]]) -> Array:
        """Gives the new displacements."""
        falls = np.outer(self.w > 0, fall * self.share)
        start = d - falls
        linear = [
            LinearFace(face, moduli, x[face.corners], start[face.corners])
            for face, moduli in self.faces
            if face.corners in whole
        ]
        shifts = change = np.zeros_like(d)
        for j in range(self.steps.count):
            forces = np.zeros_like(d)
            for each in linear:
                forces[each.face.corners] += each.forces(shifts[each.face.corners])
            change = self.steps.change(j, change, falls + self.h**2 * self.w[:, None] * forces)
            shifts = shifts + change
        return np.asarray(start + 0.88 * shifts)
