import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Word } from "./Word";
import "./Lane.css";

interface LaneProps {
  word: string;
  selected?: boolean;
  onSelect?: () => void;
  /** The Coder's card, or a teammate's own tiles. */
  left?: ComponentChildren;
  /** The team's tiles. */
  right?: ComponentChildren;
  /** A small button beside the word. */
  tool?: ComponentChildren;
  /** Special tiles and suggestions. */
  children?: ComponentChildren;
}

/** One word with everything that lies beside it. */
export function Lane({ word, selected, onSelect, left, right, tool, children }: LaneProps) {
  const lane = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (selected) lane.current?.scrollIntoView({ block: "nearest" });
  }, [selected]);
  const face = (
    <span class="code-face" key={word}>
      <Word>{word}</Word>
    </span>
  );
  return (
    <li class="code-lane well" ref={lane} data-selected={selected}>
      {onSelect ? (
        <button type="button" class="code-lane-word" aria-pressed={selected} onClick={onSelect}>
          {face}
        </button>
      ) : (
        <p class="code-lane-word">{face}</p>
      )}
      {tool && <div class="code-tool">{tool}</div>}
      <div class="code-pieces">
        {left && <div class="code-left">{left}</div>}
        {right && <div class="code-right">{right}</div>}
      </div>
      <div class="code-notes">{children}</div>
    </li>
  );
}
