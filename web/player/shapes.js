// Turns colliders into meshes for the viewer. Endless shapes are cut off near the cloth.

const COLLIDER_COLOUR = [176, 182, 194];
const PLANE_COLOURS = [[226, 229, 235], [208, 213, 222]];
const SEGMENTS = 32; // round a sphere or a capsule

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [0, 1, 2].map((k) => a[(k + 1) % 3] * b[(k + 2) % 3] - a[(k + 2) % 3] * b[(k + 1) % 3]);
const plus = (a, b, scale = 1) => a.map((value, k) => value + scale * b[k]);
const unit = (a) => a.map((value) => value / Math.hypot(...a));

function rotate([x, y, z, w], vector) {
  const twice = cross([2 * x, 2 * y, 2 * z], vector);
  return plus(plus(vector, twice, w), cross([x, y, z], twice));
}

// Two directions at right angles to each other and to a unit vector.
function perpendiculars(axis) {
  const first = unit(cross(axis, Math.abs(axis[2]) < 0.9 ? [0, 0, 1] : [1, 0, 0]));
  return [first, cross(axis, first)];
}

// Polygons share no vertices, so that their edges stay sharp.
function polygonMesh(polygons, colour) {
  const mesh = { points: [], triangles: [], colour };
  for (const polygon of polygons) {
    const first = mesh.points.length;
    mesh.points.push(...polygon);
    for (let k = 2; k < polygon.length; k++) mesh.triangles.push(first, first + k - 1, first + k);
  }
  return mesh;
}

// Two spheres and the cone that touches both; a sphere is the case of no length.
function capsuleMesh(start, end, radius, endRadius) {
  const span = plus(end, start, -1);
  const length = Math.hypot(...span);
  const axis = length > 0 ? unit(span) : [0, 1, 0];
  const [u, v] = perpendiculars(axis);
  const tangent = Math.asin(Math.min(Math.max((radius - endRadius) / length || 0, -1), 1));
  const caps = [[start, radius, -Math.PI / 2, tangent], [end, endRadius, tangent, Math.PI / 2]];
  const mesh = { points: [], triangles: [], colour: COLLIDER_COLOUR };
  const rings = SEGMENTS / 4;
  for (const [centre, size, from, to] of caps) {
    // Without a cone the two caps share their rim.
    for (let ring = length === 0 && from === tangent ? 1 : 0; ring <= rings; ring++) {
      const latitude = from + ((to - from) * ring) / rings;
      const middle = plus(centre, axis, size * Math.sin(latitude));
      const across = size * Math.cos(latitude);
      for (let k = 0; k < SEGMENTS; k++) {
        const angle = (2 * Math.PI * k) / SEGMENTS;
        mesh.points.push(plus(plus(middle, u, across * Math.cos(angle)), v, across * Math.sin(angle)));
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
  return [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([s, t]) => plus(plus(centre, u, s * half), v, t * half));
}

// The part of a polygon where normal . point <= offset.
function clipPolygon(polygon, [normal, offset]) {
  return polygon.flatMap((from, k) => {
    const to = polygon[(k + 1) % polygon.length];
    const [before, after] = [dot(normal, from) - offset, dot(normal, to) - offset];
    const kept = before <= 0 ? [from] : [];
    if (before <= 0 === after <= 0) return kept;
    return [...kept, plus(from, plus(to, from, -1), before / (before - after))];
  });
}

// Each face starts as a square on its plane, and the other planes trim it.
function convexMesh(planes, focus, reach) {
  const faces = planes.map(([normal, offset], face) => {
    const centre = plus(focus, normal, offset - dot(normal, focus));
    const trim = (polygon, plane, other) => {
      const repeated = dot(plane[0], normal) > 1 - 1e-12 && plane[1] >= offset;
      return other === face || repeated ? polygon : clipPolygon(polygon, plane);
    };
    return planes.reduce(trim, square(centre, perpendiculars(normal), reach));
  });
  return polygonMesh(faces, COLLIDER_COLOUR);
}

// A chequered patch, which shows the plane's slope and any sliding.
function planeMeshes(normal, focus, reach) {
  const centre = plus(focus, normal, -dot(normal, focus));
  const axes = perpendiculars(normal);
  const tiles = [[], []];
  for (let i = -4; i < 4; i++) {
    for (let k = -4; k < 4; k++) {
      const middle = plus(plus(centre, axes[0], ((i + 0.5) * reach) / 4), axes[1], ((k + 0.5) * reach) / 4);
      tiles[(i + k) & 1].push(square(middle, axes, reach / 8));
    }
  }
  return tiles.map((polygons, parity) => polygonMesh(polygons, PLANE_COLOURS[parity]));
}

function solidMesh(vertices, triangles) {
  const points = Array.from({ length: vertices.length / 3 }, (_, i) => [...vertices.subarray(3 * i, 3 * i + 3)]);
  return { points, triangles, colour: COLLIDER_COLOUR };
}

// A rigid collider's meshes in its own frame. At `pose` the cloth stays within `reach` of `centre`.
function colliderMeshes(collider, pose, centre, reach) {
  const inverse = [-pose[3], -pose[4], -pose[5], pose[6]];
  const focus = rotate(inverse, plus(centre, pose, -1));
  const { shape, radius } = collider;
  if (shape === "mesh") return [];
  if (shape === "plane") return planeMeshes(unit(collider.normal), focus, 1.2 * reach);
  if (shape === "sphere") return [capsuleMesh([0, 0, 0], [0, 0, 0], radius, radius)];
  if (shape === "capsule") return [capsuleMesh(collider.start, collider.end, radius, collider.endRadius)];
  const planes = [];
  if (shape === "box") {
    collider.halfExtents.forEach((half, axis) => {
      for (const sign of [1, -1]) planes.push([[0, 1, 2].map((k) => (k === axis ? sign : 0)), half]);
    });
  }
  for (let i = 0; shape === "convex" && i < collider.planes.length; i += 4) {
    const normal = collider.planes.slice(i, i + 3);
    planes.push([unit(normal), collider.planes[i + 3] / Math.hypot(...normal)]);
  }
  const size = Math.max(...planes.map(([, offset]) => Math.abs(offset)));
  return [convexMesh(planes, focus, 4 * (reach + size) + Math.hypot(...focus))];
}

function placeMesh({ points, triangles, colour }, pose) {
  const positions = points.flatMap((point) => plus(rotate(pose.slice(3), point), pose));
  return { positions, triangles, colour };
}
