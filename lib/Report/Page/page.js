"use strict";
// All text from the report enters the page as text nodes, never as markup.
const { summary, report, limits, lines, patches, curves } = JSON.parse(document.getElementById("data").textContent);
const STATUSES = ["fails", "can-fail", "undecided", "unanalyzed", "ok", "unreachable"];
const ROWS_AT_ONCE = 200;

const byId = (id) => document.getElementById(id);
const commas = (n) => n.toLocaleString("en-US");
const placeOf = (at) => `${at.file}:${at.line}`;
const keyOf = (at) => `${placeOf(at)}:${at.column}`;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat().filter((child) => child !== undefined));
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// A row is a finding, or a launch that has none.
const launches = new Map(report.launches.map((launch) => [keyOf(launch), launch]));
const reported = new Set(report.findings.map((f) => f.launch && keyOf(f.launch)));
const rows = [
  ...report.findings.map((finding) => ({
    at: finding,
    finding,
    launch: finding.launch && launches.get(keyOf(finding.launch)),
    status: finding.severity === "error" ? "fails" : "can-fail",
    text: finding.message,
  })),
  ...report.launches
    .filter((launch) => !reported.has(keyOf(launch)))
    .sort((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status))
    .map((launch) => ({ at: launch, launch, status: launch.status, text: launch.reason || launch.kernel || "a launch" })),
];
for (const row of rows) row.words = `${placeOf(row.at)} ${row.text} ${row.launch?.kernel ?? ""}`.toLowerCase();

let directory = "";
let shown = [];

function source(at, around) {
  const block = html("pre", {});
  for (let number = at.line - around; number <= at.line + around; ++number) {
    const text = Object.hasOwn(lines, at.file) ? lines[at.file][number] : undefined;
    if (text !== undefined)
      block.append(html("span", { class: around && number === at.line ? "here" : "" }, `${String(number).padStart(5)}  ${text}`));
  }
  return block;
}

function table(head, body) {
  return html("table", {},
    head && html("tr", {}, head.map((cell) => html("th", { scope: "col" }, cell))),
    body.map(([name, ...cells]) => html("tr", {}, html("th", { scope: "row" }, name), cells.map((cell) => html("td", {}, cell)))));
}

function witnessTable(witness) {
  const samples = [witness, witness.control].filter(Boolean);
  const row = (name, read) => [name, ...samples.map(read)];
  return table(["", witness.refused ? "fails" : "runs", "passes"].slice(0, samples.length + 1), [
    ...Object.keys(witness.inputs).map((name) => row(name, (s) => (Object.hasOwn(s.inputs, name) ? commas(s.inputs[name]) : ""))),
    row("grid", (s) => s.grid.map(commas).join(" × ")),
    row("block", (s) => s.block.map(commas).join(" × ")),
    row("shared bytes", (s) => commas(s.sharedBytes)),
  ]);
}

function plot(curve, witness) {
  const [left, right, top, bottom] = [72, 548, 28, 196];
  const last = curve.points.at(-1)[0];
  const sizes = [0, curve.limit, ...curve.points.map(([, size]) => size)];
  const [low, high] = [Math.min(...sizes), Math.max(...sizes)];
  const x = (input) => left + (input / last) * (right - left);
  const y = (size) => bottom - ((size - low) / (high - low || 1)) * (bottom - top);
  const label = (atX, atY, anchor, text) => svg("text", { x: atX, y: atY, "text-anchor": anchor }, text);
  const failing = curve.points.find(([input]) => input === witness.inputs[curve.input]);
  return svg("svg", { viewBox: "0 0 560 236", role: "img", "aria-label": `${curve.subject} against ${curve.input}, with its limit of ${commas(curve.limit)}` },
    svg("path", { class: "axis", d: `M${left} ${top}V${bottom}H${right}` }),
    svg("line", { class: "limit", x1: left, x2: right, y1: y(curve.limit), y2: y(curve.limit) }),
    svg("polyline", { class: "size", points: curve.points.map(([input, size]) => `${x(input)},${y(size)}`).join(" ") }),
    failing && svg("circle", { cx: x(failing[0]), cy: y(failing[1]), r: 4 }),
    label(left, 14, "start", curve.subject),
    label(right, y(curve.limit) + 15, "end", `limit ${commas(curve.limit)}`),
    label(left - 6, top + 4, "end", commas(high)),
    label(left - 6, bottom + 4, "end", commas(low)),
    failing && label(x(failing[0]), bottom + 16, "middle", commas(failing[0])),
    label(right, bottom + 16, "end", commas(last)),
    label((left + right) / 2, bottom + 34, "middle", curve.input));
}

