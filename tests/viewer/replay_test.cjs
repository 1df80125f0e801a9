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

const [red, green, blue] = [0, 1, 2];
const floor = { name: "Base", size: [600, 2, 600], position: [0, -1, 0], color: "#808080" };

const ana = {
  name: "ana",
  ability: "superjump",
  position: [0, 3, 0],
  facing: [0.3, 0, -1],
  inputs: [{ at: 0.5, press: "ability", hold: 4 }],
};
const bo = {
  name: "bo",
  ability: "fireball",
  position: [30, 3, 0],
  inputs: [
    { at: 0, press: "ability" },
    { at: 1.5, press: "click", aim: [30, 0, -50] },
  ],
};
write("jump.yaml", { map: { parts: [floor] }, duration: 7, players: [ana, bo] });

const tickOf = async (page) => Number(await page.getByLabel("Tick", { exact: true }).inputValue());

async function seek(page, tick) {
  await page.getByLabel("Tick", { exact: true }).fill(String(tick));
  await page.getByLabel("Tick", { exact: true }).blur();
}

/** The rows of the values panel: each field's name, then its cells. */
const valueRows = (page) =>
  page.$$eval(".values tbody tr", (rows) =>
    rows.map((row) => [...row.cells].map((c) => c.textContent)),
  );

function traceRow(csv, tick, entity) {
  const [names, ...rows] = csv
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const row = rows.find((cells) => cells[0] === String(tick) && cells[2] === entity);
  return Object.fromEntries(names.map((name, i) => [name, Number(row[i])]));
}

function assertShows(rows, traced) {
  const shown = (field) => Number(rows.find(([name]) => name === field)[1]);
  for (const axis of ["x", "y", "z"]) {
    assert.equal(shown(`position.${axis}`), traced[axis]);
    assert.equal(shown(`velocity.${axis}`), traced[`v${axis}`]);
  }
}

