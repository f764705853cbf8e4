"""A material's value that looks like a slip of units gets one warning, and a real sheet none."""

from pathlib import Path

import pytest

SCENES = sorted((Path(__file__).resolve().parents[2] / "scenes").glob("*.json"))


def plate(modulus, thickness, density):
    keys = {"youngs_modulus": modulus, "thickness": thickness, "volume_density": density}
    return {"elasticity": {"poisson_ratio": 0.3, **keys}}


def cotton(**keys):
    return {"preset": "cotton", **keys}


def slips_in(result):
    return [line for line in result.stderr.splitlines() if "slip of units" in line]


@pytest.fixture
def slips(tricot, write_scene):
    def run(material, spacing=0.25):
        grid = {"columns": 5, "rows": 5, "spacing": spacing}
        scene = write_scene({"cloths": [{"grid": grid}, {"grid": grid, "material": material}]})
        return slips_in(tricot("run", scene, "--steps", 0))

    return run


@pytest.mark.parametrize(
    ("material", "given", "meant"),
    [
        ({"thickness": 2}, "thickness is 2 m", "for 2 mm, give 0.002"),
        (cotton(thickness=0.2), "thickness is 0.2 m", "for 0.2 mm, give 0.0002"),
        ({"density": 150}, "density is 150 kg/m^2", "for 150 g/m^2, give 0.15"),
        ({"density": 150, "thickness": 0.03}, "density is 150", "give 0.15"),
        ({"preset": "silk", "density": 30}, "density is 30", "give 0.03"),
        ({"preset": "knit", "density": 190}, "density is 190", "give 0.19"),
        (cotton(plasticity={"yield_angle": 30}), "yield_angle is 30 rad", "degrees, give 0.524"),
        (cotton(stretch=0.05), "stretch is 0.05 N/m", "for 0.05 N/mm, give 50"),
        (cotton(bending=12), "bending is 12 N m", "give 1.2e-05"),
        ({"max_stretch": 5}, "max_stretch is 5,", "for 5%, give 0.05"),
        ({"tear_strain": 30}, "tear_strain is 30,", "for 30%, give 0.3"),
        (plate(2e9, 0.5, 1300), "thickness is 0.5 m", "give 0.0005"),
        (plate(2e9, 1e-4, 1.3), "volume_density is 1.3 kg/m^3", "g/cm^3, give 1.3e+03"),
        (plate(70, 1e-4, 2700), "youngs_modulus is 70 Pa", "for 70 GPa, 7e+10"),
        (plate(2500, 1e-4, 1300), "youngs_modulus is 2500 Pa", "for 2500 MPa, give 2.5e+09"),
    ],
)
def test_a_slip_is_named_once(slips, material, given, meant):
    (warning,) = slips(material)
    assert f"warning: cloths[1]: {given}" in warning and meant in warning


@pytest.mark.parametrize(
    ("material", "keys"),
    [
        (cotton(thickness=0.3, density=60), ["thickness", "density"]),
        (plate(3, 1, 1.2), ["thickness", "volume_density", "youngs_modulus"]),
    ],
)
def test_one_slip_hides_no_other(slips, material, keys):
    assert [warning.split("]: ")[1].split()[0] for warning in slips(material)] == keys


REAL_SHEETS = {
    **{name: name for name in ("silk", "cotton", "denim", "leather", "knit")},
    "chain mail": {"density": 12, "thickness": 0.004},
    "a gym mat": {"density": 30, "thickness": 0.025},
    "a mattress": cotton(density=8, thickness=0.15, bending=20),
    "a duvet": cotton(density=0.6, thickness=0.08),
    "board": cotton(density=0.6, bending=2, thickness=0.003, stretch=1e6),
    "rubber": cotton(stretch=10, tear_strain=7),
    "no creases": cotton(plasticity={"yield_angle": 3.1416}),
    "steel": plate(2e11, 0.02, 7850),
    "gel": plate(1e4, 0.01, 1000),
    "foam": plate(2e4, 0.1, 16),
    "cling film": plate(2e8, 1e-5, 920),
}


@pytest.mark.parametrize("name", REAL_SHEETS)
def test_a_real_sheet_gets_no_warning(slips, name):
    assert slips(REAL_SHEETS[name]) == []


def test_a_huge_sheet_may_be_thick(slips):
    assert slips({"thickness": 0.5}, spacing=25) == []


def test_the_bundled_scenes_get_no_warning(tricot):
    assert SCENES
    assert [line for path in SCENES for line in slips_in(tricot("run", path, "--steps", 0))] == []
