import { useEffect, useRef } from "preact/hooks";
import { t } from "../../base/i18n";
import { Avatar, COLORS, hueStyle, Name, Tile, useFlip } from "../../base/kit";
import { playSound } from "../../base/sound";
import { playerCounts } from "../../games/boxes";
import type { RoomView } from "../../protocol";
import { lazy } from "../../shared/lazy";
import { players, watchers } from "../../shared/people";
import { lobbyStatus, personStatus } from "../lobby/roster";
import type { SessionProps } from "../session";
import { commonProps, isAway } from "../session";
import { JoinPanel } from "./JoinPanel";
import "./TvLobby.css";

const TvAudience = lazy(async () => (await import("../audience/TvAudience")).TvAudience, "audience");

const NAMED_WATCHERS = 4;

/** The shared screen before a game: how to join, and a podium for each player. */
export function TvLobby({ session }: SessionProps) {
  const { room, manifest } = session;
  const audience = session.counts?.audience ?? 0;
  const seats = room.lineup.length + room.missing;
  const Waiting = session.screens?.lobby.Waiting;
  useArrivalSound(room.people.length + room.newcomers.length);
  return (
    <div class="tv-lobby">
      <StageLights />
      <div class="tv-lobby-join">
        <JoinPanel session={session} />
      </div>
      <section class="tv-lobby-stage" data-size={room.settings.preset === "class" ? "small" : podiumSize(seats)}>
        <div class="tv-lobby-title">
          <h2>{manifest.title}</h2>
          <p>
            {manifest.tagline()} <span>{playerCounts(manifest)}</span>
          </p>
        </div>
        <Podiums room={room} />
        <Watchers room={room} />
        {(audience > 0 || room.settings.preset !== "none") && <TvAudience room={room} size={audience} />}
        {Waiting && seats <= 10 && <Waiting {...commonProps(session)} />}
        <p class="tv-lobby-status" role="status">
          {lobbyStatus(room)}
        </p>
      </section>
    </div>
  );
}

/** One row of up to five, two rows of up to five, or three rows of six. */
function podiumSize(seats: number): "large" | "medium" | "small" {
  if (seats <= 5) return "large";
  return seats <= 10 ? "medium" : "small";
}

/** Each person who arrives plays the next note of the colors' scale. */
function useArrivalSound(people: number): void {
  const before = useRef(people);
  useEffect(() => {
    if (people > before.current) playSound("color", { color: COLORS[people % COLORS.length] });
    before.current = people;
  }, [people]);
}

function StageLights() {
  return (
    <div class="tv-lights" aria-hidden="true">
      {COLORS.map((color, place) => (
        <span key={color} style={{ ...hueStyle(color), "--place": place }}>
          <Tile color={color} />
        </span>
      ))}
    </div>
  );
}

function Podiums({ room }: { room: RoomView }) {
  const podiums = useFlip<HTMLOListElement>();
  return (
    <ol class="tv-podiums" ref={podiums} aria-label={t("lobby.people.players")}>
      {players(room).map((person) => (
        <li key={person.id} data-away={isAway(room, person)}>
          <span class="tv-face">
            <Avatar avatar={person.avatar} />
          </span>
          <span class="tv-podium">
            <Name>{person.name}</Name> <small>{personStatus(room, person)}</small>
          </span>
        </li>
      ))}
      {Array.from({ length: room.missing }, (_, index) => (
        <li key={`vacant-${index}`} class="tv-vacant">
          <span class="tv-face" />
          <span class="tv-podium">{t("lobby.people.vacant")}</span>
        </li>
      ))}
    </ol>
  );
}

function Watchers({ room }: { room: RoomView }) {
  const watching = watchers(room);
  const unnamed = watching.length - NAMED_WATCHERS;
  if (!watching.length) return null;
  return (
    <p class="tv-watchers">
      <b>{t("lobby.people.watching")}</b>
      {watching.slice(0, NAMED_WATCHERS).map(({ id, name }) => (
        <Name key={id}>{name}</Name>
      ))}
      {unnamed > 0 && <b>+{unnamed}</b>}
    </p>
  );
}
