// The marking page's keys and buttons. Each acts at once, on what is on screen.

import { confirm, desk, edit, forget, full, nextUnmarked, openQuestion, place, regroup, repeat, step, stepQuestion, takeStock, tick, toggleComment, undo, whereabouts } from "./desk.js";
import { $, changed, figure, onChange } from "./dom.js";
import { begin, finish } from "./fields.js";
import { kept } from "./kept.js";
import { connect, leave } from "./link.js";
import { model } from "./model.js";
import { decideFirst } from "./notices.js";
import { closePanel, find, openDoubts, openStudent, panel, studentNotebook } from "./panels.js";
import { reweigh } from "./scheme.js";
import { draw, notebook, view } from "./screen.js";
import { sift } from "./sifting.js";

// These need an answer on screen.
const MARKING = {
  f: full,
  0: () => edit({ points: 0 }),
  x: () => edit({ points: null, bonus: 0 }),
  ".": repeat,
  Enter: confirm,
  p: () => $("points").focus(),
  b: () => $("bonus").focus(),
  r: () => $("reason").focus(),
  c() {
    $("comment").focus();
    if ($("comment").value) $("comment").value += "\n";
  },
  s: () => openStudent(desk.anchor),
};
const MOVING = {
  n() {
    model.only = null;
    nextUnmarked();
  },
  o: sift,
  j: () => step(1),
  k: () => step(-1),
  ArrowRight: () => step(1),
  ArrowLeft: () => step(-1),
  "]": () => stepQuestion(1),
  "[": () => stepQuestion(-1),
  u: undo,
  e: reweigh,
  i: () => (model.showsNames = !model.showsNames),
  w: () => (view.showsNotebook = !view.showsNotebook),
  g() {
    model.isGrouped = !model.isGrouped;
    regroup();
  },
};
const ANYWHERE = {
  "/": find,
  d: openDoubts,
  "?": () => $("help").showModal(),
  Escape: closePanel,
  m: () => decideFirst(true),
  t: () => decideFirst(false),
};

function markingAction(key, digitWithShift) {
  if (/^[1-9]$/.test(key)) return () => tick(key - 1);
  if (Object.hasOwn(MARKING, key)) return MARKING[key];
  const line = view.comments[digitWithShift - 1]?.[0];
  return line === undefined ? null : () => toggleComment(line);
}

// Keys that come with no answer on screen belong to none. They, and all that follow, go in a box.
function catchStrayKeys() {
  $("straying").hidden = false;
  $("stray").value = "";
  const message = "It was typed while no answer was on screen, so it marked nothing.";
  begin($("stray"), { label: "Typed", save: () => message, onClose: () => ($("straying").hidden = true) });
}

// Returns whether the key is used up.
function press(key, { digitWithShift = 0, isHeld = false } = {}) {
  const marks = markingAction(key, digitWithShift);
  const action = ANYWHERE[key] ?? (panel.name ? null : (MOVING[key] ?? (desk.item && marks)));
  if (action && model.overview) {
    Object.assign(desk, { hint: "", activeAt: Date.now() });
    if (!isHeld || /^([jk]|Arrow.*)$/.test(key)) action();
    changed();
    return true;
  }
  if (marks && key.length === 1 && !panel.name) catchStrayKeys();
  return false;
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isAltGraph = event.getModifierState("AltGraph") || (event.altKey && "[]".includes(key));
  if (event.isComposing || event.metaKey || ((event.ctrlKey || event.altKey) && !isAltGraph)) return;
  if (document.querySelector("dialog[open]") || (target.matches("input, textarea, select") && target.checkVisibility())) return;
  if (key === "Enter" && target.matches("button, summary, a")) return;
  const digitWithShift = event.shiftKey ? Number(/^Digit(\d)$/.exec(event.code)?.[1] ?? 0) : 0;
  const letter = /^[A-Z]$/.test(key) && !event.shiftKey ? key.toLowerCase() : key; // Caps Lock
  if (press(letter, { digitWithShift, isHeld: event.repeat })) event.preventDefault();
});

addEventListener("click", ({ target }) => {
  const { key, closes } = target.closest("[data-key], [data-closes]")?.dataset ?? {};
  if (closes) $(closes).close();
  if (key && (desk.item || !MARKING[key])) press(key);
  desk.activeAt = Date.now();
  changed();
});

function amount(text) {
  return /^(\d+[.,]?\d*|[.,]\d+)$/.test(text) ? Number(text.replace(",", ".")) : NaN;
}

// Each gives the change that its text stands for, or else why it stands for none.
const FIELDS = {
  points(text) {
    const most = model.question.points;
    if (!text) return { points: null };
    if (Number.isNaN(amount(text))) return "Points are a number, 0 or more.";
    if (amount(text) > Math.max(most, Number(figure(most)))) return `The most is ${figure(most)}. Give more than that as a bonus.`;
    return { points: Math.min(amount(text), most) };
  },
  bonus: (text) => (Number.isNaN(amount(text || "0")) ? "A bonus is a number of points, 0 or more." : { bonus: amount(text || "0") }),
  comment: (text) => ({ comment: text }),
  reason: (text) => ({ reason: text }),
};

for (const [id, parse] of Object.entries(FIELDS)) {
  $(id).addEventListener("focus", () => {
    if ($(id).matches("input")) $(id).select();
    begin($(id), {
      label: id[0].toUpperCase() + id.slice(1),
      place: place(),
      save(text, isEdited) {
        if (!desk.item) return "Its question is no longer in the assignment.";
        // The same points again confirm a mark that is in doubt.
        if (!isEdited) return void (id === "points" && desk.item.state.warning && edit({}));
        const parts = parse(text);
        return typeof parts === "string" ? parts : edit(parts);
      },
    });
  });
}

for (const [id, choose] of Object.entries({
  question(value) {
    closePanel();
    openQuestion(value);
  },
  section(value) {
    Object.assign(model, { section: value, only: null });
    desk.anchor = "";
    regroup();
  },
})) {
  $(id).addEventListener("change", ({ target }) => {
    finish();
    choose(target.value);
    target.blur();
    changed();
  });
}

addEventListener("beforeunload", (event) => {
  finish();
  if (kept.outbox.length || kept.notices.length) event.preventDefault();
});
addEventListener("pagehide", () => {
  finish();
  leave();
});

onChange(draw);
connect({
  whereabouts,
  onNews: takeStock,
  onAnswered(change, isSaved) {
    if (isSaved) for (const one of [notebook, studentNotebook]) one.saved(change);
    else forget(change);
  },
});
