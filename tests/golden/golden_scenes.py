"""The scenes whose hashes are pinned, and where each solver revision keeps its hashes."""

import json
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
SPECIMENS = "core/features/*/specimen.json"

# Scene files by name. Each is pinned at its last step, and at EARLY_STEP for the software GPUs.
FILES = {path.stem: path for path in sorted((ROOT / "scenes").glob("*.json"))}
FILES["version1"] = ROOT / "tests" / "io" / "data" / "version1.json"
FILES |= {f"{path.parent.name}-specimen": path for path in sorted(ROOT.glob(SPECIMENS))}
EARLY_STEP = 4

# Output of tests/compare/random_scenes.py, rounded and stored so that the generator may change.
RANDOM = json.loads((HERE / "random_scenes.json").read_text(encoding="utf-8"))


def folder_of(revision):
    return HERE / f"revision-{revision}"


def scene_path(name, folder):
    """A random scene is first written to `folder`."""
    if name in FILES:
        return FILES[name]
    path = folder / f"{name}.json"
    path.write_text(json.dumps(RANDOM[name]), encoding="utf-8")
    return path
