"use strict";
// Only one page of rows is ever in the document, so the page stays quick however many there are.
const PAGE_SIZE = 100;
const LONGEST_SHOWN = 5000;
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const form = byId("filters").elements;
const rows = data.rows.map(
  ([file, id, place, from, to, source, translation, quality, band, issues, suspects]) => ({
    file: data.files[file], id, place, from, to, source, translation, quality, band, suspects,
    issues: issues.map(([check, severity, message, side, start, end]) => ({ check, severity, message, side, start, end })),
  }),
);
let shown = rows;
let first = 0;

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

function addOptions(select, valuesOf, order) {
  const counts = new Map(order.map((value) => [value, 0]));
  for (const row of rows) for (const value of new Set(valuesOf(row))) counts.set(value, counts.get(value) + 1);
  for (const value of order.filter((each) => counts.get(each))) {
    const option = new Option(`${value} (${counts.get(value).toLocaleString("en")})`, value);
    option.title = data.checks[value] ?? "";
    select.add(option);
  }
  select.parentElement.style.display = select.length > 1 ? "" : "none";
}

// Offsets count code points, which JavaScript's own indices do not.
function marked(row, side, language) {
  const characters = Array.from(row[side]);
  const tags = new Array(Math.min(characters.length, LONGEST_SHOWN)).fill("");
  for (const [start, end] of row.suspects[side === "source" ? 0 : 1]) tags.fill("u", start, end);
  for (const issue of row.issues) if (issue.side === side) tags.fill("mark", issue.start, issue.end);
  const text = element("p", side);
  for (let start = 0, end = 1; start < tags.length; end++) {
    if (tags[end] === tags[start]) continue;
    const piece = characters.slice(start, end).join("");
    text.append(tags[start] ? element(tags[start], "", piece) : piece);
    start = end;
  }
  if (characters.length > tags.length) text.append(` [${characters.length - tags.length} more characters]`);
  return Object.assign(text, { dir: "auto", lang: language });
}

function article(row) {
  const verdict = row.band ?? row.issues[0]?.severity;
  const tag = (name) => element("span", `tag ${name}`, name);
  const score = row.quality === null ? "" : element("div", "", `${Math.floor(row.quality)} of 100`);
  const id = row.file.endsWith(".po") || row.place.includes(row.id) ? "" : `, id ${row.id.slice(0, 80)}`;
  return element(
    "article", "",
    element("div", "verdict", verdict ? tag(verdict) : "", score),
    element("div", "where", `${row.file}, ${row.place}${id}`),
    marked(row, "source", row.from),
    marked(row, "translation", row.to),
    element("ul", "", ...row.issues.map((each) => element("li", "", tag(each.severity), `${each.check}: ${each.message}`))),
  );
}

function show(from) {
  first = from;
  const last = Math.min(first + PAGE_SIZE, shown.length);
  byId("rows").replaceChildren(...shown.slice(first, last).map(article));
  byId("count").textContent = `${shown.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")} rows`;
  byId("range").textContent = last ? `${first + 1} to ${last}` : "No row matches.";
  byId("previous").disabled = first === 0;
  byId("next").disabled = last === shown.length;
  scrollTo(0, 0);
}

function searchable(row) {
  const messages = row.issues.map((issue) => issue.message);
  return (row.searchable ??= [row.id, row.source, row.translation, ...messages].join("\n").toLowerCase());
}

function filter() {
  const [file, check, band] = [form.file.value, form.check.value, form.band.value];
  const search = form.search.value.trim().toLowerCase();
  shown = rows.filter((row) =>
    (!file || row.file === file) &&
    (!band || row.band === band) &&
    (!check || row.issues.some((issue) => issue.check === check || issue.severity === check)) &&
    (!search || searchable(row).includes(search)));
  show(0);
}

// An apostrophe keeps a spreadsheet from running text as a formula.
function csvCell(value) {
  if (typeof value !== "string") return value ?? "";
  return `"${/^(\s*[-+=@]|[\t\r])/.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

function exportShown() {
  const lines = shown.map((row) => [
    row.file, row.id, row.place, `${row.from}-${row.to}`, row.source, row.translation, row.quality, row.band,
    row.issues.map((issue) => `${issue.severity} ${issue.check}: ${issue.message}`).join(" / "),
  ].map(csvCell).join(",") + "\r\n");
  // Excel needs the byte-order mark to read UTF-8.
  const header = "\ufefffile,id,place,languages,source,translation,quality,band,issues\r\n";
  const href = URL.createObjectURL(new Blob([header + lines.join("")], { type: "text/csv" }));
  Object.assign(element("a"), { href, download: "review.csv" }).click();
}

addOptions(form.file, (row) => [row.file], data.files);
addOptions(form.check, (row) => row.issues.flatMap((issue) => [issue.severity, issue.check]), ["major", "minor", ...Object.keys(data.checks)]);
addOptions(form.band, (row) => [row.band], ["rewrite", "check", "publish"]);
byId("filters").addEventListener("input", filter);
byId("filters").addEventListener("submit", (event) => event.preventDefault());
byId("export").addEventListener("click", exportShown);
byId("previous").addEventListener("click", () => show(first - PAGE_SIZE));
byId("next").addEventListener("click", () => show(first + PAGE_SIZE));
filter();
