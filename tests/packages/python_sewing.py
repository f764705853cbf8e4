"""The sewing example, on a pattern of our own and on a public one."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from tricot import Mesh, World

from conftest import ROOT, read_obj

ASSETS = os.environ.get("TRICOT_SAMPLE_ASSETS")


def sew(folder, *arguments):
    """Gives the garments' positions and triangles, and the scene."""
    command = [sys.executable, "-B", ROOT / "examples/sewing/sew.py", *map(str, arguments)]
    output = subprocess.check_output(command, cwd=folder, text=True)
    assert output.startswith("0 of ")
    return *read_obj(folder / "garment.obj"), json.loads((folder / "garment.json").read_text())


def crossings(*meshes):
    """Of the meshes with one another, and not each with itself."""

    def count(some):
        with World() as world:
            for positions, triangles in some:
                world.add_cloth(Mesh(positions=positions, triangles=triangles))
            return world.check_intersections().intersections

    return count(meshes) - sum(count([mesh]) for mesh in meshes)


def welded(positions, scene):
    """Shuts the seams' hairline gaps, through which a ray could pass."""
    sizes = [len(cloth["mesh"]["vertices"]) for cloth in scene["cloths"][:-1]]
    first = {cloth["name"]: np.sum(sizes[:i], dtype=int) for i, cloth in enumerate(scene["cloths"])}
    ends = [[first[x["cloth"]] + x["indices"] for x in seam["between"]] for seam in scene["seams"]]
    a, b = np.concatenate(ends, axis=1)
    assert np.linalg.norm(positions[a] - positions[b], axis=1).max() < 0.001
    _, joints = connected_components(coo_array((a + 1, (a, b)), shape=(len(positions),) * 2))
    return positions[np.unique(joints, return_index=True)[1][joints]]


def write_cone(path):
    angles = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    lines = [f"v {0.3 * np.cos(a)} 0 {-0.3 * np.sin(a)}" for a in angles] + ["v 0 1.2 0", "v 0 0 0"]
    for i in range(24):
        lines += [f"f {i + 1} {(i + 1) % 24 + 1} 25", f"f {(i + 1) % 24 + 1} {i + 1} 26"]
    path.write_text("\n".join(lines))


@pytest.mark.filterwarnings("ignore::tricot.TricotWarning")
def test_two_panels_with_curved_hems_are_sewn_round_a_cone(tmp_path):
    hem = {"curvature": {"type": "quadratic", "params": [[0.5, -0.2]]}}
    panel = {
        "vertices": [[-35, 0], [35, 0], [22, 30], [-22, 30]],
        "edges": [{"endpoints": [i, (i + 1) % 4]} | (hem if i == 0 else {}) for i in range(4)],
    }
    panels = {
        "front": panel | {"translation": [0, 50, 25], "rotation": [0, 0, 0]},
        "back": panel | {"translation": [0, 50, -25], "rotation": [0, 180, 0]},
    }
    stitches = [[{"panel": "front", "edge": i}, {"panel": "back", "edge": 4 - i}] for i in (1, 3)]
    pattern = {"panels": panels, "stitches": stitches}
    document = {"pattern": pattern, "properties": {"units_in_meter": 100}}
    (tmp_path / "pattern.json").write_text(json.dumps(document))
    write_cone(tmp_path / "cone.obj")
    positions, triangles, scene = sew(tmp_path, "pattern.json", "cone.obj", "--spacing", 0.04)

    flat = scene["cloths"][0]["mesh"]
    a, b, c = np.array(flat["vertices"])[flat["triangles"]].transpose(1, 0, 2)
    area = 0.3 * (0.7 + 0.44) / 2 + 2 / 3 * 0.7 * 0.07
    assert np.cross(b - a, c - a)[:, 2].sum() / 2 == pytest.approx(area, rel=0.002)
    assert 0.55 < positions[:, 1].max() < 0.7  # its top is 0.88 m round, as the cone is at 0.64 m
    assert crossings((positions, triangles), read_obj(tmp_path / "cone.obj")) == 0


@pytest.mark.skipif(not ASSETS, reason="TRICOT_SAMPLE_ASSETS names no folder of sample assets")
@pytest.mark.filterwarnings("ignore::tricot.TricotWarning")
def test_a_shirt_covers_the_shoulders_and_is_worn_over_a_skirt(tmp_path):
    pattern, body = Path(ASSETS) / "shirt_pattern.json", Path(ASSETS) / "mean_all.obj"
    positions, triangles, scene = sew(tmp_path, pattern, body, "--skirt", 1.12, 0.6)
    count = sum(len(cloth["mesh"]["vertices"]) for cloth in scene["cloths"][:-1])
    shirt = positions[:count], triangles[triangles[:, 0] < count]
    skirt = positions[count:], triangles[triangles[:, 0] >= count] - count
    skin, faces = read_obj(body)
    assert crossings(shirt, skirt) == 0
    assert crossings(shirt, (skin, faces[skin[faces[:, 0], 1] > 1.33])) == 0

    with World() as world:
        worn = world.add_cloth(Mesh(positions=welded(shirt[0], scene), triangles=shirt[1]))
        world.add_cloth(Mesh(positions=skin, triangles=faces))
        across = [*np.arange(0.15, 0.3, 0.01), *np.arange(-0.15, -0.3, -0.01)]
        rays = [(x, 2, z) for x in across for z in np.arange(-0.08, 0.02, 0.01)]
        hits = [hit for ray in rays if (hit := world.pick(ray, (0, -1, 0)))]
        assert len(hits) > 0.9 * len(rays)
        assert [hit.point for hit in hits if hit.cloth != worn.handle] == []

    waistband = skirt[0][:48] - skirt[0][:48].mean(axis=0)
    level = shirt[0][np.abs(shirt[0][:, 1] - 1.11) < 0.015] - skirt[0][:48].mean(axis=0)
    inner, outer = (points[:, 0] + 1j * points[:, 2] for points in (waistband, level))
    nearest = np.abs(np.angle(outer[:, None] * inner.conj())).argmin(axis=1)
    assert len(outer) > 60 and (np.abs(outer) > np.abs(inner[nearest]) - 0.005).all()
