// boardgame.io with two games. Given a folder it stores them there with FlatFile, and otherwise in memory.
//
// FlatFile never syncs, and a move is sent before it is written. node-persist is held at 3.1.0, since 3.1.3 queues
// each write for up to a second, and a match's next move waits for that.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");
const rules = require("../nobility/rules.cjs");

const count = {
  name: "count",
  setup: () => ({ count: 0 }),
  moves: {
    add: ({ G }) => {
      G.count += 1;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
};

// A rematch is a new match, as in boardgame.io's lobby. That also keeps short the log, which each move rewrites.
const nobility = {
  name: "nobility",
  // Whoever joins is sent the initial state without playerView, the random plugin's seed included. So the cards are
  // dealt by a move, and not from that seed.
  setup: rules.undealt,
  moves: {
    deal: { client: false, move: ({ G }) => (G.ranking.length ? INVALID_MOVE : rules.deal()) },
    play: {
      client: false,
      move: ({ G, playerID }, move) => (rules.play(G, +playerID, move) ? undefined : INVALID_MOVE),
    },
  },
  // The rules know whose turn it is. Ending the framework's turns too would add an entry to the log for each move.
  turn: { activePlayers: ActivePlayers.ALL },
  endIf: ({ G }) => (G.penalties.length ? { penalties: G.penalties } : undefined),
  playerView: ({ G, playerID }) => ({ ...rules.board(G), ...rules.secrets(G, Number.parseInt(playerID, 10)) }),
  disableUndo: true,
};

const [dir] = process.argv.slice(2);
Server({ games: [count, nobility], origins: [], db: dir ? new FlatFile({ dir }) : undefined })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`ready at http://127.0.0.1:${appServer.address().port}/`));
