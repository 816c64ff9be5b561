// Draws the marking screen from the model. It changes no mark.

import { read } from "./api.js";
import { confirm, desk, openQuestion, positionIn, show, tick, toggleComment } from "./desk.js";
import { $, button, changed, figure, fill, fromServer, make } from "./dom.js";
import { isOpen } from "./fields.js";
import { kept } from "./kept.js";
import { link } from "./link.js";
import { comments, expectedStates, groups, holderOf, isDue, linesOf, model, othersHere } from "./model.js";
import { Notebook } from "./notebook.js";
import { drawNotices, inWords, isRefusedHere } from "./notices.js";
import { closePanel, drawPanel } from "./panels.js";
import { reword } from "./scheme.js";

const DOTS = 41;
const NARROW = 600;
const MOST_CACHED = 200;

export const view = { showsNotebook: false, comments: [] };
export const notebook = new Notebook($("whole"));
const bodies = new Map();

const withCode = (text) => text.split("`").map((piece, n) => (n % 2 ? make("code", {}, piece) : piece));

export function draw() {
  drawStatus();
  drawNotices();
  if (!model.overview) return;
  const states = expectedStates();
  const list = groups(states);
  drawQuestions(states);
  drawPanel();
  drawProgress(list);
  drawAnswer(list);
  drawAlerts(states);
  drawMark(states);
}

function drawStatus() {
  const waiting = kept.outbox.length;
  const [text, tone] =
    kept.notices.length ? [`${kept.notices.length} not saved`, "wrong"]
    : link.trouble ? [waiting ? `${waiting} waiting` : "Offline", "wrong"]
    : waiting ? ["Saving…", "pending"]
    : kept.typing ? ["Typing…", "pending"]
    : model.overview ? ["Saved", "correct"] : ["Loading…", "pending"];
  Object.assign($("status"), { className: `badge ${tone}` });
  fill($("status"), text, () => [text]);
  const trouble = link.trouble
    ? `${link.trouble} You can go on: this browser keeps your changes until they are saved.`
    : model.overview?.is_being_graded ? "`grader grade` is running, or was interrupted. You can go on. Its results come when it ends." : "";
  $("trouble").hidden = !trouble;
  fill($("trouble"), trouble, () => withCode(trouble));
}

function drawQuestions(states) {
  const { title, marker, questions } = model.overview;
  document.title = `Marking: ${title}`;
  $("title").textContent = title;
  $("marker").textContent = `Marking as ${marker}`;
  const rows = questions.map((one) => ({
    ...one,
    due: one.id === model.question?.id ? [...states.values()].filter(isDue).length : one.due,
    markers: [...new Set(model.others.filter((other) => other.question === one.id).map((other) => other.marker))].join(", "),
  }));
  fill($("questions"), questions.map(({ id, exercise }) => [id, exercise]), () =>
    questions.flatMap(({ id, exercise, variable }, n) => {
      const choose = () => {
        closePanel();
        openQuestion(id);
      };
      const parts = [make("code", {}, variable), make("span", { className: "soft small" }), make("span", { className: "badge" })];
      return [exercise !== questions[n - 1]?.exercise && make("h3", {}, exercise), make("button", { type: "button", onclick: choose }, ...parts)];
    }),
  );
  $("questions").querySelectorAll("button").forEach((node, n) => {
    const { id, due, by_hand: byHand, markers } = rows[n];
    const [, names, badge] = node.children;
    node.ariaCurrent = id === model.questionId;
    fill(names, markers, () => [markers]);
    fill(badge, [due, byHand], () => [due ? String(due) : byHand && "✓"]);
    badge.className = `badge ${due ? "pending" : byHand ? "correct" : ""}`;
  });
  fill($("question"), [rows.map(({ id }) => id), model.questionId], () =>
    rows.map(({ id, variable, exercise }) => make("option", { value: id, selected: id === model.questionId }, `${variable} · ${exercise}`)),
  );
  if (!model.question) return;
  const sections = [...new Set([model.section, ...Array.from(model.answers.values(), (answer) => answer.section)])].filter(Boolean).sort();
  $("section").hidden = !sections.length;
  fill($("section"), sections, () => ["", ...sections].map((value) => make("option", { value, selected: value === model.section }, value || (innerWidth < NARROW ? "All" : "All sections"))));
}

function toneOf(state) {
  if (isDue(state)) return "pending";
  if (state.is_excused) return "excused";
  if (state.points === null) return state.verdict;
  return state.points >= model.question.points - 1e-6 ? "correct" : state.points ? "partial" : "wrong";
}

