// Shows a sweep: a row for each case with its verdict, and a column for each backend.

const report = pageData("report");
const settingPaths = Object.keys(report.cases[0].settings);
const seeded = report.cases.some((one) => one.seed !== null);
const tuning = Object.entries(report.tuning).filter(([, value]) => value !== null).flat();
const ROWS_AT_A_TIME = 500;

// From the gravest.
const VERDICTS = {
  diverged: { text: "diverged", className: "failed" },
  "not-finite": { text: "not finite", className: "failed" },
  error: { text: "error", className: "failed" },
  pending: { text: "pending", className: "faint" },
  identical: { text: "identical", className: "passed" },
  "not-compared": { text: "not compared", className: "faint" },
};
const verdictsGiven = Object.keys(VERDICTS).filter((name) => report.verdicts[name]);

const MEASURES = {
  "state hash": (result) => result.hash,
  "mean strain, %": (result) => 100 * result.strain_mean,
  "largest strain, %": (result) => 100 * result.strain_max,
  "mean strain over the run, %": (result) => 100 * result.strain_mean_run,
  "resting particles, %": (result) => 100 * result.resting_fraction,
  intersections: (result) => result.intersections,
  "ms a step": (result) => result.execution.ms_per_step,
};

const settingText = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const resultOn = (one, backend) => one.results.find((result) => result.backend === backend);
const isCompared = (result) => report.math === "strict" && result.precision === 32 && result.finite;
const marked = ({ text, className }) => element("span", { className }, text);
const rounded = (value, digits) => (Number.isInteger(value) ? `${value}` : `${+value.toPrecision(digits)}`);

// The fewest digits, from 3, at which no two of the values that differ print alike.
function digitsToTell(values) {
  let digits = 3;
  while (digits < 17 && new Set(values.map((value) => rounded(value, digits))).size < new Set(values).size) digits++;
  return digits;
}

// Whether a run's hash is not the one to trust: that of cpu-scalar, or else that of most runs.
function isOdd(one, result) {
  if (one.verdict !== "diverged" || !isCompared(result)) return false;
  const compared = one.results.filter(isCompared);
  const trusted = compared.find((other) => other.backend === "cpu-scalar")
    ?? maxBy(compared, ({ hash }) => compared.filter((other) => other.hash === hash).length);
  return result.hash !== trusted.hash;
}

// A finished run's measure.
function valueOf(one, result, measure) {
  const value = measure(result);
  if (typeof value === "string") {
    return element("code", { className: isOdd(one, result) ? "odd" : isCompared(result) && one.verdict !== "not-compared" ? "" : "faint" }, value);
  }
  const rivals = one.verdict === "diverged" ? one.results.filter(isCompared).map(measure) : [];
  return element("span", {}, Number.isFinite(value) ? rounded(value, digitsToTell(rivals)) : "–");
}

// What stands in place of a run's measures if it has none.
function trouble(result) {
  if (!result) return marked(VERDICTS.pending);
  const text = result.error ? `error: ${result.error}` : `not finite after step ${result.steps}`;
  return marked({ text, className: "failed message" });
}

// Gives the heading's class and text, and what it may need said under it.
function verdict() {
  const tally = verdictsGiven.map((name) => `${report.verdicts[name]} ${VERDICTS[name].text}`).join(", ");
  if (VERDICTS[verdictsGiven[0]].className === "failed") return ["failed", `Failed: ${tally}`, ""];
  if (!report.complete) return ["faint", `Unfinished: ${tally}`, "The same command goes on with the sweep."];
  if (report.verdicts.identical) return ["passed", `Passed: ${tally}`, ""];
  const cause = report.math === "fast" ? "Fast math does not promise the same bits" : "A comparison needs two float32 backends";
  return ["faint", `Nothing was compared: ${counted(report.cases.length, "case")} ran`, `${cause}, so this says only that every run ended with a finite state.`];
}

function showHeading() {
  [byId("verdict").className, byId("verdict").textContent, byId("reason").textContent] = verdict();
  byId("summary").textContent =
    `${report.plan}: ${counted(report.cases.length, "case")} on ${report.backends.join(", ")}, in ${report.math} math` +
    `${tuning.length ? ` with ${tuning.join(" ")}` : ""} (solver revision ${report.solver_revision}).`;
}

// The range of a measure over all runs, or null if it is no number.
function rangeOf(measure) {
  const values = report.cases.flatMap((one) => one.results).filter((result) => result.finite).map(measure).filter(Number.isFinite);
  const extreme = (pick) => values.reduce((a, b) => pick(a, b));
  return values.length ? [extreme(Math.min), extreme(Math.max)] : null;
}

function measureCell(one, result, measure, range) {
  if (!result?.finite) return result?.error ? marked(VERDICTS.error) : trouble(result);
  const node = valueOf(one, result, measure);
  if (range) node.prepend(swatch(`rgb(${rampColour((measure(result) - range[0]) / (range[1] - range[0] || 1))})`));
  node.classList.toggle("odd", isOdd(one, result));
  return node;
}

const caseCells = (one, measure, range) => [
  one.scene,
  ...settingPaths.map((path) => settingText(one.settings[path])),
  ...(seeded ? [String(one.seed ?? "")] : []),
  marked(VERDICTS[one.verdict]),
  ...report.backends.map((backend) => measureCell(one, resultOn(one, backend), measure, range)),
];

