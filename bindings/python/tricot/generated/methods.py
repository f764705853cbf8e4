# Made by scripts/generate from the public headers, the options.toml files and bindings/methods.toml. Do not edit.
import ctypes
from abc import abstractmethod
from dataclasses import dataclass, field
from math import inf
from typing import Any

from numpy import float32, float64, uint32
from numpy.typing import ArrayLike

from .. import _layout, _values
from .._layout import Rows, Vector
from .enums import *
from ..options import *
from .reports import *


class _Methods:
    @abstractmethod
    def _call(self, name: str, *arguments: Any) -> bool: ...


class WorldMethods(_Methods):

    def device(self) -> DeviceInfo:
        return _layout.fetch(DeviceInfo, self._call, "world_get_device")

    def set_settings(self, settings: Settings) -> None:
        """NULL puts the settings back to their defaults. Velocities survive a change of step length. The getter gives TRICOT_AUTO_SUBSTEPS back; tricot_world_get_progress has the number in use."""
        self._call("world_set_settings", _layout.pack(Settings, settings))

    def get_settings(self) -> Settings:
        return _layout.fetch(Settings, self._call, "world_get_settings")

    def set_air(self, air: Air) -> None:
        """A new world is a vacuum: its air has density 0."""
        self._call("world_set_air", _layout.pack(Air, air))

    def get_air(self) -> Air:
        return _layout.fetch(Air, self._call, "world_get_air")

    def set_friction(self, surface_a: int, surface_b: int, friction: float) -> None:
        """Sets the friction between two surfaces, in either order. It takes the place of the collider's friction, or of the mean of two cloths'."""
        self._call("world_set_friction", surface_a, surface_b, friction)

    def clear_friction(self, surface_a: int, surface_b: int) -> None:
        self._call("world_clear_friction", surface_a, surface_b)

    def set_contact_stiffness(self, surface_a: int, surface_b: int, stiffness: float) -> None:
        """Likewise for the stiffness of triangle contact, in place of the lesser of two cloths'."""
        self._call("world_set_contact_stiffness", surface_a, surface_b, stiffness)

    def clear_contact_stiffness(self, surface_a: int, surface_b: int) -> None:
        self._call("world_clear_contact_stiffness", surface_a, surface_b)

    def begin_readback(self) -> None:
        """Queues the copy that Cloth.poll_readback takes."""
        self._call("world_begin_readback")

    def reset(self) -> None:
        """Resets every cloth, puts each collider and frame where they were last added or set, and zeroes the clock."""
        self._call("world_reset")

    def set_frame(self, frame: Frame) -> None:
        """Puts the frame somewhere at once. The cloth feels nothing of the jump."""
        self._call("world_set_frame", _layout.pack(Frame, frame))

    def get_frame(self) -> Frame:
        return _layout.fetch(Frame, self._call, "world_get_frame")

    def move_frame(self, position: ArrayLike | None = None, rotation: ArrayLike | None = None) -> None:
        """Sends the frame to a pose during the next call that steps."""
        self._call("world_move_frame", _values.vector("position", position, 3), _values.vector("rotation", rotation, 4))

    def sew(self) -> None:
        """Closes the open seams of every group that is not paused, and waits. Meanwhile nothing falls, no wind blows, and the clock stands still. Those groups' cloths end at rest, and the garments that had open seams keep that shape as their TRICOT_FIELD_START_POSITIONS. Sew a cloth before giving it a skin or a render mesh. A seam that has closed loses its limit on speed. A stitch that cannot close gets a warning."""
        self._call("world_sew")

    def check_seams(self) -> SeamCheck:
        """It reads the state back."""
        return _layout.fetch(SeamCheck, self._call, "world_check_seams")

    def begin_render_readback(self) -> None:
        """Queues the copy that RenderMesh.poll_readback takes."""
        self._call("world_begin_render_readback")

    def measure_forces(self, forces: Forces) -> None:
        """Has each step from now on measure forces, as means over that step. A change needs a prepare. The cloth moves as it would have, except that none comes to rest by `rest_speed`."""
        self._call("world_measure_forces", forces)

    def begin_force_readback(self) -> None:
        """Queues a copy of the last step's forces, without waiting. It replaces an earlier one."""
        self._call("world_begin_force_readback")

    def prepare(self) -> None:
        """Brings the device up to date with the edits made so far, which may allocate and wait. The next step or read does this by itself; call it to choose the moment. After it, stepping neither allocates nor waits. Moving pins and colliders, and changing wind and forces, need none."""
        self._call("world_prepare")

    def step(self, count: int = 1) -> None:
        """Queues `count` fixed steps. What has been sent somewhere travels there evenly through them."""
        self._call("world_step", count)

    def update(self, elapsed: float) -> None:
        """Adds seconds to the clock, and takes the whole steps that it then holds."""
        self._call("world_update", elapsed)

    def wait(self) -> None:
        """Waits until the device has done everything queued."""
        self._call("world_wait")

    def update_vertices(self) -> None:
        """Queues the refresh of the world's vertex buffer on the device. After tricot_world_update its positions lie between the last two steps, by the time left over. Reading normals or beginning a readback undoes that, so call this after them."""
        self._call("world_update_vertices")

    def progress(self) -> Progress:
        return _layout.fetch(Progress, self._call, "world_get_progress")

    def diagnostics(self) -> Diagnostics:
        return _layout.fetch(Diagnostics, self._call, "world_get_diagnostics")

    def convergence(self) -> Convergence:
        """Warns too, if the world is not converged."""
        return _layout.fetch(Convergence, self._call, "world_get_convergence")

    def check_strain(self) -> StrainCheck:
        return _layout.fetch(StrainCheck, self._call, "world_check_strain")

    def check_penetration(self) -> PenetrationCheck:
        return _layout.fetch(PenetrationCheck, self._call, "world_check_penetration")

    def check_intersections(self) -> IntersectionCheck:
        return _layout.fetch(IntersectionCheck, self._call, "world_check_intersections")

    def check_creases(self) -> CreaseCheck:
        return _layout.fetch(CreaseCheck, self._call, "world_check_creases")

    def check_finite(self) -> FiniteCheck:
        return _layout.fetch(FiniteCheck, self._call, "world_check_finite")


