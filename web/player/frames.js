// Reads the trace's frames from the page. pack.h describes the packed forms.

// The page holds only what changed since the frame before. Here each frame gets its `cloths`,
// `colliders`, their `vertices` and the `triangles` that are not torn, shared where they are the same.
function readFrames(count) {
  let [before, whole, torn] = [];
  return Array.from({ length: count }, (_, index) => {
    const frame = pageData(`frame-${index}`);
    if (frame.triangles) [whole, torn] = [Uint32Array.from(frame.triangles), new Set()];
    for (const triangle of frame.torn) torn.add(triangle);
    const changed = frame.triangles || frame.torn.length;
    frame.triangles = changed ? whole.filter((_, corner) => !torn.has(Math.floor(corner / 3))) : before.triangles;
    if (!frame.colliders) frame.vertices = { ...before.vertices, ...frame.vertices };
    frame.cloths ??= before.cloths;
    frame.colliders ??= before.colliders;
    return (before = frame);
  });
}

function unpackCodes(text) {
  const bytes = atob(text);
  const codes = new Uint16Array(bytes.length / 2);
  for (let i = 0; i < codes.length; i++) codes[i] = bytes.charCodeAt(2 * i) | (bytes.charCodeAt(2 * i + 1) << 8);
  return codes;
}

function unpackPositions({ low, high, codes }) {
  const positions = new Float64Array(unpackCodes(codes));
  for (let k = 0; k < 3; k++) {
    const [start, unit] = [low[k], (high[k] - low[k]) / 65534];
    for (let i = k; i < positions.length; i += 3) positions[i] = positions[i] === 65535 ? NaN : start + unit * positions[i];
  }
  return positions;
}

function floatsOf(codes) {
  return new Float32Array(new Uint32Array(codes).map((code) => code << 16).buffer);
}

// The box round packed positions.
function packedBox({ low, high }) {
  return Box.around([...low, ...high].map((value) => value ?? NaN));
}
