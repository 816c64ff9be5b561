// The one line to the server. A single request is under way at a time, and is repeated until it is
// answered, so changes are saved in the order in which they were made.

import { request, shareToken } from "./api.js";
import { changed, newId } from "./dom.js";
import { addNotice, inherit, kept, persist, session } from "./kept.js";
import { model, takeNews } from "./model.js";

const POLL_MS = 1000;
const MOST_AT_ONCE = 20;
const KEEPALIVE_BYTES = 60_000;

export const link = { trouble: "", failures: 0 };
let hooks = null;
let serial = 0;
let wake = () => {};
let isWanted = false;

export function hurry() {
  isWanted = true;
  wake();
}

// `place` says where it was made, for the notice if it is refused.
export function send(change, place) {
  const sent = { ...change, place, id: newId() };
  kept.outbox.push(sent);
  persist();
  hurry();
  return sent;
}

function message(tab) {
  const changes = kept.outbox.slice(0, MOST_AT_ONCE);
  const { edition, cursor, questionId: question, section } = model;
  return { tab: { session, serial: ++serial, question, section, ...tab }, changes, edition, cursor };
}

export function leave() {
  const body = message({ is_leaving: true });
  if (new Blob([JSON.stringify(body)]).size > KEEPALIVE_BYTES) body.changes = [];
  request("sync", { body, keepalive: true }).catch(() => {});
}

// What follows a refused change on the same answer is refused too. They make one notice.
function refuse(change, refusal) {
  const about = (one) => JSON.stringify([one.sort, one.question, one.identity, Object.keys(one.seen ?? {}), one.student, one.cell, one.line, one.old, one.undoes]);
  const earlier = kept.notices.find((notice) => notice.change && about(notice.change) === about(change));
  if (!earlier) return addNotice({ ...refusal, change, place: change.place });
  const { points, criteria, ...unmarked } = earlier.change;
  const before = "points" in change || "criteria" in change ? unmarked : earlier.change;
  const words = (one) => [one.comment, one.reason, one.text].filter(Boolean);
  const merged = { ...before, ...change };
  const replaced = words(earlier.change).filter((text) => !words(merged).some((now) => now.includes(text)));
  Object.assign(earlier, { instead: null, theirs: null }, refusal, { change: merged, replaced: [...(earlier.replaced ?? []), ...replaced] });
}

function settle(changes, refusals) {
  kept.outbox = kept.outbox.filter((change) => !changes.includes(change));
  for (const change of changes) {
    if (refusals[change.id]) refuse(change, refusals[change.id]);
    hooks.onAnswered(change, !refusals[change.id]);
  }
  persist();
}

async function exchange(most) {
  const body = message(hooks.whereabouts());
  body.changes.splice(most);
  let reply;
  try {
    reply = await request("sync", { body });
  } catch (error) {
    if (![400, 413].includes(error.status) || !body.changes.length) throw error;
    // One change that the server cannot read must not hold up those behind it.
    if (body.changes.length > 1) return exchange(1);
    return settle(body.changes, { [body.changes[0].id]: { message: error.message } });
  }
  if (!model.overview) shareToken(reply.overview.owner);
  Object.assign(model, { overview: reply.overview, others: reply.others });
  const isCurrent = body.tab.question === model.questionId && body.edition === model.edition;
  if (isCurrent && reply.edition) takeNews(reply);
  if (isCurrent) model.given = reply.given;
  settle(body.changes, reply.refusals);
  hooks.onNews();
}

function troubleOf(error) {
  if (error.status === 403) return "`grader review` was started again. Open the address that it printed, in a new tab, and this one goes on by itself.";
  if (error.status) return `${error.message} Trying again.`;
  return `The server does not answer. If \`grader review\` was stopped, start it again${location.port ? `, with --port ${location.port}` : ""}.`;
}

export async function connect(given) {
  hooks = given;
  for (;;) {
    isWanted = false;
    try {
      await exchange(MOST_AT_ONCE);
      Object.assign(link, { trouble: "", failures: 0 });
    } catch (error) {
      if (++link.failures > 2 || error.status) link.trouble = troubleOf(error);
    }
    changed();
    if (model.overview) await inherit(model.overview.owner).catch(() => {});
    if (link.failures) await new Promise((resolve) => setTimeout(resolve, Math.min(50 * 2 ** link.failures, POLL_MS)));
    else if (!isWanted && !kept.outbox.length) await new Promise((resolve) => setTimeout((wake = resolve), POLL_MS));
  }
}
