// Runs the program in a temporary folder, and opens its pages in headless Chromium.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, describe } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "reprise-viewer-"));
const local = (name) => path.join(folder, name);
let browser;

function findChromium() {
  const folders = process.env.PATH.split(path.delimiter);
  const found = process.env.CHROMIUM ?? folders.map((f) => `${f}/chromium`).find(fs.existsSync);
  assert.ok(found, "no chromium on the PATH; install it, or set CHROMIUM to a browser");
  return found;
}

/** As `describe`, with a browser for the tests in it. */
function describeInBrowser(name, tests) {
  describe(name, () => {
    before(async () => {
      const args = ["--enable-unsafe-swiftshader"];
      browser = await chromium.launch({ executablePath: findChromium(), args });
    });
    after(async () => {
      await browser?.close();
      fs.rmSync(folder, { recursive: true });
    });
    tests();
  });
}

/** JSON is YAML, so an object serves as a scenario. */
function write(name, content) {
  fs.mkdirSync(path.dirname(local(name)), { recursive: true });
  fs.writeFileSync(local(name), typeof content === "string" ? content : JSON.stringify(content));
}

/** Takes a command line without quoting, and gives standard output and error together. */
function reprise(line, status = 0) {
  const options = { cwd: folder, encoding: "utf8", maxBuffer: Infinity };
  const done = spawnSync(process.env.REPRISE, line.split(" "), options);
  assert.equal(done.status, status, `reprise ${line}\n${done.stdout}${done.stderr}`);
  return { out: done.stdout, err: done.stderr };
}

// Runs in the page. It counts WebGL's draw calls and keeps the picture readable, so that the tests
// need not take the viewer's word for either.
function watchDrawing() {
  window.drawCalls = 0;
  const context = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(context).filter((key) => /^draw(Arrays|\w*Elements)/.test(key))) {
    const draw = context[name];
    context[name] = function (...values) {
      window.drawCalls++;
      return draw.apply(this, values);
    };
  }
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return getContext.call(this, type, {
      ...options,
      preserveDrawingBuffer: true,
      antialias: false,
    });
  };
}

/** Opens a page for `use`, and fails on any error in its console or any request that it makes. */
async function withPage(name, use, { hash = "", prepare, ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 840, height: 480 }, ...options });
  page.setDefaultTimeout(120_000);
  const address = pathToFileURL(local(name)).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    if (![address, "data:"].some((own) => request.url().startsWith(own)))
      faults.push(request.url());
  });
  await page.addInitScript(prepare ?? watchDrawing);
  await page.goto(address + hash);
  await settled(page);
  assert.deepEqual(faults, []);
  await use(page);
  assert.deepEqual(faults, []);
  await page.close();
}

/** Layout takes a frame, and the charts that wait for it another. */
const settled = (page) =>
  page.evaluate(async () => {
    for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  });

/** Without Playwright's wait for steady frames, which are slow in software. */
const press = (page, name) =>
  page.getByRole("button", { name, exact: true }).dispatchEvent("click");

/** The share of the 3D picture in which a channel (0 is red) clearly outweighs the other two. */
const shareOfColor = (page, channel) =>
  page.evaluate((channel) => {
    const picture = document.querySelector(".stage canvas");
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(0, 0, picture.width, picture.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4) {
      const others = Math.max(data[i + ((channel + 1) % 3)], data[i + ((channel + 2) % 3)]);
      if (data[i + channel] > others + 45) count++;
    }
    return count / (data.length / 4);
  }, channel);

module.exports = {
  describeInBrowser,
  local,
  press,
  reprise,
  settled,
  shareOfColor,
  withPage,
  write,
};
