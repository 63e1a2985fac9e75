// Usage: node bench.js PATH_TO_TOUTILIX. Prints one JSON line with each server's figures.
import { boardgameIo } from "./boardgame-io.js";
import { measure } from "./measure.js";
import { toutilix } from "./toutilix.js";

const LIMIT_MS = 300_000;

setTimeout(() => {
  console.error("The benchmark ran past its time limit.");
  process.exit(1);
}, LIMIT_MS).unref();

const memory = await measure(boardgameIo("memory"));
const flatfile = await measure(boardgameIo("flatfile"));
const ours = await measure(toutilix(process.argv[2]));
console.log(JSON.stringify({ memory, flatfile, toutilix: ours }));
