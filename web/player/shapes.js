// Turns colliders into meshes for the viewer, and into boxes for framing. Endless shapes are cut off near the cloth.

const COLLIDER_COLOUR = [176, 182, 194];
const PLANE_COLOURS = [[226, 229, 235], [208, 213, 222]];
const SEGMENTS = 32; // round a sphere or a capsule
const TILES = 5; // from the middle of a plane's patch to its edge

function rotate([x, y, z, w], vector) {
  const twice = Vec.cross([2 * x, 2 * y, 2 * z], vector);
  return Vec.plus(Vec.plus(vector, twice, w), Vec.cross([x, y, z], twice));
}

// Two directions at right angles to each other and to a unit vector.
function perpendiculars(axis) {
  const first = Vec.unit(Vec.cross(axis, Math.abs(axis[2]) < 0.9 ? [0, 0, 1] : [1, 0, 0]));
  return [first, Vec.cross(axis, first)];
}

// Polygons share no vertices, so that their edges stay sharp. Each faces out of its solid, and hides
// nothing from a camera that is inside.
function polygonMesh(polygons, colour) {
  const mesh = { points: [], triangles: [], colour, oneSided: true };
  for (const polygon of polygons) {
    const first = mesh.points.length;
    mesh.points.push(...polygon);
    for (let k = 2; k < polygon.length; k++) mesh.triangles.push(first, first + k - 1, first + k);
  }
  return mesh;
}

// Two spheres and the cone that touches both; a sphere is the case of no length.
function capsuleMesh(start, end, radius, endRadius) {
  const span = Vec.plus(end, start, -1);
  const length = Math.hypot(...span);
  const axis = length > 0 ? Vec.unit(span) : [0, 1, 0];
  const [u, v] = perpendiculars(axis);
  const tangent = Math.asin(Math.min(Math.max((radius - endRadius) / length || 0, -1), 1));
  const caps = [[start, radius, -Math.PI / 2, tangent], [end, endRadius, tangent, Math.PI / 2]];
  const mesh = { points: [], triangles: [], colour: COLLIDER_COLOUR };
  const rings = SEGMENTS / 4;
  for (const [centre, size, from, to] of caps) {
    // Without a cone the two caps share their rim.
    for (let ring = length === 0 && from === tangent ? 1 : 0; ring <= rings; ring++) {
      const latitude = from + ((to - from) * ring) / rings;
      const middle = Vec.plus(centre, axis, size * Math.sin(latitude));
      const across = size * Math.cos(latitude);
      for (let k = 0; k < SEGMENTS; k++) {
        const angle = (2 * Math.PI * k) / SEGMENTS;
        mesh.points.push(Vec.plus(Vec.plus(middle, u, across * Math.cos(angle)), v, across * Math.sin(angle)));
      }
    }
  }
  for (let a = 0; a < mesh.points.length - SEGMENTS; a++) {
    const b = a - (a % SEGMENTS) + ((a + 1) % SEGMENTS);
    mesh.triangles.push(a, b, b + SEGMENTS, a, b + SEGMENTS, a + SEGMENTS);
  }
  return mesh;
}

function square(centre, [u, v], half) {
  return [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([s, t]) => Vec.plus(Vec.plus(centre, u, s * half), v, t * half));
}

// The part of a polygon where normal . point <= offset.
function clipPolygon(polygon, [normal, offset]) {
  return polygon.flatMap((from, k) => {
    const to = polygon[(k + 1) % polygon.length];
    const [before, after] = [Vec.dot(normal, from) - offset, Vec.dot(normal, to) - offset];
    const kept = before <= 0 ? [from] : [];
    if (before <= 0 === after <= 0) return kept;
    return [...kept, Vec.plus(from, Vec.plus(to, from, -1), before / (before - after))];
  });
}

// Each face starts as a square on its plane, and the other planes trim it.
function convexMesh(planes, focus, reach) {
  const faces = planes.map(([normal, offset], face) => {
    const centre = Vec.plus(focus, normal, offset - Vec.dot(normal, focus));
    const trim = (polygon, plane, other) => {
      const repeated = Vec.dot(plane[0], normal) > 1 - 1e-12 && plane[1] >= offset;
      return other === face || repeated ? polygon : clipPolygon(polygon, plane);
    };
    return planes.reduce(trim, square(centre, perpendiculars(normal), reach));
  });
  return polygonMesh(faces, COLLIDER_COLOUR);
}

