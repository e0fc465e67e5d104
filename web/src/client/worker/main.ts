/** The worker: it loads Python, and passes the page's messages to src/huetable/browser/worker.py. */

import type { FromWorker, Problem, Start, Stop, ToWorker } from "./messages";
import { DownloadFailed, loadPython } from "./python";
import { Storage, TakenOver } from "./storage";

interface Engine {
  answer(method: string, target: string, token: string, body: ArrayBuffer): Promise<[number, Uint8Array<ArrayBuffer>]>;
  serve(id: number, code: string, post: typeof postText): void;
  receive(id: number, text?: string): void;
}

interface BrowserPackage {
  start(stored: ArrayBuffer, save: typeof saveChunks, page: string, pace: number): Engine;
}

const post = (message: FromWorker) => postMessage(message);
const postText = (id: number, text?: string) => post({ type: "message", id, text });

let storage: Storage | null = new Storage();
let full = false;
let engine: Engine;

const report = (problem: Problem | null) => post({ type: "problem", problem });

function setFull(now: boolean): void {
  if (now !== full) report(now ? "full" : null);
  full = now;
}

function stop(reason: Stop, error: unknown): void {
  if (reason !== "offline" && reason !== "elsewhere") console.error(error);
  post({ type: "stopped", reason });
}

async function saveChunks(changed: [number, Uint8Array][], count: number): Promise<boolean> {
  if (!storage) return true;
  try {
    await storage.save(changed, count);
    setFull(false);
    return true;
  } catch (error) {
    if (error instanceof TakenOver) stop("elsewhere", error);
    else setFull(true);
    return false;
  }
}

/** Where the browser stores nothing, games last as long as the page. */
async function storedChunks(): Promise<BlobPart[]> {
  try {
    return (await storage?.takeOver()) ?? [];
  } catch {
    storage = null;
    report("refused");
    return [];
  }
}

async function start({ manifest, page, language, pace }: Start): Promise<void> {
  let failure: Stop = "unsupported";
  try {
    const python = await loadPython(manifest, language, {
      onProgress: (share) => post({ type: "progress", share }),
      onMissing: () => report("download"),
    });
    failure = "crashed";
    python.pyimport<{ disable(): void }>("gc").disable();
    const browser = python.pyimport<BrowserPackage>("huetable.browser.worker");
    const stored = await new Blob(await storedChunks()).arrayBuffer();
    engine = browser.start(stored, saveChunks, page, pace);
    post({ type: "started", stores: storage !== null });
  } catch (error) {
    // Pyodide's errors carry the name of Python's.
    if ((error as { type?: string }).type === "StoreError") failure = "unreadable";
    stop(error instanceof DownloadFailed ? "offline" : failure, error);
  }
}

async function receive(message: ToWorker): Promise<void> {
  if (message.type === "start") await start(message);
  else if (message.type === "open") engine.serve(message.id, message.code, postText);
  else if (message.type === "message") engine.receive(message.id, message.text);
  else {
    const [status, body] = await engine.answer(message.method, message.target, message.token, message.body);
    post({ type: "answer", id: message.id, status, body });
  }
}

addEventListener("message", ({ data }) => receive(data).catch((error) => stop("crashed", error)));
