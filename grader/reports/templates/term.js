{% include "sorting.js" %}

const rows = [...document.querySelectorAll("#students tbody tr")];
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const texts = rows.map((row) => plain(row.cells[0].textContent));
const [search, only, shown] = ["search", "only", "shown"].map((id) => document.getElementById(id));
function filter() {
  const words = plain(search.value).split(/\s+/);
  rows.forEach((row, n) => {
    row.hidden = !words.every((word) => texts[n].includes(word)) || (only.value !== "" && !row.matches(only.value));
  });
  shown.textContent = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}
search.addEventListener("input", filter);
only.addEventListener("change", filter);
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((one) => (one.open = true)));
