import type { Replay } from "../data/replay";
import { div, element } from "../ui/dom";
import { header } from "../ui/header";
import { Arena } from "./arena";
import { Playback } from "./playback";
import { plots } from "./plots";
import { sidebar } from "./sidebar";
import { Timeline } from "./timeline";
import { transport } from "./transport";

export function replayPage(replay: Replay): HTMLElement {
  const playback = new Playback(replay);
  const arena = new Arena(playback);
  const controls = [transport(playback, arena.stage), new Timeline(playback).element];
  return div(
    "replay",
    header(replay.title, replay.subtitle),
    arena.stage.element,
    element("footer", "", ...controls, plots(playback)),
    sidebar(playback, arena),
  );
}
