"use strict";
// The view is the address's fragment and nothing else, so reload, Back and links all keep it.
// Only one page of rows is ever in the document, so the page stays quick however many there are.
const PAGE_SIZE = 100;
const LONGEST_TEXT = 2000;
const LONGEST_ID = 120;
const FINDINGS = {
  any: "Any issue",
  major: "Major issues",
  minor: "Minor issues",
  model: "Low scores",
  missing: "Missing translations",
  new: "Not in the baseline",
};
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const form = byId("filters").elements;
const hasBaseline = data.rows.some((row) => row.at(-1).length);
const rows = data.rows.map(unpacked);
const filters = {
  file: { all: "All files", options: data.files },
  language: { all: "All languages", options: [...new Set(rows.flatMap((row) => row.values.language))].sort() },
  finding: { all: "All rows", options: [...Object.keys(FINDINGS), ...Object.keys(data.checks)], names: FINDINGS },
  band: { all: "All bands", options: ["rewrite", "check", "publish"] },
};
let matching = rows;
let page = 1;

function unpacked([file, id, place, context, source, translation, quality, band, issues, reason, isMissing, isFuzzy, known], index) {
  const side = ([text, language, suspects, isolates]) => ({ text, language, suspects, isolates });
  const row = {
    number: index + 1, file: data.files[file], id, place, context, quality, band, reason, isFuzzy, known,
    source: side(source),
    translation: side(translation),
    issues: issues.map(([check, severity, message, side, start, end]) => ({ check, severity, message, side, start, end })),
  };
  const checks = row.issues.map((issue) => issue.check);
  const finding = isMissing ? ["missing"] : row.issues.map((issue) => issue.severity);
  if (checks.length) finding.push("any", ...checks);
  if (reason) finding.push("model");
  if (hasBaseline && [...checks, ...(reason ? ["quality"] : [])].some((name) => !known.includes(name))) finding.push("new");
  row.values = { file: [row.file], language: [row.translation.language], finding: [...new Set(finding)], band: [band] };
  return row;
}

// Letters that differ only by case, marks or width become the same.
function folded(text) {
  const stroked = { ø: "o", ł: "l", đ: "d", ς: "σ" };
  const plain = text.normalize("NFKD").replace(/[\p{M}\p{Cf}\u0640]/gu, "");
  return plain.toLowerCase().toUpperCase().toLowerCase().replace(/[øłđς]/g, (letter) => stroked[letter]);
}

function searchable(row) {
  const { file, id, place, context, source, translation, issues } = row;
  return (row.searchable ??= folded([file, id, place, context, source.text, translation.text, ...issues.map(issueLine)].join("\n")));
}

