// The answer on screen: how it is chosen, and every change to its mark.
//
// Only the marker's own keys move it, and they do so at once. It remembers the versions that were
// shown, so a mark that somebody else makes meanwhile is never overwritten, or built on, unseen.

import { hurry, send } from "./link.js";
import { chooseQuestion, expectedStates, fits, groups, holderOf, isDue, linesOf, model, othersHere, patched } from "./model.js";

const MOST_RESERVED = 8;
const IDLE_MS = 120_000;

export const desk = {
  item: null,
  // Without an item: "opening" a question, "waiting" to be given an answer, or "done".
  phase: "opening",
  anchor: "", // A student of the latest item, which gives our place in the order.
  sought: "", // The student to show once the question has loaded.
  hint: "",
  activeAt: Date.now(),
};
const undoStacks = new Map();

export function undoStack() {
  if (!undoStacks.has(model.questionId)) undoStacks.set(model.questionId, []);
  return undoStacks.get(model.questionId);
}

export function show(students) {
  const states = expectedStates();
  const { identity, gist } = model.answers.get(students[0]);
  const seen = Object.fromEntries(students.map((student) => [student, states.get(student).version]));
  desk.item = { students, identity, gist, seen, state: states.get(students[0]), rubric: model.question.rubric, isOvertaken: false };
  desk.anchor = students[0];
  hurry();
}

function clear(phase) {
  Object.assign(desk, { item: null, phase });
  hurry();
}

export function openQuestion(id, student = "") {
  model.only = null;
  if (id === model.questionId && model.answers.has(student)) return show([student]);
  chooseQuestion(id);
  Object.assign(desk, { anchor: "", sought: student });
  history.replaceState(null, "", `#${encodeURIComponent(id)}`);
  clear("opening");
}

export function stepQuestion(step) {
  const ids = model.overview.questions.map((question) => question.id);
  openQuestion(ids.at((ids.indexOf(model.questionId) + step) % ids.length));
}

export const positionIn = (list) => list.findIndex((group) => group.students.includes(desk.anchor));

export function step(by) {
  const list = groups();
  const position = positionIn(list);
  const next = list[desk.item ? position + by : Math.max(position, 0)];
  if (next) show(next.students);
  else if (by > 0 && model.question) clear("done"); // So that the next key does not mark the last one again.
}

// Shows what the server now has. A group that has split gives way to its first student's part.
export function showAgain() {
  const group = groups().find((one) => one.students.includes(desk.anchor));
  if (desk.item?.students.length === 1 && model.answers.has(desk.anchor)) show([desk.anchor]);
  else if (group) show(group.students);
  else clear("opening");
}

export function regroup() {
  clear("opening");
  const group = groups().find((one) => one.students.includes(desk.anchor));
  if (group) show(group.students);
  else takeStock();
}

// The unmarked ones from here on, and then from the start.
function dueGroups() {
  const list = groups();
  const position = positionIn(list);
  const onwards = [...list.slice(position + 1), ...list.slice(0, position + (desk.item ? 0 : 1))];
  return onwards.filter((group) => isDue(group.state) && !(desk.item && group.students.includes(desk.anchor)));
}

export function nextUnmarked() {
  if (!model.question) return;
  const due = dueGroups();
  const ours = due.find(({ identity }) => identity === desk.item?.identity || model.given.includes(identity));
  if (ours) show(ours.students);
  else Object.assign(desk, { item: null, phase: due.length ? "waiting" : "done" });
  if (due.some(({ identity }) => !holderOf(identity))) hurry();
}

// Which answers to ask for. Those beyond our share are given up before the server hears of it.
export function whereabouts() {
  const at = desk.item?.identity ?? "";
  const isResting = desk.item ? Date.now() - desk.activeAt > IDLE_MS : desk.phase === "done";
  const free = [...new Set(dueGroups().map((group) => group.identity))].filter((one) => one !== at && !holderOf(one));
  const share = Math.floor(free.length / (2 * (othersHere().length + 1)));
  const least = desk.item && othersHere().length ? 0 : 1;
  const reserve = isResting ? 0 : Math.max(least, Math.min(share, MOST_RESERVED));
  model.given = free.filter((identity) => model.given.includes(identity)).slice(0, reserve);
  return { at, reserve, wanted: [...new Set([...model.given, ...free])].slice(0, 100) };
}

