// How to start and talk to boardgame.io.
import { join } from "node:path";
import { io } from "socket.io-client";

async function post(url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

const credentialsBySeat = new Map();

async function createTable(url) {
  const { matchID } = await post(`${url}/games/cards/create`, { numPlayers: 4 });
  for (const playerID of ["0", "1", "2", "3"]) {
    const body = { playerID, playerName: `Player ${playerID}` };
    const { playerCredentials } = await post(`${url}/games/cards/${matchID}/join`, body);
    credentialsBySeat.set(`${matchID}/${playerID}`, playerCredentials);
  }
  return matchID;
}

async function takeSeat(url, id, seat, onView) {
  const playerID = String(seat);
  const credentials = credentialsBySeat.get(`${id}/${playerID}`);
  const socket = io(`${url}/cards`, {
    transports: ["websocket"],
    forceNew: true,
    reconnection: false,
  });
  socket.on("update", (_, state) => onView(state._stateID, state.G));
  socket.on("sync", (_, { state }) => onView(state._stateID, state.G));
  socket.emit("sync", id, playerID, credentials, 4);
  await new Promise((resolve) => socket.once("matchData", resolve)); // Follows the sync.
  return {
    lay(moves, cards, pile, word) {
      const payload = { type: "lay", args: [cards, pile, word], playerID, credentials };
      socket.emit("update", { type: "MAKE_MOVE", payload }, moves, id, playerID);
    },
    close: () => socket.close(),
  };
}

export function boardgameIo(store) {
  const server = join(import.meta.dirname, "boardgame-io-server.js");
  return {
    command: (dir) => [process.execPath, server, ...(store === "flatfile" ? [dir] : [])],
    createTable,
    takeSeat,
    stored: async (url, id) => (await fetch(`${url}/stored/${id}`)).json(),
  };
}