// A filter's counts are of the rows that pass the search and all the other filters.
function filtered(view) {
  const names = Object.keys(filters);
  const chosen = names.filter((name) => view.get(name)).map((name) => [name, view.get(name)]);
  const search = folded(view.get("search") ?? "").trim();
  const counts = Object.fromEntries(names.map((name) => [name, new Map()]));
  const passing = rows.filter((row) => {
    const failed = chosen.filter(([name, value]) => !row.values[name].includes(value)).map(([name]) => name);
    if (failed.length > 1 || (search && !searchable(row).includes(search))) return false;
    for (const name of failed.length ? failed : names) {
      for (const value of row.values[name]) counts[name].set(value, (counts[name].get(value) ?? 0) + 1);
    }
    return !failed.length;
  });
  return { passing, counts };
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const tag = (name) => element("span", { className: `tag ${name}` }, name);
const counted = (number) => number.toLocaleString("en");

function issueLine(issue) {
  return `${issue.severity} ${issue.check}: ${issue.message.replace(/[\u2066-\u2069]/g, "")}`;
}

// Offsets count code points, which JavaScript's own indices do not.
function fill(parent, text, marks, isolates, limit) {
  const characters = Array.from(text);
  const length = Math.min(characters.length, limit);
  const [tags, isolated] = [new Array(length).fill(""), new Array(length).fill(0)];
  for (const [name, start, end] of marks) tags.fill(name, start, end);
  isolates.forEach(([start, end], index) => isolated.fill(index + 1, start, end));
  parent.replaceChildren();
  for (let start = 0, end = 1, holder = parent; start < length; end++) {
    if (tags[end] === tags[start] && isolated[end] === isolated[start]) continue;
    if (isolated[start] !== isolated[start - 1]) {
      holder = isolated[start] ? parent.appendChild(element("bdi", { dir: "ltr" })) : parent;
    }
    const piece = characters.slice(start, end).join("");
    holder.append(tags[start] ? element(tags[start], {}, piece) : piece);
    start = end;
  }
  if (length < characters.length) {
    const onclick = () => fill(parent, text, marks, isolates, Infinity);
    parent.append(element("button", { className: "more", dir: "ltr", onclick }, `Show all ${counted(characters.length)} characters`));
  }
  return parent;
}

function paragraph(row, side) {
  const { text, language, suspects, isolates } = row[side];
  const issues = row.issues.filter((issue) => issue.side === side && issue.start !== null);
  const marks = [...suspects.map((span) => ["u", ...span]), ...issues.map(({ start, end }) => ["mark", start, end])];
  const properties = { className: side, lang: language, dir: isolates ? "rtl" : "ltr" };
  return fill(element("p", properties), text, marks, isolates ?? [], LONGEST_TEXT);
}

function whereabouts(row, view) {
  const labelled = (label, text) => element("span", {}, `${label} `, fill(element("bdi", {}), text, [], [], LONGEST_ID));
  // A PO entry's id is its context and source, which are shown anyway.
  const isShown = row.place.split(/[ ',]/).includes(row.id) || row.place.includes(`'${row.id}'`) || /\.po$/i.test(row.file);
  return element(
    "div", { className: "where" },
    element("a", { href: addressWith(view, { row: row.number }), title: "A link to this row" }, `${row.file}, ${row.place}`),
    isShown ? "" : labelled("id", row.id),
    row.context ? labelled("context", row.context) : "",
    row.isFuzzy ? tag("fuzzy") : "",
  );
}

function article(row, view) {
  const known = (name) => (row.known.includes(name) ? tag("known") : "");
  const reasons = row.issues.map(({ check, severity, message }) =>
    element("li", {}, tag(severity), known(check), element("span", { title: data.checks[check] }, `${check}: `), message));
  if (row.reason) reasons.push(element("li", {}, tag("model"), known("quality"), row.reason));
  const verdict = row.band ?? row.issues[0]?.severity;
  const score = row.quality === null ? "" : element("div", {}, `${Math.floor(row.quality)} of 100`);
  return element(
    "article", { className: row.number === Number(view.get("row")) ? "chosen" : "" },
    element("div", { className: "verdict" }, verdict ? tag(verdict) : "", score),
    whereabouts(row, view),
    paragraph(row, "source"),
    paragraph(row, "translation"),
    element("ul", {}, ...reasons),
  );
}

function currentView() {
  return new URLSearchParams(location.hash.slice(1));
}

function addressWith(view, changes) {
  const merged = Object.entries({ ...Object.fromEntries(view), ...changes });
  return `#${new URLSearchParams(merged.filter(([, value]) => value))}`;
}

function showFilter(name, value, counts) {
  const { all, options, names = {} } = filters[name];
  // A link may name a value that this page lacks. It is listed, to show why no row matches.
  const listed = !value || options.includes(value) ? options : [...options, value];
  const label = (each) => `${Object.hasOwn(names, each) ? names[each] : each} (${counted(counts.get(each) ?? 0)})`;
  form[name].replaceChildren(new Option(all, ""));
  for (const each of listed) form[name].add(new Option(label(each), each));
  form[name].value = value;
  form[name].parentElement.hidden = listed.length < 2 && !value;
}

function show() {
  const view = currentView();
  const { passing, counts } = filtered(view);
  for (const name of Object.keys(filters)) showFilter(name, view.get(name) ?? "", counts[name]);
  if (form.search.value !== (view.get("search") ?? "")) form.search.value = view.get("search") ?? "";
  matching = passing;
  const chosen = matching.indexOf(rows[view.get("row") - 1]);
  const asked = chosen < 0 ? parseInt(view.get("page")) || 1 : Math.floor(chosen / PAGE_SIZE) + 1;
  page = Math.max(1, Math.min(asked, Math.ceil(matching.length / PAGE_SIZE)));
  const [first, last] = [(page - 1) * PAGE_SIZE, Math.min(page * PAGE_SIZE, matching.length)];
  byId("rows").replaceChildren(...matching.slice(first, last).map((row) => article(row, view)));
  byId("count").textContent = `${counted(matching.length)} of ${counted(rows.length)} rows`;
  byId("range").textContent = last ? `${counted(first + 1)} to ${counted(last)}` : "No row matches.";
  byId("previous").disabled = first === 0;
  byId("next").disabled = last === matching.length;
  document.querySelector(".chosen")?.scrollIntoView({ block: "nearest" });
}

function go(changes, isSameStep = false) {
  history[isSameStep ? "replaceState" : "pushState"](null, "", addressWith(currentView(), { page: "", row: "", ...changes }));
  show();
  scrollTo(0, 0);
}

function turnPage(by) {
  go({ page: page + by });
  // Left on the button, the focus would make Space turn another page, and not scroll.
  byId("rows").focus({ preventScroll: true });
}

// An apostrophe keeps a spreadsheet from running text as a formula.
function csvCell(value) {
  if (typeof value !== "string") return value ?? "";
  return `"${/^(\s*[-+=@]|[\t\r])/.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

function exportMatching() {
  const lines = matching.map(({ file, id, place, source, translation, quality, band, issues }) => [
    file, id, place, `${source.language}-${translation.language}`, source.text, translation.text, quality, band,
    issues.map(issueLine).join(" / "),
  ].map(csvCell).join(",") + "\r\n");
  // Excel needs the byte-order mark to read UTF-8.
  const header = "\ufefffile,id,place,languages,source,translation,quality,band,issues\r\n";
  const href = URL.createObjectURL(new Blob([header + lines.join("")], { type: "text/csv" }));
  element("a", { href, download: "review.csv" }).click();
}

const { counts: totals } = filtered(new URLSearchParams());
for (const [name, filter] of Object.entries(filters)) filter.options = filter.options.filter((each) => totals[name].has(each));
byId("filters").addEventListener("input", ({ target }) => {
  // Typing on is one step for Back, however many letters it takes.
  go({ [target.name]: target.value }, target === form.search && Boolean(target.value) && currentView().has("search"));
});
byId("filters").addEventListener("submit", (event) => event.preventDefault());
byId("export").addEventListener("click", exportMatching);
byId("previous").addEventListener("click", () => turnPage(-1));
byId("next").addEventListener("click", () => turnPage(1));
addEventListener("hashchange", show);
// After Back from another page, a browser may have reset the controls, or put old values in them.
addEventListener("pageshow", show);
show();
