// The screens beside marking: the doubts, one student's whole work, and finding a student.

import { read, request } from "./api.js";
import { openQuestion } from "./desk.js";
import { $, button, changed, count, fromServer, make } from "./dom.js";
import { hurry } from "./link.js";
import { model } from "./model.js";
import { Notebook } from "./notebook.js";

const DOUBTS_POLL_MS = 4000;
const MOST_FOUND = 12;

export const panel = { name: "", student: "" };
export const studentNotebook = new Notebook($("student-work"));
let people = [];
let peopleEdition = "";
let shown = { key: "", html: "" };
let isDeciding = false;
let polledAt = 0;

function open(name, student = "") {
  Object.assign(panel, { name, student });
  shown = { key: "", html: "" };
  $("panel-body").replaceChildren(make("p", { className: "soft" }, "Loading…"));
  $("panel").scrollTop = 0;
  say("");
  changed();
}

export const openStudent = (student) => open("student", student);
export const openDoubts = () => open("doubts");
export const closePanel = () => panel.name && open("");

function say(text, tone = "pending") {
  Object.assign($("outcome"), { textContent: text, hidden: !text, className: `says ${tone}` });
}

// A form that has been touched is left as it is, until its own decision is made.
function isBeingFilledIn() {
  const inputs = [...$("panel-body").querySelectorAll("input:not([type=hidden])")];
  return inputs.some((one) => one === document.activeElement || one.value !== one.defaultValue || one.checked !== one.defaultChecked);
}

async function load(key, path, query) {
  if (key === shown.key || isDeciding) return;
  const mine = Object.assign(shown, { key });
  const reply = await read(path, query).catch((error) => ({ error }));
  if (shown !== mine || mine.key !== key) return;
  if (reply.error?.status === 409) $("panel-body").replaceChildren(make("p", {}, reply.error.message));
  else if (reply.error) mine.key = "";
  else if (reply.html !== mine.html && (!mine.html || !isBeingFilledIn())) {
    mine.html = reply.html;
    $("panel-body").replaceChildren(fromServer(reply.html));
  }
}

export function drawPanel() {
  const { edition, remarks } = model.overview;
  $("panel").hidden = !panel.name;
  $("desk").hidden = Boolean(panel.name);
  if (Date.now() - polledAt > DOUBTS_POLL_MS) {
    polledAt = Date.now();
    read("doubts").then((reply) => Object.assign($("doubt-count"), { textContent: reply.count, hidden: !reply.count }), () => {});
  }
  if (edition !== peopleEdition) loadPeople(edition);
  if (panel.name === "doubts") load(`${edition} ${polledAt}`, "doubts", { html: "" });
  if (panel.name === "student") load(`${edition} ${model.cursor} ${remarks}`, "student", { student: panel.student });
  studentNotebook.show(panel.student, `${edition} ${remarks}`);
}

async function loadPeople(edition) {
  peopleEdition = edition;
  const reply = await read("students").catch(() => null);
  if (!reply) return void (peopleEdition = "");
  people = reply.students.map(([id, name, isStudent]) => ({ id, name, isStudent, words: plain(`${name} ${id}`) }));
  $("people").replaceChildren(...people.filter((one) => one.isStudent).map(({ id, name }) => make("option", { value: id, label: name })));
  if ($("finder").open) drawFound();
}

const plain = (text) => text.normalize("NFKD").replace(/\p{Diacritic}/gu, "").toLowerCase();

function drawFound() {
  const words = plain($("sought").value).split(/[\s,]+/);
  const isExact = ({ id, name }) => [id, name].some((text) => plain(text) === plain($("sought").value.trim()));
  const found = people.filter((one) => words.every((word) => one.words.includes(word))).sort((a, b) => isExact(b) - isExact(a));
  const choose = (id) => () => {
    $("finder").close();
    openStudent(id);
  };
  const rest = found.length ? found.length > MOST_FOUND && `and ${count(found.length - MOST_FOUND, "other")}` : "Nobody has that name or id.";
  $("found").replaceChildren(
    ...found.slice(0, MOST_FOUND).map(({ id, name }) => button(name === id ? id : `${name} · ${id}`, choose(id))),
    make("p", { className: "soft small" }, rest),
  );
}

export function find() {
  $("sought").value = "";
  drawFound();
  $("finder").showModal();
}

$("sought").addEventListener("input", drawFound);
$("finder").addEventListener("keydown", (event) => {
  const buttons = [...$("found").querySelectorAll("button")];
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (by) (buttons[buttons.indexOf(document.activeElement) + by] ?? $("sought")).focus();
  else if (event.key === "Enter" && event.target === $("sought") && !event.isComposing) buttons[0]?.click();
  else return;
  event.preventDefault();
  event.stopPropagation();
});

$("panel-body").addEventListener("click", ({ target }) => {
  const { student, question } = target.closest("button[data-student]")?.dataset ?? {};
  if (question) {
    closePanel();
    openQuestion(question, student);
    changed();
  } else if (student) openStudent(student);
  const all = target.closest("[data-all]");
  for (const box of all ? all.form.querySelectorAll("input[name=students]") : []) box.checked = all.checked;
});

// A button's value names its command. `data-with` names the one field that it takes, if any.
function rulingOf(form, submitter) {
  const data = new FormData(form);
  const ruling = { verb: submitter.value, students: data.getAll("students"), evidence: data.getAll("evidence"), ...submitter.dataset };
  const field = submitter.dataset.with;
  const text = field && data.get(field).trim();
  if (field && !text) throw new Error("Fill in the field beside that button.");
  if (field) ruling[field] = field === "owners" ? text.split(",").map((one) => one.trim()).filter(Boolean) : text;
  if (submitter.dataset.owner) ruling.owners = [submitter.dataset.owner];
  return ruling;
}

// Enter belongs to the button beside the field, and not to the form's first.
$("panel-body").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input")) return;
  event.preventDefault();
  event.target.form.querySelector(`[data-with="${event.target.name}"]`)?.click();
});

$("panel-body").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (isDeciding) return;
  isDeciding = true;
  say("Working…");
  try {
    const { done } = await request("rule", { body: rulingOf(event.target, event.submitter), seconds: 600 });
    say(done, "correct");
    shown = { key: "", html: "" };
  } catch (error) {
    const isLost = error instanceof TypeError || error instanceof DOMException;
    say(isLost ? "The server did not answer. See below whether it was saved, and if not, try again." : `Not saved. ${error.message}`, "wrong");
    if (isLost || error.status === 409) shown = { key: "", html: "" };
  }
  isDeciding = false;
  polledAt = 0;
  hurry();
});
