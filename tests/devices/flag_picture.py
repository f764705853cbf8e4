"""Checks the flag example's picture against one drawn here from the CPU's particles."""

import json

import numpy as np

from conftest import read_obj

WIDTH, HEIGHT = 480, 360
COLUMNS, ROWS = 33, 21
SCENE = {
    "air": {"wind": [6, 0, 2], "gust": 0.5},
    "cloths": [
        {
            "grid": {"columns": COLUMNS, "rows": ROWS, "spacing": 0.05},
            "pins": {"preset": "left-edge"},
        }
    ],
}


def read_ppm(path):
    header = f"P6\n{WIDTH} {HEIGHT}\n255\n".encode()
    data = path.read_bytes()
    assert data.startswith(header)
    return np.frombuffer(data[len(header) :], np.uint8).reshape(HEIGHT, WIDTH, 3) / 255


def simulate(tricot, steps):
    (tricot.folder / "flag.json").write_text(json.dumps(SCENE), encoding="utf-8")
    tricot("run", "flag.json", "--steps", steps, "--set", "solver.substeps=10", "--obj", "flag.obj")
    return read_obj(tricot.folder / "flag.obj")


def vertex_normals(positions, triangles):
    a, b, c = positions[triangles.T]
    normals = np.zeros_like(positions)
    for corner in triangles.T:
        np.add.at(normals, corner, np.cross(b - a, c - a))
    return normals / np.linalg.norm(normals, axis=1, keepdims=True)


def draw(positions, triangles):
    """What flag.hlsl should make of these particles."""
    x, y, z = positions.T
    screen = np.column_stack([(1 + x / 1.2) * WIDTH / 2, (1 - (y + 0.2) / 0.9) * HEIGHT / 2])
    drops = np.arange(len(positions)) // COLUMNS / (ROWS - 1)
    attributes = np.column_stack([z, drops, vertex_normals(positions, triangles)])
    picture = np.full((HEIGHT, WIDTH, 3), [0.4, 0.6, 1.0])
    nearest = np.full((HEIGHT, WIDTH), -np.inf)
    for corners in triangles:
        low, high = screen[corners].min(0).astype(int), screen[corners].max(0).astype(int) + 1
        columns, rows = np.mgrid[low[0] : high[0], low[1] : high[1]].reshape(2, -1)
        centres = np.vstack([columns + 0.5, rows + 0.5, np.ones(len(rows))])
        weights = np.linalg.solve(np.vstack([screen[corners].T, np.ones(3)]), centres).T
        values = weights @ attributes[corners]
        seen = (weights >= 0).all(1) & (values[:, 0] > nearest[rows, columns])
        depth, drop, normal = values[seen, 0], values[seen, 1:2], values[seen, 2:]
        light = np.abs(normal @ [0.6, 0.48, 0.64]) / np.linalg.norm(normal, axis=1)
        colour = np.where(np.abs(drop - 0.5) < 1 / 6, [1.0, 0.8, 0.2], [0.85, 0.1, 0.1])
        picture[rows[seen], columns[seen]] = colour * (0.3 + 0.7 * light[:, None])
        nearest[rows[seen], columns[seen]] = depth
    return picture


def check_flag_picture(tricot, path):
    """The example stops after 30.5 steps of time, so it draws halfway from step 29 to step 30."""
    picture = read_ppm(path)
    before, triangles = simulate(tricot, 29)
    after, _ = simulate(tricot, 30)

    def wrong_pixels(positions):
        return (np.abs(picture - draw(positions, triangles)).max(2) > 0.02).sum()

    assert (picture[:, :, 2] < 0.5).mean() > 0.15
    assert wrong_pixels((before + after) / 2) < 50
    assert wrong_pixels(after) > 200
