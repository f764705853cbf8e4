"""The structs that a program fills in, and the methods of those that have any."""

import ctypes

from . import _native
from ._layout import fetch, pack, unpack
from .generated import options as fields
from .generated.options import *  # noqa: F403


class Material(fields.Material):
    __slots__ = ()

    @staticmethod
    def preset_names() -> list[str]:
        return _native.names("material_preset_name")

    @staticmethod
    def preset(name: str) -> "Material":
        return fetch(Material, _native.call_with_error, "material_preset", name)

    def with_elasticity(
        self, youngs_modulus: float, poisson_ratio: float, thickness: float, volume_density: float
    ) -> "Material":
        """Gives a copy that behaves as an isotropic plate, from Pa, a ratio, m and kg/m^3."""
        struct = pack(Material, self)
        plate = (youngs_modulus, poisson_ratio, thickness, volume_density)
        _native.call_with_error("material_from_elasticity", struct, *plate)
        return unpack(Material, struct)


class Grid(fields.Grid):
    __slots__ = ()

    def index(self, column: int, row: int) -> int:
        index = ctypes.c_uint32()
        _native.call_with_error("grid_index", pack(Grid, self), column, row, ctypes.byref(index))
        return index.value
