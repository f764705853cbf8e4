// What the pages of cards share: tables that fit a phone, lists of facts, and a view that outlives Back.

const byId = (id) => document.getElementById(id);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

// The first entry with the largest key.
const maxBy = (entries, keyOf) => entries.reduce((best, entry) => (keyOf(entry) > keyOf(best) ? entry : best), entries[0]);

function swatch(colour) {
  return element("span", { className: "swatch", style: `background: ${colour}` });
}

// Names each cell's column, which a table of the class "stacks" shows on a phone in place of its head.
function labelCells(row, names) {
  [...row.cells].forEach((cell, i) => (cell.dataset.label = names[i]));
  return row;
}

// Gives the rows of the body. A heading or a cell is a string or a node.
function fillTable(table, headings, rows) {
  const head = element("tr", {}, ...headings.map((heading) => element("th", { scope: "col" }, heading)));
  const names = [...head.cells].map((cell) => cell.textContent);
  const body = element("tbody");
  for (const cells of rows) body.append(labelCells(element("tr", {}, ...cells.map((cell) => element("td", {}, cell))), names));
  table.classList.add("stacks");
  table.replaceChildren(element("thead", {}, head), body);
  return [...body.rows];
}

// The content of a <dl>, from pairs of a name and a string or a node. A pair without a value is left out.
function terms(pairs) {
  return pairs.filter(([, value]) => value).flatMap(([name, value]) => [element("dt", {}, name), element("dd", {}, value)]);
}

// Scrolls the nearest box of the class "scrolls", and not the page, until the node is in its middle.
function centreInBox(node) {
  const box = node.closest(".scrolls");
  const [inner, outer] = [node.getBoundingClientRect(), box.getBoundingClientRect()];
  box.scrollBy((inner.left + inner.right - outer.left - outer.right) / 2, (inner.top + inner.bottom - outer.top - outer.bottom) / 2);
}

// A phone also resizes the window as its address bar comes and goes.
function onWidthChange(redraw) {
  let width = document.body.clientWidth;
  new ResizeObserver(() => {
    if (width !== document.body.clientWidth) requestAnimationFrame(redraw);
    width = document.body.clientWidth;
  }).observe(document.body);
}

// After Back a browser refills a page's controls, but tells no script, so the picture would not match
// them. Controls opt out of that with autocomplete="off", and the page keeps its view in the history.
function rememberView(view) {
  history.replaceState(view, "");
}

function recalledView() {
  return performance.getEntriesByType("navigation")[0]?.type === "back_forward" ? history.state : null;
}