function drawProgress(list) {
  const [total, due, marked] = [list, list.filter((one) => isDue(one.state)), list.filter((one) => one.state.points !== null)];
  const size = (some) => some.reduce((sum, group) => sum + group.students.length, 0);
  const byMarker = new Map(othersHere().map((other) => [other.marker, 0]));
  for (const { state, students } of marked) byMarker.set(state.who, (byMarker.get(state.who) ?? 0) + students.length);
  const team = [...byMarker].sort().map(([name, number]) => {
    const section = othersHere().find((other) => other.marker === name)?.section;
    return ` · ${name}${section ? ` (${section})` : ""} ${number}`;
  });
  $("progress").textContent = model.question && !model.only ? `${size(due) ? `${size(due)} of ${size(total)} to mark` : "Nothing to mark"}${team.join("")}` : "";
  $("done").style.width = `${100 - (100 * size(due)) / (size(total) || 1)}%`;
  const position = positionIn(list);
  const start = Math.max(0, Math.min(position - (DOTS >> 1), list.length - DOTS));
  const near = list.slice(start, start + DOTS);
  const looks = near.map((group, n) => [toneOf(group.state), isDue(group.state) && holderOf(group.identity)?.marker, Boolean(desk.item) && start + n === position]);
  fill($("strip"), [start, looks], () =>
    looks.map(([tone, holder, isCurrent], n) =>
      make("button", {
        type: "button", tabIndex: -1, className: `${tone}${holder ? " held" : ""}`, ariaCurrent: isCurrent,
        title: `Answer ${start + n + 1}${holder ? `, with ${holder}` : ""}`, onclick: () => show(groups()[start + n].students),
      }),
    ),
  );
}

// An answer's HTML. A failed request is made again at a later drawing.
function bodyOf({ identity, students: [student], state }) {
  const key = [model.overview.edition, model.questionId, student, identity, Boolean(state.warning)].join(" ");
  if (!bodies.has(key)) {
    if (bodies.size > MOST_CACHED) bodies.delete(bodies.keys().next().value);
    bodies.set(key, null);
    read("answer", { question: model.questionId, student }).then(
      (body) => {
        if (body.identity === identity) bodies.set(key, body);
        changed();
      },
      () => setTimeout(() => bodies.delete(key), 300),
    );
  }
  return bodies.get(key);
}

function emptyDesk(list) {
  const due = list.filter((group) => isDue(group.state));
  const holders = [...new Set(due.map((group) => holderOf(group.identity)?.marker))];
  if (desk.phase === "opening") return [make("p", { className: "soft" }, "Loading…")];
  if (desk.phase === "waiting" && holders.includes(undefined)) return [make("p", { className: "soft" }, "Finding an answer that nobody else has…")];
  const text = model.only ? "That was the last of these. Press `n` to go on marking."
    : !list.length ? "Nobody here has an answer to this question."
    : !due.length ? "Every answer to this question is marked."
    : holders.includes(undefined) ? "Some answers still need a mark. Press `n` for the next."
    : `The answers that are left are with ${holders.join(" and ")}.`;
  return [make("h2", {}, ...withCode(text)), make("p", { className: "soft" }, ...withCode("`k` goes back, and `]` opens the next question."))];
}

function drawAnswer(list) {
  const { item } = desk;
  fill($("statement"), model.question?.html, () => [model.question && fromServer(model.question.html)]);
  if (item) item.body = (!item.isOvertaken && bodyOf(item)) || item.body || (item.isOvertaken && bodyOf(item));
  const shownFor = item && `${model.questionId} ${desk.anchor}`;
  if ($("answer").dataset.for !== String(shownFor)) $("reading").scrollTop = 0;
  $("answer").dataset.for = shownFor;
  const empty = item ? null : emptyDesk(list);
  fill($("answer"), item ? [item.identity, item.body?.html] : empty.map((node) => node.textContent), () =>
    empty ?? [item.body ? fromServer(item.body.html) : make("p", { className: "written soft" }, item.gist || "Loading…")],
  );
  $("answer").classList.toggle("shared", item?.students.length > 1);
  const position = positionIn(list);
  const names = item && model.showsNames ? item.students.slice(0, 5).map((student) => model.answers.get(student)?.name ?? student) : [];
  $("who").textContent = !item ? "" : [
    position < 0 ? (model.only ? "Not one of these" : "From another section") : `Answer ${position + 1} of ${list.length}`,
    item.students.length > 1 && `${item.students.length} identical answers`,
    item.students.length < list[position]?.students.length && "this student only",
    names.join(", ") + (names.length && item.students.length > 5 ? ", …" : ""),
  ].filter(Boolean).join(" · ");
  notebook.show(item && view.showsNotebook ? desk.anchor : "", `${model.overview.edition} ${model.overview.remarks}`, item?.body?.cell ?? null);
  const ours = list.filter((group) => model.given.includes(group.identity)).slice(0, 3);
  for (const group of [...list.slice(position + 1, position + 3), ...ours]) bodyOf(group);
}