class ClothMethods(_Methods):

    def remove(self) -> None:
        self._call("cloth_remove")

    def set_material(self, material: Material) -> None:
        self._call("cloth_set_material", _layout.pack(Material, material))

    def get_material(self) -> Material:
        return _layout.fetch(Material, self._call, "cloth_get_material")

    def info(self) -> ClothInfo:
        return _layout.fetch(ClothInfo, self._call, "cloth_get_info")

    def pin(self, particles: ArrayLike, stiffness: float = RIGID) -> None:
        """Pins particles where they are now, with TRICOT_RIGID or a stiffness in N/m. For a particle that is pinned already it changes the stiffness."""
        particles = _values.array("particles", particles, uint32, -1)
        self._call("cloth_pin", particles, len(particles), stiffness)

    def release(self, particles: ArrayLike) -> None:
        """Frees pinned particles, and ties their tethers to the remaining pins."""
        particles = _values.array("particles", particles, uint32, -1)
        self._call("cloth_release", particles, len(particles))

    def move_pins(self, particles: ArrayLike, targets: ArrayLike) -> None:
        """Sends pins to their targets during the next call that steps."""
        particles = _values.array("particles", particles, uint32, -1)
        targets = _values.array("targets", targets, float64, len(particles), 3)
        self._call("cloth_move_pins", particles, targets, len(particles))

    def refresh_tethers(self) -> None:
        """Ties each particle afresh to its two nearest rigid pins, new ones included."""
        self._call("cloth_refresh_tethers")

    def teleport(self, *, pivot: ArrayLike | None = None, rotation: ArrayLike | None = None, offset: ArrayLike | None = None) -> None:
        """Turns a cloth and its pins about `pivot`, then moves them by `offset`. Velocities turn with it and gain nothing. NULL stands for the point 0, no rotation and no offset."""
        self._call("cloth_teleport", _values.vector("pivot", pivot, 3), _values.vector("rotation", rotation, 4), _values.vector("offset", offset, 3))

    def tear(self, triangles: ArrayLike) -> None:
        """Tears the listed triangles, as a strain past the material's tear_strain would. It cuts any cloth, whatever its material. Only a reset, a rebuild or a restored state mends them."""
        triangles = _values.array("triangles", triangles, uint32, -1)
        self._call("cloth_tear", triangles, len(triangles))

    def reset(self) -> None:
        """Gives a cloth its starting positions, rest angles, pins and tethers again, at rest."""
        self._call("cloth_reset")

    def set_skin(self, skin: Skin) -> None:
        """Binds the cloth's starting shape to bones that start as the identity, and that a reset puts back. It replaces an earlier skin. The cloth's rigid pins then follow their targets."""
        self._call("cloth_set_skin", _layout.pack(Skin, skin))

    def clear_skin(self) -> None:
        self._call("cloth_clear_skin")

    def set_bones(self, matrices: ArrayLike) -> None:
        """Poses the bones at once. The matrices are (bones, 3, 4)."""
        matrices = _values.array("matrices", matrices, float64, -1, 3, 4)
        self._call("cloth_set_bones", matrices, len(matrices))

    def move_bones(self, matrices: ArrayLike) -> None:
        """Sends the bones to a pose during the next call that steps."""
        matrices = _values.array("matrices", matrices, float64, -1, 3, 4)
        self._call("cloth_move_bones", matrices, len(matrices))

    def scale_max_distances(self, scale: float) -> None:
        """Multiplies every finite maximum distance, and every pull, by a scale from 0 to 1000. It needs no prepare. A new skin's are 1."""
        self._call("cloth_scale_max_distances", scale)

    def scale_pulls(self, scale: float) -> None:
        self._call("cloth_scale_pulls", scale)

    def set_pressure(self, pressure: float) -> None:
        """Pushes on the back of every triangle with `pressure` Pa, which inflates a closed mesh whose fronts face out, or panels sewn into one. A negative pressure sucks. More than the substeps can hold is cut down, with a warning. Only a cloth's first pressure needs a prepare."""
        self._call("cloth_set_pressure", pressure)

    def pin_force(self) -> PinForce:
        return _layout.fetch(PinForce, self._call, "cloth_get_pin_force")


