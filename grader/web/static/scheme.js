// Changes for the whole class: the criteria's weights, and the words of a reused comment.

import { takeStock } from "./desk.js";
import { $, changed, figure, fromServer, make } from "./dom.js";
import { begin } from "./fields.js";
import { send } from "./link.js";
import { model, rewordInBank } from "./model.js";

export function reword(old) {
  const question = model.questionId;
  const place = { where: "a comment for everybody" };
  $("rewording").hidden = false;
  $("wording").value = old;
  begin($("wording"), {
    label: "New wording",
    place,
    needsEnter: true,
    onClose: () => ($("rewording").hidden = true),
    save(typed, isEdited) {
      const text = typed.split(/\s+/).join(" ");
      if (!isEdited || !text) return;
      send({ sort: "wording", question, old, text }, place);
      rewordInBank(old, text);
      takeStock();
    },
  });
}

export function reweigh() {
  if (!(model.question?.criteria.length > 1)) return;
  const { id, criteria, shares, points, rubric } = model.question;
  const exact = shares.map((share) => share * (points || 1));
  const inputs = exact.map((weight) => make("input", { type: "number", min: 0, max: 1e6, step: "any", required: true, value: Number(weight.toPrecision(4)) }));
  const outputs = criteria.map(() => make("output", { className: "number soft" }));
  const weights = () => inputs.map((input) => Number(input.value));
  const preview = () => {
    const total = weights().reduce((sum, weight) => sum + weight);
    inputs[0].setCustomValidity(total > 0 ? "" : "At least one weight must be above 0.");
    outputs.forEach((output, n) => (output.value = total > 0 ? `${figure((weights()[n] / total) * points)} of ${figure(points)}` : ""));
  };
  $("weight-rows").replaceChildren(...criteria.map((html, n) => make("label", {}, fromServer(html), inputs[n], outputs[n])));
  Object.assign($("weighing").querySelector("form"), {
    oninput: preview,
    onsubmit(event) {
      event.preventDefault();
      send({ sort: "weights", question: id, rubric, was: shares, weights: weights() }, { where: "the weights" });
      $("weighing").close();
      changed();
    },
  });
  preview();
  $("weighing").showModal();
  inputs[0].select();
}