function drawAlerts(states) {
  const { item } = desk;
  const alerts = [];
  const other = item && othersHere().find(({ at }) => at === item.identity);
  if (item?.isOvertaken && !isRefusedHere()) {
    const moved = item.students.find((student) => states.get(student)?.version !== item.seen[student]);
    const isSame = item.students.every((student) => model.answers.get(student)?.identity === item.identity);
    const theirs = isSame && states.get(moved);
    alerts.push([theirs ? `${theirs.who || "Somebody"} has just marked this: ${inWords(theirs)}.` : "This answer has just been replaced, or graded again.", "Show it"]);
  } else if (item?.state.warning) alerts.push([item.state.warning, "Keep the mark"]);
  if (other) alerts.push([`${other.marker} has this answer open too.`]);
  if (desk.hint) alerts.push([desk.hint]);
  const earlier = item?.body?.earlier_comment;
  const offer = earlier && !item.state.comment.includes(earlier);
  const showAll = () => (model.only = null);
  fill($("alerts"), [alerts, offer && earlier, model.only?.label], () => [
    model.only && make("div", { className: "notice excused" }, make("p", {}, `Only the answers ${model.only.label}.`), button("Show all", showAll)),
    ...alerts.map(([text, action]) => make("div", { className: `notice ${action ? "partial" : "pending"}` }, make("p", {}, ...withCode(text)), action && button(action, confirm, "Enter"))),
    offer && make("div", { className: "notice excused" },
      make("p", { className: "comment" }, `The comment on the earlier answer is dropped with it: “${earlier}”`),
      button("Use it again", () => toggleComment(earlier))),
  ]);
}

function stateInWords(state) {
  const outOf = (points) => `${figure(points + state.bonus)} / ${figure(model.question.points)}`;
  const bonus = state.bonus ? ` with bonus ${figure(state.bonus)}` : "";
  if (state.points !== null) return `${outOf(state.points)} by hand${bonus}`;
  if (state.is_excused) return "Excused";
  return ["pending", "error"].includes(state.verdict) ? `To mark${bonus}` : `${outOf(state.automatic)} ${state.verdict}${bonus}`;
}

function drawMark(states) {
  const { question } = model;
  const state = desk.item?.state;
  const isUnsaved = isRefusedHere();
  $("marking").disabled = !state;
  $("state").textContent = state ? stateInWords(state) + (isUnsaved ? ", not saved" : "") : "";
  $("state").className = `badge ${state ? (isUnsaved ? "wrong" : toneOf(state)) : ""}`;
  const isOverride = state && state.points !== null && !["pending", "error"].includes(state.verdict);
  $("provenance").textContent = !state ? "" : [state.points !== null && state.who, isOverride && `the grader gave ${figure(state.automatic)}`, state.is_excused && "excused"].filter(Boolean).join(" · ");
  fill($("criteria"), question && [question.criteria, question.shares, question.points], () =>
    (question?.criteria ?? []).map((html, n) =>
      make("button", { type: "button", onclick: () => tick(n) }, n < 9 && make("kbd", {}, String(n + 1)), fromServer(html), make("span", { className: "number" }, figure(question.shares[n] * question.points))),
    ),
  );
  [...$("criteria").children].forEach((node, n) => (node.ariaPressed = Boolean(state?.criteria.includes(n))));
  $("weights").hidden = !(question?.criteria.length > 1);
  const values = { points: state?.points == null ? "" : figure(state.points), bonus: state?.bonus ? figure(state.bonus) : "", comment: state?.comment ?? "", reason: state?.reason ?? "" };
  for (const [id, value] of Object.entries(values)) if (!isOpen($(id))) $(id).value = value;
  const needsReason = isOverride && !question.criteria.length && !state.reason;
  $("reason").className = needsReason ? "wanted" : "";
  $("reason").placeholder = needsReason ? "Why is the grader overruled?" : "";
  view.comments = question ? comments(states) : [];
  fill($("comments"), view.comments.map(([line]) => line), () =>
    view.comments.map(([line], n) =>
      make("div", {},
        make("button", { type: "button", title: line, onclick: () => toggleComment(line) }, n < 9 && make("kbd", {}, `⇧${n + 1}`), make("span", {}, line), make("small", { className: "soft" })),
        make("button", { type: "button", title: "Change it for everybody", ariaLabel: "Change it for everybody", onclick: () => reword(line) }, "✎")),
    ),
  );
  view.comments.forEach(([line, uses], n) => {
    const node = $("comments").children[n].firstChild;
    node.ariaPressed = linesOf(state?.comment).includes(line);
    fill(node.lastChild, uses, () => [String(uses)]);
  });
  for (const [id, isOn] of Object.entries({ names: model.showsNames, singly: !model.isGrouped, notebook: view.showsNotebook })) $(id).ariaPressed = isOn;
}
