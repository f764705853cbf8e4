"""Makes a small scene from a seed that tries hard to push triangles through one another.

Its keys are those of the first release, which lacks only `knit`.
To look at one: python3 cruel_scenes.py SEED
"""

import json
import random
import sys

STEPS = 24
SECONDS = STEPS / 60
MATERIALS = ["silk", "cotton", "denim", "leather", "knit", {}]
WIDTH = 0.3


def graded(dice, count):
    """Places across the cloth, whose gaps differ by up to thirty times."""
    spread = dice.choice([0, 0.5, 1.5])
    gaps = [10 ** dice.uniform(0, spread) for _ in range(count - 1)]
    return [WIDTH * (sum(gaps[:i]) / sum(gaps) - 0.5) for i in range(count)]


def uneven_mesh(dice, columns, rows):
    xs, zs = graded(dice, columns), graded(dice, rows)

    def shaken(places, i):
        room = min(abs(places[i] - places[k]) for k in (i - 1, i + 1) if 0 <= k < len(places))
        return places[i] + dice.uniform(-0.24, 0.24) * room

    vertices = [[shaken(xs, c), 0, shaken(zs, r)] for r in range(rows) for c in range(columns)]
    triangles = []
    for a in (r * columns + c for r in range(rows - 1) for c in range(columns - 1)):
        b, c, d = a + columns, a + columns + 1, a + 1
        triangles += dice.choice([[[a, b, c], [a, c, d]], [[a, b, d], [b, c, d]]])
    return {"vertices": vertices, "triangles": triangles}


def vector(dice, size, y=0.0):
    return [dice.uniform(-size, size), y + dice.uniform(-size, size), dice.uniform(-size, size)]


def pins(dice, columns, rows, down):
    """Held at the corners, or with pins that are pulled or wrung through the other cloths."""
    count = columns * rows
    pull = {"time": dice.uniform(0.1, 1) * SECONDS, "offset": vector(dice, 0.1, down)}
    wring = {"time": SECONDS, "angle": dice.uniform(3, 20), "offset": [0, 0, -0.1]}
    return dice.choice(
        [
            [{"indices": [0, columns - 1, count - columns, count - 1]}],
            [{"indices": dice.sample(range(count), dice.randint(1, 3)), "keyframes": [pull]}],
            [
                {"indices": list(range(columns))},
                {"indices": list(range(count - columns, count)), "axis": [0, 0, 1]}
                | {"keyframes": [wring]},
            ],
            [],
        ]
    )


def cloth(dice, level, gap, centre):
    columns, rows = dice.randint(3, 8), dice.randint(3, 8)
    down = dice.uniform(0.1, 0.8) * (-1 if level else 1)
    return {
        "mesh": uneven_mesh(dice, columns, rows),
        "origin": [centre, level * gap, 0],
        "rotation": [0, dice.uniform(-1, 1), 0, 1],
        "velocity": vector(dice, dice.choice([0, 1, 10])),
        "material": dice.choice(MATERIALS),
        "pins": pins(dice, columns, rows, down),
        "self_collision": "triangles",
    }


def colliders(dice, centre):
    move = [{"time": dice.uniform(0.3, 1) * SECONDS, "offset": [0, -0.349, 0]}]
    floor = {"shape": "plane", "point": [centre, -0.1, 0]}
    press = {"shape": "plane", "point": [centre, 0.25, 0], "normal": [0, -1, 0], "keyframes": move}
    ball = {"shape": "sphere", "center": [centre, 0.3, 0], "radius": 0.06, "keyframes": move}
    return dice.choice([[], [], [floor], [floor, press], [floor, ball]])


def cruel_scene(seed):
    """A tenth lie far from the world's origin, and a third have lists that overflow."""
    dice = random.Random(seed)
    centre = 30 if dice.random() < 0.1 else 0
    gap = 10 ** dice.uniform(-4, -1.3)
    return {
        "steps": STEPS,
        "world_origin": [0, 0, 0],
        "solver": {
            "substeps": round(40 ** dice.random()),
            "max_neighbours": dice.choice([32, 32, 2]),
        },
        "cloths": [cloth(dice, level, gap, centre) for level in range(dice.randint(1, 3))],
        "colliders": colliders(dice, centre),
    }


if __name__ == "__main__":
    print(json.dumps(cruel_scene(int(sys.argv[1]))))
