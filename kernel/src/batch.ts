// Many matches, stepped together, for adapters/batched.py. It writes `BATCH` and reserves the arrays.
// Actions and observations are those of adapters/color_nobility.py, as a differential test checks.

import { Buffer } from "./buffer";
import { deal, fillDeck, NOBODY } from "./deck";
import { above, cards, Hand, held, ofEachSuit, penalty, PLACES, swapped, withAtLeast } from "./hands";
import { easyMove, mediumMove } from "./heuristics";
import { randomState, roll, setRandomState } from "./random";
import {
  countOf, MOST_CARDS, Move, moveAt, PASS, Phase, placeOf, play, Position, POSITION_BYTES, SEATS,
} from "./rules";
import { moveIn, Style } from "./styles";

const MOST_OF_A_SUIT = MOST_CARDS / PLACES;
const FIRST_SWAP = 1;
const FIRST_PLAY = FIRST_SWAP + PLACES;
const ACTIONS = FIRST_PLAY + MOST_CARDS;
const MATCH_BYTES = 192;

enum Bot { None = -1, Random, Easy, Medium, Tricky }

@unmanaged
class Batch {
  size: i32;
  players: i32;
  deals: i32;
  copies: i32;
  passIsFinal: i32;
  first: i32;
  opponents: Bot;
  // The arrays have a row for each match. Writing 16 bytes at a time spills into the next, so they go in order.
  matches: usize;
  seeds: Buffer<u64>;
  actions: Buffer<i64>;
  observations: usize;
  masks: usize;
  seats: Buffer<i32>;
  ended: Buffer<bool>;
  /** These two have a column for each seat, or with opponents, only the agent's. */
  rewards: Buffer<f32>;
  penalties: Buffer<i32>;
}

export const BATCH = memory.data(offsetof<Batch>(), 16);
const batch = changetype<Batch>(BATCH);

@unmanaged
class Match {
  /** Used only to deal, so that a match's cards do not depend on anyone's moves. */
  shuffler: u64;
  finishedDeals: i32;
  /** The seat that the opponents leave to the caller. */
  agent: i32;

  @inline static at(index: i32): Match {
    return changetype<Match>(batch.matches + index * MATCH_BYTES + POSITION_BYTES);
  }

  // The position comes before the fields, and two arrays by seat follow them.
  @inline get position(): Position {
    return Position.at(changetype<usize>(this) - POSITION_BYTES);
  }

  @inline get played(): Buffer<Hand> {
    return Buffer.at<Hand>(changetype<usize>(this) + offsetof<Match>());
  }

  @inline get totals(): Buffer<i32> {
    return Buffer.at<i32>(changetype<usize>(this) + offsetof<Match>() + SEATS * sizeof<Hand>());
  }
}

/** Starts every match anew. The first seed is the bots', and one for each match follows. */
export function resetBatch(): void {
  setRandomState(batch.seeds[0]);
  for (let index = 0; index < batch.size; index++) {
    const match = Match.at(index);
    match.shuffler = batch.seeds[1 + index];
    match.finishedDeals = 0;
    startDeal(match);
    awaitAction(match, index);
  }
}

/** Takes every action and gives -1, or takes none and gives the first match whose action is illegal. */
export function stepBatch(): i32 {
  for (let index = 0; index < batch.size; index++) {
    const action = batch.actions[index];
    if (<u64>action >= <u64>ACTIONS || !load<u8>(batch.masks + index * ACTIONS + <i32>action)) return index;
  }
  for (let index = 0; index < batch.size; index++) {
    const match = Match.at(index);
    advance(match, index, moveOf(<i32>batch.actions[index]));
    awaitAction(match, index);
  }
  return -1;
}

/** Fills in the actions that `bot` would take. */
export function chooseInBatch(bot: Bot): void {
  for (let index = 0; index < batch.size; index++) {
    batch.actions[index] = actionOf(choose(bot, Match.at(index).position));
  }
}

