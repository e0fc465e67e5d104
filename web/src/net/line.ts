/** A socket to one table that stays open: it dials again after every failure, and notices a line that died quietly. */

import ReconnectingSocket from "partysocket/ws";
import type { ServerMessage } from "../protocol";

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 5000;
const REDIAL = {
  minReconnectionDelay: 400,
  reconnectionDelayGrowFactor: 1.5,
  // Spread out, so that a restarted server does not get every call at once.
  maxReconnectionDelay: 3000 + 2000 * Math.random(),
  connectionTimeout: 8000,
  maxEnqueuedMessages: 0,
};

interface Listener {
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  /** `opened` is false for an attempt that never got through. */
  onClose(opened: boolean): void;
}

export class Line {
  private socket: ReconnectingSocket;
  private silence: number | undefined;
  private readonly pings = setInterval(() => this.ping(), PING_EVERY_MS);
  private readonly listening = new AbortController();

  constructor(
    private readonly code: string,
    private readonly listener: Listener,
  ) {
    this.socket = this.dial();
    const { signal } = this.listening;
    document.addEventListener("visibilitychange", () => document.hidden || this.wake(), { signal });
    addEventListener("online", () => this.wake(), { signal });
    addEventListener("offline", () => this.ping(), { signal });
  }

  /** The server answers every message, so silence after one means that the line is dead. */
  send(message: object): void {
    if (!this.socket.send(JSON.stringify(message))) return;
    this.silence ??= setTimeout(() => this.socket.reconnect(), ANSWER_WITHIN_MS);
  }

  close(): void {
    clearInterval(this.pings);
    this.listening.abort();
    this.hangUp();
  }

  private dial(): ReconnectingSocket {
    const url = new URL(`api/tables/${this.code}/socket`, location.href);
    const socket = new ReconnectingSocket(url.href.replace(/^http/, "ws"), null, REDIAL);
    let opened = false;
    socket.onopen = () => {
      opened = true;
      this.listener.onOpen();
    };
    socket.onmessage = (event) => {
      this.stopWaiting();
      this.listener.onMessage(JSON.parse(event.data));
    };
    socket.onclose = () => {
      this.stopWaiting();
      this.listener.onClose(opened);
      opened = false;
    };
    return socket;
  }

  private hangUp(): void {
    this.stopWaiting();
    this.socket.onclose = null;
    this.socket.close();
  }

  private ping(): void {
    this.send({ type: "ping" });
  }

  private stopWaiting(): void {
    clearTimeout(this.silence);
    this.silence = undefined;
  }

  private wake(): void {
    if (this.socket.readyState === WebSocket.OPEN) {
      this.ping();
      return;
    }
    // The socket's own reconnect() would sit out a delay that has already begun.
    this.hangUp();
    this.socket = this.dial();
  }
}
