// The workload and its measurements, for any target (see toutilix.js). Reads /proc, so Linux only.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const TABLES = 200;
const SEATS = 4;
const MOVES = 29;
const PACED_MOVES = 10;
const PACE_MS = 1000;
const CRASH_TABLES = 50;
const CRASH_AFTER = 500;
const TICK_MS = 10;

const round = (value, digits = 0) => Number(value.toFixed(digits));
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** Starts a server, which prints its port, or an address with it, once it listens. */
async function start(target, dir) {
  const [program, ...args] = target.command(dir);
  const began = performance.now();
  const env = { ...process.env, NODE_ENV: "production" };
  const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  process.once("exit", () => child.kill("SIGKILL"));
  const [line] = await once(child.stdout, "data");
  const proc = (file) => readFileSync(`/proc/${child.pid}/${file}`, "utf8");
  return {
    url: `http://127.0.0.1:${String(line).match(/\d{4,5}/)[0]}`,
    startMs: performance.now() - began,
    cpuMs: () => TICK_MS * sum(proc("stat").split(") ")[1].split(" ").slice(11, 13).map(Number)),
    rssMb: () => proc("status").match(/VmRSS:\s+(\d+)/)[1] / 1024,
    kill() {
      child.kill("SIGKILL");
      return exited;
    },
  };
}

async function openTable(target, url) {
  const id = await target.createTable(url);
  const seen = Array(SEATS).fill(0);
  const views = [];
  const seats = [];
  let everyoneSaw = () => {};
  for (let seat = 0; seat < SEATS; seat++) {
    seats[seat] = await target.takeSeat(url, id, seat, (moves, view) => {
      seen[seat] = moves;
      views[seat] = view;
      if (seen.every((count) => count === moves)) everyoneSaw();
    });
  }
  return {
    id,
    acknowledged: () => Math.max(...seen),
    close: () => seats.forEach((seat) => seat.close()),
    /** Plays the next move, and gives the milliseconds until the last seat saw it. */
    move: () =>
      new Promise((resolve) => {
        const turn = seen[0] % SEATS;
        const cards = views[turn].hand.slice(0, 3);
        const word = cards.map((card) => card.letter).join("");
        const began = performance.now();
        everyoneSaw = () => resolve(performance.now() - began);
        seats[turn].lay(
          seen[0],
          cards.map((card) => card.id),
          seen[0] % 2,
          word,
        );
      }),
  };
}

async function openTables(target, server, count) {
  const tables = [];
  while (tables.length < count) tables.push(await openTable(target, server.url));
  return tables;
}

/** Every table plays `moves` moves: evenly spread at one each `paceMs`, or with no pause. */
async function play(server, tables, moves, paceMs = 0) {
  await sleep(300);
  const latencies = [];
  const cpu = server.cpuMs();
  const began = performance.now();
  await Promise.all(
    tables.map(async (table, index) => {
      for (let move = 0; move < moves; move++) {
        const wait = began + (move + index / tables.length) * paceMs - performance.now();
        if (wait > 0) await sleep(wait);
        latencies.push(await table.move());
      }
    }),
  );
  const seconds = (performance.now() - began) / 1000;
  await sleep(300); // Writes that trail the last update count too.
  latencies.sort((a, b) => a - b);
  return {
    cpu_ms_per_move: round((server.cpuMs() - cpu) / latencies.length, 3),
    p50_ms: round(latencies[Math.floor(latencies.length * 0.5)], 1),
    p99_ms: round(latencies[Math.floor(latencies.length * 0.99)], 1),
    moves_per_s: round(latencies.length / seconds),
  };
}

/** Kills the server in mid-play, restarts it, and compares its store with what the seats saw. */
async function crash(target, server, dir) {
  const tables = await openTables(target, server, CRASH_TABLES);
  let played = 0;
  await new Promise((resolve) => {
    tables.forEach(async (table) => {
      for (let move = 0; move < MOVES; move++) {
        await table.move();
        if (++played === CRASH_AFTER) resolve(server.kill());
      }
    });
  });
  await sleep(300);
  const restarted = await start(target, dir);
  const result = { acknowledged: 0, lost: 0, unreadable_tables: 0 };
  for (const table of tables) {
    table.close();
    const { moves, unreadable } = await target.stored(restarted.url, table.id);
    result.acknowledged += table.acknowledged();
    result.lost += Math.max(0, table.acknowledged() - moves);
    if (unreadable) result.unreadable_tables++;
  }
  await restarted.kill();
  return result;
}

export async function measure(target) {
  const dir = mkdtempSync(join(tmpdir(), "bench-"));
  process.once("exit", () => rmSync(dir, { recursive: true, force: true, maxRetries: 3 }));
  const server = await start(target, dir);
  const figures = { start_ms: round(server.startMs), rss_idle_mb: round(server.rssMb()) };

  let tables = await openTables(target, server, TABLES);
  await play(server, tables, MOVES); // Also the warm-up.
  figures.rss_loaded_mb = round(server.rssMb());
  tables.forEach((table) => table.close());

  tables = await openTables(target, server, TABLES);
  figures.paced = await play(server, tables, PACED_MOVES, PACE_MS);
  figures.burst = await play(server, tables, MOVES - PACED_MOVES);
  tables.forEach((table) => table.close());

  figures.crash = await crash(target, server, dir);
  return figures;
}
