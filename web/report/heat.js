// Draws the heat map of a result's error by pass and step, whose cells answer to the pointer and the arrow keys.

const MOST_COLUMNS = 60;
const MOST_STEP_LABELS = 12;
const MEASURES = ["m", "ulp"].flatMap((unit) => ["max", "rms", "p99"].map((name) => [name, unit]));

// An error of so many ULP is as large as its value. Larger ones, beside a value of almost 0, would
// crowd all others into one colour.
const ALL_BITS_LOST = 2 ** 23;

// The same in every report.
const heatScale = () => logScale([0.5, ALL_BITS_LOST]);

// A row for each pass that was measured. A strict result compares whole steps, so it has one row for all.
// A difference that is in no measured pass, such as one in a fused span, gets a row of its own.
function heatRows({ exact, passes, error_by_step, first_difference }) {
  const agreed = error_by_step.filter(([step]) => !first_difference || step < first_difference.step);
  const rows = exact ? [{ pass: "every pass", by_step: agreed.map(([step]) => [step, 0]) }] : passes;
  if (!first_difference || first_difference.kind === "drift") return rows;
  const pass = first_difference.pass ?? "the state";
  return rows.some((row) => row.pass === pass) ? rows : [...rows, { pass, by_step: [[first_difference.step, null]] }];
}

// Gives the row and step of the pass that failed, or else of the one with the largest error in metres.
// ULP would pick some value that is almost 0, so they count only if no length differs.
function worstPass({ first_difference }, rows) {
  if (first_difference && first_difference.kind !== "drift") {
    return { row: rows.find((row) => row.pass === (first_difference.pass ?? "the state")), step: first_difference.step, failed: true };
  }
  const inMetres = maxBy(rows.filter((row) => row.worst_step), (row) => magnitude(row.error_m.max));
  if (inMetres) return { row: inMetres, step: inMetres.worst_step };
  const row = maxBy(rows.filter((one) => one.error_ulp?.max > 0), (one) => one.error_ulp.max);
  return row && { row, step: maxBy(row.by_step, ([, ulps]) => ulps)[0] };
}

// The steps of each column.
function heatColumns(rows) {
  const steps = [...new Set(rows.flatMap((row) => row.by_step.map(([step]) => step)))].sort((a, b) => a - b);
  const each = Math.ceil(steps.length / MOST_COLUMNS);
  return Array.from({ length: Math.ceil(steps.length / each) }, (_, i) => steps.slice(i * each, (i + 1) * each));
}

// Such as "max 2e-7 m where 1e-6 was allowed, rms 3e-8, p99 1e-7".
function passErrors(row, unit) {
  const [errors, allowed] = [row[`error_${unit}`], row[`allowed_${unit}`]];
  const limit = allowed ? ` where ${figure(allowed)} was allowed` : "";
  return errors && `max ${figure(errors.max, unit === "m" ? "m" : "ULP")}${limit}, rms ${figure(errors.rms)}, p99 ${figure(errors.p99)}`;
}

function describeCell(row, steps, [step, ulps]) {
  const span = `steps ${steps[0]} to ${steps.at(-1)}`;
  if (row.error_ulp === undefined) {
    return ulps === null ? `${row.pass}, step ${step}: differs` : `${row.pass}, ${steps.length > 1 ? span : `step ${step}`}: the same bits`;
  }
  return `${row.pass}, step ${step}: ${figure(ulps, "ULP")}${steps.length > 1 ? `, the worst of ${span}` : ""}`;
}

// A cell shows the worst of its column's steps, and names that step.
function heatCell(row, errors, column, scale) {
  const steps = column.filter((step) => errors.has(step));
  if (steps.length === 0) return element("td", { className: "cell", tabIndex: -1, title: `${row.pass}, step ${column[0]}: nothing recorded` });
  const step = maxBy(steps, (one) => magnitude(errors.get(one)));
  const style = `background-color: rgb(${errorColour(scale, errors.get(step))})`;
  return element("td", { className: "cell", tabIndex: -1, title: describeCell(row, steps, [step, errors.get(step)]), style });
}

