import { div, element, type Child } from "./dom";

// Outlines on a 16 by 16 grid.
const icons = {
  play: "M4.5 2.5v11l9-5.5z",
  pause: "M5 3v10M11 3v10",
  back: "M10 3.5 5.5 8l4.5 4.5",
  forward: "M6 3.5 10.5 8 6 12.5",
  previous: "M4 3.5v9M12 3.5 7.5 8l4.5 4.5",
  next: "M12 3.5v9M4 3.5 8.5 8 4 12.5",
  theme: "M13.5 9.5A5.8 5.8 0 0 1 6.5 2.5a5.8 5.8 0 1 0 7 7z",
  link: "M6 10l4-4M7 4l1-1a3.5 3.5 0 0 1 5 5l-1 1M9 12l-1 1a3.5 3.5 0 0 1-5-5l1-1",
  copy: "M5.5 5.5h8v8h-8zM2.5 10.5v-8h8",
  done: "M3 8.5l3.5 3.5L13 4.5",
  fit: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  logo: "M2 13C4 1 10 1 14 13M2 13c1.5-6 5-6 7 0",
};

export function icon(name: keyof typeof icons): SVGElement {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("class", `icon ${name}`);
  svg
    .appendChild(document.createElementNS(svg.namespaceURI, "path"))
    .setAttribute("d", icons[name]);
  return svg;
}

export function button(content: Child, action: () => void, title?: string): HTMLButtonElement {
  const node = element("button", "", content);
  if (title) node.title = node.ariaLabel = title;
  node.onclick = action;
  return node;
}

export function toggle(content: Child, on: boolean, change: (on: boolean) => void) {
  const node = button(content, () => {
    node.ariaPressed = String((on = !on));
    change(on);
  });
  node.ariaPressed = String(on);
  return node;
}

/** Buttons of which one is down. `show` moves the choice without calling back. */
export function choice<T extends string>(options: readonly T[], choose: (option: T) => void) {
  const show = (chosen: T) => {
    buttons.forEach((node, i) => (node.ariaPressed = String(options[i] === chosen)));
  };
  const buttons = options.map((option) =>
    button(option, () => {
      show(option);
      choose(option);
    }),
  );
  show(options[0]);
  return { element: div("choice", ...buttons), show };
}

export function copyButton(look: "copy" | "link", title: string, text: () => string) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
    } catch {
      prompt(title, text()); // Pages served over plain HTTP have no clipboard.
    }
    node.replaceChildren(icon("done"));
    setTimeout(() => node.replaceChildren(icon(look)), 1200);
  };
  const node = button(icon(look), () => void copy(), title);
  return node;
}