// After news from the server.
export function takeStock() {
  const { questions } = model.overview;
  if (!questions.some(({ id }) => id === model.questionId)) {
    const named = questions.find(({ id }) => `#${encodeURIComponent(id)}` === location.hash);
    const first = named ?? questions.find((one) => one.due && one.by_hand) ?? questions.find((one) => one.due) ?? questions[0];
    return first && openQuestion(first.id);
  }
  if (!model.question) return;
  if (desk.item) {
    const states = expectedStates();
    desk.item.isOvertaken = !fits(desk.item, states);
    if (!desk.item.isOvertaken) Object.assign(desk.item, { state: states.get(desk.anchor), rubric: model.question.rubric });
  } else if (desk.phase === "opening") {
    const list = groups();
    if (model.answers.has(desk.sought)) show([desk.sought]);
    else if (list.length && !list.some((group) => isDue(group.state))) show(list[0].students);
    else nextUnmarked();
    desk.sought = "";
  } else if (desk.phase === "waiting") nextUnmarked();
}

export function place() {
  const { variable } = model.overview.questions.find(({ id }) => id === model.questionId);
  return { question: model.questionId, variable, student: desk.anchor, gist: desk.item.gist, points: model.question.points };
}

function submit(parts) {
  const { item } = desk;
  const { identity, seen, rubric } = item;
  const change = send({ sort: "mark", question: model.questionId, identity, seen, rubric, ...parts }, place());
  item.state = patched(item.state, change);
  item.seen = Object.fromEntries(item.students.map((student) => [student, change.id]));
  return change;
}

export function edit(parts) {
  const { students, identity, state: before } = desk.item;
  const { id } = submit(parts);
  undoStack().push({
    id,
    student: students[0],
    undo() {
      if (!students.every((student) => model.answers.get(student)?.identity === identity)) {
        desk.hint = "That answer has changed since, so nothing was undone.";
        return;
      }
      show(students);
      submit({ undoes: id, restores: before });
    },
  });
}

export function undo() {
  const latest = model.question && undoStack().pop();
  if (latest) latest.undo();
  else desk.hint = "There is nothing to undo in this question.";
}

export function forget(change) {
  undoStacks.set(change.question, (undoStacks.get(change.question) ?? []).filter(({ id }) => id !== change.id));
}

const markOf = ({ criteria, points }) => (criteria.length ? { criteria } : { points });

export function tick(position) {
  if (position >= model.question.criteria.length) return;
  const { criteria } = desk.item.state;
  const ticked = criteria.includes(position) ? criteria.filter((one) => one !== position) : [...criteria, position];
  edit(markOf({ criteria: ticked.sort((a, b) => a - b), points: null }));
}

export const full = () => edit(markOf({ criteria: [...model.question.criteria.keys()], points: model.question.points }));

export function toggleComment(line) {
  const lines = linesOf(desk.item.state.comment);
  edit({ comment: (lines.includes(line) ? lines.filter((one) => one !== line) : [...lines, line]).join("\n").trim() });
}

export function repeat() {
  const states = expectedStates();
  const isOursElsewhere = ({ student }) => states.get(student)?.who === model.overview.marker && !desk.item.students.includes(student);
  const latest = states.get(undoStack().findLast(isOursElsewhere)?.student);
  if (!latest) {
    desk.hint = "Mark another answer first. This key then repeats that mark.";
    return;
  }
  const lines = linesOf(desk.item.state.comment);
  const comment = [...lines, ...linesOf(latest.comment).filter((line) => line && !lines.includes(line))].join("\n");
  const mark = latest.points === null ? {} : markOf(latest);
  edit({ ...mark, comment, reason: desk.item.state.reason || latest.reason });
}

export function confirm() {
  if (desk.item.isOvertaken) showAgain();
  else if (desk.item.state.warning) edit({});
}
