"""`tricot play` in a real window. Most tests pause it and step by key, so no clock decides them."""

import re

import numpy as np
import pytest
from desktop import (
    HEIGHT,
    PANEL,
    WIDTH,
    Window,
    is_red,
    pixels_where,
    read_png,
    start_screen,
    variables_for,
)

from conftest import LISTED_BACKENDS, OVERFLOWING_SCENE, read_obj

SHEET = {
    "solver": {"damping": 6, "substeps": 10},
    "cloths": [
        {
            "grid": {"columns": 9, "rows": 9, "spacing": 0.1},
            "origin": [0, 1, 0],
            "pins": {"preset": "top-corners"},
        }
    ],
}


@pytest.fixture(scope="module")
def display():
    server, name = start_screen()
    yield name
    server.terminate()
    server.communicate()


@pytest.fixture
def play(tricot, display):
    windows = []

    def start(*arguments):
        windows.append(Window(tricot, display, *arguments))
        return windows[-1]

    yield start
    for window in windows:
        window.process.kill()
        window.process.wait()


@pytest.fixture
def sheet(play, write_scene):
    return play(write_scene(SHEET), "--paused", "--view", "0,0", "--obj", "last.obj")


def without_times(summary):
    return {key: value for key, value in summary.items() if not re.search("seconds|ms_", key)}


def test_it_prints_what_run_would_and_pictures_the_cloth_with_its_shadow(tricot, display):
    arguments = ["drape", "--steps", 6, "--threads", 1]
    window = ["--screenshot", "a.png", "--size", "320x240", "--no-panel", "--view", "0,25"]
    played = tricot.json("play", *arguments, *window, env=variables_for(display))
    assert without_times(played) == without_times(tricot.json("run", *arguments))
    picture = read_png(tricot.folder / "a.png")
    assert picture.shape == (240, 320, 3)
    cloth = pixels_where(is_red(picture))
    assert len(cloth) > 0.05 * 320 * 240 and np.ptp(cloth[:, 0]) > 150
    assert cloth.min() > 0 and (cloth.max(axis=0) < (319, 239)).all()
    grey = (np.ptp(picture, axis=2) < 12) & (picture[..., 0] < 200)
    assert pixels_where(grey)[:, 1].mean() > cloth[:, 1].mean()


def test_a_floor_does_not_hide_cloth_from_below(tricot, display):
    window = ["--screenshot", "a.png", "--size", "320x240", "--no-panel", "--view", "0,-70"]
    tricot("play", "drape", "--steps", 0, *window, env=variables_for(display))
    assert is_red(read_png(tricot.folder / "a.png")).mean() > 0.1


@pytest.mark.parametrize("backend", LISTED_BACKENDS)
def test_a_banner_s_corner_is_dragged_in_the_wind(tricot, play, backend):
    """The few substeps spare a software device."""
    arguments = ["banner", "--set", "solver.substeps=4"]
    window = play(
        *arguments, "--backend", backend, "--against", "cpu", "--paused", "--obj", "a.obj"
    )
    pins = window.until(lambda: list(window.pins()))
    corner = min(pins, key=lambda pixel: pixel[0]) + np.array([2, 0])
    goal = corner + np.array([-15, -50])
    window.drag(corner, goal)
    window.xdotool("keydown", "Up")
    window.take_steps(6)
    window.xdotool("keyup", "Up", "mouseup", 1)
    window.until(lambda: (np.abs(window.pins() - goal).max(axis=1) < 3).any())
    summary = window.close()
    assert summary["backend"] == backend
    assert ("parted in step 1," in window.log.read_text()) == (backend == "cpu-f64")
    assert ("same bits for the last 6 steps" in window.log.read_text()) != (backend == "cpu-f64")
    dragged, left = read_obj(tricot.folder / "a.obj")[0], tricot.positions(*arguments, "--steps", 6)
    assert dragged[0, 1] > left[0, 1] + 0.1


