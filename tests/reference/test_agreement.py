"""At many substeps the kernels move cloth as the implicit reference does, feature by feature.

Each case names the value that is under test. With a tenth more of that, the two must disagree, so
the tolerance would catch a wrong factor or sign."""

from copy import deepcopy
from functools import reduce
from operator import getitem

import numpy as np
import pytest
from samples import SPACING, curved_mesh, disturbed, grid

REALTIME = ["--backend", "cpu-f64", "--threads", 1, "--set", "solver.substeps=4096"]
IMPLICIT = ["--set", "solver.method=implicit", "--set", "solver.substeps=128"]
TOLERANCE = 5e-5  # m, after 1/30 s in which particles move 10 to 20 mm
FRICTION_TOLERANCE = 2e-4  # the reference gives a little before it slips

LINKS = {"stretch": 20, "shear": 7, "bending": 2e-3}
MEMBRANE = {"in_plane": "membrane", "stretch": 10, "shear": 5, "bending_model": "none"}
HINGES = {"stretch": 10, "bending_model": "hinges", "bending": 2e-3}
WOVEN = {"weft_stretch": 5, "poisson_ratio": 0.4, "weft_bending": 6e-3, "twisting": 2e-3}
PLATE = MEMBRANE | HINGES | WOVEN


def cloth(material, shape=curved_mesh, seed=1, **keys):
    random = np.random.default_rng(seed)
    state = disturbed(random, shape(random, 4))
    mesh = state.mesh
    if shape is grid:
        keys["grid"] = {"columns": 4, "rows": 4, "spacing": SPACING, "orientation": "horizontal"}
    else:
        keys["mesh"] = {"vertices": mesh.rest.tolist(), "triangles": mesh.triangles.tolist()}
        keys["mesh"]["uvs"] = mesh.uvs.reshape(-1, 6).tolist()
    start = {"position": state.positions.tolist(), "velocity": state.velocities.tolist()}
    return {"material": dict(material), "particles": start, "tethers": False, **keys}


def of_material(material, key, shape=curved_mesh, **solver):
    held = cloth(material, shape, pins={"indices": [0]})
    return {"solver": solver, "cloths": [held]}, f"cloths.0.material.{key}"


def of_cloth(key, material=LINKS, shape=curved_mesh, **keys):
    return {"cloths": [cloth(material, shape, **keys)]}, f"cloths.0.{key}"


def of_scene(key, material=LINKS, shape=curved_mesh, **keys):
    return {"cloths": [cloth(material, shape)], **keys}, key


def moving(offset, **keys):
    return [{"time": 1 / 30, "offset": offset, **keys}]


def of_seam(key, **keys):
    cloths = [cloth(LINKS, name="a"), cloth(LINKS | {"density": 0.5}, seed=2, name="b")]
    sides = [{"cloth": "a", "indices": [0, 1, 2, 2, 9]}, {"cloth": "b", "indices": [0, 1, 2, 3, 9]}]
    return {"cloths": cloths, "seams": [{"between": sides, **keys}]}, f"seams.0.{key}"


def of_air(key, shape=curved_mesh):
    air = {"density": 1.2, "wind": [3, 4, -2], "gust": 0.6, "gust_size": 0.25, "gust_period": 0.1}
    material = LINKS | {"drag": 1.2, "lift": 0.7, "skin_drag": 0.2}
    return of_scene(key, material, shape, air=air | {"seed": 5})


