// Bundles the viewer into the script named on the command line, and a style sheet beside it.
// The build runs this, with the packages on NODE_PATH.
require("esbuild").buildSync({
  entryPoints: [`${__dirname}/src/main.ts`],
  outfile: process.argv[2],
  nodePaths: [process.env.NODE_PATH],
  bundle: true,
  minify: true,
  target: "es2022",
  logLevel: "warning",
});
