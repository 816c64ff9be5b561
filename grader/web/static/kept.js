// All that is typed and not yet in the gradebook. It is kept in the browser, and outlives the tab.

import { newId } from "./dom.js";

export const session = newId();
export const kept = {
  outbox: [], // Changes that the server has not answered, in order.
  notices: [], // Refused changes and unsaved text. Each stays until the marker acknowledges it.
  typing: null, // The notice that the open field becomes, if the tab dies now.
};

let prefix = "";
// Held for as long as this tab lives, which tells other tabs to leave its changes alone.
navigator.locks?.request(session, () => new Promise(() => {}));

export function persist() {
  if (!prefix) return;
  try {
    const isEmpty = !kept.outbox.length && !kept.notices.length && !kept.typing;
    if (isEmpty) localStorage.removeItem(prefix + session);
    else localStorage.setItem(prefix + session, JSON.stringify(kept));
  } catch {
    // The storage is full or forbidden. The tab still has it all, and warns before it closes.
  }
}

export function addNotice(notice) {
  kept.notices.push({ id: newId(), ...notice });
  persist();
}

export function dismiss(id) {
  kept.notices = kept.notices.filter((notice) => notice.id !== id);
  persist();
}

// Takes over what this marker's closed tabs have left.
export async function inherit(owner) {
  prefix = `grader ${owner} `;
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix) && key !== prefix + session);
  for (const key of keys) {
    await navigator.locks?.request(key.slice(prefix.length), { ifAvailable: true }, (lock) => {
      const left = lock && JSON.parse(localStorage.getItem(key));
      if (!left) return;
      kept.outbox.push(...left.outbox);
      kept.notices.push(...left.notices, ...(left.typing ? [left.typing] : []));
      persist();
      localStorage.removeItem(key);
    });
  }
}
