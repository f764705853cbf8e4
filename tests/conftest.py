"""What the tests of the tricot command share. Import its constants with `from conftest import`."""

import json
import os
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).resolve().parent.parent
SCENES = ROOT / "scenes"
BUNDLED_SCENES = sorted(SCENES.glob("*.json"))
# A feature that no other test scene uses brings a scene of its own.
SPECIMENS = sorted((ROOT / "core" / "features").glob("*/specimen.json"))
PASSES = set(re.findall(r"PASS_([a-z]\w*),", (ROOT / "core" / "generated" / "ids.h").read_text()))
FULL = os.environ.get("TRICOT_TEST_FULL") == "1"
# No test writes to the user's own cache of compiled kernels, or takes a binary from it.
os.environ["TRICOT_CACHE"] = "off"
EVERY_BACKEND = "cpu,cpu-scalar,cpu-f64,opencl,d3d11,vulkan"
LISTED_BACKENDS = os.environ.get("TRICOT_TEST_BACKENDS", EVERY_BACKEND).split(",")
# Those that tests repeat on. lavapipe is slow to start a world, so vulkan is one only with --full
# or if it is listed alone. Its own tests, in tests/vulkan, run whenever it is listed.
BACKENDS = [
    name
    for name in LISTED_BACKENDS
    if FULL or len(LISTED_BACKENDS) == 1 or not name.startswith("vulkan")
]
NO_VULKAN = {"VK_DRIVER_FILES": "/nonexistent"}
# For a command that would take every device that it finds.
VULKAN_IF_FULL = {} if FULL else NO_VULKAN
FLOAT32_BACKENDS = [name for name in BACKENDS if name != "cpu-f64"]
GPU_BACKENDS = [name for name in BACKENDS if not name.startswith("cpu")]
# lavapipe spends seconds on a fused kernel in every world, so only --full gives it many.
FUSING_BACKENDS = [name for name in GPU_BACKENDS if FULL or name.startswith("opencl")]

# A speck of cloth, blasted through thick air from the sixth step on, overflows float32.
OVERFLOWING_SCENE = {
    "solver": {"steps_per_second": 1, "substeps": 1},
    "air": {"density": 1e6},
    "keyframes": [{"time": 5, "acceleration": [1e9, 0, 1e9], "ease": "jump"}],
    "cloths": [
        {
            "grid": {"columns": 3, "rows": 3, "spacing": 1e-7},
            "pins": {"indices": [0]},
            "tethers": False,
            "material": {"density": 1e-9},
        }
    ],
}


def header_text(path):
    """A public header, with its parts in their places."""
    part = r'#include "(parts/.+)"'
    return re.sub(part, lambda match: (path.parent / match[1]).read_text(), path.read_text())


def reject_constant(name):
    raise AssertionError(f"{name} is not JSON")


class Tricot:
    """Runs the command in a test's own folder."""

    def __init__(self, program, folder):
        self.program = program
        self.folder = folder

    def command(self, *arguments):
        return [self.program, *map(str, arguments)]

    def __call__(self, *arguments, status=0, env=None, **options):
        """Asserts the exit status, unless it is None. `env` adds to the environment."""
        options = {"cwd": self.folder, "stdout": subprocess.PIPE, **options}
        result = subprocess.run(
            self.command(*arguments),
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            env={**os.environ, **(env or {})},
            check=False,
            **options,
        )
        assert status in (None, result.returncode), (
            f"exit {result.returncode}, not {status}\n{result.stdout}\n{result.stderr}"
        )
        return result

    def json(self, *arguments, **options):
        """Adds --json and parses the output strictly."""
        output = self(*arguments, "--json", **options).stdout
        return json.loads(output, parse_constant=reject_constant)

    def error(self, *arguments, status=2, **options):
        """Expects a failure that prints no result, and gives what it said."""
        result = self(*arguments, status=status, **options)
        assert not result.stdout
        assert "tricot: error: " in result.stderr
        return result.stderr

    def positions(self, *arguments):
        """Runs a scene, and gives the vertices that it ends with."""
        self("run", *arguments, "--obj", "positions.obj")
        return read_obj(self.folder / "positions.obj")[0]


def read_obj(path):
    """Gives the vertices and the zero-based triangles of a file that the command wrote."""
    records = [line.split() for line in Path(path).read_text(encoding="utf-8").splitlines()]
    vertices = [[float(x) for x in record[1:]] for record in records if record[:1] == ["v"]]
    faces = [[int(i.split("/")[0]) - 1 for i in face[1:]] for face in records if face[:1] == ["f"]]
    return np.array(vertices), np.array(faces)


class Run:
    """A scene's result, with its last `points` and its `warnings`."""

    def __init__(self, tricot, path, steps, *options):
        arguments = ["run", path, "--threads", 1, "--steps", steps, "--obj", "last.obj", *options]
        done = tricot(*arguments, "--json")
        self.result, self.warnings = json.loads(done.stdout), done.stderr
        self.points, self.triangles = read_obj(tricot.folder / "last.obj")

    def __getitem__(self, key):
        return self.result[key]


@pytest.fixture(scope="session")
def tricot_program():
    program = os.environ.get("TRICOT") or os.environ.get("TRICOT_BUILT")
    if not program:
        pytest.exit("set TRICOT to the program under test, or run these tests through CTest", 2)
    return os.path.abspath(program)


@pytest.fixture
def tricot(tricot_program, tmp_path):
    return Tricot(tricot_program, tmp_path)


@pytest.fixture
def write_scene(tmp_path):
    """Saves a dictionary as a scene in the test's folder, and gives its path."""

    def write(scene, name="scene.json"):
        path = tmp_path / name
        path.write_text(json.dumps(scene), encoding="utf-8")
        return path

    return write


@pytest.fixture
def track(tricot, write_scene):
    """Gives a function from a step count to the positions of one cloth, by default a 3 x 3 grid."""

    def make(cloth, **scene):
        grid = {"columns": 3, "rows": 3, "spacing": 0.5}
        path = write_scene({"cloths": [{"grid": grid, **cloth}], **scene})
        return lambda steps: tricot.positions(path, "--steps", steps)

    return make


@pytest.fixture
def simulate(tricot, write_scene):
    """Gives a function from a cloth, a number of steps and settings to a Run."""

    def run(cloth, steps, scene=None, **solver):
        path = write_scene({"solver": solver, "cloths": [cloth], **(scene or {})})
        return Run(tricot, path, steps)

    return run


@pytest.fixture(params=BACKENDS)
def backend(request):
    """Repeats a test on each backend under test."""
    return request.param


@pytest.fixture
def sample_meshes():
    """A folder of public meshes, which the project does not ship."""
    if not os.environ.get("TRICOT_SAMPLE_MESHES"):
        pytest.skip("TRICOT_SAMPLE_MESHES names no folder of sample meshes")
    folder = Path(os.environ["TRICOT_SAMPLE_MESHES"])
    assert folder.is_absolute() and folder.is_dir(), folder
    return folder
