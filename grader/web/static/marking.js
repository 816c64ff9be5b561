// Students' text reaches this page only as HTML that the server has sanitised, or as textContent.
const token = new URLSearchParams(location.search).get("token");
const $ = (id) => document.getElementById(id);
const isOn = (id) => $(id).ariaPressed === "true";
const round = (points) => Math.round(points * 100) / 100;

let questions = [];
let id, question, position;
const done = []; // This tab's actions, for undo.
let queue = Promise.resolve();

const group = () => question.groups[position];

// One at a time and in order, so that a quick typist's keys all land on the answer they meant.
function enqueue(action) {
  queue = queue.then(action).catch(async (error) => {
    if (error.status === 409) await open(id, group()?.members[0].student).catch(() => {});
    tell(`Not saved. ${error.message}`, true);
  });
}

async function api(path, parameters = {}, body = undefined) {
  const options = { headers: { "X-Token": token }, method: body ? "POST" : "GET", body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}?${new URLSearchParams(parameters)}`, options).catch(() => {
    throw new Error("`grader review` has stopped.");
  });
  const data = await response.json().catch(() => ({ error: response.statusText }));
  if (!response.ok) throw Object.assign(new Error(data.error), { status: response.status });
  return data;
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function tell(message, failed = false) {
  $("status").textContent = message;
  $("status").className = failed ? "failed" : "";
}

async function showOverview() {
  const overview = await api("overview");
  questions = overview.questions;
  $("title").textContent = overview.title;
  $("marker").textContent = overview.marker;
  document.title = `Review: ${overview.title}`;
  $("questions").replaceChildren(...questions.flatMap((one, index) => [
    ...(one.exercise === questions[index - 1]?.exercise ? [] : [element("h3", {}, one.exercise)]),
    element("button", { ariaCurrent: one.id === id, onclick: () => enqueue(() => open(one.id)) },
      element("code", {}, one.variable),
      one.due ? element("span", { className: "badge pending" }, `${one.due} due`) : one.by_hand ? "✓" : ""),
  ]));
}

async function open(next, student) {
  question = await api("question", { id: next, grouped: !isOn("singly") });
  id = next;
  $("statement").innerHTML = question.html;
  const found = question.groups.findIndex((one) => student ? one.members.some((m) => m.student === student) : tone(one) === "pending");
  await Promise.all([go(Math.max(found, 0)), showOverview()]);
}

function tone(one) {
  if (one.is_stale) return "pending";
  return one.share === null ? one.verdict : one.share === 1 ? "correct" : one.share ? "partial" : "wrong";
}

async function go(next) {
  position = Math.max(0, Math.min(next, question.groups.length - 1));
  $("marking").hidden = !group();
  if (!group()) return;
  const student = group().members[0].student;
  const [answer, work] = await Promise.all([api("answer", { id, student }), isOn("notebook") && api("work", { student })]);
  $("answer").innerHTML = answer.html;
  $("whole").innerHTML = work ? work.html : "";
  showFields();
  showState();
}

function showFields() {
  const one = group();
  $("points").value = one.share === null ? "" : round(one.share * question.points);
  $("points").placeholder = one.verdict === "pending" ? "" : round(one.automatic);
  $("comment").value = one.comment;
  $("reason").value = one.reason;
  $("reason-field").hidden = one.verdict === "pending";
}

function showState() {
  const one = group();
  const size = one.members.length;
  const who = isOn("names") ? one.members.map((m) => m.name).join(", ") : size > 1 ? `${size} identical answers` : "";
  $("who").textContent = `Answer ${position + 1} of ${question.groups.length}${who && " · " + who}`;
  const earned = `${round(one.share === null ? one.automatic : one.share * question.points)} / ${question.points}`;
  const state = one.share !== null ? `${earned} by hand` : one.verdict === "pending" ? "to be marked" : `${earned} ${one.verdict}`;
  $("state").replaceChildren(element("span", { className: `badge ${tone(one)}` }, state));
  $("stale").hidden = !one.is_stale;
  $("strip").replaceChildren(...question.groups.map((other, index) => element("button", {
    className: tone(other), tabIndex: -1, title: other.gist, ariaLabel: `Answer ${index + 1}`,
    ariaCurrent: index === position, onclick: () => enqueue(() => move(index - position)),
  })));
  $("criteria").replaceChildren(...question.criteria.map((criterion, index) =>
    element("button", { ariaPressed: one.criteria.includes(index), onclick: () => enqueue(() => toggleCriterion(index)) },
      element("kbd", {}, index + 1), element("div", { innerHTML: criterion.html }),
      element("span", { className: "number" }, round(criterion.share * question.points)))));
  $("comments").replaceChildren(...question.comments.slice(0, 9).map((comment, index) =>
    element("button", { title: comment, onclick: () => enqueue(() => reuse(index)) }, element("kbd", {}, `⇧${index + 1}`), " ", comment)));
}

function typed() {
  const text = $("points").value.trim().replace(",", ".");
  const one = group();
  const isUnchanged = one.share !== null && Number(text) === round(one.share * question.points);
  const points = text === "" ? null : isUnchanged ? one.share * question.points : Number(text);
  if (Number.isNaN(points)) throw new Error("Give the points as a number.");
  return { points, criteria: isUnchanged ? one.criteria : [], comment: $("comment").value.trim(), reason: $("reason").value.trim() };
}

function isEdited() {
  const one = group(), now = typed();
  const points = one.share === null ? null : one.share * question.points;
  return now.points !== points || now.comment !== one.comment || now.reason !== one.reason;
}

async function save(changes = {}) {
  const one = group(), marking = { ...typed(), ...changes };
  if (marking.points !== null && one.verdict !== "pending" && !marking.reason) {
    $("points").value = round(marking.points);
    $("reason").focus();
    throw new Error("Give a reason, then press Enter.");
  }
  const saved = await api("mark", {}, { question: id, members: one.members, ...marking });
  done.push(saved.action);
  for (const member of one.members) member.version = saved.versions[member.student];
  const share = marking.points === null ? null : marking.points / (question.points || 1);
  Object.assign(one, marking, { share, is_stale: false });
  question.comments = [...new Set([...question.comments, ...saved.comments])];
  if (Object.keys(changes).length) showFields();
  showState();
  tell(one.members.length > 1 ? `Saved for ${one.members.length} students.` : "Saved.");
  showOverview();
}

async function saveEdits() {
  if (group() && isEdited()) await save();
}

async function move(step) {
  await saveEdits();
  tell("");
  await go(position + step);
}

function withCriteria(criteria) {
  const share = criteria.reduce((sum, index) => sum + question.criteria[index].share, 0);
  return save({ criteria, points: (criteria.length === question.criteria.length ? 1 : share) * question.points });
}

async function toggleCriterion(index) {
  const met = group().criteria;
  if (question.criteria[index]) await withCriteria(met.includes(index) ? met.filter((one) => one !== index) : [...met, index]);
}

async function reuse(index) {
  if (question.comments[index]) await save({ comment: question.comments[index] });
}

async function undo() {
  if (!done.length) return tell("Nothing to undo.");
  const undone = await api(`undo/${done.pop()}`, {}, {});
  await open(undone.question, Object.keys(undone.versions)[0]);
  tell("Undone.");
}

async function changeQuestion(step) {
  await saveEdits();
  await open(questions[questions.findIndex((one) => one.id === id) + step]?.id ?? id);
}

const toggle = (button, then) => async () => {
  await saveEdits();
  $(button).ariaPressed = !isOn(button);
  await then();
};

const actions = {
  previous: ["k", () => move(-1)],
  next: ["j", () => move(1)],
  full: ["f", () => withCriteria([...question.criteria.keys()])],
  zero: ["0", () => save({ criteria: [], points: 0 })],
  clear: ["x", () => save({ criteria: [], points: null, comment: "", reason: "" })],
  undo: ["u", undo],
  names: ["n", toggle("names", showState)],
  singly: ["g", toggle("singly", () => open(id, group()?.members[0].student))],
  notebook: ["w", toggle("notebook", () => go(position))],
};
const keys = {
  ...Object.fromEntries(Object.values(actions)),
  ArrowLeft: actions.previous[1],
  ArrowRight: actions.next[1],
  "[": () => changeQuestion(-1),
  "]": () => changeQuestion(1),
};
const fields = { p: "points", c: "comment", r: "reason" };

for (const [button, [, action]] of Object.entries(actions)) $(button).onclick = () => enqueue(action);
for (const field of Object.values(fields)) $(field).onchange = () => enqueue(saveEdits);

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const digit = Number(event.code.match(/^Digit([1-9])$/)?.[1]);
  if (event.target.matches("input, textarea")) {
    if (event.key !== "Escape" && (event.key !== "Enter" || event.shiftKey)) return;
    event.target.blur();
  } else if (fields[event.key]) {
    $(fields[event.key]).select();
    $(fields[event.key]).focus();
  } else if (/^[1-9]$/.test(event.key)) enqueue(() => toggleCriterion(event.key - 1));
  else if (digit && event.shiftKey) enqueue(() => reuse(digit - 1));
  else if (keys[event.key]) enqueue(keys[event.key]);
  else return;
  event.preventDefault();
});

enqueue(async () => {
  await showOverview();
  await open((questions.find((one) => one.due) ?? questions[0]).id);
});
