// Plays a trace: unpacks a frame, colours it, and wires the controls. A link such as
// player.html#step=60&colour=speed opens at that step and colouring.

const CLOTH_COLOURS = [[66, 120, 210], [226, 120, 72], [78, 166, 118], [168, 104, 196], [218, 178, 62]];
const NO_VALUE_COLOUR = [200, 200, 200];
const ERROR_DECADES = 4;

const trace = pageData("trace");
const frames = Array.from({ length: trace.frames }, (_, index) => pageData(`frame-${index}`));
const control = (id) => document.getElementById(id);
const viewer = new MeshViewer(control("view"));

// ---- Unpacking; pack.h describes the forms ----

function unpackCodes(text) {
  const bytes = atob(text);
  const codes = new Uint16Array(bytes.length / 2);
  return codes.map((_, i) => bytes.charCodeAt(2 * i) | (bytes.charCodeAt(2 * i + 1) << 8));
}

function unpackPositions({ low, high, codes }) {
  return Float64Array.from(unpackCodes(codes), (code, i) =>
    code === 65535 ? NaN : low[i % 3] + ((high[i % 3] - low[i % 3]) * code) / 65534);
}

function unpackFloating(text) {
  return new Float32Array(new Uint32Array(unpackCodes(text)).map((code) => code << 16).buffer);
}

// ---- Colour ----

const number = (value) => (value && value < 0.001 ? value.toExponential(1) : `${+value.toPrecision(2)}`);
const QUANTITIES = {
  strain: { title: "Strain of the edges", format: (value) => `${number(100 * value)}%` },
  speed: { title: "Speed", format: (value) => `${number(value)} m/s` },
  contact: { title: "Contact force on a particle", format: (value) => `${number(value)} N` },
  stress: { title: "Greatest tension", format: (value) => `${number(value)} N/m` },
  error: { title: `Distance from ${trace.errorSource}`, format: (value) => `${number(value)} m`, logarithmic: true },
};

// One scale serves the whole trace. It ends at the value that all but a fraction of them stay below.
function scaleTop(name, fraction) {
  const counts = new Uint32Array(0x7f80); // by code, which rises with a finite value
  for (const frame of frames) unpackCodes(frame[name] ?? "").forEach((code) => counts[code]++);
  let allowed = fraction * counts.slice(1).reduce((sum, count) => sum + count, 0);
  let code = counts.length - 1;
  while (code > 0 && (allowed -= counts[code]) >= 0) code--;
  return new Float32Array(Uint32Array.of(code << 16).buffer)[0];
}

function clothColours() {
  return trace.cloths.flatMap(({ particles }, index) =>
    Array(particles).fill(CLOTH_COLOURS[index % CLOTH_COLOURS.length]).flat());
}

// Gives the mesh's colours, and fills the legend.
function paint(frame, name) {
  const quantity = QUANTITIES[name];
  const legend = control("legend");
  if (!quantity) {
    legend.replaceChildren();
    return { colours: clothColours() };
  }
  const { title, format, logarithmic } = quantity;
  if (frame[name] === null) {
    legend.replaceChildren(`${trace.errorSource} does not have this step`);
    return { colour: NO_VALUE_COLOUR };
  }
  const top = (quantity.top ??= scaleTop(name, logarithmic ? 0 : 0.01));
  const place = logarithmic ? (value) => 1 + Math.log10(value / top) / ERROR_DECADES : (value) => value / top;
  const values = unpackFloating(frame[name]);
  const colours = new Float32Array(3 * values.length);
  values.forEach((value, i) => colours.set(rampColour(value === 0 ? 0 : place(value)), 3 * i));
  const largest = values.reduce((most, value) => Math.max(most, value), 0);
  const bottom = logarithmic ? top / 10 ** ERROR_DECADES : 0;
  legend.replaceChildren(
    element("b", {}, title),
    top ? element("div", {}, `${format(bottom)} `, rampBar(), ` ${format(top)}`) : element("div", {}, "zero in every frame"),
    element("div", {}, `largest in this frame: ${format(largest)}`));
  return { colours };
}

// ---- Playing ----

function trianglesAt(index) {
  const torn = new Set(frames.slice(0, index + 1).flatMap((frame) => frame.torn));
  return torn.size ? trace.triangles.filter((_, corner) => !torn.has(Math.floor(corner / 3))) : trace.triangles;
}

