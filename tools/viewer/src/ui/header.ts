import { button, icon } from "./controls";
import { div, element, span, type Child } from "./dom";
import { isDark, setDark } from "./theme";

export function header(title: string, subtitle: string, ...extras: Child[]): HTMLElement {
  return element(
    "header",
    "",
    div("brand", icon("logo"), "Reprise"),
    div("titles", element("h1", "", title), span("muted", subtitle)),
    ...extras,
    button(icon("theme"), () => setDark(!isDark()), "Light or dark"),
  );
}
