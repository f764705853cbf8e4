#!/usr/bin/env python3
"""Usage: make_form.py [WIDTH]

Prints the dress form of scenes/form.json as an OBJ file: a closed waist and hips, oval in section.
WIDTH multiplies the hips and leaves the waist, so that two outputs are keyframes of one mesh.
"""

import math
import sys
from collections.abc import Iterator

AROUND = 16
DEPTH = 0.8  # front to back, over side to side
WAIST = 0.1  # m
# The height and the radius of each ring, in m, from the top.
PROFILE = [
    (0.6, 0.05),
    (0.58, WAIST),
    (0.5, WAIST),
    (0.44, 0.125),
    (0.38, 0.165),
    (0.32, 0.18),
    (0.22, 0.17),
    (0.1, 0.14),
    (0.0, 0.1),
]


def form_lines(width: float) -> Iterator[str]:
    yield "# A dress form in metres, from scripts/make_form.py. Its faces look outwards."
    for height, radius in PROFILE:
        reach = radius + (width - 1) * max(radius - WAIST, 0)
        for i in range(AROUND):
            angle = math.tau * i / AROUND
            point = (reach * math.sin(angle), height, DEPTH * reach * math.cos(angle))
            yield "v " + " ".join(f"{round(x, 5) + 0.0:.5f}" for x in point)
    last = AROUND * (len(PROFILE) - 1)
    yield "f " + " ".join(str(i + 1) for i in range(AROUND))
    for corner in range(last):
        beside = corner - corner % AROUND + (corner + 1) % AROUND
        yield f"f {corner + 1} {corner + AROUND + 1} {beside + AROUND + 1} {beside + 1}"
    yield "f " + " ".join(str(last + AROUND - i) for i in range(AROUND))


if __name__ == "__main__":
    factor = float(sys.argv[1]) if len(sys.argv) > 1 else 1
    sys.stdout.writelines(line + "\n" for line in form_lines(factor))