describeInBrowser("the replay viewer", () => {
  it("shows, to the bit, the values that trace gives", async () => {
    reprise("run jump.yaml --record jump.replay");
    reprise("view jump.replay -o jump.html");
    const csv = reprise("trace jump.yaml").out;
    await withPage("jump.html", async (page) => {
      await press(page, "Exact");
      for (const tick of [0, 271, 300, 420]) {
        await seek(page, tick);
        const [rows, traced] = [await valueRows(page), traceRow(csv, tick, "ana")];
        assertShows(rows, traced);
        const shown = Object.fromEntries(rows);
        assert.equal(Number(shown.yaw), traced.yaw);
        assert.equal(Number(shown.health), traced.health);
        assert.equal(shown.grounded, tick === 0 || tick === 420 ? "true" : "false");
      }
      await page.keyboard.press("2");
      await seek(page, 140);
      const rows = await valueRows(page);
      const ball = rows.slice(rows.findIndex(([name]) => name === "bo.fireball"));
      assertShows(ball, traceRow(csv, 140, "bo.fireball"));
    });
  });

  it("opens at a link's tick, steps by key and plays to the end", async () => {
    reprise("view jump.yaml -o keys.html");
    const use = async (page) => {
      assert.equal(await tickOf(page), 100);
      // 70 ticks of charge are in the second second: tau = 2 + 2.
      assert.equal(await page.textContent(".tag.selected"), "ana charging · τ 4");
      for (const [key, tick] of [
        ["ArrowRight", 101],
        ["Shift+ArrowLeft", 41],
        ["]", 270],
        ["End", 420],
      ]) {
        await page.keyboard.press(key);
        assert.equal(await tickOf(page), tick);
      }
      await page.keyboard.press("Shift+ArrowLeft");
      await page.keyboard.press("Space");
      await page.waitForFunction(() => document.querySelector(".transport input").value === "420");
      await press(page, "Events");
      assert.match(await page.textContent(".events .current"), /ana lands on Base/);
      await press(page, "Metrics");
      assert.match(await page.textContent(".values"), /ana\.superjump\.tau7/);
      assert.equal(await page.locator(".plot svg").count(), 3);
    };
    await withPage("keys.html", use, { hash: "#tick=100&player=ana&view=follow" });
  });

  it("draws the map in its colours, cuts a roof away, and shows the beam and the blast", async () => {
    const roof = { name: "Roof", size: [600, 2, 600], position: [0, 14, 0], color: "#00ff00" };
    const inputs = [
      { at: 0, press: "ability" },
      { at: 2.1, press: "click" },
    ];
    const players = [{ ...ana, ability: "laser_beam", inputs }, bo];
    write("roof.yaml", { map: { parts: [floor, roof] }, duration: 5, players });
    reprise("view roof.yaml -o roof.html");
    await withPage("roof.html", async (page) => {
      await press(page, "Trails");
      await press(page, "Top");
      assert.equal(await shareOfColor(page, green), 0);
      const [body, fire] = [await shareOfColor(page, blue), await shareOfColor(page, red)];
      assert.ok(body > 0);
      await seek(page, 135);
      assert.ok((await shareOfColor(page, red)) > 1.5 * fire, "the ball and its arc");
      await seek(page, 240);
      assert.ok((await shareOfColor(page, blue)) > 2 * body, "the beam");
      await press(page, "Cut away");
      assert.ok((await shareOfColor(page, green)) > 0.9);
      await page.mouse.click(60, 200);
      assert.match(await page.textContent(".readout"), /^Roof\[.*, 15, /);
    });
  });

  it("keeps names as text, also without WebGL", async () => {
    const name = "</script><b>";
    const map = { parts: [{ ...floor, name: "<img src=x>" }] };
    write("<i>.yaml", { map, duration: 1, players: [{ ...ana, name }] });
    reprise("view <i>.yaml -o names.html");
    const use = async (page) => {
      assert.equal(await page.title(), "<i>.yaml - Reprise");
      assert.equal(await page.textContent(".roster b"), name);
      assert.equal(await page.textContent(".tag"), name);
      assert.equal(Object.fromEntries(await valueRows(page)).standing_on, "<img src=x>");
      await press(page, "Events");
      assert.ok((await page.textContent(".events")).includes(`${name} spawn`));
      assert.equal(await page.locator("img, i, b:not(.roster b)").count(), 0);
      assert.match(await page.textContent(".stage"), /no WebGL/);
    };
    const prepare = () => (HTMLCanvasElement.prototype.getContext = () => null);
    await withPage("names.html", use, { prepare });
  });

  it("opens two runs at their first difference", async () => {
    reprise("view jump.yaml jump.yaml --set abilities.superjump.forward_per_tau=30 -o two.html");
    const use = async (page) => {
      // The launch is in step 30 + 240, which leads to tick 271.
      assert.equal(await tickOf(page), 271);
      const text = await page.textContent(".difference");
      assert.match(text, /Causeabilities\.superjump\.forward_per_tau35 → 30/);
      assert.match(text, /ana\.superjump\.range203\.\d+ → 153\.\d+/);
      await page.keyboard.press("End");
      // The two ranges, 203.5 and 153.6, and a longer slide after the faster landing.
      const distance = Number(await page.textContent(".plot .value"));
      assert.ok(distance > 49 && distance < 60, String(distance));
      assert.match(await page.textContent(".tag.ghost"), /^ana ghost/);
      assert.equal(await page.getAttribute("html", "data-theme"), "dark");
    };
    await withPage("two.html", use, { colorScheme: "dark" });
  });

  it("shows a part of a run, and refuses a part that is not there", async () => {
    reprise("view jump.yaml --from 4 --to 6 -o part.html");
    await withPage("part.html", async (page) => {
      assert.equal(await tickOf(page), 240);
      await press(page, "Exact");
      await seek(page, 9999);
      assertShows(await valueRows(page), traceRow(reprise("trace jump.yaml").out, 360, "ana"));
    });
    assert.match(reprise("view jump.yaml --from 8 -o none.html", 2).err, /ends at 7 s/);
    assert.match(reprise("view jump.yaml --from 3 --to 2 -o none.html", 2).err, /--to 2/);
    assert.ok(!fs.existsSync(local("none.html")));
    reprise("view jump.yaml -o jump.yaml", 2);
  });

  it("shows as much of a long run as a page holds, and says so", () => {
    const crowd = [{ name: "p", count: 256 }];
    write("long.yaml", { duration: 100, players: crowd });
    assert.match(reprise("view long.yaml -o long.html").err, /shows 0 s to \d\d s/);
    assert.equal(reprise("view long.yaml --from 90 -o long.html").err, "");
  });

  const realMaps = process.env.REPRISE_REAL_MAPS ?? `${__dirname}/../../../shared/maps`;
  it("draws the hulls and trusses of a real map", { skip: !fs.existsSync(realMaps) }, async () => {
    const map = `${realMaps}/king-of-the-hill.rbxmx`;
    write("real.yaml", { map, duration: 1, players: [{ name: "p", count: 4 }] });
    reprise("view real.yaml -o real.html");
    await withPage("real.html", async (page) => {
      await press(page, "Top");
      assert.ok((await shareOfColor(page, green)) > 0.1, "its ground is one union of grass");
    });
  });

  it("fits 200 s of eight players on 7,000 parts in 10 MB and 100 draw calls", async () => {
    const shapes = ["block", "wedge", "corner_wedge", "cylinder", "ball", "truss"];
    const noise = (i, salt) => (Math.sin(i * 12.9898 + salt * 78.233) * 43758.5453) % 1;
    const parts = Array.from({ length: 6999 }, (_, i) => ({
      name: `Part${i}`,
      shape: shapes[i % 40] ?? "block",
      size: [1, 2, 3].map((salt) => 2.5 + 1.5 * noise(i, salt)),
      position: [290 * noise(i, 4), 0.5, 290 * noise(i, 5)],
      orientation: [0, 180 * noise(i, 6), 0],
      color: `#${(0x100000 + ((i * 2654435761) % 0xefffff)).toString(16)}`,
    }));
    const abilities = ["dash", "superjump", "stomp", "burger", "fireball", "laser_beam"];
    const players = Array.from({ length: 8 }, (_, i) => ({
      name: `p${i}`,
      ability: abilities[i % 6],
      bot: "fighter",
    }));
    // With this much health nobody dies, so all eight move until the time limit.
    const rules = { character: { max_health: 100000 } };
    write("large.yaml", { map: { parts: [floor, ...parts] }, round: { count: 1 }, rules, players });
    reprise("view large.yaml -o large.html");
    const { size } = fs.statSync(local("large.html"));
    await withPage("large.html", async (page) => {
      await seek(page, 11990);
      assert.equal(await tickOf(page), 11990);
      assert.equal(await page.locator(".roster button:not(.out)").count(), 8);
      await page.evaluate("drawCalls = 0");
      await page.keyboard.press("ArrowLeft");
      const calls = await page.evaluate("drawCalls");
      console.log(`${size} bytes, ${calls} draw calls`);
      assert.ok(size < 10e6);
      assert.ok(calls > 10 && calls < 100);
    });
  });
});
