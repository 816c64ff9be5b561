// Reloads the preview when it has been written again, and returns to the exercise that was in view.
const { edition, beacon } = document.currentScript.dataset;
const placeKey = `place:${location.pathname}`;

function reloadUnless(latest) {
  if (latest !== edition) location.reload();
}

function listen() {
  const script = document.createElement("script");
  script.src = `${beacon}?${Date.now()}`;
  script.onload = script.onerror = () => {
    script.remove();
    setTimeout(listen, 500);
  };
  document.head.append(script);
}

history.scrollRestoration = "manual";

addEventListener("pagehide", () => {
  const inView = [...document.querySelectorAll("section")].find(
    (section) => section.getBoundingClientRect().bottom > 0,
  );
  // A page of faults has no exercises, so the place from before it stands.
  if (!inView) return;
  const place = { id: inView.id, top: inView.getBoundingClientRect().top, scrolled: scrollY };
  sessionStorage.setItem(placeKey, JSON.stringify(place));
});

addEventListener("load", () => {
  listen();
  const place = JSON.parse(sessionStorage.getItem(placeKey));
  if (!place?.scrolled) return;
  const section = document.getElementById(place.id);
  scrollTo(0, section ? scrollY + section.getBoundingClientRect().top - place.top : place.scrolled);
});
