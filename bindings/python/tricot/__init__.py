# Made by scripts/generate from the public headers, the options.toml files and bindings/methods.toml. Do not edit.
"""Tricot, a cloth solver with the same bits on the CPU and on GPUs."""

# ruff: noqa
# fmt: off
from .enums import RIGID, UNLIMITED, ISOTROPIC, AUTO_SUBSTEPS, MAX_PARTICLES, MAX_COLLIDERS, MAX_PLANES, MAX_COLLIDER_TRIANGLES, MAX_BONES, MAX_SURFACES, Status, MathMode, Launches, Activity, Relaxation, Method, InPlane, BendingModel, Orientation, PinPreset, Tethers, SelfCollision, Field, Topology, Shape, Forces
from .reports import DeviceInfo, ClothInfo, Pick, GroupInfo, SeamCheck, RenderMeshInfo, ColliderForce, PinForce, Progress, Diagnostics, Convergence, StrainCheck, PenetrationCheck, IntersectionCheck, CreaseCheck, FiniteCheck, ImplicitReport
from .options import WorldOptions, Settings, Air, Mesh, ClothOptions, Skin, Frame, SeamOptions, ColliderOptions, RenderMeshOptions, Material, Grid
from .character import Character
from .devices import version, backend_names, simd_names, device_count, describe_device
from .errors import TricotError, TricotWarning
from .gltf import Gltf
from .implicit import Implicit
from .render import RenderVertices
from .scene import Scene, write_obj
from .world import World, Group, Cloth, Collider, Seam, RenderMesh

__all__ = ['AUTO_SUBSTEPS', 'Activity', 'Air', 'BendingModel', 'Character', 'Cloth', 'ClothInfo', 'ClothOptions', 'Collider', 'ColliderForce', 'ColliderOptions', 'Convergence', 'CreaseCheck', 'DeviceInfo', 'Diagnostics', 'Field', 'FiniteCheck', 'Forces', 'Frame', 'Gltf', 'Grid', 'Group', 'GroupInfo', 'ISOTROPIC', 'Implicit', 'ImplicitReport', 'InPlane', 'IntersectionCheck', 'Launches', 'MAX_BONES', 'MAX_COLLIDERS', 'MAX_COLLIDER_TRIANGLES', 'MAX_PARTICLES', 'MAX_PLANES', 'MAX_SURFACES', 'Material', 'MathMode', 'Mesh', 'Method', 'Orientation', 'PenetrationCheck', 'Pick', 'PinForce', 'PinPreset', 'Progress', 'RIGID', 'Relaxation', 'RenderMesh', 'RenderMeshInfo', 'RenderMeshOptions', 'RenderVertices', 'Scene', 'Seam', 'SeamCheck', 'SeamOptions', 'SelfCollision', 'Settings', 'Shape', 'Skin', 'Status', 'StrainCheck', 'Tethers', 'Topology', 'TricotError', 'TricotWarning', 'UNLIMITED', 'World', 'WorldOptions', 'backend_names', 'describe_device', 'device_count', 'simd_names', 'version', 'write_obj']
