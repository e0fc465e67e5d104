import { GAMES } from "../games";
import { Button, Icon } from "../kit";
import { Lid, playerCounts } from "./boxes";

export function GamePicker({ current, onPick }: { current?: string; onPick(game: string): void }) {
  return (
    <div class="stack">
      {GAMES.map((box) => (
        <Button key={box.name} class="lobby-pick" aria-current={box.name === current} onClick={() => onPick(box.name)}>
          <Lid box={box} />
          <span>
            <b>{box.title}</b>
            <small class="hint">{playerCounts(box)}</small>
            <small class="hint">{box.tagline()}</small>
          </span>
          {box.name === current && <Icon name="check" />}
        </Button>
      ))}
    </div>
  );
}
