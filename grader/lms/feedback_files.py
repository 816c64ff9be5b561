"""Wraps a report so that it opens under the name of the file that the student handed in."""

import io
import json
import zipfile


def in_the_form_of(name: str, report: bytes) -> bytes:
    """A notebook or an archive that holds the report, or else its text as comments."""
    name = name.lower()
    if name.endswith((".html", ".htm")):
        return report
    if name.endswith(".zip"):
        content = io.BytesIO()
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("feedback.html", report)
        return content.getvalue()
    from bs4 import BeautifulSoup

    soup = BeautifulSoup(report, "html.parser")
    page = soup.find("main") or BeautifulSoup()
    # Without the page's styles, these would run into what follows.
    for link in soup.select("nav > a"):
        link.insert_after(soup.new_tag("br"))
    for badge in soup.select(".question .badge"):
        badge.insert_after(" ·")
    html = str(page)
    for block in page.find_all(["p", "div", "h1", "h2", "h3", "tr", "dd", "pre", "li", "a"]):
        block.append("\n")
    lines = [" ".join(line.split()) for line in page.get_text(" ").splitlines() if line.strip()]
    if not name.endswith(".ipynb"):
        return "".join(f"# {line}\n" for line in lines).encode()
    shown = {"text/html": html, "text/plain": "\n".join(lines)}
    cell: dict[str, object] = {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {},
        "source": "# Your feedback is below. Do not run this cell: that would clear it.",
        "outputs": [{"output_type": "display_data", "metadata": {}, "data": shown}],
    }
    notebook = {"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(notebook).encode()
