import type { Table } from "../data/report";
import { button } from "../ui/controls";
import { div, element } from "../ui/dom";

const startsWithNumber = (text: string) => /^[-+]?\.?\d/.test(text);

const isNumeric = (text: string) => startsWithNumber(text) && !/[a-z]{6}|\.[a-z]/i.test(text);

function compareCells(a: string, b: string): number {
  return startsWithNumber(a) && startsWithNumber(b)
    ? parseFloat(a) - parseFloat(b)
    : a.localeCompare(b);
}

export function sortableTable({ columns, rows, tones }: Table): HTMLElement {
  const alignments = columns.map((_, column) => {
    const cells = rows.map((row) => row[column] ?? "").filter((cell) => cell && cell !== "-");
    return cells.filter(isNumeric).length >= cells.length / 2 ? "number" : "";
  });
  const lines = rows.map((cells, i) => ({
    cells,
    node: element("tr", tones[i], ...cells.map((text, j) => element("td", alignments[j], text))),
  }));
  const body = element("tbody");
  const showLines = () => lines.forEach(({ node }) => body.append(node));
  const sortBy = (column: number) => {
    const sign = headings[column].ariaSort === "ascending" ? -1 : 1;
    for (const heading of headings) heading.ariaSort = null;
    headings[column].ariaSort = sign > 0 ? "ascending" : "descending";
    lines.sort((a, b) => sign * compareCells(a.cells[column] ?? "", b.cells[column] ?? ""));
    showLines();
  };
  const headings = columns.map((name, column) => {
    const sorter = button(name, () => sortBy(column));
    return element("th", alignments[column], sorter);
  });
  showLines();
  const head = element("thead", "", element("tr", "", ...headings));
  return div("table", element("table", "", head, body));
}
