"""Runs `tricot play` on a virtual screen, and works it with a simulated mouse and keyboard."""

import json
import os
import re
import shutil
import subprocess
import time

import numpy as np
import pytest
from PIL import Image, ImageGrab

WIDTH, HEIGHT = 800, 640
PANEL = 300
# Only a hang takes this long: a software device can spend minutes on its first kernels.
PATIENCE = 300


def start_screen():
    """Gives the X server's process, and its display."""
    if not shutil.which("Xvfb") or not shutil.which("xdotool"):
        pytest.skip("the window is tested with Xvfb and xdotool (Debian: xvfb xdotool)")
    screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24"]
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    return server, f":{int(server.stdout.readline())}"


def variables_for(display):
    """GLFW 3.4 would rather use the desktop's Wayland."""
    return {"DISPLAY": display, "WAYLAND_DISPLAY": "none", "XDG_SESSION_TYPE": "x11"}


def read_png(path):
    return np.asarray(Image.open(path).convert("RGB")).astype(int)


def is_red(picture):
    """Where the first cloth is."""
    return picture[..., 0] > 2 * picture[..., 1:].max(axis=-1)


def pixels_where(mask):
    """As x, y."""
    return np.argwhere(mask)[:, ::-1]


class Window:
    """It fills the screen, so the screen's pixels are its own."""

    def __init__(self, tricot, display, *arguments):
        self.display = display
        self.environment = os.environ | variables_for(display)
        self.log = tricot.folder / "play.log"
        options = ["--size", f"{WIDTH}x{HEIGHT}", "--threads", 1, "--verbose", "--json"]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                tricot.command("play", *arguments, *options),
                cwd=tricot.folder,
                env=self.environment,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        self.id = self.until(lambda: self.xdotool("search", "--name", ", hash ", check=False))
        self.xdotool("windowmove", self.id, 0, 0)

    def xdotool(self, *words, check=True):
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(
            command, env=self.environment, capture_output=True, text=True, check=check
        )
        return done.stdout.strip()

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert self.process.poll() is None, self.log.read_text()[-2000:]
            assert time.monotonic() < deadline, self.give_up()
            time.sleep(0.03)
        return result

    def give_up(self):
        ImageGrab.grab(xdisplay=self.display).save(self.log.with_suffix(".png"))
        return f"waited in vain: see {self.log} and the picture beside it"

    def title(self):
        return self.xdotool("getwindowname", self.id)

    def step(self):
        return int(re.search(r"step (\d+)", self.title())[1])

    def hash(self):
        return self.title().split()[-1]

    def take_steps(self, count):
        """While it is paused. When it returns, the window has seen all earlier input."""
        last = self.step() + count
        self.xdotool("key", "--delay", 0, *["s"] * count)
        self.until(lambda: self.step() == last)

    def until_logged(self, text):
        self.until(lambda: text in self.log.read_text())

    def move(self, place):
        self.xdotool("mousemove", *map(int, place))

    def drag(self, start, end, button=1):
        """Leaves the button down."""
        self.move(start)
        self.xdotool("mousedown", button)
        self.move(end)

    def place_of(self, label):
        pattern = rf"control at (\d+) (\d+): {re.escape(label)} *$"
        places = self.until(lambda: re.findall(pattern, self.log.read_text(), re.MULTILINE))
        return tuple(map(int, places[-1]))

    def click(self, label, offset=0):
        """Works one of the panel's controls faster than a frame, and leaves it at once."""
        x, y = self.place_of(label)
        self.xdotool("mousemove", x + offset, y, "click", 1, "mousemove", WIDTH - 1, 0)
        # ImGui takes up to a frame for each of those four events, and a menu two more to open.
        for _ in range(6):
            self.take_steps(1)

    def picture(self):
        return np.asarray(ImageGrab.grab(xdisplay=self.display)).astype(int)

    def scene(self):
        """The picture, with the panel, the hint, the notice and the vane blanked."""
        picture = self.picture()
        blank = np.ones((HEIGHT, WIDTH), bool)
        blank[50 : HEIGHT - 105, PANEL:] = False
        picture[blank] = 128
        return picture

    def pins(self):
        """The pixels of their white heads."""
        return pixels_where((self.scene() == 255).all(axis=2))

    def close(self, status=0):
        """Gives what it printed."""
        self.xdotool("key", "q")
        output = self.process.communicate(timeout=PATIENCE)[0]
        assert self.process.returncode == status, self.log.read_text()[-2000:]
        return json.loads(output)
