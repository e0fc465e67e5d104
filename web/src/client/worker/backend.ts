/** The engine in a worker of this page. One tab runs it at a time: the one that was used last. */

import { signal } from "@preact/signals";
import { language } from "../../base/i18n";
import { accepting, readStored } from "../../base/stored";
import type { Backend } from "../backend";
import { isToken } from "../identity";
import type { Transport, TransportListener } from "../transport";
import type { FromWorker, Problem, Stop, ToWorker } from "./messages";

/** What `huetable site` writes into the page. */
export interface Site {
  manifest: string;
  server: string | null;
  pace: number;
  /** The answer to api/info. */
  info: string;
}

const REOPEN_MS = 500;

export class WorkerBackend implements Backend {
  readonly can = { reachOthers: false, keepForOthers: false };
  readonly serverUrl: string | null;
  readonly state = signal<"loading" | "running" | Stop>("loading");
  /** The share of Python that has arrived. */
  readonly progress = signal(0);
  readonly problem = signal<Problem | null>(null);
  /** A newer version has replaced this page's files. */
  outdated = false;

  private worker: Worker | null = null;
  private count = 0;
  private changes = 0;
  /** Null where nothing is stored: there each tab has games of its own. */
  private tabs: BroadcastChannel | null = null;
  private readonly waiting: (() => void)[] = [];
  private readonly requests = new Map<number, { resolve(response: Response): void; reject(): void }>();
  private readonly connections = new Map<number, (text?: string) => void>();

  constructor(readonly site: Site) {
    this.serverUrl = site.server;
    for (const type of ["focus", "pageshow", "pointerdown", "keydown"]) {
      addEventListener(type, () => this.state.peek() === "elsewhere" && this.start());
    }
    // WebKit freezes a page that it keeps for Back even in the middle of a save, which locks every other one out.
    addEventListener("pagehide", () => {
      const state = this.state.peek();
      if (state === "loading" || (state === "running" && this.tabs)) this.stop("elsewhere");
    });
    addEventListener("online", () => this.state.peek() === "offline" && this.start());
    this.start();
  }

  start(): void {
    if (this.outdated) {
      location.reload();
      return;
    }
    this.state.value = "loading";
    this.worker = new Worker(new URL("./main.ts", import.meta.url), { type: "module" });
    this.worker.onmessage = ({ data }) => this.receive(data);
    // An event without a message says that its script did not load.
    this.worker.onerror = ({ message }) => this.stop(message ? "crashed" : "offline");
    const [manifest, page] = [this.site.manifest, "."].map((path) => new URL(path, location.href).href);
    this.post({ type: "start", manifest, page, language: language.peek(), pace: this.site.pace } as ToWorker);
  }

  /** Something that changes data has been asked for, such as a new table, and is not done yet. */
  get isChanging(): boolean {
    return this.changes > 0;
  }

  /** It waits for as long as Python takes to load, and so has no time limit. */
  async request(path: string, options?: RequestInit): Promise<Response> {
    if (path === "api/info") return new Response(this.site.info);
    const request = new Request(path, options);
    const token = request.headers.get("Authorization")?.replace("Bearer ", "") ?? "";
    const body = await request.arrayBuffer();
    const change = Number(request.method !== "GET");
    this.changes += change;
    return new Promise<Response>((resolve, reject) =>
      this.whenRunning(() => {
        const id = ++this.count;
        this.requests.set(id, { resolve, reject });
        this.post({ type: "request", id, method: request.method, target: path.slice("api/".length), token, body });
      }),
    ).finally(() => {
      this.changes -= change;
    });
  }

  openTransport(code: string, listener: TransportListener): Transport {
    let id = 0;
    let closed = false;
    const open = () =>
      this.whenRunning(() => {
        if (closed) return;
        id = ++this.count;
        this.connections.set(id, (text) => (text ? listener.onMessage(JSON.parse(text)) : lose()));
        this.post({ type: "open", id, code });
        listener.onOpen();
      });
    const drop = () => this.connections.delete(id) && this.post({ type: "message", id });
    function lose(reopenMs = REOPEN_MS): void {
      drop();
      listener.onClose(true);
      setTimeout(open, reopenMs);
    }
    queueMicrotask(open);
    return {
      send: (message) => this.connections.has(id) && this.post({ type: "message", id, text: JSON.stringify(message) }),
      reconnectAfter: lose,
      close() {
        closed = true;
        drop();
      },
    };
  }

  private post(message: ToWorker): void {
    this.worker?.postMessage(message);
  }

  private whenRunning(action: () => void): void {
    if (this.state.peek() === "running") action();
    else this.waiting.push(action);
  }

  private receive(message: FromWorker): void {
    if (message.type === "progress") this.progress.value = message.share;
    else if (message.type === "problem") this.problem.value = message.problem;
    else if (message.type === "stopped") this.stop(message.reason);
    else if (message.type === "message") this.connections.get(message.id)?.(message.text);
    else if (message.type === "answer") {
      this.requests.get(message.id)?.resolve(new Response(message.body, { status: message.status }));
      this.requests.delete(message.id);
    } else {
      this.state.value = "running";
      if (message.stores) this.stopOtherTabs();
      // Without its token, the next visit would not find this one's games.
      if (!readStored("token", accepting(isToken))) this.problem.value = "refused";
      for (const action of this.waiting.splice(0)) action();
    }
  }

  private stopOtherTabs(): void {
    this.tabs ??= new BroadcastChannel("huetable-engine");
    this.tabs.onmessage = () => this.state.peek() === "running" && this.stop("elsewhere");
    this.tabs.postMessage("started");
  }

  private stop(reason: Stop): void {
    this.worker?.terminate();
    this.worker = null;
    this.state.value = reason;
    for (const { reject } of this.requests.values()) reject();
    this.requests.clear();
    for (const receive of this.connections.values()) receive();
  }
}