BED = {"name": "fabric", "stretch": 10, "bending": 1e-5}
# Each with a motion that leaves its surface where it is.
SHAPES = {
    "plane": {"normal": [0.1, 2, 0], "point": [0, -0.04, 0], "axis": [0.1, 2, 0]}
    | {"keyframes": moving([0.02, -0.001, 0.01], angle=0.1)},
    "sphere": {"radius": 0.6, "center": [0, -0.63, 0], "axis": [1, 3, 0.5]}
    | {"keyframes": moving([0, 0, 0], angle=0.2)},
    "capsule": {"start": [-0.1, 0, 0], "end": [0.1, 0, 0.03], "radius": 0.5, "end_radius": 0.53}
    | {"center": [0, -0.56, 0], "axis": [0.2, 0, 0.03], "pivot": [-0.1, -0.56, 0]}
    | {"keyframes": moving([0, 0, 0], angle=0.06)},
    "box": {"half_extents": [0.3, 0.2, 0.3], "center": [0, -0.23, 0], "axis": [0, 1, 0]}
    | {"keyframes": moving([0.02, 0, -0.01], angle=0.1)},
    "convex": {"planes": [{"normal": [0.1, 1, 0]}, {"normal": [-0.2, 1, 0]}], "axis": [0, 1, 0]}
    | {"center": [0, -0.03, 0], "keyframes": moving([0, 0, 0.03])},
}


def of_collider(shape, key="colliders.0.friction", changes=(), **keys):
    solid = {"shape": shape, "name": "solid", "friction": 0.4, "swept": False, **SHAPES[shape]}
    return of_scene(key, BED, colliders=[solid | dict(changes)], gravity=[0, -40, 0], **keys)


def taut(key, material, scale, shape=curved_mesh, **keys):
    """It starts still, at so many times its size, and is pulled away from a pinned corner."""
    own = cloth(material, shape, pins={"indices": [0]}, **keys)
    own["particles"] = {"position": (scale * shape(np.random.default_rng(1), 4).rest).tolist()}
    return {"cloths": [own], "acceleration": [30, 0, 30]}, key


def buckled_triangle():
    """Its sides spring back for the whole run, and do not reach their lengths."""
    corners = np.array([[0, 0, 0], [0.1, 0.05, 0.35], [0.4, 0, 0.02]])
    own = {"mesh": {"vertices": corners.tolist(), "triangles": [[0, 1, 2]]}}
    own |= {"material": {"bending": 3e-3}, "start": {"vertices": (0.972 * corners).tolist()}}
    return {"cloths": [own]}, "cloths.0.material.bending"


def closing_seam():
    """The upper cloth starts at the seam's speed, and pressure holds it back."""
    scene, path = of_seam("closing_speed", closing_speed=0.2)
    scene["cloths"][1] = cloth(
        LINKS, name="b", origin=[0, 0.03, 0], velocity=[0, -0.2, 0], pressure=3
    )
    scene["seams"][0]["between"] = [{"cloth": name, "indices": [0, 2, 9]} for name in "ab"]
    for each in scene["cloths"]:
        del each["particles"]
    return scene, path


