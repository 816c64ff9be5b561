// What was not saved, and why. A notice stays, on every screen, until the marker acts on it.

import { desk, openQuestion, showAgain } from "./desk.js";
import { $, button, changed, count, figure, fill, make } from "./dom.js";
import { dismiss, kept } from "./kept.js";
import { send } from "./link.js";
import { model } from "./model.js";
import { closePanel, openStudent } from "./panels.js";

const isHere = ({ place }) => place?.question === model.questionId && Boolean(desk.item?.students.includes(place.student));

export const isRefusedHere = () => kept.notices.some((notice) => notice.change?.sort === "mark" && isHere(notice));

export function inWords(mark) {
  const { criteria, points, bonus, comment, reason, text, weights } = mark;
  const parts = [
    criteria?.length ? `ticked ${criteria.map((position) => position + 1).join(", ")}` : points === null && "no mark by hand",
    typeof points === "number" && count(Number(figure(points)), "point"),
    bonus && `bonus ${figure(bonus)}`,
    weights && `weights ${weights.map(figure).join(", ")}`,
    ...[comment, text].map((words) => words && `“${words}”`),
    reason && `reason “${reason}”`,
  ];
  return parts.filter(Boolean).join(" · ") || (mark.undoes ? "undo" : "no comment");
}

function acknowledge(notice, keepsMine) {
  if (keepsMine) send({ ...notice.change, ...notice.instead }, notice.place);
  dismiss(notice.id);
  if (notice.change && isHere(notice)) showAgain();
  changed();
}

export function decideFirst(keepsMine) {
  const notice = kept.notices[0];
  if (notice && (notice.instead || !keepsMine)) acknowledge(notice, keepsMine);
}

function putBack(notice) {
  const input = $(notice.field);
  input.focus();
  input.value = notice.text;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  acknowledge(notice, false);
}

function goTo({ question, student }) {
  closePanel();
  if (question) openQuestion(question, student);
  else openStudent(student);
  changed();
}

function card(notice, position) {
  const { place, change, theirs, instead, text, field, label } = notice;
  const key = (name) => position === 0 && name;
  const line = (lead, words) => words && make("p", { className: "comment" }, make("b", {}, `${lead}: `), words);
  const where = place?.variable ? `${place.variable}, “${place.gist || "no text"}”` : place?.where;
  return make(
    "div",
    { className: `notice ${change ? "wrong" : "partial"}` },
    make("div", {},
      make("p", {}, make("b", {}, "Not saved. "), notice.message, where && make("span", { className: "soft" }, ` (${where})`)),
      line(label, text),
      line("Yours", change && inWords(change)),
      line("Yours, earlier", notice.replaced?.join("\n")),
      line("Theirs", theirs && inWords(theirs)),
    ),
    make("div", { className: "actions" },
      instead && button("Keep mine", () => acknowledge(notice, true), key("m")),
      isHere(notice) && $(field)?.closest("#marking") && button("Put it back", () => putBack(notice)),
      place?.student && !isHere(notice) && button("Show", () => goTo(place)),
      button(instead ? "Keep theirs" : "Dismiss", () => acknowledge(notice, false), key("t")),
    ),
  );
}

export function drawNotices() {
  fill($("notices"), [kept.notices, kept.notices.map(isHere)], () => kept.notices.map(card));
}
