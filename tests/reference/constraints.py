"""Links, hinges and membrane faces, each as functions of its corners for one XPBD rule."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from geometry import Array, dihedral_angle, gradient, norm, wrapped


@dataclass
class Term:
    """The energy stiffness * value^2 / 2."""

    value: Callable[[Array], Any]
    stiffness: float
    halved: bool = False
    multiplier: float = 0

    def solve(self, corners: Array, inverse_masses: Array, h: float) -> Array:
        """Gives the corners' corrections."""
        slope = gradient(self.value, corners)
        w = inverse_masses @ (slope**2).sum(axis=1)
        if w == 0 or self.stiffness == 0:
            return np.zeros_like(corners)
        alpha = 1 / (self.stiffness * h * h)
        divisor = w + (max(alpha, w) if self.halved else alpha)
        change = (-self.value(corners) - alpha * self.multiplier) / divisor
        self.multiplier += change
        return np.asarray(inverse_masses[:, None] * slope * change)


@dataclass
class Link:
    corners: list[int]
    rest: float
    stiffness: float
    bends: bool
    shortest: float
    longest: float
    multiplier: float = 0

    def restart(self) -> None:
        self.multiplier = 0

    def solve(self, corners: Array, inverse_masses: Array, h: float) -> Array:
        span = corners[1] - corners[0]
        length, w = norm(span), inverse_masses.sum()
        if w == 0:
            return np.zeros_like(corners)
        alpha = 1 / (self.stiffness * h * h) if self.stiffness else 0
        excess = length - np.clip(length, self.shortest, self.rest) if self.stiffness else 0
        change = (-excess - alpha * self.multiplier) / (w + alpha)
        self.multiplier += change
        if length > self.longest:
            change = min(change, (self.longest - length) / w)
        return np.outer(inverse_masses * [-1, 1], span / length * change)


@dataclass
class Hinge:
    corners: list[int]
    rest_angle: float
    stiffness: float
    bends: bool = True
    term: Term = field(init=False)

    def bend(self, corners: Array) -> Any:
        return wrapped(dihedral_angle(corners) - self.rest_angle)

    def restart(self) -> None:
        self.term = Term(self.bend, self.stiffness, halved=True)

    def solve(self, corners: Array, inverse_masses: Array, h: float) -> Array:
        return self.term.solve(corners, inverse_masses, h)

    def crease(self, corners: Array, yield_angle: float, flow: float) -> None:
        bend = self.bend(corners)
        past = np.sign(bend) * max(abs(bend) - yield_angle, 0)
        self.rest_angle = wrapped(self.rest_angle + flow * past)


@dataclass
class Face:
    corners: list[int]
    inverse_rest: Array  # of the matrix whose columns are the rest edges in warp and weft
    stretch: float  # these two are multiplied by the area
    shear: float
    strain_limit: float
    bends: bool = False
    terms: list[Term] = field(init=False)

    def threads(self, corners: Array) -> Array:
        return np.asarray(self.inverse_rest.T @ (corners[1:] - corners[0]))

    def skew(self, corners: Array) -> Any:
        warp, weft = self.threads(corners)
        return warp @ weft

    def extension(self, thread: Array) -> Any:
        strain = norm(thread) - 1
        return strain * np.sqrt(1 + self.strain_limit * strain * (strain.real > 0))

    def restart(self) -> None:
        self.terms = [
            Term(self.skew, self.shear),
            Term(lambda corners: self.extension(self.threads(corners)[0]), self.stretch),
            Term(lambda corners: self.extension(self.threads(corners)[1]), self.stretch),
        ]

    def solve(self, corners: Array, inverse_masses: Array, h: float) -> Array:
        moves = np.zeros_like(corners)
        for term in self.terms:
            moves += term.solve(corners + moves, inverse_masses, h)
        return moves


Constraint = Link | Hinge | Face
