"""Plays a scene in the browser, and measures the picture by its pixels alone."""

from dataclasses import dataclass

import numpy as np
import pytest
from browser import DESKTOP, evaluate, open_page

# Colliders are grey, and every colour of cloth is far from grey.
MEASURE = """
const canvas = document.getElementById("view");
const { width, height } = canvas;
const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
const { left, top, right, bottom } = canvas.getBoundingClientRect();
const [drawn, cloth] = [0, 1].map(() => [Infinity, Infinity, -Infinity, -Infinity]);
let [area, warm, hash] = [0, 0, 0];
const grow = (box, x, y) => {
  box[0] = Math.min(box[0], x), box[1] = Math.min(box[1], y);
  box[2] = Math.max(box[2], x + 1), box[3] = Math.max(box[3], y + 1);
};
for (let i = 0; i < data.length; i += 4) {
  if (!data[i + 3]) continue;
  const red = data[i], green = data[i + 1], blue = data[i + 2];
  const x = left + ((i / 4) % width), y = top + Math.floor(i / 4 / width);
  hash = (Math.imul(hash, 31) + i + red + green) | 0;
  grow(drawn, x, y);
  if (Math.max(red, green, blue) < 1.3 * Math.min(red, green, blue)) continue;
  grow(cloth, x, y);
  area++;
  warm += green > blue || red > blue;
}
return [[left, top, right, bottom], drawn.map(String), cloth.map(String), area, warm, hash];
"""


@dataclass
class Picture:
    """A box is [[left, top], [right, bottom]] in the window."""

    canvas: np.ndarray
    drawn: np.ndarray
    cloth: np.ndarray
    area: int  # the pixels of cloth
    warm: int  # those in the upper half of the colour scale
    hash: int

    @property
    def middle(self):
        return self.cloth.mean(axis=0)

    @property
    def size(self):
        return self.cloth[1] - self.cloth[0]

    def share(self, box):
        """How much of the canvas's width or height a box takes, whichever is more."""
        return np.max((box[1] - box[0]) / (self.canvas[1] - self.canvas[0]))

    def holds(self, box):
        inside = (box[0] > self.canvas[0] + 2).all() and (box[1] < self.canvas[1] - 2).all()
        return self.area > 0 and inside


def look(browser):
    values = evaluate(browser, MEASURE)
    return Picture(*(np.array(box, float).reshape(2, 2) for box in values[:3]), *values[3:])


def sheet(origin=(0, 0, 0), orientation="vertical", **more):
    """A cloth half a metre square."""
    grid = {"columns": 6, "rows": 6, "spacing": 0.1, "orientation": orientation}
    return {"grid": grid, "origin": origin, **more}


@pytest.fixture(name="play")
def play_fixture(tricot, tmp_path, write_scene):
    """Gives the browser, on the player of a scene."""

    def run(scene, *options, screen=DESKTOP):
        path = write_scene(scene) if isinstance(scene, dict) else scene
        tricot("run", path, *options, "--threads", 1, "--trace", "a.vtkhdf")
        tricot("view", "a.vtkhdf", "--against", "a.vtkhdf", "--threads", 1, "-o", "a.html")
        return open_page(tmp_path / "a.html", screen)

    return run
