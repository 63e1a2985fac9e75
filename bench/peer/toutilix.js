// How to start and talk to toutilix, for real four-player Longwordix.
import { join } from "node:path";

const NAMES = ["Ana", "Ben", "Cleo", "Dev"];
// The workload lays any three cards, so words are taken on trust. Each is still looked up.
const SETTINGS = { options: { type: "longwordix" }, referee: "trust" };

const tokensByTable = new Map();

async function call(url, token, body) {
  const method = body ? "POST" : "GET";
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

async function createTable(url) {
  const host = await call(`${url}/api/tables`, "", { settings: SETTINGS, name: NAMES[0] });
  const table = `${url}/api/tables/${host.code}`;
  const tokens = [host.token];
  for (const name of NAMES.slice(1)) tokens.push((await call(`${table}/join`, "", { name })).token);
  await call(`${table}/send`, host.token, { type: "Do", id: "start", command: { type: "Start" } });
  tokensByTable.set(host.code, tokens);
  return host.code;
}

function wordOf({ hand, piles }, cards, pile) {
  const faces = hand.filter((card) => cards.includes(card.id)).map((card) => card.face);
  const word = faces.join("").replace(/[*!]/g, "E");
  if (faces.includes("!")) return { type: "PlayWord", word, pile: piles.length, cards };
  return { type: "PlayWord", word: word + piles[pile].top.letter, pile, cards };
}

async function takeSeat(url, code, seat, onView) {
  const socket = new WebSocket(`${url}/api/tables/${code}/live`);
  const send = (message) => socket.send(JSON.stringify(message));
  let game, instead, seated;
  const play = (id, move) => send({ type: "Do", id, command: { type: "Play", seat, move } });
  socket.onopen = () => send({ type: "Hello", token: tokensByTable.get(code)[seat] });
  socket.onmessage = ({ data }) => {
    const reply = JSON.parse(data);
    // Two firecrackers, or a rude word by chance: the same cards are discarded.
    if (reply.type === "Refused") return play(reply.id, instead);
    game = reply.view.game;
    onView(game.history.length, game);
    seated();
  };
  await new Promise((resolve) => (seated = resolve));
  return {
    lay(moves, cards, pile) {
      instead = { type: "Discard", cards };
      play(String(moves), wordOf(game, cards, pile));
    },
    close: () => socket.close(),
  };
}

async function stored(url, code) {
  try {
    const { view } = await call(`${url}/api/tables/${code}/poll`, tokensByTable.get(code)[0]);
    return { moves: view.game.history.length, unreadable: false };
  } catch {
    return { moves: 0, unreadable: true };
  }
}

export function toutilix(program) {
  const serve = [program, "serve", "--json", "--no-browser", "--port", "0", "--database"];
  return { command: (dir) => [...serve, join(dir, "bench.db")], createTable, takeSeat, stored };
}
