"""OBJ files as people and programs save them."""

import math
import resource

import numpy as np
import pytest

from conftest import read_obj

SQUARE = "v 0 0 0\nv 1 0 0\nv 1 0.5 0\nv 0 0.5 0.25\n"
CLEAN = SQUARE + "f 1 2 3\nf 1 3 4\n"
ATTRIBUTES = "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nvt 0.5 0.5\nvn 0 0 1\nvn 0 1 0\n"


@pytest.fixture
def load(tricot, tmp_path, write_scene):
    """Gives the vertices, triangles and warnings of a mesh as it is read."""

    def run(content, cloth=None, **mesh):
        data = content if isinstance(content, bytes) else content.encode()
        (tmp_path / "in.obj").write_bytes(data)
        scene = write_scene({"cloths": [{"mesh": {"file": "in.obj", **mesh}, **(cloth or {})}]})
        result = tricot("run", scene, "--steps", 0, "--obj", "out.obj")
        return *read_obj(tmp_path / "out.obj"), result.stderr

    return run


SAME_MESH = {
    "quad": SQUARE + "f 1 2 3 4\n",
    "uvs": SQUARE + ATTRIBUTES + "f 1/1 2/2 3/3\nf 1/5 3/3 4/4\n",
    "normals": SQUARE + ATTRIBUTES + "f 1//1 2//1 3//1\nf 1//2 3//2 4//2\n",
    "uvs and normals": SQUARE + ATTRIBUTES + "f 1/1/1 2/2/1 3/3/1\nf 1/-1/-1 3/3/2 4/4/2\n",
    "negative indices": SQUARE.replace("v 0 0.5", "f -3 -2 -1\nv 0 0.5") + "f -4 -2 -1\n",
    "faces first": "f 1 2 3 4\n" + SQUARE,
    "weights": SQUARE.replace("\n", " 1.0\n") + "f 1 2 3 4\n",
    "colours": SQUARE.replace("\n", " 0.2 0.4 1\n") + "f 1 2 3 4\n",
    "number forms": "v +0. 0e0 .0\nv 1E+00 0 0\nv 10e-1 .5 0\nv 0 5.0e-001 00.25\nf 1 2 3 4",
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "tabs and indents": "  " + CLEAN.replace(" ", "\t ").replace("\n", " \n\n\t"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "continued lines": CLEAN.replace("f 1 ", "f 1 \\\n").replace("v 1 ", "v 1\\ \r\n "),
    "continued records of no use": CLEAN + "vn 0 \\\n 1 0\ng a \\\n f 1 2 4\n",
    "a path that ends a line": "mtllib C:\\cloth\\\n" + CLEAN,
    "comments": "# from C:\\cloth\\\n" + CLEAN.replace("\n", "# note\n"),
    "groups": "mtllib gone.mtl\no a\n" + SQUARE + "g b c\nusemtl d\ns off\nf 1 2 3\ng\nf 1 3 4\n",
    "latin-1 name": ("o rob\u00e9\n" + CLEAN).encode("latin-1"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian without a mark": CLEAN.encode("utf-16-be"),
}


@pytest.mark.parametrize("form", SAME_MESH)
def test_every_form_gives_the_same_mesh(load, form):
    vertices, triangles, warnings = load(SAME_MESH[form])
    assert vertices.tolist() == [[0, 0, 0], [1, 0, 0], [1, 0.5, 0], [0, 0.5, 0.25]]
    assert triangles.tolist() == [[0, 1, 2], [0, 2, 3]]
    assert not warnings


def test_unknown_records_get_one_counted_warning(load):
    _, triangles, warnings = load(CLEAN + "l 1 2\ncurv 0 1 1 2\nvp 0.5\n")
    assert len(triangles) == 2
    assert warnings.count("warning") == 1
    assert "skipped 3 record(s)" in warnings
    assert "line 7" in warnings


def test_faces_that_lack_uvs_among_others_are_counted(load):
    assert "1 face(s)" in load(SQUARE + ATTRIBUTES + "f 1/1 2/2 3/3\nf 1/9 3/3 4/4\n")[2]


def star(points):
    radii = [1, 0.3] * points
    return [
        (r * math.cos(math.pi * i / points), r * math.sin(math.pi * i / points))
        for i, r in enumerate(radii)
    ]


POLYGONS = {
    "dart": [(0, 0), (2, 1), (0, 2), (1, 1)],
    "comb": [(0, 0), (5, 0), (5, 3), (4, 3), (4, 1), (3, 1), (3, 3), (2, 3), (2, 1), (0, 1)],
    "straight corners": [(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2), (1.5, 1)],
    "frame": [(0, 0), (3, 0), (3, 3), (0, 3), (0, 0), (1, 1), (1, 2), (2, 2), (2, 1), (1, 1)],
    "star": star(200),
}


@pytest.mark.parametrize("name", POLYGONS)
@pytest.mark.parametrize("turn", range(4))
def test_a_concave_polygon_is_covered_once_with_its_winding(load, name, turn):
    flat = np.roll(POLYGONS[name], turn, axis=0)[:: 1 if turn % 2 else -1]
    corners = np.roll(np.column_stack([flat, np.zeros(len(flat))]), turn, axis=1)
    text = "".join(f"v {x} {y} {z}\n" for x, y, z in corners)
    vertices, triangles, _ = load(text + "f " + " ".join(map(str, range(1, len(flat) + 1))))
    whole = np.cross(corners, np.roll(corners, -1, axis=0)).sum(axis=0)
    a, b, c = vertices[triangles].transpose(1, 0, 2)
    shares = np.cross(b - a, c - a) @ whole / (whole @ whole)
    assert len(triangles) == len(flat) - 2
    assert shares.min() > 0
    assert shares.sum() == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (SQUARE + "f 0 1 2\n", 'line 5: "0" has the vertex index 0'),
        (SQUARE + "f 1 2 3\nf 1 2 9\n", "line 6: the face uses vertex 9, but the file has 4"),
        (SQUARE + "f 1 2 -5\n", 'line 5: "-5" counts back past'),
        (SQUARE + "f 1 2 4294967299\n", 'line 5: "4294967299" is not a face corner'),
        (SQUARE + "f 1 2 3.5\n", 'line 5: "3.5" is not a face corner'),
        (SQUARE + "f 1 \\\n2\n", "line 6: a face needs at least three"),
        ("v 0,5 1 2\n", 'line 1: "0,5" is not a number: use a decimal point'),
        ("v 0 0 0\r\nv nan 0 0\r\n", 'line 2: "nan" is not a number'),
        ("v 0 0 -1.#IND00\n", 'line 1: "-1.#IND00" is not a number'),
        ("v 1e999 0 0\n", 'line 1: "1e999" is not a number'),
        ("v 1 2\n", "line 1: a vertex needs three"),
        (SQUARE + "l 1 2\n", "the file has no faces"),
        ("", "the file has no faces"),
        ("glTF\0\0\0\2", "this is not text"),
    ],
)
def test_a_fault_names_its_file_line_and_cause(tricot, tmp_path, content, message):
    (tmp_path / "bad.obj").write_bytes(content.encode())
    assert f"error: bad.obj: {message}" in tricot.error("run", "bad.obj")


