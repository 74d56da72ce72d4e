// A phone's home screen takes no SVG: node draw-icon.js FILE.svg FILE.png PIXELS
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [svg, png, pixels] = process.argv.slice(2);
await initWasm(
  readFileSync(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")),
);
const drawing = new Resvg(readFileSync(svg), { fitTo: { mode: "width", value: Number(pixels) } });
writeFileSync(png, drawing.render().asPng());