// A mesh collider has vertices only in the frames in which they changed.
function colliderAt(index, k) {
  const vertices = frames.slice(0, index + 1).findLast((frame) => frame.vertices[k])?.vertices[k];
  const meshes = vertices ? [solidMesh(unpackPositions(vertices), trace.colliders[k].triangles)] : shapes[k];
  return meshes.map((mesh) => placeMesh(mesh, frames[index].poses[k]));
}

// Each part's line ends with the force on its pins, or on the collider.
function showForces({ pinForces, colliderForces }) {
  const size = (values, first) => `${Math.hypot(...values.slice(first, first + 3)).toPrecision(3)} N`;
  const texts = [
    ...trace.cloths.map((_, i) => (pinForces ? ` · ${size(pinForces, 3 * i)} on its pins` : "")),
    ...trace.colliders.map((_, k) => (colliderForces ? ` · ${size(colliderForces, 6 * k)}` : "")),
  ];
  control("parts").querySelectorAll("output").forEach((output, i) => (output.value = texts[i]));
}

function show(index) {
  const frame = frames[index];
  showForces(frame);
  const cloth = { positions: unpackPositions(frame.positions), triangles: trianglesAt(index) };
  const solids = control("colliders").checked ? shapes.flatMap((_, k) => colliderAt(index, k)) : [];
  viewer.show([{ ...cloth, ...paint(frame, control("colouring").value) }, ...solids]);
  control("scrub").value = index;
  control("clock").value = `step ${frame.step} · ${frame.time?.toFixed(3)} s`;
}

const shownIndex = () => control("scrub").valueAsNumber;
let playing = null; // the pending animation request

function pause() {
  cancelAnimationFrame(playing);
  playing = null;
  control("play").textContent = "Play";
}

// Keeps to the simulated time, skipping frames when drawing is slower.
function play() {
  let index = shownIndex() === frames.length - 1 ? 0 : shownIndex();
  const start = performance.now() / 1000 - frames[index].time;
  const advance = () => {
    while (index < frames.length - 1 && frames[index + 1].time <= performance.now() / 1000 - start) index++;
    if (index !== shownIndex()) show(index);
    if (index < frames.length - 1) playing = requestAnimationFrame(advance);
    else pause();
  };
  control("play").textContent = "Pause";
  advance();
}

function describe() {
  const { scene, backend, device, math, solver_revision } = trace.source;
  control("name").textContent = scene || "Trace";
  const about = [backend, device, `${math} math`, `solver revision ${solver_revision}`];
  control("about").textContent = about.filter(Boolean).join(" · ");
  const part = (name, remark) => element("li", {}, name, element("span", {}, ` ${remark}`), element("output", {}));
  trace.cloths.forEach(({ name, particles }, i) => control("parts").append(part(name || `cloth ${i}`, `${particles} particles`)));
  trace.colliders.forEach(({ name, shape }, i) => control("parts").append(part(name || `collider ${i}`, shape)));
  control("scrub").max = frames.length - 1;
  for (const name of ["contact", "stress"]) {
    if (frames[0][name] === null) control("colouring").querySelector(`[value=${name}]`).remove();
  }
  if (trace.errorSource === null) {
    const option = control("colouring").querySelector("[value=error]");
    Object.assign(option, { disabled: true, textContent: "error (another solver revision)" });
  }
}

// Frames the cloth's whole path, but not so far out that a cloth which blows away or up is lost.
function aimCamera() {
  const corners = ({ positions: { low, high } }) => [...low, ...high].map((value) => value ?? NaN);
  viewer.frame(corners(frames[0]));
  const { centre, radius } = viewer;
  const near = (frame) => corners(frame).every((value, i) => Math.abs(value - centre[i % 3]) < 8 * radius);
  viewer.frame(frames.filter(near).flatMap(corners));
}

function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  for (const option of control("colouring").options) {
    if (option.value === link.get("colour") && !option.disabled) option.selected = true;
  }
  pause();
  show(Math.max(frames.findLastIndex(({ step }) => step <= Number(link.get("step"))), 0));
}

describe();
aimCamera();
const shapes = trace.colliders.map((collider, k) => colliderMeshes(collider, frames[0].poses[k], viewer.centre, viewer.radius));

control("play").addEventListener("click", () => (playing === null ? play() : pause()));
control("scrub").addEventListener("input", pause);
for (const id of ["scrub", "colouring", "colliders"]) control(id).addEventListener("input", () => show(shownIndex()));
addEventListener("hashchange", followLink);
followLink();