function shellWord(word) {
  return /^[\w.,:=/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

// The command that looks closer at a case, from the plan's folder.
function commandFor(one) {
  const [first, ...others] = report.backends;
  const words = others.length
    ? ["compare", one.scene, "--backends", report.backends.join(",")]
    : ["run", one.scene, "--backend", first];
  words.push("--steps", String(one.steps), ...(report.math === "fast" ? ["--math", "fast"] : []), ...tuning);
  words.push(...one.overrides.flatMap((override) => ["--set", override]));
  return ["tricot", ...words].map(shellWord).join(" ");
}

function runCells(one, backend) {
  const result = resultOn(one, backend);
  const { device = "", driver = "", rank = "" } = result?.execution ?? {};
  const where = [result?.execution?.backend ?? backend, device, driver, String(rank)];
  return [...where, ...(result?.finite ? Object.values(MEASURES).map((measure) => valueOf(one, result, measure)) : [trouble(result)])];
}

function showRuns(one) {
  const settings = settingPaths.map((path) => `${path} ${settingText(one.settings[path])}`);
  const name = [one.scene, ...settings, ...(one.seed === null ? [] : [`seed ${one.seed}`]), counted(one.steps, "step")];
  const purpose = report.backends.length === 1 ? "run it again" : one.verdict === "diverged" ? "locate the first difference" : "compare it step by step";
  byId("selection").textContent = `${name.join(", ")}: ${VERDICTS[one.verdict].text}`;
  byId("purpose").textContent = `To ${purpose}, from the plan's folder:`;
  byId("command").textContent = commandFor(one);
  const headings = ["backend", "device", "driver", "rank", ...Object.keys(MEASURES)];
  for (const row of fillTable(byId("runs"), headings, report.backends.map((backend) => runCells(one, backend)))) {
    if (row.cells.length < headings.length) {
      row.lastChild.colSpan = headings.length - row.cells.length + 1;
      delete row.lastChild.dataset.label;
    }
  }
}

// All that the page shows follows from this. `selected` is a place in the report's cases.
const view = { measure: "state hash", filter: "", limit: ROWS_AT_A_TIME, selected: 0 };

// The table is one stop for Tab: its selected row.
function select(one, row) {
  const before = byId("cases").querySelector('[aria-selected="true"]');
  if (before) Object.assign(before, { ariaSelected: false, tabIndex: -1 });
  Object.assign(row, { ariaSelected: true, tabIndex: 0 });
  view.selected = report.cases.indexOf(one);
  rememberView(view);
  showRuns(one);
}

function connectRows(rows, cases) {
  rows.forEach((row, i) => {
    row.tabIndex = -1;
    row.onclick = row.onfocus = () => select(cases[i], row);
    row.onkeydown = (event) => {
      const next = { ArrowUp: rows[i - 1], ArrowDown: rows[i + 1], Home: rows[0], End: rows.at(-1) }[event.key];
      if (!next) return;
      event.preventDefault();
      next.focus();
    };
  });
}

const gravestOf = (cases) => maxBy(cases, (one) => -verdictsGiven.indexOf(one.verdict));

// The selection stays, unless its case is no longer listed.
function showCases() {
  const measure = MEASURES[view.measure];
  const range = rangeOf(measure);
  const wanted = report.cases.filter((one) => !view.filter || one.verdict === view.filter);
  const cases = wanted.slice(0, view.limit);
  const headings = ["scene", ...settingPaths, ...(seeded ? ["seed"] : []), "verdict", ...report.backends];
  const rows = fillTable(byId("cases"), headings, cases.map((one) => caseCells(one, measure, range)));
  connectRows(rows, cases);
  const [low, high] = range?.map((value) => rounded(value, digitsToTell(range))) ?? [];
  byId("legend").replaceChildren(...(range ? [`${low} `, rampBar(), ` ${high} over all runs`] : []));
  byId("measure").value = view.measure;
  byId("filter").value = view.filter;
  byId("more").hidden = cases.length === wanted.length;
  byId("more").textContent = `Show more of the ${counted(wanted.length, "case")}`;
  const selected = cases.includes(report.cases[view.selected]) ? report.cases[view.selected] : gravestOf(cases);
  select(selected, rows[cases.indexOf(selected)]);
}

function changeView(change) {
  Object.assign(view, change);
  showCases();
}

// The page opens on the gravest case, and filters by its verdict if it lies beyond the first rows.
function openingView() {
  const recalled = recalledView();
  if (recalled && (!recalled.filter || report.verdicts[recalled.filter])) return recalled;
  const selected = report.cases.indexOf(gravestOf(report.cases));
  return { selected, filter: selected < ROWS_AT_A_TIME ? "" : report.cases[selected].verdict };
}

const revealSelection = () => centreInBox(byId("cases").querySelector('[aria-selected="true"] td'));

byId("measure").append(...Object.keys(MEASURES).map((name) => element("option", {}, name)));
byId("filter").append(element("option", { value: "" }, "all"), ...verdictsGiven.map((name) => element("option", { value: name }, VERDICTS[name].text)));
byId("measure").onchange = () => changeView({ measure: byId("measure").value });
byId("more").onclick = () => changeView({ limit: view.limit + ROWS_AT_A_TIME });
byId("filter").onchange = () => {
  changeView({ filter: byId("filter").value });
  revealSelection();
};
showHeading();
changeView(openingView());
revealSelection();
