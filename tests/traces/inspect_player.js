// A function's body for inspect_page: works the player's controls, and gives what it then shows.

function look() {
  const canvas = document.getElementById("view");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const pixels = new Uint32Array(data.buffer).filter((pixel) => pixel);
  const channel = (pixel, k) => (pixel >> (8 * k)) & 255;
  return {
    picture: pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0, 0),
    covered: pixels.length / (canvas.width * canvas.height),
    warm: pixels.filter((pixel) => channel(pixel, 0) > 1.5 * channel(pixel, 2)).length,
    clock: control("clock").textContent,
    legend: control("legend").textContent,
    parts: control("parts").textContent,
    notice: control("notice").textContent,
  };
}

function choose(id, properties) {
  Object.assign(control(id), properties).dispatchEvent(new Event("input"));
  return look();
}

// The box round a collider's meshes in the last frame.
function bounds(k) {
  const positions = colliderMeshes(frames.at(-1), k, views.whole, views.whole.size / 8).flatMap((mesh) => mesh.positions);
  const along = (pick) => [0, 1, 2].map((axis) => pick(...positions.filter((_, i) => i % 3 === axis)));
  return [along(Math.min), along(Math.max)];
}

const seen = { opened: look() };
location.hash = "step=5&colour=speed";
dispatchEvent(new Event("hashchange"));
seen.linked = look();
seen.scrubbed = choose("scrub", { value: frames.length - 1 });
for (const value of ["strain", "speed", "error", "cloth"]) seen[value] = choose("colouring", { value });
for (const value of ["contact", "stress"]) {
  if (document.querySelector(`[value=${value}]`)) seen[value] = choose("colouring", { value });
}
choose("colouring", { value: "cloth" });
seen.bare = choose("colliders", { checked: false });
control("play").click();
seen.playing = { ...look(), button: control("play").textContent };
control("play").click();
return {
  ...seen,
  positions: [...unpackPositions(frames.at(-1).positions)],
  bounds: frames.at(-1).colliders.map((_, k) => bounds(k)),
  triangles: frames.map((frame) => [...frame.triangles]),
  errorDisabled: document.querySelector("[value=error]").disabled,
  names: [document.title, control("name").textContent, control("about").textContent, control("parts").textContent],
  images: document.images.length,
};
