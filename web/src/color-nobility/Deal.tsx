import { useRef } from "preact/hooks";
import type { GameProps } from "../game";
import { t } from "../i18n";
import { animate, toast } from "../kit";
import type { NobilityBoard, NobilitySecrets, Play } from "../protocol";
import { Actions } from "./Actions";
import { coach } from "./advice";
import { Hand } from "./Hand";
import { Prompt } from "./Prompt";
import { Ranking, SwapChoices } from "./Ranking";
import type { Player } from "./Seat";
import type { Situation } from "./situation";
import { isPlay, isSwap, type Suit, sortedBy, swapped } from "./suits";
import { Table } from "./Table";
import { useTurn } from "./useTurn";
import "./Deal.css";

const SHAKE = [0, -6, 5, -3, 0].map((x) => ({ translate: `${x}px 0` }));

/** A deal in play: the ranking and the table, and for a player their hand and its controls. */
export function Deal(props: GameProps<NobilityBoard> & { players: Player[] }) {
  const { board, play, role, roles, room, send, tv, players } = props;
  const { draft, hint, choose, make, askHint } = useTurn({ play, send });
  const tapped = useRef<{ suit: Suit; place: DOMRect } | null>(null);

  const secrets = role?.secrets as NobilitySecrets | null | undefined;
  const seat = role?.seat ?? null;
  // On a shared device the table does not turn with each hand-over.
  const near = roles.length > 1 ? null : seat;
  const cards = secrets?.cards ?? [];
  const moves = role?.may_move && secrets ? secrets.moves : [];
  const names = players.map((player) => player.name);
  const situation: Situation = { board, names, toMove: play.to_move, seat, cards, moves };
  const advice = hint ?? (play.lesson && secrets ? coach(situation, draft) : null);
  const pointed = advice?.move;

  const plays = moves.filter(isPlay);
  const swaps = moves.filter(isSwap);
  const leading = board.phase === "lead" && moves.length > 0;
  const lead = draft && isPlay(draft) ? draft : null;
  const preview = draft && isSwap(draft) ? draft : null;
  const ranking = preview ? swapped(board.ranking, preview) : board.ranking;

  async function tap(suit: Suit, stack: HTMLElement): Promise<void> {
    tapped.current = { suit, place: stack.getBoundingClientRect() };
    const legal = plays.filter((each) => each.color === suit).at(-1);
    if (leading) return choose(lead?.color === suit ? null : (legal ?? null));
    if (seat === null || moves.length === 0)
      toast(t(play.paused ? "color-nobility.paused" : "table.refusal.not-your-turn"));
    // What is not among the legal moves is sent all the same: the rules say best why it cannot go.
    else if (await make(legal ?? { type: "play", seat, color: suit, count: board.top?.count ?? 1 })) return;
    animate(stack, SHAKE);
  }

  const fromHand = (played: Play) =>
    played.seat === seat && tapped.current?.suit === played.color ? tapped.current.place : null;

  return (
    <div class="cn-deal" data-turn={play.turn} data-tv={tv} data-lesson={play.lesson}>
      <div class="cn-board">
        <div class="cn-ladder">
          <Ranking
            ranking={ranking}
            costs={board.costs}
            top={board.phase === "follow" ? board.top?.color : undefined}
            swap={preview ?? (board.phase === "lead" ? board.swap : null)}
          />
          {swaps.length > 0 && (
            <SwapChoices
              ranking={board.ranking}
              swaps={swaps}
              chosen={preview}
              pointed={pointed && isSwap(pointed) ? pointed : null}
              onChoose={choose}
            />
          )}
        </div>
        <Table board={board} players={players} toMove={play.to_move} seat={near} origin={fromHand} />
      </div>
      <Prompt situation={situation} draft={draft} advice={advice} />
      {role && secrets && (
        <>
          <Hand
            cards={sortedBy(ranking, cards)}
            playable={moves.length > 0 && swaps.length === 0 ? plays.map((each) => each.color) : null}
            leading={leading}
            chosen={lead}
            pointed={pointed && isPlay(pointed) && !draft ? pointed.color : undefined}
            onTap={tap}
          />
          <Actions
            moves={moves}
            draft={draft}
            pointed={pointed}
            autoPass={room.mine.some((own) => own.id === role.person && own.auto_pass)}
            onAutoPass={(on) => send({ type: "auto-pass", person: role.person, on })}
            onChoose={choose}
            onMake={make}
            onHint={room.settings.hints && !play.lesson ? () => askHint(board.phase !== "follow") : undefined}
          />
        </>
      )}
    </div>
  );
}