function choose(bot: Bot, position: Position): Move {
  const hand = position.hands[position.toMove];
  if (bot == Bot.Random) return randomMove(position, hand);
  if (bot == Bot.Easy) return easyMove(position, hand);
  return bot == Bot.Medium ? mediumMove(position, hand) : moveIn(Style.Sharp, position);
}

/** Draws evenly from the legal moves. Listing them would take branches, which a batch makes unpredictable. */
@inline function randomMove(position: Position, hand: Hand): Move {
  const leads = position.phase == Phase.Lead;
  const follows = position.phase == Phase.Follow;
  const count = select(countOf(position.top), 0, follows);
  const following = withAtLeast(above(hand, placeOf(position.top)), count) + cards(placeOf(PASS), 1);
  const byPlace = unpacked(select(hand, select(following, ofEachSuit(1), follows), leads));
  // A byte for each place: how many moves it and the stronger places have.
  const upTo = <u64>i64x2.extract_lane(i8x16.narrow_i16x8_u(byPlace, byPlace), 0) * 0x01_01_01_01_01_01_01_01;
  const nth = roll(<i32>(upTo >> 56));
  const place = ctz(i8x16.bitmask(i8x16.gt_s(i64x2.splat(upTo), i8x16.splat(<i8>nth))));
  const before = <u8>((upTo << 8) >> (8 * place));
  return moveAt(place, select(1 + nth - before, select(count, 0, place < PLACES), leads));
}

@inline function moveOf(action: i32): Move {
  const nth = <u32>(action - FIRST_PLAY);
  const shed = moveAt(nth / MOST_OF_A_SUIT, 1 + (nth % MOST_OF_A_SUIT));
  return select(shed, select(moveAt(action - FIRST_SWAP, 0), PASS, action), action >= FIRST_PLAY);
}

@inline function actionOf(move: Move): i32 {
  const shed = FIRST_PLAY + MOST_OF_A_SUIT * placeOf(move) + countOf(move) - 1;
  return select(shed, select(0, FIRST_SWAP + placeOf(move), move == PASS), countOf(move));
}

function startDeal(match: Match): void {
  const position = match.position;
  const botsState = randomState();
  setRandomState(match.shuffler);
  if (match.finishedDeals == 0) {
    match.agent = roll(batch.players);
    for (let seat = 0; seat < SEATS; seat++) match.totals[seat] = 0;
  }
  position.players = batch.players;
  position.passIsFinal = batch.passIsFinal;
  position.phase = Phase.Lead;
  position.toMove = (batch.first + match.finishedDeals) % batch.players;
  position.passed = 0;
  position.playedBy = 0;
  position.unplayed = ofEachSuit(batch.copies - 1);
  for (let seat = 0; seat < batch.players; seat++) {
    position.sizes[seat] = (PLACES * (batch.copies - 1)) / batch.players;
    match.played[seat] = 0;
  }
  fillDeck(position.unplayed);
  deal(position, NOBODY);
  match.shuffler = randomState();
  setRandomState(botsState);
}

/** Makes the move, and deals again if it goes out. */
function advance(match: Match, index: i32, move: Move): void {
  const position = match.position;
  const mover = position.toMove;
  if (position.phase == Phase.Swap) {
    for (let seat = 0; seat < SEATS; seat++) match.played[seat] = swapped(match.played[seat], placeOf(move));
  }
  match.played[mover] += cards(placeOf(move), countOf(move));
  play(position, move);
  if (position.phase != Phase.Over) return;

  for (let seat = 0; seat < batch.players; seat++) match.totals[seat] += penalty(position.hands[seat]);
  if (++match.finishedDeals == batch.deals) {
    score(match, index);
    match.finishedDeals = 0;
  }
  startDeal(match);
}

function score(match: Match, index: i32): void {
  let lowest = i32.MAX_VALUE;
  let winners = 0;
  for (let seat = 0; seat < batch.players; seat++) lowest = min(lowest, match.totals[seat]);
  for (let seat = 0; seat < batch.players; seat++) winners += i32(match.totals[seat] == lowest);
  const columns = batch.opponents == Bot.None ? batch.players : 1;
  for (let column = 0; column < columns; column++) {
    const total = match.totals[batch.opponents == Bot.None ? column : match.agent];
    batch.penalties[index * columns + column] = total;
    batch.rewards[index * columns + column] = total == lowest ? 1 / <f32>winners : 0;
  }
  batch.ended[index] = true;
}