function heatHead(columns, measures) {
  const stride = Math.ceil(columns.length / MOST_STEP_LABELS);
  const label = (steps, i) => element("th", { className: "step", colSpan: Math.min(stride, columns.length - i) }, `${steps[0]}`);
  return element("tr", {}, element("th", {}, "step"),
    ...columns.flatMap((steps, i) => (i % stride ? [] : [label(steps, i)])),
    ...measures.map((measure) => element("th", { className: "measure" }, measure.join(" "))));
}

function heatRow(row, columns, measures, scale) {
  const errors = new Map(row.by_step);
  const measured = ([name, unit]) => (row[`error_${unit}`] ? figure(row[`error_${unit}`][name]) : "");
  return element("tr", {}, element("th", { scope: "row" }, row.pass),
    ...columns.map((column) => heatCell(row, errors, column, scale)),
    ...measures.map((measure) => element("td", { className: "measure" }, measured(measure))));
}

// The grid is one stop for Tab: its selected cell.
function selectCell(cell, row) {
  const before = byId("heat").querySelector('[aria-selected="true"]');
  before?.setAttribute("aria-selected", false);
  before?.setAttribute("tabindex", -1);
  cell.setAttribute("aria-selected", true);
  cell.tabIndex = 0;
  const overall = ["m", "ulp"].map((unit) => passErrors(row, unit)).filter(Boolean).join("; ");
  byId("heat-value").replaceChildren(element("b", {}, cell.title), ".", element("span", { className: "note" }, overall && ` Over all steps: ${overall}.`));
}

function connectCells(grid, rows) {
  const moves = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0], Home: [0, -Infinity], End: [0, Infinity] };
  grid.forEach((cells, y) => cells.forEach((cell, x) => {
    cell.onclick = cell.onfocus = () => selectCell(cell, rows[y]);
    cell.onkeydown = (event) => {
      if (!moves[event.key] || event.altKey) return;
      event.preventDefault();
      const [down, right] = moves[event.key];
      const next = grid[clamp(y + down, 0, grid.length - 1)][clamp(x + right, 0, cells.length - 1)];
      next.focus({ preventScroll: true });
      next.scrollIntoView({ block: "nearest", inline: "nearest" });
    };
  }));
}

function explainHeatMap({ exact }, rows, columns, worst, scale) {
  const differs = rows.some((row) => row.by_step.some(([, ulps]) => ulps === null));
  byId("heat-legend").replaceChildren(
    ...(exact ? [] : [rampKey(scale, "ULP")]),
    colourKey(NO_ERROR_COLOUR, exact ? "the same bits" : "no error"),
    ...(differs ? [colourKey(NOT_FINITE_COLOUR, exact ? "differs" : "differs, or not finite")] : []),
    ...(worst ? [element("span", {}, `◉ ${worst.failed ? "the pass that failed" : `the worst pass${worst.row.worst_step ? ", by its error in metres" : ""}`}`)] : []),
  );
  byId("heat-note").textContent = [
    columns[0]?.length > 1 && `A column shows the worst of ${columns[0].length} steps.`,
    !exact && "A warm colour is no failure: a value near 0 or on a threshold is allowed many ULP.",
    !exact && worst?.failed && "The failing step was examined no further than the failure.",
    columns.length ? "Choose a cell, or use the arrow keys, for its value." : "No step was compared.",
  ].filter(Boolean).join(" ");
}

function drawHeatMap(result, rows, worst) {
  const scale = heatScale();
  const columns = heatColumns(rows);
  const measures = result.exact ? [] : MEASURES;
  const lines = rows.map((row) => heatRow(row, columns, measures, scale));
  const grid = lines.map((line) => [...line.querySelectorAll(".cell")]);
  byId("heat").replaceChildren(...(columns.length ? [heatHead(columns, measures), ...lines] : []));
  byId("heat-value").replaceChildren();
  explainHeatMap(result, rows, columns, worst, scale);
  if (columns.length === 0) return;
  connectCells(grid, rows);
  const y = worst ? rows.indexOf(worst.row) : 0;
  const cell = grid[y][worst ? columns.findIndex((steps) => steps.includes(worst.step)) : 0];
  if (worst) [lines[y], cell].forEach((node) => node.classList.add("worst"));
  if (worst?.failed && !result.exact) cell.title += ". It failed here, on the value that is named above";
  selectCell(cell, rows[y]);
  centreInBox(cell);
}