class ColliderMethods(_Methods):

    def set_skin(self, skin: Skin) -> None:
        """Has the device move a mesh collider's vertices by bones, which act in the collider's own frame. The skin has only bones and weights, for each vertex as it was added. tricot_collider_set takes it away."""
        self._call("collider_set_skin", _layout.pack(Skin, skin))

    def set_bones(self, matrices: ArrayLike) -> None:
        matrices = _values.array("matrices", matrices, float64, -1, 3, 4)
        self._call("collider_set_bones", matrices, len(matrices))

    def move_bones(self, matrices: ArrayLike) -> None:
        matrices = _values.array("matrices", matrices, float64, -1, 3, 4)
        self._call("collider_move_bones", matrices, len(matrices))

    def set(self, options: ColliderOptions) -> None:
        """Replaces the shape and pose at once, with no velocity."""
        self._call("collider_set", _layout.pack(ColliderOptions, options))

    def move(self, position: ArrayLike | None = None, rotation: ArrayLike | None = None) -> None:
        """Sends it to a pose during the next call that steps."""
        self._call("collider_move", _values.vector("position", position, 3), _values.vector("rotation", rotation, 4))

    def move_vertices(self, vertices: ArrayLike) -> None:
        """Likewise for a mesh's vertices, which are (vertices, 3), in its own frame."""
        vertices = _values.array("vertices", vertices, float32, -1, 3)
        self._call("collider_move_vertices", vertices, vertices.size)

    def remove(self) -> None:
        self._call("collider_remove")

    def force(self) -> ColliderForce:
        return _layout.fetch(ColliderForce, self._call, "collider_get_force")


class GroupMethods(_Methods):

    def remove(self) -> None:
        """Removes a group with all that it holds. The world's own cannot be removed."""
        self._call("group_remove")

    def info(self) -> GroupInfo:
        return _layout.fetch(GroupInfo, self._call, "group_get_info")

    def set_settings(self, settings: Settings) -> None:
        """Gives a group settings of its own, or with NULL has it follow the world's again. Its steps_per_second, max_steps_per_update, max_neighbours, method and residual_tolerance must be the world's."""
        self._call("group_set_settings", _layout.pack(Settings, settings))

    def get_settings(self) -> Settings:
        return _layout.fetch(Settings, self._call, "group_get_settings")

    def pause(self) -> None:
        """Leaves a group out of the steps. It keeps its velocities. A reset leaves it paused."""
        self._call("group_pause")

    def resume(self) -> None:
        """Steps it again. Wherever its frame, bones and colliders were sent since the pause, or are sent before its next step, they jump to."""
        self._call("group_resume")

    def teleport(self, *, pivot: ArrayLike | None = None, rotation: ArrayLike | None = None, offset: ArrayLike | None = None) -> None:
        """Does to a group's cloths and colliders what tricot_cloth_teleport does to one cloth."""
        self._call("group_teleport", _values.vector("pivot", pivot, 3), _values.vector("rotation", rotation, 4), _values.vector("offset", offset, 3))

    def set_frame(self, frame: Frame) -> None:
        """Puts the frame somewhere at once, not turning. The cloth feels nothing of the jump. Given the pose and velocity that the frame has already, it changes only the scales and limits."""
        self._call("group_set_frame", _layout.pack(Frame, frame))

    def get_frame(self) -> Frame:
        return _layout.fetch(Frame, self._call, "group_get_frame")

    def move_frame(self, position: ArrayLike | None = None, rotation: ArrayLike | None = None) -> None:
        """Sends the frame to a pose: see tricot_world_update. NULL keeps that part of the pose. A frame that is sent nowhere stops, as a pin does. Only the first use of the frame needs a prepare."""
        self._call("group_move_frame", _values.vector("position", position, 3), _values.vector("rotation", rotation, 4))


class SeamMethods(_Methods):

    def remove(self) -> None:
        self._call("seam_remove")


class RenderMeshMethods(_Methods):

    def remove(self) -> None:
        self._call("render_mesh_remove")

    def info(self) -> RenderMeshInfo:
        """It prepares the world. Any edit that needs a prepare may change first_vertex."""
        return _layout.fetch(RenderMeshInfo, self._call, "render_mesh_get_info")
