"""Small scenes for `tricot accuracy`, and a way to measure them."""

import json

from fabrics import sheet

SWING = {
    "steps": 12,
    "solver": {"substeps": 8, "damping": 2},
    "cloths": [
        {"mesh": sheet(3, 3, 0.1, level=True), "material": "knit", "pins": {"indices": [0, 3]}}
    ],
}
FALL = {
    "steps": 12,
    "solver": {"damping": 0},
    "air": {"density": 0},
    "cloths": [{"mesh": sheet(3, 3, 0.1, level=True), "material": "knit"}],
}
# One iteration of Newton's method solves the fall, but not the landing in step 9.
LANDING = {**FALL, "colliders": [{"shape": "sphere", "center": [0, -0.4, 0.1], "radius": 0.3}]}


def arguments(tricot, scene, *options):
    (tricot.folder / "scene.json").write_text(json.dumps(scene), encoding="utf-8")
    return ["accuracy", "scene.json", "--threads", 1, *options]


def measure(tricot, scene, *options, **keys):
    return tricot.json(*arguments(tricot, scene, *options), **keys)
