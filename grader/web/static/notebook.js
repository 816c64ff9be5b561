// A student's whole notebook, in which any cell or line takes a comment.

import { read } from "./api.js";
import { undoStack } from "./desk.js";
import { changed, make } from "./dom.js";
import { begin, finish, isOpen } from "./fields.js";
import { kept } from "./kept.js";
import { send } from "./link.js";

export class Notebook {
  #root;
  #student = "";
  #key = "";
  #work = null;
  #wantedCell = null;
  #scrolledTo; // Undefined until this notebook has been brought into view.

  constructor(root) {
    this.#root = root;
    root.addEventListener("click", ({ target }) => {
      const spot = target.closest("[data-place]");
      if (spot && getSelection().isCollapsed) this.#comment(spot.dataset.place);
    });
  }

  // `state` changes when it should be read again. Without a student, it shows nothing.
  async show(student, state, cell = null) {
    if (student !== this.#student) {
      this.#root.replaceChildren(...(student ? [make("p", { className: "soft" }, "Loading the notebook…")] : []));
      [this.#student, this.#work] = [student, null];
    }
    this.#wantedCell = cell;
    this.#drawRemarks();
    if (this.#work) this.#scroll();
    const key = `${student} ${state}`;
    if (key === this.#key) return;
    this.#key = key;
    if (!student) return;
    const work = await read("work", { student }).catch(() => null);
    if (key !== this.#key) return;
    if (!work) return void (this.#key = "");
    const isNew = work.html !== this.#work?.html;
    if (isNew && this.#root.querySelector("textarea")) finish();
    this.#work = work;
    if (isNew) this.#build();
    this.#drawRemarks();
  }

  saved({ sort, student, cell, line, text }) {
    if (sort === "remark" && student === this.#student && this.#work) this.#work.remarks[`${cell}:${line}`] = text;
  }

  #build() {
    this.#root.innerHTML = this.#work.html;
    for (const heading of this.#root.querySelectorAll("section > h2")) {
      if (!heading.querySelector("bdi")) heading.textContent = "The whole notebook";
      heading.nextElementSibling.textContent = "Click a line, or a cell's number, to comment on it for this student.";
    }
    for (const cell of this.#root.querySelectorAll("section > .cell")) {
      const position = Number(cell.id.slice("cell-".length)) - 1;
      const [number, body] = cell.children;
      const opener = make("button", { type: "button", title: "Comment on this cell" }, number.textContent);
      opener.dataset.place = `${position}:0`;
      number.replaceChildren(opener);
      const source = body.firstElementChild;
      source.dataset.after = `${position}:0`;
      if (!source.matches("pre.code")) continue;
      source.innerHTML = source.innerHTML
        .split("\n")
        .map((html, n) => `<span class="line" data-place="${position}:${n + 1}" data-after="${position}:${n + 1}">${html}</span>`)
        .join("");
    }
    this.#scrolledTo = undefined;
    this.#scroll();
  }

  // The answer's cell may become known only after the notebook has come.
  #scroll() {
    if (this.#root.id !== "whole" || this.#scrolledTo === this.#wantedCell || this.#root.querySelector("textarea")) return;
    this.#scrolledTo = this.#wantedCell;
    const cell = this.#wantedCell !== null && this.#root.querySelector(`#cell-${this.#wantedCell + 1}`);
    (cell || this.#root).scrollIntoView();
  }

  #remarks() {
    const remarks = { ...this.#work.remarks };
    for (const { sort, student, cell, line, text } of kept.outbox) {
      if (sort === "remark" && student === this.#student) remarks[`${cell}:${line}`] = text;
    }
    return remarks;
  }

  #drawRemarks() {
    if (!this.#work) return;
    const remarks = this.#remarks();
    const editor = this.#root.querySelector("textarea");
    if (editor && isOpen(editor)) delete remarks[editor.name];
    for (const node of this.#root.querySelectorAll(".remark")) {
      if (remarks[node.dataset.place] === node.textContent) delete remarks[node.dataset.place];
      else node.remove();
    }
    for (const [place, text] of Object.entries(remarks).filter(([, text]) => text)) {
      const node = make("span", { className: "remark", title: "Click to change it" }, text);
      node.dataset.place = place;
      this.#root.querySelector(`[data-after="${place}"]`)?.after(node);
    }
  }

  #comment(spot) {
    finish();
    const [cell, line] = spot.split(":").map(Number);
    const [student, was] = [this.#student, this.#remarks()[spot] ?? ""];
    const where = `cell ${cell + 1}${line ? `, line ${line}` : ""}`;
    const change = { sort: "remark", student, cell, line, source: this.#work.sources[cell] };
    const place = { student, where };
    const editor = make("textarea", { name: spot, value: was, rows: 1, ariaLabel: `Comment on ${where}`, placeholder: `Comment on ${where}. Enter saves.` });
    this.#root.querySelector(`[data-after="${spot}"]`).after(editor);
    begin(editor, {
      label: "Comment",
      place,
      onClose: () => editor.remove(),
      save(text, isEdited) {
        if (!isEdited) return;
        const { id } = send({ ...change, was, text }, place);
        undoStack().push({ id, undo: () => send({ ...change, was: text, text: was }, place) });
      },
    });
    changed();
  }
}
