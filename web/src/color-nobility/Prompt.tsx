import { Icon } from "../kit";
import type { Advice } from "./advice";
import { Said } from "./phrase";
import { headline, help, type Situation } from "./situation";
import type { Move } from "./suits";

interface PromptProps {
  situation: Situation;
  draft: Move | null;
  advice: Advice | null;
}

/** What the table waits for, and under it a hint, the coach's words or else a line of help. */
export function Prompt({ situation, draft, advice }: PromptProps) {
  const line = advice ? null : help(situation, draft);
  // Other players' moves are announced by the table. This reads out what only this player asked for.
  const spoken = advice?.phrase ?? (draft?.type === "swap" ? line : null);
  return (
    <div class="cn-prompt" data-mine={situation.moves.length > 0}>
      <h2>
        <Said phrase={headline(situation)} />
      </h2>
      <p class={advice ? "cn-advice" : undefined} aria-live="polite">
        {advice && <Icon name="hint" />}
        {spoken && <Said phrase={spoken} />}
      </p>
      {line && !spoken && (
        <p>
          <Said phrase={line} />
        </p>
      )}
    </div>
  );
}