def test_a_concave_face_past_the_limit_is_refused(tricot, tmp_path):
    text = "".join(f"v {x} {y} 0\n" for x, y in star(5001))
    (tmp_path / "star.obj").write_text(text + "f " + " ".join(map(str, range(1, 10003))))
    assert "limited to 10000 corners" in tricot.error("run", "star.obj")


@pytest.mark.parametrize(("name", "limit"), [("huge.obj", 1024), ("huge.json", 256)])
def test_a_file_past_the_limit_is_refused_unread(tricot, tmp_path, name, limit):
    with open(tmp_path / name, "wb") as file:
        file.truncate((limit << 20) + 1)
    peak_before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    assert f"over the limit of {limit} MiB" in tricot.error("run", name)
    assert resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss <= max(peak_before, 200 << 10)


def test_a_large_mesh_gets_a_hint_until_it_has_a_scale(load):
    large = "v 0 0 0\nv 170 0 0\nv 0 100 0\nf 1 2 3\n"
    assert "170 m across; if it is in centimetres or millimetres" in load(large)[2]
    vertices, _, warnings = load(large, scale=0.01)
    assert vertices[1, 0] == pytest.approx(1.7)
    assert not warnings


SEAM = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 0.0004 0\nv 1 1 0\nv 0 1 0\nf 1 2 3\nf 4 5 6\n"


