// Builds the page into the Python package. With --check, fails if what is there is stale.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const check = process.argv.includes("--check");
const licence = readFileSync("node_modules/preact/LICENSE", "utf8");
const { outputFiles } = await build({
  entryPoints: [
    { in: "src/main.tsx", out: "page" },
    { in: "src/style.css", out: "page" },
    { in: "src/index.html", out: "index" },
    { in: "src/icon.svg", out: "icon" },
  ],
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: "../src/zoomnext/app/static",
  banner: { js: `/*! Built from frontend/. It includes Preact:\n\n${licence}*/` },
  bundle: true,
  minify: true,
  target: "es2022",
  write: !check,
});
for (const { path, text } of outputFiles ?? []) {
  if (readFileSync(path, "utf8") !== text) {
    console.error(`${path} is stale. Run "npm run build" in frontend/, and commit the result.`);
    process.exitCode = 1;
  }
}
