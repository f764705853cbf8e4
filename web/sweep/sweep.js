// Shows a sweep: a row for each case with its verdict, and a column for each backend.

const report = pageData("report");
const settingPaths = Object.keys(report.cases[0].settings);
const seeded = report.cases.some((one) => one.seed !== null);
const byId = (id) => document.getElementById(id);
const ROWS_AT_A_TIME = 500;

const VERDICTS = {
  diverged: { text: "diverged", className: "failed" },
  "not-finite": { text: "not finite", className: "failed" },
  error: { text: "error", className: "failed" },
  pending: { text: "pending", className: "faint" },
  identical: { text: "identical", className: "passed" },
  "not-compared": { text: "not compared", className: "faint" },
};

const MEASURES = {
  "state hash": (result) => result.hash,
  "mean strain, %": (result) => 100 * result.strain_mean,
  "largest strain, %": (result) => 100 * result.strain_max,
  "mean strain over the run, %": (result) => 100 * result.strain_mean_run,
  "resting particles, %": (result) => 100 * result.resting_fraction,
  intersections: (result) => result.intersections,
  "ms a step": (result) => result.execution.ms_per_step,
};

const brief = (value) => (typeof value === "number" ? String(+value.toPrecision(3)) : value);
const settingText = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const resultOn = (one, backend) => one.results.find((result) => result.backend === backend);
const isCompared = (result) => report.math === "strict" && result.precision === 32;
const row = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
const marked = ({ text, className }) => element("span", { className }, text);

// What stands in place of a run's measures if it has none.
function trouble(result) {
  if (!result) return marked(VERDICTS.pending);
  if (result.error) return marked({ ...VERDICTS.error, text: `error: ${result.error}` });
  if (result.finite) return null;
  return marked({ ...VERDICTS["not-finite"], text: `not finite after step ${result.steps}` });
}

function showHeading() {
  const { verdicts, cases, backends } = report;
  const failed = verdicts.diverged + verdicts["not-finite"] + verdicts.error;
  const parts = Object.entries(VERDICTS)
    .filter(([name]) => verdicts[name])
    .map(([name, { text }]) => `${verdicts[name]} ${text}`);
  const state = failed ? "Failed" : report.complete ? "Passed" : "Unfinished";
  byId("verdict").textContent = `${state}: ${parts.join(", ")}`;
  byId("verdict").className = failed ? "failed" : report.passed ? "passed" : "faint";
  byId("summary").textContent =
    `${report.plan}: ${cases.length} cases on ${backends.join(", ")}, ` +
    `in ${report.math} math, with solver revision ${report.solver_revision}.`;
  byId("rule").textContent =
    "A case is identical when every float32 backend ends with the same state hash. Fast math, " +
    "cpu-f64 and a lone backend are not compared: tricot compare measures those.";
}

// The range of a measure over all runs, or null if it is no number.
function rangeOf(measure) {
  const results = report.cases.flatMap((one) => one.results).filter((result) => result.finite);
  const values = results.map(measure).filter((value) => typeof value === "number");
  const extreme = (pick) => values.reduce((a, b) => pick(a, b));
  return values.length ? [extreme(Math.min), extreme(Math.max)] : null;
}

function measureCell(result, measure, range) {
  if (!result?.finite) return result?.error ? marked(VERDICTS.error) : trouble(result);
  const value = measure(result);
  if (!range) return element("code", { className: isCompared(result) ? "" : "faint" }, value);
  const swatch = element("span", { className: "swatch" });
  swatch.style.background = `rgb(${rampColour((value - range[0]) / (range[1] - range[0] || 1))})`;
  return element("span", {}, swatch, brief(value));
}

function caseRow(one, measure, range) {
  const node = row("td", [
    one.scene,
    ...settingPaths.map((path) => settingText(one.settings[path])),
    ...(seeded ? [String(one.seed ?? "")] : []),
    marked(VERDICTS[one.verdict]),
    ...report.backends.map((backend) => measureCell(resultOn(one, backend), measure, range)),
  ]);
  node.tabIndex = 0;
  node.onclick = node.onfocus = () => select(one, node);
  return node;
}

function showCases(limit = ROWS_AT_A_TIME) {
  const measure = MEASURES[byId("measure").value];
  const range = rangeOf(measure);
  const filter = byId("filter").value;
  const cases = report.cases.filter((one) => !filter || one.verdict === filter);
  const head = ["scene", ...settingPaths, ...(seeded ? ["seed"] : []), "verdict"];
  const rows = cases.slice(0, limit).map((one) => caseRow(one, measure, range));
  byId("cases").replaceChildren(row("th", [...head, ...report.backends]), ...rows);
  byId("legend").replaceChildren(
    ...(range ? [`${brief(range[0])} `, rampBar(), ` ${brief(range[1])}`] : []),
  );
  byId("more").hidden = cases.length <= limit;
  byId("more").textContent = `Show more of the ${cases.length} cases`;
  byId("more").onclick = () => showCases(limit + ROWS_AT_A_TIME);
  (rows.find((node) => node.querySelector(".failed")) ?? rows[0]).onclick();
}

function shellWord(word) {
  return /^[\w.,:=/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

// The command that looks closer at a case, from the plan's folder.
function commandFor(one) {
  const [first, ...others] = report.backends;
  const words = others.length
    ? ["compare", one.scene, "--backends", report.backends.join(",")]
    : ["run", one.scene, "--backend", first];
  words.push("--steps", String(one.steps), ...(report.math === "fast" ? ["--math", "fast"] : []));
  words.push(...one.overrides.flatMap((override) => ["--set", override]));
  return ["tricot", ...words].map(shellWord).join(" ");
}

function runRow(one, backend) {
  const result = resultOn(one, backend);
  const { device = "", driver = "", rank = "" } = result?.execution ?? {};
  const where = [result?.execution?.backend ?? backend, device, driver, String(rank)];
  const measures = Object.values(MEASURES);
  const node = row("td", [
    ...where,
    ...(result?.finite ? measures.map((measure) => brief(measure(result))) : [trouble(result)]),
  ]);
  node.lastChild.colSpan = result?.finite ? 1 : measures.length;
  return node;
}

function select(one, node) {
  document.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  node.setAttribute("aria-selected", "true");
  byId("selection").textContent = `${one.scene}, ${one.steps} steps: ${VERDICTS[one.verdict].text}`;
  byId("command").textContent = commandFor(one);
  byId("runs").replaceChildren(
    row("th", ["backend", "device", "driver", "rank", ...Object.keys(MEASURES)]),
    ...report.backends.map((backend) => runRow(one, backend)),
  );
}

byId("measure").append(...Object.keys(MEASURES).map((name) => element("option", {}, name)));
byId("filter").append(
  element("option", { value: "" }, "all"),
  ...Object.entries(VERDICTS)
    .filter(([name]) => report.verdicts[name])
    .map(([name, { text }]) => element("option", { value: name }, text)),
);
byId("measure").onchange = byId("filter").onchange = () => showCases();
showHeading();
showCases();
