// Bundles the viewer into the script named on the command line, and a style sheet beside it.
// The build runs this, with the packages on NODE_PATH.
const fs = require("node:fs");

const script = process.argv[2];
const { metafile } = require("esbuild").buildSync({
  entryPoints: [`${__dirname}/src/main.ts`],
  outfile: script,
  nodePaths: [process.env.NODE_PATH],
  bundle: true,
  minify: true,
  target: "es2022",
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
});

// Every page is a copy of these packages, so it carries their licences.
const folders = Object.values(metafile.outputs)
  .flatMap(({ inputs }) => Object.keys(inputs))
  .flatMap((input) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
for (const folder of new Set(folders)) {
  const licence = fs.readFileSync(`${folder}/LICENSE`, "utf8");
  fs.appendFileSync(script, `/* ${folder.split("node_modules/").at(-1)}\n\n${licence}*/\n`);
}
