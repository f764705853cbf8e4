#!/usr/bin/env python3
"""Prints the flared skirt of scenes/garment.json as an OBJ file.

The skirt is a cone of rings. Each ring has as many vertices as keep the edges even, so the
valences vary as in a remeshed garment. The first ring is the waist.
"""

import math
import sys
from collections.abc import Iterator

WAIST_RADIUS = 0.13  # m
LENGTH = 0.55  # m, along the cloth
FLARE = math.radians(42)  # from the vertical
EDGE = 0.0295  # m
RINGS = 23

Point = tuple[float, float, float]
Triangle = tuple[int, int, int]


def ring_points(ring: int) -> list[Point]:
    along = LENGTH * ring / (RINGS - 1)
    radius = WAIST_RADIUS + along * math.sin(FLARE)
    count = round(math.tau * radius / EDGE)
    angles = [math.tau * (i + ring % 2 / 2) / count for i in range(count)]
    return [(radius * math.sin(a), -along * math.cos(FLARE), radius * math.cos(a)) for a in angles]


def stitch(points: list[Point], upper: range, lower: range) -> Iterator[Triangle]:
    """Walks round two rings, always taking the shorter diagonal. Faces look outwards."""
    i = j = 0
    while i < len(upper) or j < len(lower):
        above, next_above = upper[i % len(upper)], upper[(i + 1) % len(upper)]
        below, next_below = lower[j % len(lower)], lower[(j + 1) % len(lower)]
        # Rounding settles ties in the same way with every libm.
        by_upper = round(math.dist(points[next_above], points[below]), 9)
        by_lower = round(math.dist(points[above], points[next_below]), 9)
        if j == len(lower) or (i < len(upper) and by_upper < by_lower):
            yield above, below, next_above
            i += 1
        else:
            yield above, below, next_below
            j += 1


def skirt_lines() -> Iterator[str]:
    points: list[Point] = []
    rings: list[range] = []
    for ring in range(RINGS):
        added = ring_points(ring)
        rings.append(range(len(points), len(points) + len(added)))
        points += added
    yield f"# A flared skirt in metres, from scripts/make_garment.py. The first {len(rings[0])}"
    yield "# vertices are the waist."
    for point in points:
        yield "v " + " ".join(f"{round(x, 5) + 0.0:.5f}" for x in point)
    for ring in range(1, RINGS):
        for triangle in stitch(points, rings[ring - 1], rings[ring]):
            yield "f " + " ".join(str(corner + 1) for corner in triangle)


if __name__ == "__main__":
    sys.stdout.writelines(line + "\n" for line in skirt_lines())
