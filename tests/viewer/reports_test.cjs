const assert = require("node:assert/strict");
const fs = require("node:fs");
const { it } = require("node:test");
const {
  describeInBrowser,
  local,
  press,
  reprise,
  shareOfColor,
  withPage,
  write,
} = require("./support.cjs");

const name = "</script><b>";
const forward = "abilities.superjump.forward_per_tau";
const inputs = [{ at: 0, press: "ability", hold: 4 }];
const players = [{ name: "ana", ability: "superjump", position: [0, 3, 0], inputs }];
write("jump.yaml", { name, duration: 6, players });
write("arena.yaml", {
  name,
  parts: [
    { name: "Base", size: [60, 2, 60], position: [0, -1, 0], color: "#808080" },
    { name, size: [12, 20, 12], position: [0, 10, 0], color: "#808080" },
  ],
});

const labels = (page, kind) => page.locator(`${kind} svg text`).allTextContents();
const marks = (page, mark) => page.locator(`.chart [aria-label="${mark}"] > *`).count();

async function assertNameIsText(page) {
  assert.ok((await page.textContent("h1")).includes(name));
  assert.equal(await page.locator("b").count(), 0);
}

describeInBrowser("the reports", () => {
  it("sweep draws a curve with a band, and names the units", async () => {
    write("ping.yaml", {
      name,
      duration: 3,
      players: [
        {
          ...players[0],
          ping_ms: 100,
          jitter_ms: 80,
          inputs: [{ at: 0, press: "ability", hold: 0.85 }],
        },
      ],
    });
    reprise(
      `sweep ping.yaml --vary ${forward}=25:40:5 --seeds 12 --metric ana.superjump.range --html a.html`,
    );
    await withPage("a.html", async (page) => {
      await assertNameIsText(page);
      assert.deepEqual([await marks(page, "line"), await marks(page, "area")], [1, 1]);
      const texts = await labels(page, ".curves");
      assert.ok(texts.includes("ana.superjump.range (studs)"), String(texts));
      assert.ok(texts.includes(`${forward} (studs/s)`), String(texts));
      await press(page, "Light or dark");
      assert.equal(await page.getAttribute("html", "data-theme"), "dark");
    });
  });

  it("sweep draws a heat map for two keys", async () => {
    const keys = `--vary ${forward}=30,35 --vary character.air_acceleration=0,143`;
    reprise(`sweep jump.yaml ${keys} --metric ana.superjump.range --html b.html`);
    await withPage("b.html", async (page) => {
      const cells = await page.locator('.heat_map [aria-label="text"] text').allTextContents();
      // A full charge flies 203.5 studs, or 349.1 without air control.
      for (const range of [203.5, 349.1]) {
        assert.ok(
          cells.some((text) => Math.abs(text - range) < 0.6),
          String(cells),
        );
      }
      assert.equal(cells.length, 4);
    });
  });

  it("tune draws its target", async () => {
    reprise(
      `tune jump.yaml --vary ${forward}=10:60 --target ana.superjump.range=150+-0.5 --html c.html`,
    );
    await withPage("c.html", async (page) => {
      assert.ok((await marks(page, "dot")) > 3);
      assert.ok((await labels(page, ".curves")).includes("target"));
      assert.match(await page.textContent("main"), /29\.6/);
    });
  });

  it("calibrate draws the trace against the fit", async () => {
    write("trace.csv", reprise(`trace jump.yaml --set ${forward}=31`).out);
    reprise(`calibrate jump.yaml --trace trace.csv --vary ${forward}=20:40 --html d.html`);
    await withPage("d.html", async (page) => {
      assert.ok((await marks(page, "line")) > 0);
      const all = await marks(page, "dot");
      const chart = page.locator(".chart").first();
      await chart.scrollIntoViewIfNeeded();
      const { x, y } = await chart.boundingBox();
      await page.mouse.move(x + 200, y + 100);
      await page.mouse.down();
      await page.mouse.move(x + 300, y + 100);
      await page.mouse.up();
      const zoomed = await marks(page, "dot");
      assert.ok(zoomed > 10 && zoomed < all - 200, `${zoomed} of ${all}`);
    });
  });

  it("balance draws the matchups before and after a patch", async () => {
    const bots = [{ name: "bot", bot: "fighter", count: 2 }];
    write("duel.yaml", { name, map: "arena.yaml", round: { count: 1 }, players: bots });
    write("patch.yaml", { abilities: { stomp: { damage: 100 } } });
    reprise(
      "balance duel.yaml --abilities dash,stomp --skills fighter --seeds 4 --against patch.yaml --html e.html",
    );
    await withPage("e.html", async (page) => {
      await assertNameIsText(page);
      assert.equal(await page.locator(".matchups svg").count(), 3);
      assert.ok((await labels(page, ".matchups")).includes("stomp"));
    });
  });

  for (const [command, options] of [
    ["spawns", "--players 4"],
    ["reach", "--players 1 --launches 10"],
  ]) {
    it(`${command} draws on the map, and the legend hides it`, async () => {
      reprise(`${command} arena.yaml ${options} --html ${command}.html`);
      await withPage(`${command}.html`, async (page) => {
        await assertNameIsText(page);
        const colored = async () =>
          (await shareOfColor(page, 0)) +
          (await shareOfColor(page, 1)) +
          (await shareOfColor(page, 2));
        assert.ok((await colored()) > 0);
        await page.$$eval('.legend [aria-pressed="true"]', (all) => all.forEach((b) => b.click()));
        assert.equal(await colored(), 0);
      });
    });
  }

  it("diff and check write the page of two runs", async () => {
    write("scenarios/jump.yaml", { duration: 6, players });
    reprise("check --update");
    write("scenarios/jump.yaml", { duration: 6, players, rules: { physics: { gravity: 150 } } });
    reprise("check --html pages", 1);
    reprise("diff replays/jump.replay scenarios/jump.yaml --html diff.html", 1);
    assert.deepEqual(fs.readdirSync(local("pages")), ["jump.html"]);
    for (const file of ["pages/jump.html", "diff.html"]) {
      await withPage(file, async (page) => {
        assert.match(await page.textContent(".difference"), /physics\.gravity196\.2 → 150/);
      });
    }
  });
});
