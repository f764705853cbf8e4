"""Makes a small random scene from a seed, mixing every feature of the solver.

To look at one: python3 random_scenes.py SEED > scene.json
"""

import json
import random
import sys

STEPS = 8
SECONDS = STEPS / 60
CONTACTS = ["none", "particles", "triangles"]
OCTAHEDRON = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]]
FACES = [[0, 2, 4], [2, 1, 4], [1, 3, 4], [3, 0, 4], [2, 0, 5], [1, 2, 5], [3, 1, 5], [0, 3, 5]]


class Dice(random.Random):
    def vector(self, size, centre=(0, 0, 0)):
        return [middle + self.uniform(-size, size) for middle in centre]

    def tilt(self, size):
        return [*self.vector(size), 1]

    def decades(self, low, high):
        return 10 ** self.uniform(low, high)

    def some(self, chance, **keys):
        """Each of the keys, with that chance."""
        return {key: value for key, value in keys.items() if self.random() < chance}

    def motion(self, size):
        ease = self.choice(["linear", "smooth", "jump"])
        time = self.uniform(0.3, 1) * SECONDS
        return [
            {"time": time, "offset": self.vector(size), "rotation": self.tilt(0.2), "ease": ease}
        ]


def material(dice):
    keys = {
        "density": dice.decades(-1.3, 0),
        "thickness": dice.uniform(0.001, 0.005),
        "in_plane": dice.choice(["links", "membrane"]),
        "stretch": dice.choice(["rigid", dice.decades(1.5, 4)]),
        "shear": dice.choice([0, dice.decades(0, 1.4)]),
        "bending_model": dice.choice(["none", "links", "hinges"]),
        "bending": dice.decades(-6, -3),
        "friction": dice.random(),
    }
    keys |= dice.some(0.25, tear_strain=dice.decades(-2.5, -1))
    if keys["in_plane"] == "links":
        keys |= dice.some(0.3, max_stretch=0.1, compression_slack=dice.uniform(0, 0.3))
    elif keys["stretch"] != "rigid":
        keys |= dice.some(0.5, strain_limit=100)
    if keys["bending_model"] == "hinges":
        keys |= dice.some(0.5, plasticity={"yield_angle": dice.uniform(0.01, 0.2)})
    return keys


def irregular_mesh(dice, columns, rows, spacing):
    """A level grid with its vertices shaken, and its diagonals and triangles in any order."""
    vertices = [
        dice.vector(spacing / 5, (x * spacing / 2, 0, z * spacing / 2))
        for z in range(1 - rows, rows, 2)
        for x in range(1 - columns, columns, 2)
    ]
    triangles = []
    for a in (r * columns + c for r in range(rows - 1) for c in range(columns - 1)):
        b, c, d = a + columns, a + columns + 1, a + 1
        triangles += dice.choice([[[a, b, c], [a, c, d]], [[a, b, d], [b, c, d]]])
    dice.shuffle(triangles)
    return {"vertices": vertices, "triangles": triangles}


def pins(dice, particles, skinned):
    """The rigid pins of a skinned cloth follow the skin, and take no keyframes."""
    group = {"indices": dice.sample(range(particles), dice.randint(1, 3))}
    group |= dice.some(0.3, stiffness=dice.decades(0, 3), release_time=SECONDS / 2)
    moving = {"keyframes": dice.motion(0.05), **({"stiffness": 100} if skinned else {})}
    return group | dice.choice([{}, {"pin_time": SECONDS / 4}, moving])