function patchesOf(finding) {
  const kinds = { "+": "ok", "-": "fails", "@": "dim" };
  return [finding.fix, ...(finding.alternativeFixes ?? [])].flatMap((fix, index) => [
    html("h3", {}, `Fix (${fix.safety}): ${fix.title}`),
    html("pre", {}, patches[finding.fingerprint][index].trimEnd().split(/\r?\n/).map((line) => html("span", { class: kinds[line[0]] ?? "" }, line))),
  ]);
}

function showDetail({ at, finding, launch, status, text, alike }) {
  const section = (title, content) => (content ? [html("h3", {}, title), content] : []);
  const curve = finding && curves[finding.fingerprint];
  const facts = launch && [["kernel", launch.kernel], ["grid", launch.grid], ["block", launch.block],
    ["shared bytes", launch.sharedBytes], ["supposing", launch.restsOn?.join("; ")]].filter(([, value]) => value);
  byId("detail").replaceChildren(
    html("span", { class: `status ${status}` }, finding ? `${finding.likelihood} ${finding.severity}` : status),
    html("span", { class: "dim" }, finding?.rule),
    html("h2", {}, text),
    html("span", { class: "place" }, placeOf(at)),
    source(at, 3),
    ...section("Size against input", curve && plot(curve, finding.witness)),
    ...section("Witness", finding?.witness && witnessTable(finding.witness)),
    ...section("Trail", finding?.notes.length && html("ol", {}, finding.notes.map((note) =>
      html("li", {}, note.message, placeOf(note) === placeOf(at) ? [] : [html("span", { class: "place" }, placeOf(note)), source(note, 0)])))),
    ...(finding?.fix ? patchesOf(finding) : []),
    ...section("With the same cause", alike.length && html("ol", {}, alike.map((row) =>
      html("li", {}, row.text, html("span", { class: "place" }, placeOf(row.at)), source(row.at, 0))))),
    ...section("Launch", facts?.length && table(undefined, facts)));
}

// Each list is one stop for the Tab key, and the arrow keys move within it.
function select(button) {
  for (const other of button.parentNode.querySelectorAll("[aria-current]")) {
    other.removeAttribute("aria-current");
    other.tabIndex = -1;
  }
  button.setAttribute("aria-current", "true");
  button.tabIndex = 0;
}

function choice(action, ...children) {
  const button = html("button", { type: "button", tabindex: -1 }, ...children);
  button.onclick = () => {
    select(button);
    action();
  };
  return button;
}

function moveByKey(event) {
  const list = event.currentTarget;
  if (list.id === "list" && event.key === "ArrowDown" && !event.target.nextSibling) showMore();
  const next = { ArrowDown: event.target.nextSibling, ArrowUp: event.target.previousSibling,
    Home: list.firstChild, End: list.lastChild }[event.key];
  if (!next) return;
  event.preventDefault();
  next.focus();
  next.click();
}

function showMore() {
  const done = byId("list").childElementCount;
  byId("list").append(...shown.slice(done, done + ROWS_AT_ONCE).map((row) =>
    choice(() => showDetail(row),
      html("span", { class: `status ${row.status}` }, row.finding?.rule ?? row.status),
      row.text, html("span", { class: "place" }, placeOf(row.at), row.alike.length ? ` and ${commas(row.alike.length)} more` : ""))));
  byId("more").hidden = done + ROWS_AT_ONCE >= shown.length;
}

