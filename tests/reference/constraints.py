"""Links and hinges, each as a function of its corners for one XPBD rule."""

from dataclasses import dataclass, field
from math import inf
from typing import Any

import numpy as np
from geometry import Array, dihedral_angle, gradient, norm, wrapped


@dataclass
class Moving:
    """A constraint's corners within a substep."""

    predicted: Array
    displacements: Array
    inverse_masses: Array
    h: float
    damping_time: float

    def damping(self, alpha: float, w: float) -> float:
        return min(self.damping_time / self.h, alpha / w) if w else 0


@dataclass
class Link:
    corners: list[int]
    rest: float
    stiffness: float
    bends: bool
    shortest: float
    longest: float
    only_pushes: bool = False
    flat_length: float = inf  # past which its pull stops growing
    buckling: float = inf  # N
    multiplier: float = 0

    def solve(self, at: Moving) -> Array:
        span = at.predicted[1] - at.predicted[0]
        length, w, h = norm(span), at.inverse_masses.sum(), at.h
        if w == 0:
            return np.zeros((2, 3))
        alpha = 1 / (self.stiffness * h * h) if self.stiffness else 0
        free = np.clip(length, self.shortest, inf if self.only_pushes else self.rest)
        excess = length - free if self.stiffness else 0
        gamma = at.damping(alpha, w) if excess else 0
        rate = span / length @ (at.displacements[1] - at.displacements[0])
        change = (-excess - alpha * self.multiplier - gamma * rate) / ((1 + gamma) * w + alpha)
        least = -(self.flat_length - self.rest) / (w + alpha)
        most = self.buckling * h * h + max(31 / 32 * self.rest - length, 0) / w
        change = np.clip(self.multiplier + change, least, most) - self.multiplier
        self.multiplier += change
        if length > self.longest:
            change = min(change, (self.longest - length) / w)
        return np.outer(at.inverse_masses * [-1, 1], span / length * change)


@dataclass
class PlateTriangle:
    """Its sides go by the corner opposite."""

    corners: list[int]
    whole: Array  # its stiffness against half angles, over `scale`
    condensed: Array
    scale: float
    half_angles: Array = field(default_factory=lambda: np.zeros(3))

    def compliance_and_bias(self, tip: int, held: set[int]) -> tuple[float, float]:
        side = self.corners.index(tip)
        if held.issuperset(self.corners):
            return 1 / (self.scale * self.whole[side, side]), 0
        row = self.condensed[side]
        return 1 / (self.scale * row[side]), row @ self.half_angles / row[side] - self.half_angles[
            side
        ]


@dataclass
class Hinge:
    corners: list[int]
    rest_angle: float
    wings: list[PlateTriangle]
    held: set[int] = field(default_factory=set)  # the cloth's rigid pins
    bends: bool = True
    multiplier: float = 0

    def bend(self, corners: Array) -> Any:
        return wrapped(dihedral_angle(corners) - self.rest_angle)

    def sides(self) -> Array:
        pairs = zip(self.wings, self.corners[2:], strict=True)
        return np.array([wing.compliance_and_bias(tip, self.held) for wing, tip in pairs])

    def keep_half_angles(self, h: float) -> None:
        for wing, tip, (c, b) in zip(self.wings, self.corners[2:], self.sides(), strict=True):
            wing.half_angles[wing.corners.index(tip)] = -c * self.multiplier / h**2 - b

    def solve(self, at: Moving) -> Array:
        slope = gradient(self.bend, at.predicted)
        w = at.inverse_masses @ (slope**2).sum(axis=1)
        w = max(w, at.inverse_masses.sum() * (slope[2:] ** 2).sum(axis=1).min() / 32)
        compliance, bias = self.sides().sum(axis=0)
        alpha = compliance / at.h**2
        gamma = at.damping(alpha, w)
        rate = (slope * at.displacements).sum()
        residual = self.bend(at.predicted) + bias + alpha * self.multiplier + gamma * rate
        divisor = (1 + gamma) * w + max(alpha, w)
        most = 0.25 / w if w else inf
        change = np.clip(-residual / divisor, -most, most) if divisor else 0
        self.multiplier += change
        self.keep_half_angles(at.h)
        return np.asarray(at.inverse_masses[:, None] * slope * change)

    def crease(self, corners: Array, yield_angle: float, flow: float) -> None:
        bend = self.bend(corners)
        past = np.sign(bend) * max(abs(bend) - yield_angle, 0)
        self.rest_angle = wrapped(self.rest_angle + flow * past)


Constraint = Link | Hinge