def cloth(dice, level, self_collision):
    """Cloths start level and apart, and the higher ones fall faster."""
    columns, rows, spacing = dice.randint(2, 11), dice.randint(2, 9), dice.uniform(0.02, 0.04)
    grid = {"columns": columns, "rows": rows, "spacing": spacing, "orientation": "horizontal"}
    shape = dice.choice([{"grid": grid}, {"mesh": irregular_mesh(dice, columns, rows, spacing)}])
    skin = {"bones": [{"keyframes": dice.motion(0.05)}], "max_distance": dice.uniform(0, 0.05)}
    skinned = dice.some(0.2, skin=skin | dice.some(0.5, backstop_distance=0.01))
    return {
        **shape,
        "name": f"cloth{level}",
        "origin": dice.vector(0.003, (0, 0.12 + 0.04 * level, 0)),
        "rotation": [0, dice.uniform(-1, 1), 0, 1],
        "velocity": dice.vector(0.2, (0, -0.3 - 0.5 * level, 0)),
        "material": material(dice),
        "self_collision": dice.choice([*CONTACTS, *9 * [self_collision]]),
        **dice.some(0.2, activation_distance=0.004, flat_rest_angles=True, tethers=False),
        **dice.some(0.2, particles={"indices": [0], "mass": 0.01, "thickness": 0.008}),
        **dice.some(0.5, pins=pins(dice, columns * rows, skinned)),
        **skinned,
        **dice.some(0.2, pressure=dice.uniform(-3, 3)),
    }


def collider(dice):
    """Its top is a little below the lowest cloth."""
    size = dice.uniform(0.06, 0.1)
    centre = {"center": dice.vector(0.01, (0, 0.09 - size, 0))}
    corners = [[size * x for x in corner] for corner in OCTAHEDRON]
    faces = [{"point": corner, "normal": dice.vector(size / 4, corner)} for corner in corners]
    ends = {"start": [-size, 0, 0], "end": [size, 0, 0], "end_radius": size / 2}
    deformed = {"time": SECONDS / 2, "vertices": [dice.vector(size / 2, at) for at in corners]}
    mesh = {"vertices": corners, "triangles": dice.sample(FACES, dice.choice([6, 8]))}
    shape, keys = dice.choice(
        [
            ("plane", {"point": [0, 0.05, 0], "normal": dice.vector(0.1, (0, 1, 0))}),
            ("sphere", {**centre, "radius": size, "swept": dice.random() < 0.5}),
            ("capsule", {**centre, **ends, "radius": size, "swept": dice.random() < 0.5}),
            ("box", {**centre, "half_extents": [size] * 3, "rotation": dice.tilt(0.05)}),
            ("convex", {**centre, "planes": faces}),
            ("mesh", {**centre, "mesh": mesh | dice.some(0.5, keyframes=[deformed])}),
        ]
    )
    motion = dice.some(0.4, keyframes=dice.motion(0.03))
    return {"shape": shape, **keys, "friction": dice.random(), **motion}


def bullet(dice):
    """A swept ball, narrower than the spacing, that rises through every cloth."""
    flight = {"time": dice.uniform(0.2, 1) * SECONDS, "offset": dice.vector(0.02, (0, 0.3, 0))}
    return {"shape": "sphere", "radius": dice.uniform(0.005, 0.02), "keyframes": [flight]}


def solver(dice):
    keys = {
        "substeps": dice.randint(2, 4),
        "iterations": dice.randint(1, 2),
        "relaxation": dice.choice(["gauss-seidel", "jacobi"]),
    }
    keys |= dice.some(0.2, contact_iterations=1, bending_iterations=1, max_neighbours=2)
    return keys | dice.some(0.3, damping=dice.uniform(0, 5), rest_speed=0.05, coarse_levels=True)


def random_scene(seed):
    dice = Dice(seed)
    self_collision = dice.choice(CONTACTS)
    cloths = [cloth(dice, level, self_collision) for level in range(dice.randint(1, 3))]
    air = {"wind": dice.vector(5), "gust": dice.random(), "seed": dice.randrange(1000)}
    sides = [{"cloth": side["name"], "indices": [0, 1]} for side in cloths[:2]]
    colliders = [collider(dice) for _ in range(dice.randint(0, 3))]
    pick = {"origin": [0, 1, 0], "direction": [0, -1, 0], "keyframes": dice.motion(0.05)}
    return {
        "steps": STEPS,
        "solver": solver(dice),
        "cloths": cloths,
        "colliders": [*colliders, bullet(dice)] if dice.random() < 0.2 else colliders,
        **dice.some(0.5, air=air),
        **dice.some(0.15, picks=[pick]),
        **dice.some(0.25, frame={"keyframes": dice.motion(0.02)}),
        **dice.some(0.4 if len(cloths) > 1 else 0, seams=[{"between": sides, "length": 0.01}]),
    }


if __name__ == "__main__":
    print(json.dumps(random_scene(int(sys.argv[1]))))
