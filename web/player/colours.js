// Colours a frame's cloth by a quantity, and words the legend.

const CLOTH_COLOURS = [[66, 120, 210], [226, 120, 72], [78, 166, 118], [168, 104, 196], [218, 178, 62]];
const NO_VALUE_COLOUR = [200, 200, 200];
const ERROR_DECADES = 4;
const OUTLIERS = 0.01; // the share of a quantity's values that may lie beyond its scale

// A scale never ends below its `least`, or cloth that only rests or falls would have its rounding
// errors spread over all the colours.
const QUANTITIES = {
  strain: {
    title: "Strain of the edges",
    meaning: "How far the worst edge at each particle is stretched or squeezed from its rest length.",
    format: (value) => `${twoDigits(100 * value)}%`,
    least: leastStrain,
  },
  speed: {
    title: "Speed",
    meaning: "How fast each particle moves.",
    format: (value) => `${twoDigits(value)} m/s`,
    least: () => 0.01,
  },
  contact: {
    title: "Contact force on a particle",
    meaning: "The push of colliders and of other cloth, as a mean over the step.",
    format: (value) => `${twoDigits(value)} N`,
  },
  stress: {
    title: "Greatest tension",
    meaning: "The greater principal stress of a membrane. Cloth of links has none.",
    format: (value) => `${twoDigits(value)} N/m`,
    // Stress goes with strain, so its scale is widened as much as strain's was.
    least: () => (usualTop("stress", OUTLIERS) * leastStrain()) / (usualTop("strain", OUTLIERS) || Infinity),
  },
  error: {
    get title() {
      return `Distance from ${trace.errorSource}`;
    },
    meaning: "Runs that agree exactly have no error. Any other is shown on a logarithmic scale.",
    format: (value) => `${twoDigits(value)} m`,
    logarithmic: true,
  },
};

function twoDigits(value) {
  return value && value < 0.001 ? value.toExponential(1) : `${+value.toPrecision(2)}`;
}

const clothColour = (index) => CLOTH_COLOURS[index % CLOTH_COLOURS.length];

// Rounding moves a float32 position by up to 2^-24 of its distance from the origin, and so strains
// an edge. This is a hundred times that strain, for a middling edge where the cloth is first seen,
// and at least 0.1%.
function leastStrain() {
  const frame = frames.find(({ triangles }) => triangles.length) ?? frames[0];
  const positions = unpackPositions(frame.positions);
  const corner = (i) => positions.subarray(3 * frame.triangles[i], 3 * frame.triangles[i] + 3);
  const strains = new Float64Array(frame.triangles.length / 3).map((_, t) =>
    (2 ** -24 * Math.hypot(...corner(3 * t))) / Math.hypot(...Vec.plus(corner(3 * t), corner(3 * t + 1), -1)));
  return Math.max(100 * (strains.filter(Number.isFinite).sort()[strains.length >> 1] ?? 0), 0.001);
}

// The value that all but a share of the trace's finite, positive values stay below.
function usualTop(name, share) {
  const counts = new Uint32Array(0x7f80); // by code, which rises with a finite value
  for (const frame of frames) unpackCodes(frame[name] ?? "").forEach((code) => counts[code]++);
  let allowed = share * counts.slice(1).reduce((sum, count) => sum + count, 0);
  let code = counts.length - 1;
  while (code > 0 && (allowed -= counts[code]) >= 0) code--;
  return floatsOf([code])[0];
}

// One scale serves the whole trace.
function scaleTop(name) {
  const quantity = QUANTITIES[name];
  return (quantity.top ??= Math.max(usualTop(name, quantity.logarithmic ? 0 : OUTLIERS), quantity.least?.() ?? 0));
}

function legendOf(name, values) {
  const { title, meaning, format, logarithmic } = QUANTITIES[name];
  const top = scaleTop(name);
  const [low, high] = logarithmic ? [`≤${format(top / 10 ** ERROR_DECADES)}`, format(top)] : [format(0), `≥${format(top)}`];
  const largest = values.reduce((most, value) => (value > most ? value : most), 0);
  return [
    element("h2", {}, title),
    top ? element("div", { className: "scale" }, low, rampBar(), high) : element("div", {}, "zero in every frame"),
    element("div", {}, `largest in this frame: ${format(largest)}`),
    element("p", {}, meaning, values.some(Number.isNaN) ? " Magenta is not a number." : ""),
  ];
}

// Gives the cloth's `colours` or `colour`, and the elements of its `legend`.
function paint(frame, name) {
  if (name === "cloth") {
    return {
      colours: frame.cloths.flatMap(({ particles }, index) => Array(particles).fill(clothColour(index)).flat()),
      legend: [element("h2", {}, "A colour for each cloth"), element("p", {}, "The list of parts shows which is which.")],
    };
  }
  if (frame[name] === null) {
    const lack = name === "error" ? `${trace.errorSource} does not have this step` : "not measured in this step";
    return { colour: NO_VALUE_COLOUR, legend: [element("h2", {}, QUANTITIES[name].title), element("div", {}, lack)] };
  }
  const top = scaleTop(name);
  const place = QUANTITIES[name].logarithmic ? (value) => 1 + Math.log10(value / top) / ERROR_DECADES : (value) => value / top;
  const values = floatsOf(unpackCodes(frame[name]));
  const colours = new Float32Array(3 * values.length);
  values.forEach((value, i) => colours.set(rampColour(value === 0 ? 0 : place(value)), 3 * i));
  return { colours, legend: legendOf(name, values) };
}
