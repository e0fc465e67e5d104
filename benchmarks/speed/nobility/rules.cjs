// Color Nobility for the other servers: one deal among four, with the default options.
//
// It is all small numbers, which is cheapest to store and send. A suit is its place in the library's SUITS, and a
// hand has a count for each. A move is 0 to pass, 8 * suit + count to play, or SWAP + place to swap that place in the
// ranking with the next. The weakest place's next is the strongest.

const PLAYERS = 4;
const SUITS = [0, 1, 2, 3, 4, 5, 6];
const DECK = SUITS.flatMap((suit) => Array(7).fill(suit));
const HAND_SIZE = Math.floor(DECK.length / PLAYERS);
const PASS = 0;
const SWAP = 56;
const NOBODY = PLAYERS;

const suitOf = (play) => play >> 3;
const countOf = (play) => play & 7;
const leftOf = (seat) => (seat + 1) % PLAYERS;
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const below = (limit) => Math.floor(Math.random() * limit);

function shuffled(items) {
  const all = [...items];
  for (let last = all.length - 1; last > 0; last--) {
    const other = below(last + 1);
    [all[last], all[other]] = [all[other], all[last]];
  }
  return all;
}

/** `top` is the play to beat, or PASS while there is none. `trick` has the moves since the last swap. */
function dealt(ranking, hands, first) {
  return { ranking, hands, toMove: first, top: PASS, passes: 0, trick: [], penalties: [] };
}

function deal() {
  const deck = shuffled(DECK);
  const hands = Array.from({ length: PLAYERS }, () => SUITS.map(() => 0));
  for (let card = 0; card < PLAYERS * HAND_SIZE; card++) hands[card % PLAYERS][deck[card]]++;
  return dealt(shuffled(SUITS), hands, below(PLAYERS));
}

/** A table before its first deal. */
function undealt() {
  const hands = Array.from({ length: PLAYERS }, () => []);
  return dealt([], hands, NOBODY);
}

/** In the library's order. A seat that is not to move has none. */
function legalMoves(game, seat) {
  if (seat !== game.toMove) return [];
  if (game.passes === PLAYERS) return SUITS.map((place) => SWAP + place);
  const { top } = game;
  const hand = game.hands[seat];
  const moves = [];
  for (const suit of game.ranking) {
    if (top === PASS) for (let count = 1; count <= hand[suit]; count++) moves.push(8 * suit + count);
    else if (suit === suitOf(top)) return [...moves, PASS];
    else if (hand[suit] >= countOf(top)) moves.push(8 * suit + countOf(top));
  }
  return moves;
}

/** Changes `game`, or gives false for an illegal move. */
function play(game, seat, move) {
  if (!legalMoves(game, seat).includes(move)) return false;
  if (move >= SWAP) {
    const { ranking } = game;
    const [one, other] = [move - SWAP, (move - SWAP + 1) % SUITS.length];
    [ranking[one], ranking[other]] = [ranking[other], ranking[one]];
    Object.assign(game, { top: PASS, passes: 0, trick: [] });
    return true;
  }
  game.trick.push(move);
  // The last to play is the last to pass, so the seat to their left swaps.
  game.toMove = leftOf(seat);
  if (move === PASS) {
    game.passes++;
    return true;
  }
  game.top = move;
  game.passes = 0;
  game.hands[seat][suitOf(move)] -= countOf(move);
  if (sum(game.hands[seat]) === 0) {
    game.toMove = NOBODY;
    game.penalties = game.hands.map((hand) =>
      sum(game.ranking.map((suit, place) => hand[suit] * (SUITS.length - place))),
    );
  }
  return true;
}

/** What everyone may know. */
function board({ ranking, hands, toMove, top, passes, trick, penalties }) {
  const handsLeft = toMove === NOBODY ? hands.flat() : [];
  return { toMove, top, passes, ranking, trick, handSizes: hands.map(sum), handsLeft, penalties };
}

/** What only `seat` may know. */
function secrets(game, seat) {
  return { hand: game.hands[seat] ?? [], moves: legalMoves(game, seat) };
}

module.exports = { PLAYERS, NOBODY, dealt, deal, undealt, legalMoves, play, board, secrets };
