// Requests to the server. Every address is relative to the page's own.

let token = new URLSearchParams(location.search).get("token") ?? "";

export async function request(path, { body, seconds = 15, keepalive = false } = {}) {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "X-Token": token, "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(1000 * seconds),
    keepalive,
  });
  if (response.ok) return response.json();
  const { error } = await response.json().catch(() => ({}));
  throw Object.assign(new Error(error ?? `The server failed (${response.status}).`), { status: response.status });
}

export const read = (path, query = {}) => request(`${path}?${new URLSearchParams(query)}`);

// After a restart, the newly opened tab hands its token to the older tabs of the same marker.
export function shareToken(owner) {
  if (!token) return;
  const channel = new BroadcastChannel(`grader ${owner}`);
  channel.onmessage = ({ data }) => {
    token = data;
    history.replaceState(null, "", `?${new URLSearchParams({ token })}${location.hash}`);
  };
  channel.postMessage(token);
}
