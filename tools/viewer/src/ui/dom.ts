export type Child = Node | string | false | undefined;

/** An element with classes and children. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  if (className) node.className = className;
  fill(node, ...children);
  return node;
}

export const div = (className: string, ...children: Child[]) =>
  element("div", className, ...children);

export const span = (className: string, ...children: Child[]) =>
  element("span", className, ...children);

export function fill(node: Element, ...children: Child[]) {
  node.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

/** Sets the colour that the element's style uses as `--color`. */
export function colored<T extends HTMLElement>(node: T, color: string): T {
  node.style.setProperty("--color", color);
  return node;
}

export const swatch = (color: string) => colored(span("swatch"), color);

/** Calls back with the element's width, now and whenever that changes. */
export function onWidth(node: HTMLElement, listener: (width: number) => void) {
  let known = 0;
  new ResizeObserver(() => {
    if (node.clientWidth === known || node.clientWidth === 0) return;
    known = node.clientWidth;
    // Drawing changes the height, which an observer may not do while it runs.
    requestAnimationFrame(() => listener(known));
  }).observe(node);
}
