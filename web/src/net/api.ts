/** The server's HTTP routes. Every call resolves to its answer or throws an ApiError. */

import { signal } from "@preact/signals";
import type { Request } from "../game";
import type { Done, Info, Invitation, NewTable, Reading, Refused, Replay, Review, TableInfo } from "../protocol";
import { randomId, token } from "./device";
import { wordRefusal } from "./refusals";

/** Its message is fit to show. The code is the server's, or "offline" where no answer came from it. */
export class ApiError extends Error {
  constructor(
    readonly code: string,
    readonly params: Refused["params"] = {},
  ) {
    super(wordRefusal({ code, params }));
  }
}

async function call<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  let response: Response;
  let body: Answer & Partial<Refused>;
  try {
    response = await fetch(`api/${path}`, init);
    body = await response.json();
  } catch {
    throw new ApiError("offline");
  }
  if (!response.ok || body.type === "refused") throw new ApiError(body.code ?? "offline", body.params);
  return body;
}

function post<Answer>(path: string, body: object, headers: Record<string, string> = {}): Promise<Answer> {
  return call(path, {
    method: "POST",
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json", ...headers },
  });
}

const table = (code: string) => `tables/${encodeURIComponent(code)}`;

export const api = {
  newTable: (wish: NewTable) => post<TableInfo>("tables", wish),
  table: (code: string) => call<TableInfo>(table(code)),
  invitation: (code: string) =>
    call<Invitation>(`${table(code)}/invitation?${new URLSearchParams({ page: location.href.replace(/#.*/, "") })}`),
  replay: (code: string) => call<Replay>(`${table(code)}/replay`),
  review: (code: string, seat: number) => call<Review>(`${table(code)}/review/${seat}`),
  readWords: (name: string, body: Blob | string) =>
    call<Reading>(`words?${new URLSearchParams({ name })}`, { method: "POST", body }),
  /** For a command that is too large for the socket, or comes before there is one. */
  command: (code: string, request: Request) =>
    post<Done>(`${table(code)}/commands`, { ...request, id: randomId(8) }, { Authorization: `Bearer ${token}` }),
};

/** The server's games, decks and limits. Null until it has answered. */
export const info = signal<Info | null>(null);

const RETRY_MS = 2000;

export async function loadInfo(): Promise<void> {
  try {
    info.value = await call<Info>("info");
  } catch {
    setTimeout(loadInfo, RETRY_MS);
  }
}
