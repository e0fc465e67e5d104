// Reads deals with their moves, and writes the legal moves at each step and how each deal ended. See checks.py.
const { readFileSync } = require("node:fs");
const rules = require("./rules.cjs");

function replay({ ranking, hands, first, moves }) {
  const game = rules.dealt(ranking, hands, first);
  const steps = moves.map((move) => {
    const step = [game.toMove, rules.legalMoves(game, game.toMove)];
    rules.play(game, game.toMove, move);
    return step;
  });
  return { steps, over: game.toMove === rules.NOBODY, ranking: game.ranking, penalties: game.penalties };
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(replay)));
