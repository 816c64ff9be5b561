for (const button of document.querySelectorAll("th button")) {
  button.addEventListener("click", () => {
    const heading = button.parentElement;
    const body = heading.closest("table").tBodies[0];
    const direction = heading.ariaSort === "ascending" ? -1 : 1;
    const order = new Intl.Collator(undefined, { numeric: true });
    const compare = heading.classList.contains("number") ? (a, b) => a - b : order.compare;
    const keyed = [...body.rows].map((row) => {
      const cell = row.cells[heading.cellIndex];
      return [cell.dataset.value ?? cell.textContent, row];
    });
    keyed.sort(([a], [b]) => direction * compare(a, b));
    body.replaceChildren(...keyed.map(([, row]) => row));
    for (const other of heading.parentElement.cells) other.ariaSort = null;
    heading.ariaSort = direction === 1 ? "ascending" : "descending";
  });
}