@pytest.mark.parametrize(("weld", "particles"), [(None, 6), (0, 5), (0.0003, 5), (0.0005, 4)])
def test_welding_joins_what_lies_within_its_distance(tricot, load, weld, particles):
    _, _, warnings = load(SEAM, **({} if weld is None else {"weld": weld}))
    assert tricot.json("run", "scene.json", "--steps", 0)["particles"] == particles
    assert ("weld" in warnings) == (weld is None)


def test_pins_and_output_keep_the_numbering_of_a_welded_file(tricot, load):
    start, triangles, _ = load(SEAM, {"pins": {"indices": [5]}}, weld=0.001)
    assert triangles.tolist() == [[0, 1, 2], [3, 4, 5]]
    end = tricot.positions("scene.json", "--steps", 20)
    assert (end != start).any(axis=1).tolist() == [True] * 5 + [False]
    assert (end[[0, 2]] == end[[3, 4]]).all()


def corner_uvs(path):
    """Gives each face's UVs, or None for a face that has none."""
    records = [line.split() for line in path.read_text().splitlines()]
    uvs = [[float(x) for x in record[1:]] for record in records if record[0] == "vt"]
    faces = [[corner.split("/") for corner in x[1:]] for x in records if x[0] == "f"]
    return [[uvs[int(x[1]) - 1] for x in face] if len(face[0]) > 1 else None for face in faces]


@pytest.mark.parametrize("mesh", [{}, {"weld": 0.001}], ids=["plain", "welded"])
def test_the_output_keeps_uvs_and_their_seams(load, tmp_path, mesh):
    vertices = SEAM[: SEAM.index("f")] + "vt 0.1 0.7\n" + ATTRIBUTES
    faces = "f 1/1 2/2 3/3\nf 1/6 3/3 6/4\nf 4/4 5/5 6/6\n"
    triangles = load(vertices + faces, **mesh)[1]
    assert triangles.tolist() == [[0, 1, 2], [0, 2, 5], [3, 4, 5]]
    assert corner_uvs(tmp_path / "out.obj") == corner_uvs(tmp_path / "in.obj")


def test_each_cloth_has_its_own_uvs_or_none(tricot, tmp_path, write_scene):
    bare = {"vertices": [[0, 0, 0], [1, 0, 0], [0, 1, 0]], "triangles": [[0, 1, 2]]}
    grid = {"grid": {"columns": 2, "rows": 2, "spacing": 1}, "origin": [0.5, 0.5, 0]}
    cloths = [grid, {"mesh": bare}, {"mesh": {**bare, "uvs": [[2, 3, 4, 5, 6, 7]]}}]
    tricot("run", write_scene({"cloths": cloths}), "--steps", 0, "--obj", "out.obj")
    assert corner_uvs(tmp_path / "out.obj") == [None, None, None, [[2, 3], [4, 5], [6, 7]]]


def test_a_weld_that_leaves_nothing_is_an_error(tricot, load):
    load(SEAM)
    message = tricot.error("run", "scene.json", "--set", "cloths[0].mesh.weld=5")
    assert "cloths[0].mesh.weld: 5 m collapses every triangle" in message


@pytest.mark.parametrize("scale", [1, 0.25])
def test_a_bare_obj_drops_from_a_tenth_of_a_metre(tricot, tmp_path, scale):
    (tmp_path / "Far Off.OBJ").write_text("v 9e4 7 0\nv 90001 7 0\nv 9e4 7 1\nf 1 3 2\n")
    arguments = ["Far Off.OBJ", "--set", f"cloths[0].mesh.scale={scale}"]
    assert tricot.positions(*arguments, "--steps", 0)[:, 1] == pytest.approx(0.1)
    assert tricot.positions(*arguments)[:, 1] == pytest.approx(0.001, abs=1e-5)


def test_public_samples_have_the_vertices_and_faces_that_they_list(tricot, sample_meshes):
    refused = {"line-prim.obj": "no faces", "issue-140-zero-face-idx.obj": "index 0"}
    paths = sorted(sample_meshes.rglob("*.obj"))
    assert paths
    for path in paths:
        if path.name in refused:
            assert refused[path.name] in tricot.error("run", path)
            continue
        records = [line.split() for line in path.read_text().splitlines() if line.strip()]
        result = tricot.json("run", path, "--steps", 2)
        assert result["particles"] == sum(record[0] == "v" for record in records)
        assert result["triangles"] == sum(len(r) - 3 for r in records if r[0] == "f")
