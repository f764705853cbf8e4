"""What `tricot play` refuses, before it needs a display."""

import pytest

from conftest import ROOT

NO_DISPLAY = {"DISPLAY": "", "WAYLAND_DISPLAY": "none"}


def test_without_a_display_it_says_what_to_do_instead(tricot):
    message = tricot.error("play", "banner", status=3, env=NO_DISPLAY)
    assert "window" in message and "tricot view" in message


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--size", "800"], '--size is "800"'),
        (["--size", "10x10"], "from 320 to 8192"),
        (["--view", "0,95"], "from -89 to 89"),
        (["--view", "0,5,"], '--view is "0,5,"'),
        (["--colour", "heat"], "strain"),
        (["--against", "opencll"], "opencl"),
        (["--set", "solver.method=implicit"], "solver.method=realtime"),
        (["--screenshot", "a.obj", "--obj", "a.obj"], "a.obj"),
    ],
)
def test_bad_options_are_named(tricot, options, words):
    assert words in tricot.error("play", "hang", *options, env=NO_DISPLAY)


def test_a_capture_is_refused(tricot):
    capture = ROOT / "tests" / "capture" / "format-1.capture"
    assert "is a capture" in tricot.error("play", capture, env=NO_DISPLAY)


def test_viewing_a_bundled_scene_leads_here(tricot):
    assert "tricot play" in tricot.error("view", "banner", "-o", "a.html")
