// How the report prints and colours an error. In its data, null stands for one that is not finite.

const NO_ERROR_COLOUR = [196, 203, 214];
const MOST_DECADES = 12;

const magnitude = (error) => error ?? Infinity;

function figure(value, unit) {
  if (value === null) return "not finite";
  const digits = value === 0 || (value >= 0.01 && value < 1e4) ? `${+value.toPrecision(2)}` : value.toExponential(1);
  return unit ? `${digits} ${unit}` : digits;
}

// Whole powers of ten round the positive values, and where a value lies between them.
function logScale(values, fallback) {
  const exponents = values.filter((value) => value > 0).map(Math.log10);
  const high = exponents.length ? Math.ceil(exponents.reduce((a, b) => Math.max(a, b))) : fallback;
  const lowest = Math.floor(exponents.reduce((a, b) => Math.min(a, b), high - 1));
  const low = Math.max(lowest, high - MOST_DECADES);
  const fraction = (value) => (value === null ? NaN : clamp((Math.log10(value) - low) / (high - low), 0, 1));
  return { low, high, fraction };
}

const errorColour = (scale, value) => (value === 0 ? NO_ERROR_COLOUR : rampColour(scale.fraction(value)));
const colourKey = (colour, meaning) => element("span", {}, swatch(`rgb(${colour})`), meaning);

function rampKey({ low, high }, unit) {
  return element("span", {}, `1e${low} `, rampBar(), ` 1e${high} ${unit}`);
}
