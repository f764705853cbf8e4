// Chooses the box that the camera shows in each frame, and the side that it first looks from.
//
// A frame's subject is the largest piece of each cloth, with the other pieces and the colliders that
// are near. The camera stands still if one box holds every subject without being much too large
// for the first. Otherwise it follows them.

// These are multiples of the cloth's size.
const PIECE_REACH = 4; // a piece that has torn off is let go at this distance
const COLLIDER_REACH = 0.75;
const LARGEST_COLLIDER = 3; // a larger one is scenery, as a plane is
const BLOWN_UP = 8; // a cloth that grows so much in one frame is not followed
const LARGEST_STILL_VIEW = 2;

const OUTLINE_CELLS = 64; // along the box's diagonal; a cell must be less than the camera's margin
const EASING_TIME = 0.25; // s before and after a frame, over which the camera's motion is smoothed

// The connected components of a frame's triangles, by union-find: for each cloth, the particles of
// each piece, largest first. A particle that has lost all its triangles is not drawn, and is in none.
function piecesOf({ cloths, triangles }) {
  const parents = Uint32Array.from({ length: cloths.reduce((sum, { particles }) => sum + particles, 0) }, (_, i) => i);
  const drawn = new Uint8Array(parents.length);
  const root = (i) => {
    while (parents[i] !== i) i = parents[i] = parents[parents[i]];
    return i;
  };
  triangles.forEach((particle, corner) => {
    drawn[particle] = 1;
    parents[root(particle)] = root(triangles[corner - (corner % 3)]);
  });
  let next = 0;
  return cloths.map(({ particles }) => {
    const pieces = new Map();
    for (const end = next + particles; next < end; next++) {
      if (!pieces.has(root(next))) pieces.set(root(next), []);
      if (drawn[next]) pieces.get(root(next)).push(next);
    }
    return [...pieces.values()].sort((a, b) => b.length - a.length);
  });
}

// The box round one cloth, or its box in the frame `before` if it is lost or has blown up.
function clothBox(positions, pieces, before) {
  const [main = new Box(), ...others] = pieces.map((particles) => {
    const box = new Box();
    for (const i of particles) box.add(positions[3 * i], positions[3 * i + 1], positions[3 * i + 2]);
    return box;
  });
  const box = Box.union([main, ...others.filter((other) => other.gapTo(main) <= PIECE_REACH * main.size)]);
  return before?.size > 0 && (box.empty || box.size > BLOWN_UP * before.size) ? before : box;
}

// The corners of the colliders that belong with the box of a frame's cloth, as x, y, z.
function nearColliders(frame, cloth) {
  const belongs = (box) => box.size <= LARGEST_COLLIDER * cloth.size && box.gapTo(cloth) <= COLLIDER_REACH * cloth.size;
  return frame.colliders.map((_, k) => colliderCorners(frame, k, cloth)).filter((corners) => belongs(Box.around(corners))).flat();
}

// Gives each subject's box, and notes each frame's `nearColliders`. A frame without cloth borrows
// the box before it, or else the first.
function findSubjects() {
  let [pieces, boxes] = [];
  const subjects = frames.map((frame, index) => {
    if (frame.triangles !== frames[index - 1]?.triangles) pieces = piecesOf(frame);
    if (frame.cloths !== frames[index - 1]?.cloths) boxes = [];
    const positions = unpackPositions(frame.positions);
    boxes = pieces.map((ofCloth, c) => clothBox(positions, ofCloth, boxes[c]));
    frame.nearColliders = nearColliders(frame, Box.union(boxes));
    return Box.union([...boxes, Box.around(frame.nearColliders)]);
  });
  let latest = subjects.find((box) => !box.empty) ?? new Box();
  return subjects.map((box) => (latest = box.empty ? latest : box));
}

// Reduces each coordinate of the vectors over a window centred on each, which narrows at the ends.
function overWindows(vectors, span, reduce) {
  return vectors.map((_, i) => {
    const half = Math.min(span, i, vectors.length - 1 - i);
    const near = vectors.slice(i - half, i + half + 1);
    return [0, 1, 2].map((k) => reduce(near.map((vector) => vector[k])));
  });
}

// Boxes that move and grow smoothly, and each hold their frame's subject.
function ease(subjects) {
  const interval = (frames.at(-1).time - frames[0].time) / (frames.length - 1);
  const span = Math.min(Math.round(EASING_TIME / Math.abs(interval)) || 0, 30);
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const centres = overWindows(subjects.map((box) => box.centre), span, mean);
  const needed = subjects.map(({ low, high }, i) => centres[i].map((value, k) => Math.max(value - low[k], high[k] - value)));
  const halves = overWindows(overWindows(needed, span, (values) => Math.max(...values)), span, mean);
  return subjects.map(({ low, high }, i) =>
    Box.around([...low, ...high, ...Vec.plus(centres[i], halves[i], -1), ...Vec.plus(centres[i], halves[i])]));
}

// A point from each cell of a grid over the box that the run ever enters. A box's corners are
// mostly empty, so the camera can come much closer if it fits these.
function outlineIn(box) {
  const entered = new Uint8Array((OUTLINE_CELLS + 1) ** 3);
  const size = box.size || 1;
  const cell = (value, k) => Math.floor((OUTLINE_CELLS * (value - box.low[k])) / size);
  const outline = [];
  const visit = (positions) => {
    for (let i = 0; i < positions.length; i += 3) {
      const x = positions[i], y = positions[i + 1], z = positions[i + 2];
      const index = cell(x, 0) + (OUTLINE_CELLS + 1) * (cell(y, 1) + (OUTLINE_CELLS + 1) * cell(z, 2));
      if (!box.holds(x, y, z) || entered[index]) continue;
      entered[index] = 1;
      outline.push(x, y, z);
    }
  };
  for (const frame of frames) [unpackPositions(frame.positions), frame.nearColliders].forEach(visit);
  return outline;
}

// Gives the box round the `whole` run, with its `outline`, and if that box is too large, one to
// `follow` in each frame.
function planViews() {
  const subjects = findSubjects();
  const whole = Box.union(subjects);
  const follow = whole.size > LARGEST_STILL_VIEW * subjects[0].size ? ease(subjects) : null;
  return { whole, outline: outlineIn(whole), follow };
}

// How many pixels of a thumbnail show the cloth.
function visibleCloth(cloth, solids, camera) {
  const raster = new Raster(48, 48);
  raster.draw(cloth, camera);
  const alone = raster.nearness.slice();
  for (const mesh of solids) raster.draw(mesh, camera);
  return alone.filter((nearness, pixel) => nearness && nearness === raster.nearness[pixel]).length;
}

// Turns the camera's home by quarters if that shows much more cloth, as for a cape behind its wearer.
function chooseSide(camera, cloth, solids) {
  const sides = [0, 1, 2, 3].map((quarter) => {
    camera.yaw = camera.home.yaw + (quarter * Math.PI) / 2;
    return { yaw: camera.yaw, worth: visibleCloth(cloth, solids, camera) * (quarter ? 1 : 1.75) };
  });
  camera.home.yaw = sides.reduce((best, side) => (side.worth > best.worth ? side : best)).yaw;
  camera.fit();
  camera.reset();
}