def test_it_plays_pauses_and_resets(sheet):
    start = sheet.hash()
    sheet.xdotool("key", "space")
    sheet.until(lambda: sheet.step() > 10)
    sheet.xdotool("key", "space")
    sheet.until(lambda: "paused" in sheet.title())
    assert sheet.hash() != start
    sheet.xdotool("key", "r")
    sheet.until(lambda: sheet.step() == 0)
    assert sheet.hash() == start
    assert sheet.close()["steps"] == 0


def test_the_mouse_zooms_pans_and_orbits_and_f_frames(sheet):
    def cloth():
        sheet.take_steps(1)
        pixels = pixels_where(is_red(sheet.scene()))
        return pixels.mean(axis=0), np.ptp(pixels, axis=0)

    middle, size = cloth()
    sheet.move(middle)
    sheet.xdotool("click", "--repeat", 4, "--delay", 0, 5)
    assert cloth()[1] == pytest.approx(0.62 * size, rel=0.05)
    sheet.drag(middle, middle + np.array([40, -30]), button=2)
    sheet.xdotool("mouseup", 2)
    assert cloth()[0] == pytest.approx(middle + np.array([40, -30]), abs=4)
    sheet.xdotool("key", "f")
    assert cloth()[1] == pytest.approx(size, rel=0.05)
    sheet.drag(middle, middle + np.array([150, 0]), button=3)
    sheet.xdotool("mouseup", 3)
    assert cloth()[1][0] < 0.5 * size[0]


def test_a_held_arrow_key_blows_and_a_stroke_cuts(tricot, sheet):
    sheet.xdotool("key", "c")
    sheet.drag((PANEL + 10, 0.6 * HEIGHT), (WIDTH - 10, 0.6 * HEIGHT))
    sheet.xdotool("mouseup", 1, "keydown", "Down")
    sheet.take_steps(30)
    sheet.xdotool("keyup", "Down")
    assert sheet.close()["torn_triangles"] == 16
    assert read_obj(tricot.folder / "last.obj")[0][18:27, 2].min() > 0.05


def test_the_panel_sets_the_solver_the_material_the_colours_and_the_backends(sheet):
    sheet.click("Substeps", offset=30)
    for label in ("Preset", "denim", "Colour by", "stress"):
        sheet.click(label)
    picture = sheet.scene()
    assert is_red(picture).mean() < 0.01 and (picture[..., 1] > picture[..., 0] + 40).mean() > 0.02
    for label in ("Against", "cpu-f64"):
        sheet.click(label)
    sheet.xdotool("key", "2")
    sheet.until(lambda: "on cpu-scalar" in sheet.title())
    summary = sheet.close()
    assert summary["backend"] == "cpu-scalar" and summary["substeps"] > 30
    assert summary["cloths"][0]["mass"] == pytest.approx(0.32 * 0.64)
    assert "cpu and cpu-f64 parted in step" in sheet.log.read_text()


def test_a_typed_value_reaches_its_slider_and_not_the_keys(sheet):
    sheet.move(sheet.place_of("Density"))
    sheet.xdotool("click", 3)
    sheet.place_of("the text box")
    sheet.xdotool("key", "0", "period", "3", "2", "Return")
    sheet.until(lambda: sheet.xdotool("key", "s") or sheet.step() > 0)
    summary = sheet.close()
    assert summary["backend"] == "cpu"
    assert summary["cloths"][0]["mass"] == pytest.approx(0.32 * 0.64)


def test_a_state_that_is_not_finite_pauses_until_a_reset(play, write_scene):
    window = play(write_scene(OVERFLOWING_SCENE), "--paused")
    window.xdotool("key", *["s"] * 20)
    window.until_logged("notice: The state is not finite")
    window.until(lambda: window.step() > 0)
    window.xdotool("key", "r")
    window.until(lambda: window.step() == 0)
    window.take_steps(2)
    assert window.close()["steps"] == 2
