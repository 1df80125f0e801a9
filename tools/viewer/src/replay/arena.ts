// The picture of a replay.
import type { Vector3 } from "three";
import type { Part } from "../data/map";
import { MapModel } from "../scene/map";
import { Stage } from "../scene/stage";
import { toggle } from "../ui/controls";
import { div, fill } from "../ui/dom";
import { toneColors } from "../ui/theme";
import { drawEvents, drawPickups, drawSpawns } from "./draw_events";
import { drawPlayer } from "./draw_player";
import type { Playback } from "./playback";
import type { Player, Run } from "./run";
import { Sketch } from "./sketch";

// More changed parts than this are another map, and marking them would show nothing.
const mostChangedParts = 500;

function partsOnlyIn(map: MapModel, other: MapModel): Part[] {
  const key = (part: Part) => JSON.stringify([part.shape, part.collides, part.matrix.elements]);
  const others = new Set(other.parts.map(key));
  const parts = map.parts.filter((part) => !others.has(key(part)));
  return parts.length <= mostChangedParts ? parts : [];
}

/** Of the root when it last stood, so that a cut keeps still during a jump or a fall. */
function floorHeight(player: Player, tick: number): number {
  const stood = player.number("grounded", tick) ? tick : player.steady("grounded", tick).from - 1;
  return player.position(stood).y;
}

function roundText({ game }: Run, tick: number): string {
  const phase = game.choice("round.phase", tick);
  if (phase === "sandbox" || phase === "") return "";
  const round = `Round ${game.number("round.number", tick)}`;
  if (phase !== "playing") return phase === "waiting" ? "Waiting for players" : `${round} is over`;
  return `${round} · ${game.number("round.survivors", tick)} left`;
}

export class Arena {
  readonly stage = new Stage(["Orbit", "Follow", "Top"]);
  private readonly sketch = new Sketch();
  private readonly banner = div("readout banner");
  private readonly shown = { Trails: true, Spawns: false, Ghost: true };
  private readonly maps = new Map<number, MapModel>();
  private mapPair = "";
  private ghostParts: Part[] = [];

  constructor(private readonly playback: Playback) {
    const { stage, shown } = this;
    stage.scene.add(this.sketch.object);
    stage.element.append(this.banner);
    for (const name of ["Trails", "Spawns", "Ghost"] as const) {
      if (name === "Ghost" && !playback.ghost) continue;
      const change = (on: boolean) => {
        shown[name] = on;
        this.draw();
      };
      stage.toolbar.append(toggle(name, shown[name], change));
    }
    playback.watch(() => this.draw());
  }

  map(index: number): MapModel {
    const map = this.maps.get(index) ?? new MapModel(this.playback.replay.maps[index]);
    this.maps.set(index, map);
    return map;
  }

  private draw() {
    const { playback, sketch, shown } = this;
    const { run, ghost, tick } = playback;
    const map = this.showMap();
    this.drawPlayers(run);
    if (ghost && shown.Ghost) {
      this.drawPlayers(ghost);
      drawEvents(sketch, ghost, playback.tickIn(ghost), true);
      for (const part of this.ghostParts)
        sketch.outline(sketch.dashes, part.matrix, toneColors.bad);
    }
    drawEvents(sketch, run, tick, false);
    drawPickups(sketch, map.data, run, tick);
    if (shown.Spawns) drawSpawns(sketch, run, tick);
    this.stage.labels.set(sketch.finish());
    fill(this.banner, roundText(run, tick) || undefined);

    const followed = playback.anyPlayer(playback.selected);
    if (followed) this.stage.follow(followed.position(tick), floorHeight(followed, tick));
    this.stage.redraw();
  }

  private drawPlayers(run: Run) {
    const { playback } = this;
    const tick = Math.min(playback.tickIn(run), run.ticks.to);
    const ghost = run === playback.ghost;
    const isSelected = (player: Player) => player.name === playback.selected;
    // The selected player's label gets the first choice of place.
    for (const player of [...run.players].sort((a, b) => +isSelected(b) - +isSelected(a))) {
      const twin = ghost ? playback.run.player(player.name) : undefined;
      const covered =
        twin?.playing(playback.tick) &&
        twin.position(playback.tick).distanceTo(player.position(tick)) < 0.05;
      const pose = { player, tick, rate: run.rate, ghost, selected: isSelected(player) };
      drawPlayer(this.sketch, pose, { trails: this.shown.Trails, body: !covered });
    }
  }

  /** The main run's map at this tick. Parts that the ghost's map lacks are marked. */
  private showMap(): MapModel {
    const { run, ghost, tick } = this.playback;
    const index = run.mapAt(tick);
    const ghostIndex = ghost?.mapAt(this.playback.tickIn(ghost)) ?? index;
    const map = this.map(index);
    if (this.mapPair === `${index} ${ghostIndex}`) return map;
    this.mapPair = `${index} ${ghostIndex}`;

    const differs = index !== ghostIndex;
    this.ghostParts = differs ? partsOnlyIn(this.map(ghostIndex), map) : [];
    const added = differs ? partsOnlyIn(map, this.map(ghostIndex)) : [];
    map.paint(new Map(added.map(({ id }) => [id, toneColors.warning])));
    this.stage.setMap(map);
    this.stage.frame(this.action([index, ghostIndex], map));
    return map;
  }

  /** Where the players go on some maps, short of falls into the void. */
  private action(indexes: number[], map: MapModel): Vector3[] {
    const points: Vector3[] = [];
    for (const run of this.playback.runs) {
      for (const player of run.players) {
        for (let tick = run.ticks.from; tick <= run.ticks.to; tick += 4) {
          if (!indexes.includes(run.mapAt(tick)) || !player.playing(tick)) continue;
          const position = player.position(tick);
          if (position.y >= map.bounds.min.y - 30) points.push(position);
        }
      }
    }
    return points;
  }
}
