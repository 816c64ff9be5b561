// Small helpers for the page's elements.

export const $ = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter((child) => child || child === 0));
  return node;
}

export function button(label, onclick, key) {
  return make("button", { type: "button", onclick }, label, key && " ", key && make("kbd", {}, key));
}

const contents = new WeakMap();

// Rebuilds only when `content` differs. A button that is replaced under the mouse loses its click.
export function fill(node, content, build) {
  const key = JSON.stringify(content);
  if (contents.get(node) === key) return;
  contents.set(node, key);
  node.replaceChildren(...build().filter(Boolean));
}

// For HTML that the server has made safe.
export const fromServer = (html) => make("div", { innerHTML: html });

export const figure = (number) => String(Math.round((number + 1e-9) * 100) / 100);

export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");

const listeners = [];
export const onChange = (listener) => listeners.push(listener);
export const changed = () => listeners.forEach((listener) => listener());
