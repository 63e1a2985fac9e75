// The peer's server. Usage: node boardgame-io-server.js [folder]. With a folder, it uses the FlatFile store.
import boardgame from "boardgame.io/dist/cjs/server.js";
import { game } from "./game.js";

const dir = process.argv[2];
const db = dir ? new boardgame.FlatFile({ dir }) : undefined;
const server = boardgame.Server({ games: [game], db, origins: false });

// How many moves of a table the store holds: none if it is missing or can't be read.
server.router.get("/stored/:id", async (ctx) => {
  try {
    const { state } = await server.db.fetch(ctx.params.id, { state: true });
    ctx.body = { moves: state?._stateID ?? 0, unreadable: false };
  } catch {
    ctx.body = { moves: 0, unreadable: true };
  }
});

// `port` goes to net.Server.listen as it is, which is the way to bind to loopback only.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } });
console.log(appServer.address().port);
