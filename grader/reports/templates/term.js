{% include "sorting.js" %}

const [table, search, only, shown, all] = ["students", "search", "only", "shown", "all"].map((id) => document.getElementById(id));
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const texts = new Map([...table.querySelectorAll("tbody tr")].map((row) => [row, plain(row.cells[0].textContent)]));
// Laying out thousands of rows takes seconds, so the screen has only the first. Print has all.
let most = Number(table.dataset.most);
function show() {
  const words = plain(search.value).split(/\s+/);
  let found = 0;
  for (const row of table.querySelectorAll("tbody tr")) {
    row.hidden = !words.every((word) => texts.get(row).includes(word)) || (only.value !== "" && !row.matches(only.value));
    row.classList.toggle("more", !row.hidden && ++found > most);
  }
  shown.textContent = found < texts.size ? `${found} of ${texts.size}` : "";
  all.hidden = found <= most;
  all.textContent = `These are the first ${most}. Show all ${found}`;
}
show();
search.addEventListener("input", show);
only.addEventListener("change", show);
table.tHead.addEventListener("click", show);
all.addEventListener("click", () => {
  most = Infinity;
  show();
});
addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((one) => (one.open = true)));