// A chequered patch under `focus`. Its tiles are fixed to the plane, to show its slope and any sliding.
function planeMeshes(normal, focus, tile) {
  const axes = perpendiculars(normal);
  const [column, row] = axes.map((axis) => Math.round(Vec.dot(axis, focus) / tile));
  const tiles = [[], []];
  for (let i = column - TILES; i < column + TILES; i++) {
    for (let k = row - TILES; k < row + TILES; k++) {
      const middle = Vec.plus(Vec.scaled(axes[0], (i + 0.5) * tile), axes[1], (k + 0.5) * tile);
      tiles[(i + k) & 1].push(square(middle, axes, tile / 2));
    }
  }
  return tiles.map((polygons, parity) => polygonMesh(polygons, PLANE_COLOURS[parity]));
}

function solidMesh(vertices, triangles) {
  const points = Array.from({ length: vertices.length / 3 }, (_, i) => [...vertices.subarray(3 * i, 3 * i + 3)]);
  return { points, triangles, colour: COLLIDER_COLOUR };
}

// The faces of a box or a convex shape, each as [normal, offset].
function facesOf({ shape, halfExtents, planes }) {
  if (shape === "box") {
    return halfExtents.flatMap((half, axis) => [1, -1].map((sign) => [[0, 1, 2].map((k) => (k === axis ? sign : 0)), half]));
  }
  return Array.from({ length: planes.length / 4 }, (_, i) => {
    const normal = planes.slice(4 * i, 4 * i + 3);
    return [Vec.unit(normal), planes[4 * i + 3] / Math.hypot(...normal)];
  });
}

// A primitive in its own frame. If it is endless, it is cut off well beyond `reach` of `focus`.
function primitiveMesh(collider, focus, reach) {
  const { shape, radius } = collider;
  if (shape === "sphere") return capsuleMesh([0, 0, 0], [0, 0, 0], radius, radius);
  if (shape === "capsule") return capsuleMesh(collider.start, collider.end, radius, collider.endRadius);
  const faces = facesOf(collider);
  const size = Math.max(...faces.map(([, offset]) => Math.abs(offset)));
  return convexMesh(faces, focus, 4 * (reach + size) + Math.hypot(...focus));
}

// A pose is a position, and then a quaternion.
const toWorld = (pose, point) => Vec.plus(rotate(pose.slice(3), point), pose);
const toLocal = (pose, point) => rotate([-pose[3], -pose[4], -pose[5], pose[6]], Vec.plus(point, pose, -1));

// The meshes of a frame's collider k. Planes get tiles of the given size, near the box `view`.
function colliderMeshes(frame, k, view, tile) {
  const [collider, pose, vertices] = [frame.colliders[k], frame.poses[k], frame.vertices[k]];
  const focus = toLocal(pose, view.centre);
  const place = ({ points, ...mesh }) => ({ ...mesh, positions: points.flatMap((point) => toWorld(pose, point)) });
  if (collider.shape === "plane") return planeMeshes(Vec.unit(collider.normal), focus, tile).map(place);
  if (vertices) return [place(solidMesh(unpackPositions(vertices), collider.triangles))];
  return [place((collider.mesh ??= primitiveMesh(collider, focus, view.size)))];
}

// The corners of a box that turns with a frame's collider k, as x, y, z. A plane has none, and
// nor has any collider while the box of the `cloth` is empty.
function colliderCorners(frame, k, cloth) {
  const [collider, pose, vertices] = [frame.colliders[k], frame.poses[k], frame.vertices[k]];
  if (collider.shape === "plane" || cloth.empty) return [];
  const local = vertices
    ? packedBox(vertices)
    : (collider.box ??= Box.around(primitiveMesh(collider, toLocal(pose, cloth.centre), cloth.size).points.flat()));
  return local.corners.flatMap((corner) => toWorld(pose, corner));
}
