// Draws the runs of `conform`: their verdicts, what failed, a matrix of devices, and the evidence.

const runs = pageData("runs");
const columns = runs.flatMap((run) => run.devices.map((device) => ({ run, device })));
const hostOf = (run) => `${run.source ?? run.machine.host}`;
const titleOf = ({ run, device }) => (runs.length > 1 ? `${hostOf(run)} ${device.backend}` : device.backend);
const isFailure = (entry) => entry.outcome === "failed" || entry.outcome === "broke";
const judged = (tag, good, ...children) => element(tag, { className: good ? "passed" : "failed" }, ...children);
const facts = (pairs) =>
  element("table", {}, ...pairs.map(([name, value]) => element("tr", {}, element("th", {}, name), element("td", {}, `${value}`))));

const GROUPS = {
  probe: "The device's arithmetic",
  kernel: "Each kernel alone, on several inputs",
  answer: "Hashes against those that Tricot ships",
  specimen: "Small scenes that give every kernel work",
  scene: "The bundled scenes, step by step",
  bench: "A short benchmark that checks what it times",
  driver: "A break that belongs to no one case",
  tricot: "An error that is not the device's",
};

// "kernel/links/tiny" is in the group "kernel", and its subject is "links".
const partOf = (entry, place) => `${entry.name}`.split("/")[place];

function scopeOf(run) {
  const filters = run.filters?.length ? [`only ${run.filters.join(" ")}`] : [];
  return [`${run.math} math`, ...(run.quick ? ["quick"] : []), ...filters].join(", ");
}

function drawVerdicts() {
  for (const run of runs) {
    const className = run.passed ? "passed" : run.failed ? "failed" : "faint";
    const absent = [
      ...(run.unavailable ?? []).map(({ backend, reason }) => `${backend} is unavailable: ${reason}`),
      ...(run.drivers_not_loaded ?? []).map(({ driver, reason }) => `${driver} did not load: ${reason}`),
    ];
    byId("verdicts").append(
      element("p", { className: `verdict ${className}` }, `Verdict: ${run.verdict}`),
      ...[`${hostOf(run)}: ${scopeOf(run)}`, ...absent].map((text) => element("p", { className: "note" }, text)),
    );
  }
}

function failureOf(title, entries) {
  const lines = entries.flatMap((entry) => [
    element("p", {}, element("b", {}, `${entry.name}`), `: ${entry.message ?? entry.outcome}`),
    ...(entry.reproducer ? [element("p", {}, `Its reproducer is in ${entry.reproducer}, in that run's folder.`)] : []),
  ]);
  const log = entries.find((entry) => entry.build_log)?.build_log;
  return element("details", {}, element("summary", {}, title), ...lines, ...(log ? [element("pre", {}, log)] : []));
}

function drawFailures() {
  const list = byId("failures");
  const references = runs.map((run) => ({ run, device: { backend: "reference", cases: run.reference?.cases ?? [] } }));
  for (const column of [...references, ...columns]) {
    const subjectOf = (entry) => `${partOf(entry, 0)} ${partOf(entry, 1)}`;
    for (const [subject, entries] of groupBy(column.device.cases.filter((entry) => isFailure(entry) || entry.message), subjectOf)) {
      list.append(failureOf(`${titleOf(column)}: ${subject}, ${counted(entries.length, "case")}`, entries));
    }
  }
  byId("failures-section").hidden = !list.firstChild;
  if (list.firstChild) list.firstChild.open = true;
}

function cellOf(entries) {
  if (entries.length === 0) return element("td", {}, "–");
  const passed = entries.filter((entry) => entry.outcome === "passed").length;
  const others = groupBy(entries.filter((entry) => entry.outcome !== "passed"), (entry) => entry.outcome);
  const counts = [...others].map(([outcome, some]) => `${some.length} ${outcome}`);
  return judged("td", others.size === 0, [`${passed}/${entries.length}`, ...counts].join(", "));
}

// `cell` makes a device's cell.
function rowOf(className, labels, cell) {
  const row = element("tr", { className }, element("th", { scope: "row" }, ...labels), ...columns.map(({ device }) => cell(device)));
  return labelCells(row, ["", ...columns.map(titleOf)]);
}

const tally = (selects) => (device) => cellOf(device.cases.filter(selects));

function groupOf(group, entries) {
  const body = element("tbody");
  const toggle = () => (button.ariaExpanded = body.classList.toggle("open"));
  const button = element("button", { onclick: toggle, ariaExpanded: false }, group);
  const inGroup = (entry) => partOf(entry, 0) === group;
  body.append(rowOf("group", [button, element("small", {}, GROUPS[group] ?? "")], tally(inGroup)));
  // What failed comes first, or it would be lost among a hundred kernels.
  const subjects = [...groupBy(entries, (entry) => partOf(entry, 1))].sort(([, a], [, b]) => b.some(isFailure) - a.some(isFailure));
  for (const [subject] of subjects) {
    body.append(rowOf("subject", [subject], tally((entry) => inGroup(entry) && partOf(entry, 1) === subject)));
  }
  return body;
}

function verdictOf(device) {
  if (device.failed) return judged("td", false, "FAILED");
  return device.passed && device.cases.length ? judged("td", true, "passed") : element("td", { className: "faint" }, "none");
}

function drawMatrix() {
  const heads = columns.map((column) => {
    const { device, driver, software } = column.device;
    const about = `${device ?? "not opened"}; ${driver ?? ""}${software ? " (software)" : ""}`;
    return element("th", { scope: "col" }, titleOf(column), element("small", {}, about));
  });
  const groups = groupBy(columns.flatMap(({ device }) => device.cases), (entry) => partOf(entry, 0));
  byId("matrix").append(
    element("thead", {}, element("tr", {}, element("td"), ...heads)),
    element("tbody", {},
      rowOf("", ["verdict"], verdictOf),
      rowOf("", ["kernels exercised"], (device) => element("td", {}, `${device.kernels_exercised} of ${device.kernels}`))),
    ...[...groups].map(([group, entries]) => groupOf(group, entries)),
  );
}

function evidenceOf(device) {
  const unused = device.gpu && device.kernels_unused?.length ? [["kernels never launched", device.kernels_unused.join(", ")]] : [];
  const probes = (device.probe ?? []).map(({ name, passed, required, detail }) => [
    `probe: ${name}`,
    `${passed ? "ok" : required === false ? "differs, as this math allows" : "FAILED"}${detail ? `: ${detail}` : ""}`,
  ]);
  const times = (device.bench ?? []).map((row) => [`time: ${row.scene}`, `${+Number(row.ms_per_step).toPrecision(3)} ms a step`]);
  return element("details", {},
    element("summary", {}, `${device.backend}: ${device.device ?? "not opened"}; ${device.driver ?? ""}${device.software ? " (software)" : ""}`),
    facts([...Object.entries(device.facts ?? {}), ...unused, ...probes, ...times]));
}

function drawEvidence() {
  for (const run of runs) {
    const machine = Object.entries(run.machine).map(([name, value]) => [name.replaceAll("_", " "), value]);
    byId("evidence").append(
      element("h3", {}, `${hostOf(run)} (${scopeOf(run)})`),
      element("details", {}, element("summary", {}, `The machine: ${run.machine.processor}; commit ${run.machine.commit}`), facts([...machine, ["seed", run.seed]])),
      ...run.devices.map(evidenceOf),
    );
  }
}

drawVerdicts();
drawFailures();
drawMatrix();
drawEvidence();