// The first row of each cause stands for the others.
function oneForEachCause(matching) {
  const leaders = new Map();
  for (const row of matching) {
    const cause = row.finding?.cause ?? row;
    row.alike = [];
    if (leaders.has(cause)) leaders.get(cause).alike.push(row);
    else leaders.set(cause, row);
  }
  return [...leaders.values()];
}

function showLimits(words) {
  const body = limits.entryPoints
    .filter((entry) => entry.file.startsWith(directory))
    .flatMap((entry) => entry.limits.map((limit) => [
      entry.python ?? entry.function,
      limit.input ?? "",
      "most" in limit ? `up to ${commas(limit.most)}` : "least" in limit ? `from ${commas(limit.least)}` : "",
      limit.given ? `${limit.reason}, if ${limit.given}` : limit.reason,
      placeOf(limit),
    ]))
    .filter((cells) => words.every((word) => cells.join(" ").toLowerCase().includes(word)));
  byId("limits").replaceChildren(table(["entry point", "input", "works", "past that", "where"], body));
}

function filter() {
  const words = byId("search").value.toLowerCase().split(" ");
  const wantsLimits = byId("view").value === "limits";
  byId("limits").hidden = !wantsLimits;
  byId("results").hidden = byId("detail").hidden = wantsLimits;
  if (wantsLimits) return showLimits(words);
  const rule = byId("rule").value;
  const statuses = STATUSES.filter((status) => byId(`is-${status}`)?.checked ?? true);
  const matching = rows.filter((row) =>
    statuses.includes(row.status) && row.at.file.startsWith(directory) &&
    (!rule || row.finding?.rule === rule) &&
    (byId("unlikely").checked || row.finding?.likelihood !== "unlikely") &&
    words.every((word) => row.words.includes(word)));
  shown = oneForEachCause(matching);
  const findings = matching.filter((row) => row.finding).length;
  byId("count").textContent = `findings: ${commas(findings)}, other launches: ${commas(matching.length - findings)}`;
  byId("list").replaceChildren();
  byId("detail").replaceChildren();
  showMore();
  byId("list").firstChild?.click();
}

function showDirectories() {
  const groups = new Map([["", report.launches]]);
  for (const launch of report.launches) {
    const name = launch.file.slice(0, launch.file.lastIndexOf("/") + 1);
    if (name && !groups.has(name)) groups.set(name, []);
  }
  for (const [name, members] of groups)
    if (name) members.push(...report.launches.filter((launch) => launch.file.startsWith(name)));
  byId("directories").append(...[...groups].map(([name, members]) => {
    const counts = STATUSES.map((status) => [status, members.filter((launch) => launch.status === status).length]).filter(([, n]) => n);
    const words = counts.map(([status, n]) => `${commas(n)} ${status}`).join(", ");
    return choice(() => {
      directory = name;
      filter();
    }, name || "everything", " ", html("span", { class: "dim" }, commas(members.length)),
    html("span", { class: "bar", role: "img", title: words, "aria-label": words },
      counts.map(([status, n]) => html("span", { class: status, style: `flex-grow: ${n}` }))));
  }));
}

byId("summary").textContent = summary;
byId("failures").append(...report.failures.map((failure) => html("li", {}, `${failure.file}: ${failure.message}`)));
byId("rule").append(...[...new Set(report.findings.map((f) => f.rule))].sort().map((rule) => html("option", {}, rule)));
byId("statuses").append(...STATUSES.filter((status) => rows.some((row) => row.status === status)).map((status) =>
  html("label", { class: status }, html("input", { id: `is-${status}`, type: "checkbox", checked: "" }), ` ${status}`)));
byId("filters").oninput = filter;
byId("filters").onsubmit = (event) => event.preventDefault();
byId("more").onclick = showMore;
byId("list").onkeydown = byId("directories").onkeydown = moveByKey;
document.onkeydown = (event) => {
  if (event.key !== "/" || event.target === byId("search")) return;
  event.preventDefault();
  byId("search").focus();
};
showDirectories();
byId("directories").firstChild.click();
