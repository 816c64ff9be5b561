// Goes back over the marks that share a criterion, a comment or a marker, to see that they agree.

import { show } from "./desk.js";
import { $, changed, count, fromServer, make } from "./dom.js";
import { comments, expectedStates, groups, linesOf, model } from "./model.js";

// The students are fixed now, so that an answer does not vanish while its mark is changed.
function choice(text, label, students) {
  const onclick = () => {
    $("sifting").close();
    model.only = { label, students: new Set(students) };
    const [first] = groups();
    if (first) show(first.students);
    changed();
  };
  return make("button", { type: "button", disabled: !students.length, onclick }, `${students.length} ${text}`);
}

export function sift() {
  if (!model.question) return;
  const { criteria, points } = model.question;
  const all = expectedStates();
  const states = [...all].filter(([student]) => !model.section || model.answers.get(student).section === model.section);
  const where = (test) => states.filter(([, state]) => test(state)).map(([student]) => student);
  const row = (subject, ...choices) => make("div", { className: "entry spread" }, subject, make("span", { className: "actions" }, ...choices));
  const markers = new Set(states.filter(([, state]) => state.points !== null).map(([, state]) => state.who));
  const rows = [
    // Typed points say nothing about any one criterion, unless they are zero.
    ...criteria.map((html, n) => row(
      fromServer(html),
      choice("with", `with criterion ${n + 1}`, where((state) => state.criteria.includes(n))),
      choice("without", `without criterion ${n + 1}`, where((state) => (state.criteria.length ? !state.criteria.includes(n) : state.points === 0))),
    )),
    ...comments(all).filter(([, uses]) => uses).map(([line]) =>
      row(make("div", {}, `“${line}”`), choice("with", `with “${line}”`, where((state) => linesOf(state.comment).includes(line))))),
    ...[...markers].sort().map((who) => {
      const students = where((state) => state.points !== null && state.who === who);
      const mean = students.reduce((sum, student) => sum + all.get(student).points, 0) / students.length;
      return row(make("div", {}, `${who} gave ${mean.toFixed(1)} of ${count(points, "point")} on average`), choice("marked", `marked by ${who}`, students));
    }),
  ];
  $("sifted").replaceChildren(...(rows.length ? rows : [make("p", {}, "Nobody has marked this question by hand.")]));
  $("sifting").showModal();
}
