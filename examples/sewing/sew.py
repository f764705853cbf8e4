"""Sews a pattern round a body, over a skirt if one is asked for, and lets it hang.

    python3 sew.py shirt_pattern.json body.obj --skirt 1.12 0.6 -o shirt

That writes shirt.obj, and the scene shirt.json for `tricot run` or `tricot view`.
"""

import argparse
import json
import sys
import warnings
from pathlib import Path

import numpy as np
from pattern import Json, read_pattern
from tricot import Scene, write_obj

MARGIN = 0.005  # m between the body and any cloth
HALF_WIDTH = 0.25  # m, within which a body has no hands


def skirt_for(body: Path, waist: float, hem: float) -> Json:
    """A tube through the ellipses that hold the body at each height. It never narrows."""
    lines = body.read_text(encoding="utf-8").splitlines()
    points = np.array([line.split()[1:4] for line in lines if line.startswith("v ")], dtype=float)
    points = points[np.abs(points[:, 0]) < HALF_WIDTH]
    rings = []
    for height in np.linspace(waist, hem, 9):
        above = points[(points[:, 1] > height - 0.03) & (points[:, 1] < waist + 0.01)][:, ::2]
        centre, half = (above.max(axis=0) + above.min(axis=0)) / 2, np.ptp(above, axis=0) / 2
        radii = half * np.linalg.norm((above - centre) / half, axis=1).max() + MARGIN
        flare = 0.6 * (waist - height) ** 2
        rings.append({"center": [centre[0], height, centre[1]], "radii": list(radii + flare)})
    tube = {"columns": 48, "rows": 16, "rings": rings}
    pins = {"preset": "top-edge"}
    return {"name": "skirt", "mesh": {"tube": tube}, "pins": pins, "material": "cotton"}


def scene_for(arguments: argparse.Namespace) -> Json:
    pattern = read_pattern(arguments.pattern, arguments.spacing)
    cloths = [cloth | {"material": arguments.fabric, "layer": 1} for cloth in pattern.cloths]
    for cloth in cloths:
        cloth["origin"][1] += arguments.lift
    if arguments.skirt:
        cloths.append(skirt_for(arguments.body, *arguments.skirt))
    cloths = [cloth | {"self_collision": "triangles"} for cloth in cloths]
    # A smooth body has no edge that could pass between particles, so a margin does for sweeping.
    body: Json = {"shape": "mesh", "mesh": {"file": str(arguments.body.resolve())}}
    body |= {"name": "body", "swept": False, "margin": MARGIN}
    return {"steps": 60, "air": {}, "cloths": cloths, "seams": pattern.seams, "colliders": [body]}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("pattern", type=Path, help="in GarmentCode's JSON format")
    parser.add_argument("body", type=Path, help="an OBJ file in metres, with Y up")
    parser.add_argument("-o", "--output", default="garment", help="the files' name")
    parser.add_argument("--spacing", type=float, default=0.02, help="m between particles")
    parser.add_argument("--fabric", default="knit", help="a preset")
    parser.add_argument("--lift", type=float, default=0, help="m by which to raise the panels")
    parser.add_argument("--skirt", type=float, nargs=2, metavar=("WAIST", "HEM"), help="m high")
    arguments = parser.parse_args()

    # A closed seam is left out of triangle contact, and each would say so.
    warnings.filterwarnings("ignore", "a seam .* is shorter than they are thick")
    path = Path(f"{arguments.output}.json")
    path.write_text(json.dumps(scene_for(arguments)), encoding="utf-8")
    with Scene(path) as scene, scene.create_world() as world:
        scene.step(world, scene.steps())
        write_obj(world, f"{arguments.output}.obj", scene)
        seams, crossings = world.check_seams(), world.check_intersections().intersections
        print(f"{seams.open_stitches} of {seams.stitches} stitches are open")
        print(f"{crossings} pairs of triangles cross")
        return int(seams.open_stitches > 0)


if __name__ == "__main__":
    sys.exit(main())
