/** A page to read, such as the help or the records: sections, tables and plots. */

import { bySight, byTouch } from "../choices";
import { classed, icon, make } from "../dom";
import type { Entry, Plot } from "../shown";

/** Each entry's element has `data-line`, with its place among the entries. */
export function sectionsOf(entries: readonly Entry[]): HTMLElement[] {
  const sections: { title: string; columns: string[]; lines: HTMLElement[] }[] = [];
  entries.forEach((entry, index) => {
    const { section: title, columns } = entry.depiction;
    if (sections.at(-1)?.title !== title) sections.push({ title, columns, lines: [] });
    const line = columns.length ? tableRow(entry) : paragraph(entry);
    line.dataset.line = String(index);
    sections.at(-1)?.lines.push(line);
  });
  return sections.map(({ title, columns, lines }, index) => {
    if (columns.length) return make("section", make("h3", title), table(title, columns, lines));
    if (!title) return make("section", ...lines);
    if (!(byTouch() && bySight())) return make("section", make("h3", title), ...lines);
    const folded = make("details", make("summary", make("h3", title), icon("onward")), ...lines);
    return Object.assign(folded, { open: index === 0 });
  });
}

export function figureOf({ kind, title, text, labels, points }: Plot): HTMLElement {
  const marks = points.map(({ label, share, state }) => {
    const mark = make("span", make("span", label));
    mark.dataset.state = state;
    mark.style.setProperty("--share", String(share));
    return mark;
  });
  const picture = classed(kind, make("div", ...labels.map((label) => make("b", label)), ...marks));
  picture.ariaHidden = "true";
  // The game's keys walk only the lines, so Tab must be able to bring this into view.
  const caption = Object.assign(
    make("figcaption", make("p", text)),
    byTouch() ? {} : { tabIndex: 0 },
  );
  return make("figure", make("h3", title), picture, caption);
}

/** A phone's screen reader would stop at each part, so there the line stays in one piece. */
function paragraph({ label, depiction: { cells } }: Entry): HTMLElement {
  const [term, meaning] = cells;
  if (!term || !meaning || !bySight()) return make("p", label);
  return classed("defined", make("p", make("b", term), " ", make("span", meaning)));
}

// The roles are spelt out, since Safari drops them when a narrow screen stacks the cells.
function table(title: string, columns: string[], rows: HTMLElement[]): HTMLElement {
  const heads = columns.map((column) => withRole("columnheader", make("th", column)));
  const head = make("thead", withRole("row", make("tr", ...heads)));
  const whole = withRole("table", make("table", head, make("tbody", ...rows)));
  whole.ariaLabel = title;
  return whole;
}

function tableRow({ depiction: { columns, cells } }: Entry): HTMLElement {
  const drawn = cells.map((text, index) => {
    const cell = index ? withRole("cell", make("td")) : withRole("rowheader", make("th"));
    const column = make("small", columns[index] ?? "");
    column.ariaHidden = "true";
    if (text) cell.append(column, text);
    return cell;
  });
  return withRole("row", make("tr", ...drawn));
}

function withRole(role: string, element: HTMLElement): HTMLElement {
  element.setAttribute("role", role);
  return element;
}
