// One question's answers as the server last told of them, with our unsaved changes laid over.

import { figure } from "./dom.js";
import { kept } from "./kept.js";

const MOST_COMMENTS = 30;

export const model = {
  overview: null,
  questionId: "",
  question: null, // Null while it loads.
  edition: "",
  cursor: 0,
  answers: new Map(), // By student, in marking order.
  given: [], // The identities of the unmarked answers that are kept for us.
  others: [], // Where the other tabs are.
  section: "",
  only: null, // The `students` whose marks are being gone over, with a `label` for them.
  isGrouped: true,
  showsNames: false,
};

export function chooseQuestion(id) {
  Object.assign(model, { questionId: id, question: null, edition: "", answers: new Map(), given: [], only: null });
}

export function takeNews({ question, fields, states, edition, cursor }) {
  if (question) {
    model.question = question;
    model.answers = new Map();
    for (const [identity, gist, members] of question.answers) {
      for (const [student, name, section] of members) model.answers.set(student, { student, name, section, identity, gist });
    }
    const bank = bankOf(question.id);
    for (const [old, text] of question.rewordings.slice(bank.rewordings)) rewordInBank(old, text);
    bank.rewordings = question.rewordings.length;
  }
  for (const [values, students] of states) {
    const state = Object.fromEntries(fields.map((field, position) => [field, values[position]]));
    for (const student of students) model.answers.get(student).state = state;
  }
  Object.assign(model, { edition, cursor });
}

export function patched(state, change) {
  if (change.undoes) return { ...change.restores, version: change.id };
  const next = { ...state, version: change.id, warning: "", who: model.overview.marker };
  if (change.criteria?.length) {
    const share = change.criteria.reduce((sum, position) => sum + model.question.shares[position], 0);
    Object.assign(next, { criteria: change.criteria, points: share * model.question.points });
  } else if ("points" in change) Object.assign(next, { criteria: [], points: change.points });
  for (const part of ["bonus", "comment", "reason"]) if (part in change) next[part] = change[part];
  return next;
}

function reworded(state, { old, text }) {
  return { ...state, comment: linesOf(state.comment).map((line) => (line === old ? text : line)).join("\n") };
}

// Each student's mark as it will be, once the outbox is saved.
export function expectedStates() {
  const states = new Map(Array.from(model.answers.values(), (answer) => [answer.student, answer.state]));
  for (const change of kept.outbox.filter((one) => one.question === model.questionId)) {
    const results = new Map();
    const apply = (student, how) => {
      const state = states.get(student);
      if (!results.has(state)) results.set(state, how(state, change));
      states.set(student, results.get(state));
    };
    if (change.sort === "wording") for (const student of states.keys()) apply(student, reworded);
    if (change.sort === "mark" && fits(change, states)) for (const student in change.seen) apply(student, patched);
  }
  return states;
}

// Whether these answers and their marks are still those that were seen.
export function fits({ identity, seen }, states) {
  return Object.entries(seen).every(
    ([student, version]) => model.answers.get(student)?.identity === identity && states.get(student).version === version,
  );
}

export function isDue(state) {
  const isOpen = ["pending", "error"].includes(state.verdict) && state.points === null;
  return (isOpen || Boolean(state.warning)) && !state.is_excused;
}

const signatures = new WeakMap();

function signature(state) {
  if (!signatures.has(state)) {
    const { version, who, points, ...rest } = state;
    signatures.set(state, JSON.stringify([points === null ? null : figure(100 * points), rest]));
  }
  return signatures.get(state);
}

// Only answers that are identical, and that have the same mark, are marked as one.
export function groups(states = expectedStates()) {
  const found = new Map();
  for (const { student, section, identity, gist } of model.answers.values()) {
    if (model.section && section !== model.section) continue;
    if (model.only && !model.only.students.has(student)) continue;
    const state = states.get(student);
    const key = model.isGrouped ? identity + signature(state) : student;
    if (!found.has(key)) found.set(key, { identity, gist, state, students: [] });
    found.get(key).students.push(student);
  }
  return [...found.values()];
}

export const othersHere = () => model.others.filter((other) => other.question === model.questionId);

export const holderOf = (identity) => othersHere().find((other) => other.at === identity || other.given.includes(identity));

export const linesOf = (comment) => (comment ? comment.split("\n") : []);

const banks = new Map();

function bankOf(id) {
  if (!banks.has(id)) banks.set(id, { lines: [], rewordings: 0 });
  return banks.get(id);
}

export function rewordInBank(old, text) {
  const bank = bankOf(model.questionId);
  bank.lines = [...new Set(bank.lines.map((line) => (line === old ? text : line)))];
}

// The comments to reuse, each with how many have it. A line keeps its place, and so its key.
export function comments(states) {
  const bank = bankOf(model.questionId);
  const uses = new Map();
  for (const state of states.values()) {
    for (const line of linesOf(state.comment)) if (line.trim()) uses.set(line, (uses.get(line) ?? 0) + 1);
  }
  const known = new Set(bank.lines);
  bank.lines.push(...[...uses.keys()].filter((line) => !known.has(line)).sort((a, b) => uses.get(b) - uses.get(a)));
  const all = bank.lines.map((line) => [line, uses.get(line) ?? 0]);
  // The first nine have keys. After them come the newest, and then the commonest.
  const rest = all.slice(9).filter(([, number]) => number);
  const newest = rest.splice(-5);
  return [...all.slice(0, 9), ...rest.sort((a, b) => b[1] - a[1]).slice(0, MOST_COMMENTS - 14), ...newest];
}
