// Shows the frame that the controls choose, and plays the trace. The page's address keeps their
// state, as in player.html#step=60&colour=speed, so a link, a reload and Back all return to it.

const trace = pageData("trace");
const frames = readFrames(trace.frames);
const control = (id) => document.getElementById(id);
const viewer = new MeshViewer(control("view"));
const views = planViews();
const lastIndex = frames.length - 1;
const openingIndex = Math.max(frames.findIndex(({ triangles }) => triangles.length), 0); // the first with cloth
const shownIndex = () => control("scrub").valueAsNumber;

// ---- Showing a frame ----

// Each part's line ends with the force on its pins, or on the collider.
function showParts({ cloths, colliders, pinForces, colliderForces }) {
  const size = (values, first) => `${Math.hypot(...values.slice(first, first + 3)).toPrecision(3)} N`;
  const part = (name, remark, force, colour) =>
    element("li", { style: colour ? `--swatch: rgb(${colour})` : "" }, name, element("span", {}, ` ${remark}`), force);
  const coloured = control("colouring").value === "cloth";
  control("parts").replaceChildren(
    ...cloths.map(({ name, particles }, i) =>
      part(name || `cloth ${i}`, `${particles} particles`, pinForces ? ` · ${size(pinForces, 3 * i)} on its pins` : "", coloured && clothColour(i))),
    ...colliders.map(({ name, shape }, k) =>
      part(name || `collider ${k}`, shape, colliderForces ? ` · ${size(colliderForces, 6 * k)}` : "")));
}

// Says why cloth is missing from the picture.
function showNotice({ positions, triangles }) {
  const lost = positions.filter((x, i) => i % 3 === 0 && Number.isNaN(x + positions[i + 1] + positions[i + 2])).length;
  const absent = triangles.length ? "" : "This frame has no cloth.";
  control("notice").textContent = lost ? `Not drawn, since their positions are not finite: ${lost} of the particles.` : absent;
}

const clothOf = (frame) => ({ positions: unpackPositions(frame.positions), triangles: frame.triangles });

// Aims the camera at a frame, and gives its colliders' meshes.
function setStage(index) {
  const following = control("follow").checked && views.follow;
  if (following) viewer.camera.aim(views.follow[index]);
  else viewer.camera.aim(views.whole, views.outline);
  const tile = ((following ? views.follow[0] : views.whole).size || 1) / 8;
  const frame = frames[index];
  return control("colliders").checked ? frame.colliders.flatMap((_, k) => colliderMeshes(frame, k, viewer.camera.box, tile)) : [];
}

function show(index) {
  const frame = frames[index];
  const cloth = clothOf(frame);
  const { legend, ...colours } = paint(frame, control("colouring").value);
  control("legend").replaceChildren(...legend);
  showParts(frame);
  showNotice(cloth);
  control("scrub").value = index;
  control("clock").textContent = control("scrub").ariaValueText = `step ${frame.step} · ${frame.time?.toFixed(3) ?? "?"} s`;
  viewer.show([{ ...cloth, ...colours }, ...setStage(index)]);
  writeLinkSoon();
}

// ---- Playing ----

let playing = null; // the pending animation request

function pause() {
  cancelAnimationFrame(playing);
  playing = null;
  control("play").textContent = "Play";
}

// Keeps to the simulated time, skipping frames when drawing is slower. A hidden page gets no
// animation frames, so no gap between two counts for more than half a second.
function play() {
  let index = shownIndex() === lastIndex ? 0 : shownIndex();
  let [time, before] = [frames[index].time, performance.now()];
  const advance = () => {
    const now = performance.now();
    time += Math.min((now - before) / 1000, 0.5) * control("rate").value;
    before = now;
    while (index < lastIndex && frames[index + 1].time <= time) index++;
    if (index !== shownIndex()) show(index);
    if (index < lastIndex) playing = requestAnimationFrame(advance);
    else pause();
  };
  control("play").textContent = "Pause";
  advance();
}

const playOrPause = () => (playing === null ? play() : pause());

function stepBy(count) {
  pause();
  show(Math.min(Math.max(shownIndex() + count, 0), lastIndex));
}

// Keys work wherever the focus is, unless the control that has it needs them.
function pressKey(event) {
  const { key, target } = event;
  const moves = /^(Arrow|Home|End)/.test(key);
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (moves && target.matches("select, [type=range], aside, aside *")) return;
  if (key === " " && target.matches("button, select, summary, [type=checkbox]")) return;
  const action = { " ": playOrPause, ",": () => stepBy(-1), ".": () => stepBy(1) }[key];
  if (!action) return viewer.input.key(event);
  event.preventDefault();
  action();
}

// ---- The address ----

const SWITCHES = ["colliders", "follow"];
let linking = null; // the pending timer; browsers limit how often a page may change its address

function writeLinkSoon() {
  clearTimeout(linking);
  linking = setTimeout(() => {
    const link = new URLSearchParams({ step: frames[shownIndex()].step, colour: control("colouring").value });
    for (const id of SWITCHES) if (!control(id).checked) link.set(id, "off");
    history.replaceState(null, "", `#${link}`);
  }, 100);
}

// What the address leaves out goes back to its default.
function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const options = [...control("colouring").options].filter((option) => !option.disabled);
  const linked = options.find((option) => option.value === link.get("colour"));
  (linked ?? options.find((option) => option.defaultSelected)).selected = true;
  for (const id of SWITCHES) control(id).checked = link.get(id) !== "off";
  pause();
  const linkedIndex = Math.max(frames.findLastIndex(({ step }) => step <= Number(link.get("step"))), 0);
  show(link.has("step") ? linkedIndex : openingIndex);
  clearTimeout(linking);
}

// ---- Starting ----

function describe() {
  const { scene, backend, device, math, solver_revision } = trace.source;
  control("name").textContent = scene || "Trace";
  const about = [backend, device, `${math} math`, `solver revision ${solver_revision}`];
  control("about").textContent = about.filter(Boolean).join(" · ");
}

// Takes away the controls that this trace has no use for.
function offerControls() {
  control("scrub").max = lastIndex;
  for (const id of ["play", "scrub", "rate", "earlier", "later"]) control(id).disabled = lastIndex === 0;
  for (const node of document.querySelectorAll(".follow")) node.hidden = !views.follow;
  for (const name of ["contact", "stress"]) {
    if (frames.every((frame) => frame[name] === null)) control("colouring").querySelector(`[value=${name}]`).remove();
  }
  if (!trace.errorSource) {
    const option = control("colouring").querySelector("[value=error]");
    const lack = trace.errorSource === null ? "another solver revision" : "needs a trace";
    Object.assign(option, { disabled: true, textContent: `error (${lack})` });
  }
}

function faceTheCloth() {
  const solids = setStage(openingIndex);
  chooseSide(viewer.camera, { ...clothOf(frames[openingIndex]), colour: NO_VALUE_COLOUR }, solids);
}

describe();
offerControls();
faceTheCloth();

const CLICKS = { play: playOrPause, earlier: () => stepBy(-1), later: () => stepBy(1), reset: () => viewer.reset() };
for (const [id, action] of Object.entries(CLICKS)) control(id).addEventListener("click", action);
control("scrub").addEventListener("input", pause);
for (const id of ["scrub", "colouring", ...SWITCHES]) control(id).addEventListener("input", () => show(shownIndex()));
document.addEventListener("keydown", pressKey);
addEventListener("hashchange", followLink);
followLink();
