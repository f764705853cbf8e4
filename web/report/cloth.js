// Shows a scene's cloth coloured by each particle's worst error, and marks one particle: at first the worst.

const MARKER_COLOUR = [20, 20, 20];

function particleName(index, particleCounts) {
  let cloth = 0;
  while (index >= particleCounts[cloth]) index -= particleCounts[cloth++];
  return `particle ${index} of cloth ${cloth}`;
}

// The particles from the largest error to the least.
function rankParticles(errors) {
  return [...errors.keys()].sort((a, b) => (errors[a] === errors[b] ? 0 : magnitude(errors[b]) - magnitude(errors[a])));
}

// Six spikes that point at a place along the axes, so that some face the camera.
function markerMesh(place, length) {
  const [positions, triangles] = [[], []];
  const corners = [[0.05, 0, 0], [1, 0.1, 0], [1, -0.05, 0.087], [1, -0.05, -0.087]];
  for (let axis = 0; axis < 3; axis++) {
    for (const reach of [-length, length]) {
      triangles.push(...[0, 1, 2, 0, 2, 3, 0, 3, 1, 1, 3, 2].map((corner) => corner + positions.length / 3));
      positions.push(...corners.flatMap((corner) => place.map((value, k) => value + reach * corner[(k + axis) % 3])));
    }
  }
  return { positions, triangles, colour: MARKER_COLOUR };
}

// A viewer whose second mesh, the marker, shows faintly through the first. MeshViewer is defined by a later script.
function markingViewer(canvas) {
  return new (class extends MeshViewer {
    draw() {
      const { meshes } = this;
      this.meshes = meshes.slice(1);
      super.draw();
      const marker = element("canvas", { width: canvas.width, height: canvas.height });
      marker.getContext("2d").drawImage(canvas, 0, 0);
      this.meshes = meshes;
      super.draw();
      Object.assign(canvas.getContext("2d"), { globalAlpha: 0.45 }).drawImage(marker, 0, 0);
    }
  })(canvas);
}

// The cloth's longest side along an axis.
function extentOf(positions) {
  const along = (axis) => positions.filter((value, i) => i % 3 === axis && Number.isFinite(value));
  return Math.max(...[0, 1, 2].map(along).map((values) => maxBy(values, (value) => value) - maxBy(values, (value) => -value)));
}

function clothLegend(errors, scale) {
  const notFinite = errors.includes(null) ? [colourKey(NOT_FINITE_COLOUR, "not finite")] : [];
  return [rampKey(scale, "m"), colourKey(NO_ERROR_COLOUR, "no error"), ...notFinite];
}

// `errors` is null if no particle has any.
function drawCloth(viewer, { positions, triangles, particle_counts }, errors, scale) {
  const mesh = { positions: positions.map((value) => value ?? NaN), triangles, colour: NO_ERROR_COLOUR };
  if (viewer.meshes[0]?.triangles !== triangles) viewer.frame(mesh.positions);
  byId("ranking").hidden = !errors;
  byId("cloth-legend").replaceChildren(...(errors ? clothLegend(errors, scale) : []));
  if (!errors) {
    byId("particle").textContent = "No particle differs.";
    viewer.show([mesh]);
    return;
  }
  const colours = errors.flatMap((error) => errorColour(scale, error));
  const ranked = rankParticles(errors);
  const extent = extentOf(mesh.positions);
  const showRank = () => {
    const rank = byId("rank").valueAsNumber;
    const place = rank === 0 ? "the worst" : `number ${rank + 1} of ${ranked.length}`;
    byId("particle").textContent = `Marked: ${particleName(ranked[rank], particle_counts)}, ${place}, ${figure(errors[ranked[rank]], "m")}.`;
    viewer.show([{ ...mesh, colours }, markerMesh(mesh.positions.slice(3 * ranked[rank], 3 * ranked[rank] + 3), 0.13 * extent)]);
  };
  Object.assign(byId("rank"), { max: ranked.length - 1, value: 0, oninput: showRank });
  showRank();
}
