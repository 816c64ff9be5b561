// Text fields. What is typed is bound, from the first character, to what was on screen then.

import { changed, newId } from "./dom.js";
import { addNotice, kept, persist } from "./kept.js";

let open = null;

export const isOpen = (input) => open?.input === input;

// `save(text, isEdited)` may return why the text cannot be saved. It is then kept in a notice.
// With `needsEnter`, leaving the field does not save it.
export function begin(input, binding) {
  if (isOpen(input)) return;
  finish();
  open = { input, was: input.value, ...binding };
  input.focus();
}

function asNotice(message) {
  const { input, place, label } = open;
  return { id: newId(), message, label, place, text: input.value.trim(), field: input.id };
}

// `how` is "enter", "leave" or "escape". Only the field closes, whatever was in it.
export function finish(how = "leave") {
  if (!open) return;
  const { input, was, save, needsEnter, onClose } = open;
  const notice = asNotice(how === "escape" ? "You left it with Escape." : "You left it without Enter.");
  const isEdited = notice.text !== was.trim();
  const isSaved = how === "enter" || (how === "leave" && isEdited && !needsEnter);
  open = kept.typing = null;
  input.blur();
  const problem = isSaved ? save(notice.text, isEdited) : isEdited && notice.message;
  if (problem && notice.text) addNotice({ ...notice, message: problem });
  persist();
  onClose?.();
  changed();
}

addEventListener("input", ({ target }) => {
  if (!isOpen(target)) return;
  kept.typing = asNotice("The tab closed while you were typing.");
  persist();
  changed();
});

addEventListener("focusout", ({ target }) => {
  // A field is still the active one when only its window has lost the focus.
  if (isOpen(target) && document.activeElement !== target) finish();
});

addEventListener("keydown", (event) => {
  if (!isOpen(event.target) || event.isComposing) return;
  if (event.key === "Escape" || (event.key === "Enter" && !event.shiftKey)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    finish(event.key.toLowerCase());
  }
});

// A field that closed on mousedown would move the button away before its click.
addEventListener("mousedown", (event) => {
  if (event.target.closest("button, .line")) event.preventDefault();
});
addEventListener("click", (event) => event.target.closest("button, .line") && finish(), true);
