#!/usr/bin/python3
"""Usage: plot_validation.py REALTIME.json IMPLICIT.json OUT.png

Draws the curves of docs/validation.md from two outputs of `tricot validate --full --json`, one for
each method. It needs Matplotlib (Debian: python3-matplotlib).
"""

# Matplotlib need not be installed for the linters.
# mypy: disable-error-code="import"
import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

Finding = dict[str, Any]


@dataclass
class Curve:
    family: str
    title: str
    x_label: str
    y_label: str
    scale: str = "linear"

    def findings(self, report: Path) -> list[Finding]:
        """Those on the irregular mesh, or else on a grid, by their parameter."""
        name = re.compile(rf"{self.family}-[\d.]+(-irregular)?")
        every = json.loads(report.read_text(encoding="utf-8"))["experiments"]
        own = [finding for finding in every if name.fullmatch(finding["name"])]
        return sorted(own, key=lambda finding: float(finding["parameter"]))


CURVES = [
    Curve("cantilever", "Cantilever", "load Γ", "tip drop / reach", "log"),
    Curve("lateral-buckling", "Lateral buckling", "width / length", "critical load Γ"),
    Curve("stick-slip", "Stick-slip", "compression", "friction needed to stick"),
]


def points(findings: list[Finding], key: str) -> tuple[list[float], list[float]]:
    return [each["parameter"] for each in findings], [each[key] for each in findings]


def draw(axes: Any, curve: Curve, realtime: Path, implicit: Path) -> None:
    reference, converged = curve.findings(implicit), curve.findings(realtime)
    by_default = [finding | finding["default"] for finding in converged]
    axes.plot(*points(reference, "expected"), color="0.5", label="theory")
    axes.plot(*points(reference, "measured"), "o", fillstyle="none", ms=9, label="reference")
    axes.plot(*points(converged, "measured"), "+", ms=8, label="real time, converged")
    axes.plot(*points(by_default, "measured"), "x", label="real time, by default")
    axes.set(title=curve.title, xlabel=curve.x_label, ylabel=curve.y_label)
    axes.set(xscale=curve.scale, yscale=curve.scale)


def main(realtime: Path, implicit: Path, output: Path) -> None:
    figure = Figure(figsize=(11, 3.5), layout="constrained")
    panels = figure.subplots(1, len(CURVES))
    for axes, curve in zip(panels, CURVES, strict=True):
        draw(axes, curve, realtime, implicit)
    panels[0].legend(frameon=False)
    figure.savefig(output, dpi=90)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