/** Plays the opponents' turns, and shows the match to the seat that is then to move. */
function awaitAction(match: Match, index: i32): void {
  const position = match.position;
  while (batch.opponents != Bot.None && position.toMove != match.agent) {
    advance(match, index, choose(batch.opponents, position));
  }
  batch.seats[index] = position.toMove;
  observe(match, batch.observations + 2 * (19 + 12 * position.players) * index);
  mask(position, batch.masks + ACTIONS * index);
}

/** A row of 16-bit numbers. Of the other hands it reads only their sizes. */
@inline function observe(match: Match, row: usize): void {
  const position = match.position;
  const players = position.players;
  const sizes = row + 2 * PLACES * (1 + players);
  const phase = sizes + 2 * players;
  const toMove = phase + 2 * 3;
  const topRank = toMove + 2 * players;
  const topCount = topRank + 2 * PLACES;
  const topSeat = topCount + 2;
  const passed = topSeat + 2 * players;
  const penalties = passed + 2 * players;
  const hasTop = position.phase != Phase.Lead;

  v128.store(row, unpacked(position.hands[position.toMove]));
  v128.store(phase, i16x8.splat(0));
  v128.store(phase, i16x8.splat(0), 16);
  for (let order = 0, seat = position.toMove; order < players; order++, seat = position.leftOf(seat)) {
    v128.store(row + 2 * PLACES * (1 + order), unpacked(match.played[seat]));
    store<i16>(sizes + 2 * order, position.sizes[seat]);
    store<i16>(topSeat + 2 * order, i32(hasTop) & i32(seat == position.topSeat));
    store<i16>(passed + 2 * order, (position.passed >> seat) & 1);
    store<i16>(penalties + 2 * order, match.totals[seat]);
  }
  store<i16>(sizes, position.sizes[position.toMove]); // The last seat's played cards spilled over it.
  store<i16>(phase + 2 * position.phase, 1);
  store<i16>(toMove, 1);
  store<i16>(topRank + 2 * placeOf(position.top), i32(hasTop));
  store<i16>(topCount, select(countOf(position.top), 0, hasTop));
  store<i16>(penalties + 2 * players, batch.deals - match.finishedDeals);
}

/** A byte for each action: the pass and the swaps, and then each place's counts. */
@inline function mask(position: Position, row: usize): void {
  const follows = position.phase == Phase.Follow;
  const swaps = position.phase == Phase.Swap;
  store<u64>(row, select<u64>(0x01_01_01_01_01_01_01_00, u64(follows), swaps));
  const strongEnough = select(placeOf(position.top), select(0, PLACES, swaps), follows);
  const usable = above(position.hands[position.toMove], strongEnough);
  const counts = i8x16(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  const likeTop = v128.and(i8x16.eq(counts, i8x16.splat(<i8>countOf(position.top))), i8x16.splat(1));
  const fitting = v128.or(likeTop, i8x16.splat(<i8>i32(!follows)));
  for (let place = 0; place < PLACES; place++) {
    const enough = i8x16.le_s(counts, i8x16.splat(<i8>held(usable, place)));
    v128.store(row + FIRST_PLAY + MOST_OF_A_SUIT * place, v128.and(fitting, enough));
  }
}

/** Each place's count in 16 bits: the two bytes that hold it, shifted to the top and back. */
@inline function unpacked(hand: Hand): v128 {
  const pairs = i8x16.swizzle(i64x2.splat(hand), i8x16(0, 1, 0, 1, 1, 2, 1, 2, 2, 3, 3, 4, 3, 4, 4, 5));
  const shifts = i16x8(1 << 11, 1 << 6, 1 << 9, 1 << 4, 1 << 7, 1 << 10, 1 << 5, 1 << 8);
  return i16x8.shr_u(i16x8.mul(pairs, shifts), 11);
}
