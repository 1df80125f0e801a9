// Play, pause, step and speed: the buttons, their keys, and the link to a tick.
import type { Stage } from "../scene/stage";
import { button, copyButton, icon } from "../ui/controls";
import { div, element, span } from "../ui/dom";
import { speeds, type Playback } from "./playback";
import { secondsText } from "./words";

const keyHelp = [
  ["Space", "Play or pause"],
  ["← →", "One tick; with Shift, one second"],
  ["[ ]", "The player's previous or next event"],
  ["Home End", "Start or end"],
  ["− +", "Slower or faster"],
  ["1 to 9", "Select a player"],
  ["O F T", "Orbit, follow or top view"],
  ["C", "Cut away what is above the player"],
  ["Drag", "Turn the camera; with the right button, move it"],
  ["Click", "Name a part; twice, turn about it"],
  ["Wheel", "Zoom the picture or the timeline"],
];

function watchKeys(playback: Playback, stage: Stage) {
  const changeSpeed = (by: number) => {
    const index = speeds.indexOf(playback.speed) + by;
    if (index in speeds) playback.setSpeed(speeds[index]);
  };
  const actions: Partial<Record<string, (stride: number) => void>> = {
    " ": () => playback.togglePlay(),
    arrowleft: (stride) => playback.step(-stride),
    arrowright: (stride) => playback.step(stride),
    "[": () => playback.stepEvent(-1),
    "]": () => playback.stepEvent(1),
    home: () => playback.seek(0),
    end: () => playback.seek(Infinity),
    "-": () => changeSpeed(-1),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
    o: () => stage.setView("Orbit"),
    f: () => stage.setView("Follow"),
    t: () => stage.setView("Top"),
    c: () => stage.toggleCut(),
  };
  playback.names.slice(0, 9).forEach((name, i) => (actions[i + 1] = () => playback.select(name)));
  addEventListener("keydown", (event) => {
    const typing = event.target instanceof HTMLInputElement && event.target.type === "number";
    const action = actions[event.key.toLowerCase()];
    // Many keyboards need Alt for a bracket.
    const modified = event.altKey ? !"[]".includes(event.key) : event.ctrlKey || event.metaKey;
    if (!action || typing || modified) return;
    event.preventDefault();
    action(event.shiftKey ? playback.run.rate : 1);
  });
}

function linkTo({ tick, selected }: Playback, stage: Stage): string {
  const view = stage.rig.view.toLowerCase();
  const state = new URLSearchParams({ tick: String(tick), player: selected, view });
  return new URL(`#${state.toString()}`, location.href).href;
}

function followLink(playback: Playback, stage: Stage) {
  const state = new URLSearchParams(location.hash.slice(1));
  const tick = parseInt(state.get("tick") ?? "");
  playback.select(state.get("player") ?? playback.selected);
  if (!isNaN(tick)) playback.seek(tick);
  const view = (["Orbit", "Follow", "Top"] as const).find(
    (name) => name.toLowerCase() === state.get("view"),
  );
  if (view) stage.setView(view);
}

function helpButton(): HTMLElement {
  const rows = keyHelp.flatMap(([keys, meaning]) => [element("kbd", "", keys), span("", meaning)]);
  const dialog = element("dialog", "card", element("h2", "", "Keys and mouse"), div("", ...rows));
  dialog.onclick = () => dialog.close();
  const opener = button("Keys", () => dialog.showModal());
  return span("", opener, dialog);
}

export function transport(playback: Playback, stage: Stage): HTMLElement {
  const { ticks, run } = playback;
  const play = button("", () => playback.togglePlay(), "Play or pause");
  const time = span("time");
  const tick = element("input");
  Object.assign(tick, { type: "number", min: ticks.from, max: ticks.to, ariaLabel: "Tick" });
  tick.onchange = () => playback.seek(tick.valueAsNumber || 0);
  const speed = element("select", "", ...speeds.map((x) => new Option(`${x}×`, String(x))));
  speed.title = "Speed";
  speed.onchange = () => playback.setSpeed(Number(speed.value));

  playback.watch(() => {
    const look = playback.playing ? "pause" : "play";
    // Replacing the icon between a press and its release would swallow the click.
    if (!play.querySelector(`.${look}`)) play.replaceChildren(icon(look));
    time.textContent = secondsText(playback.tick, run.rate);
    tick.valueAsNumber = playback.tick;
    speed.value = String(playback.speed);
  });
  watchKeys(playback, stage);
  followLink(playback, stage);
  addEventListener("hashchange", () => followLink(playback, stage));

  return div(
    "transport",
    div(
      "choice",
      button(icon("previous"), () => playback.stepEvent(-1), "Previous event"),
      button(icon("back"), () => playback.step(-1), "Previous tick"),
      play,
      button(icon("forward"), () => playback.step(1), "Next tick"),
      button(icon("next"), () => playback.stepEvent(1), "Next event"),
    ),
    speed,
    time,
    element("label", "muted", "tick", tick, `of ${ticks.to}`),
    copyButton("link", "Copy a link to this tick", () => linkTo(playback, stage)),
    helpButton(),
  );
}