SLACK = LINKS | {"compression_slack": 0.04}
DAMPED = {"damping_time": 0.01}
JACOBI = {"relaxation": "jacobi"}
ITERATED = {"iterations": 3, "bending_iterations": 2}
CASES = {
    "stretch links": of_material(LINKS, "stretch"),
    "bend links": of_material(LINKS, "bending"),
    "shear links": of_material(LINKS, "shear", grid),
    "a grid's bend links": of_material(LINKS | {"bending": 0.02}, "bending", grid),
    "slack links": of_material(SLACK, "compression_slack"),
    "limited links": taut(
        "cloths.0.material.max_stretch",
        {"stretch": 0.01, "shear": 0, "bending": 0, "max_stretch": 0.02},
        1.02,
        grid,
    ),
    "rigid links": taut("acceleration", {"shear": 1}, 1, grid),
    "rigid links that buckle": buckled_triangle(),
    "damped links": of_material(LINKS | DAMPED, "damping_time"),
    "links by Jacobi": of_material(LINKS, "stretch", **JACOBI),
    "iterated links": of_material(LINKS, "bending", **ITERATED),
    "hinges": of_material(HINGES, "bending"),
    "twisting": of_material(PLATE, "twisting"),
    "a grid's hinges": of_material(PLATE, "twisting", grid),
    "damped hinges": of_material(HINGES | DAMPED | {"stretch": 0}, "damping_time"),
    "rigid hinges": taut("cloths.0.material.stretch", HINGES | {"bending": "rigid"}, 1),
    "hinges by Jacobi": of_material(HINGES, "bending", **JACOBI),
    "warp": of_material(PLATE, "stretch"),
    "weft": of_material(PLATE, "weft_stretch"),
    "shear": of_material(MEMBRANE, "shear"),
    "Poisson's ratio": of_material(PLATE, "poisson_ratio"),
    "hardening": of_material(MEMBRANE | {"strain_limit": 20}, "strain_limit"),
    "a membrane that buckles": of_material(
        MEMBRANE | {"stretch": 40, "bending_model": "hinges", "bending": 1e-3}, "bending"
    ),
    "a damped membrane": taut(
        "cloths.0.material.damping_time",
        MEMBRANE | {"stretch": 1, "shear": 0.5, "damping_time": 0.03},
        1.3,
    ),
    "an iterated plate": of_material(PLATE, "stretch", **ITERATED),
    "a clamp": of_cloth("material.bending", PLATE, pins={"indices": list(range(8))}),
    "moving pins": of_cloth(
        "pins.keyframes.0.offset",
        pins={"indices": [0, 3], "keyframes": moving([0.004, 0.01, -0.005])},
    ),
    "soft pins": of_cloth(
        "pins.stiffness",
        pins={"indices": [5, 12], "stiffness": 5, "keyframes": moving([0, 0.02, 0.01])},
    ),
    "tethers": taut("acceleration", LINKS | {"stretch": 0.1, "shear": 0}, 1, grid, tethers=True),
    "pressure": of_cloth("pressure", pressure=-1.5),
    "painted damping": of_cloth("damping", damping=np.linspace(0, 20, 16).tolist()),
    "damping": of_scene("solver.damping", solver={"damping": 7}),
    "acceleration": of_scene("acceleration", acceleration=[1, 2, 3]),
    "soft seams": of_seam("stiffness", stiffness=5, closing_speed=100),
    "long seams": of_seam("length", stiffness=5, length=0.02, closing_speed=100),
    "closing seams": closing_seam(),
    "drag": of_air("cloths.0.material.drag", grid),
    "lift": of_air("cloths.0.material.lift"),
    "skin drag": of_air("cloths.0.material.skin_drag"),
    "gusts": of_air("air.gust"),
    **{f"a {shape}": of_collider(shape) for shape in SHAPES},
    "a rising plane": of_collider(
        "plane",
        "colliders.0.keyframes.0.offset",
        {"friction": 0, "axis": [1, 0, 0], "keyframes": moving([0, 0.002, 0], angle=0.005)},
    ),
    "friction by pair": of_collider(
        "plane",
        "contact_pairs.0.friction",
        contact_pairs=[{"between": ["fabric", "solid"], "friction": 0.5}],
    ),
}


def with_a_tenth_more(scene, path):
    scene = deepcopy(scene)
    *parents, key = (int(part) if part.isdigit() else part for part in path.split("."))
    owner = reduce(getitem, parents, scene)
    owner[key] = np.multiply(owner[key], 1.1).tolist()
    return scene


def laid_on_its_collider(scene, positions):
    """Starts the cloth where it comes to rest. `positions` runs a scene."""
    calm = deepcopy(scene) | {"solver": {"damping": 60, "substeps": 64}, "steps": 30}
    del calm["colliders"][0]["keyframes"], calm["colliders"][0]["axis"]
    laid = deepcopy(scene)
    laid["cloths"][0]["particles"] = {"position": positions(calm).tolist()}
    return laid


@pytest.mark.parametrize("name", CASES)
def test_the_solvers_agree(tricot, write_scene, name):
    scene, path = CASES[name]
    if "colliders" in scene:
        scene = laid_on_its_collider(scene, lambda calm: tricot.positions(write_scene(calm)))
    tolerance = FRICTION_TOLERANCE if path.endswith("friction") else TOLERANCE
    expected = tricot.positions(write_scene(scene), "--steps", 2, *IMPLICIT)
    error, planted = (
        abs(tricot.positions(write_scene(each), "--steps", 2, *REALTIME) - expected).max()
        for each in (scene, with_a_tenth_more(scene, path))
    )
    assert error < tolerance
    assert planted > 2 * tolerance
