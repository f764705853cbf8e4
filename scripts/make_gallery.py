#!/usr/bin/python3
"""Makes the pictures of the README, the gallery and the live window, in docs/images.

Usage: xvfb-run -a -s '-screen 0 2400x1600x24' scripts/make_gallery.py [TRICOT]
It needs Pillow and xdotool (Debian: python3-pil xdotool xvfb).
"""

# Pillow has no type stubs in Debian 12.
# mypy: disable-error-code="import"
import io
import os
import subprocess
import sys
import time
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
IMAGES = ROOT / "docs" / "images"
TILE = (480, 400)
OVERSAMPLING = 3  # a software display does not smooth edges
# Each scene's step, and the camera's yaw and pitch.
GALLERY = {
    "flag": (60, "30,20"),
    "drape": (120, "30,20"),
    "figure": (75, "125,10"),
    "pile": (150, "30,35"),
    "tear": (66, "15,10"),
    "twist": (110, "30,10"),
    "layers": (60, "30,25"),
    "cushion": (90, "30,30"),
    "garment": (120, "50,15"),
}
HEADLINE = ["drape", "figure", "layers"]


def picture_of(tricot: str, scene: str) -> Image.Image:
    step, view = GALLERY[scene]
    size = "x".join(str(OVERSAMPLING * side) for side in TILE)
    options = ["--steps", str(step), "--view", view, "--size", size, "--no-panel"]
    command = [tricot, "play", scene, *options, "--screenshot", "/dev/stdout"]
    png = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return Image.open(io.BytesIO(png)).resize(TILE, Image.Resampling.LANCZOS)


def xdotool(*words: object, check: bool = True) -> str:
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=check).stdout.strip()


def picture_window(tricot: str, path: Path) -> None:
    """Holds the banner's lower right corner out, in its wind."""
    options = ["--paused", "--against", "cpu-scalar", "--steps", "70", "--size", "1100x800"]
    command = [tricot, "play", "banner", *options, "--screenshot", str(path)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as play:
        while not (window := xdotool("search", "--name", "^banner", check=False)):
            if play.poll() is not None:
                sys.exit("the window did not open")
            time.sleep(0.1)
        move = ["mousemove", "--window", window]
        xdotool(*move, 930, 680, "mousedown", 1, *move, 1010, 520, "key", "space")
    xdotool("mouseup", 1)


def main() -> None:
    tricot = sys.argv[1] if len(sys.argv) > 1 else str(ROOT / "build/default/bin/tricot")
    os.environ["XDG_SESSION_TYPE"] = "x11"  # or GLFW 3.4 would use the desktop's Wayland
    tiles = {scene: picture_of(tricot, scene) for scene in GALLERY}
    for scene, tile in tiles.items():
        tile.save(IMAGES / f"{scene}.jpg", quality=90, subsampling=0)
    strip = Image.new("RGB", (len(HEADLINE) * TILE[0], TILE[1]))
    for place, scene in enumerate(HEADLINE):
        strip.paste(tiles[scene], (place * TILE[0], 0))
    strip.save(IMAGES / "cloth.jpg", quality=90, subsampling=0)
    picture_window(tricot, IMAGES / "window.png")


if __name__ == "__main__":
    main()
