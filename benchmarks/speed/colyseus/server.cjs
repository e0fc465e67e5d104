// Colyseus with two games. It stores nothing.
const { Room, Server } = require("@colyseus/core");
const { schema, StateView } = require("@colyseus/schema");
const { WebSocketTransport } = require("@colyseus/ws-transport");
const rules = require("../nobility/rules.cjs");

const CountState = schema({ count: "number" });

class Count extends Room {
  onCreate() {
    this.state = new CountState({ count: 0 });
    // By default changes wait for a timer of 50 ms. The other servers send each move at once.
    this.patchRate = null;
    this.onMessage("add", (client) => {
      if (client !== this.clients[this.state.count % this.clients.length]) return;
      this.state.count += 1;
      this.broadcastPatch();
    });
  }
}

// A short list is a string with a character for each number, which spares the tracking of an ArraySchema.
// colyseus_tables.py knows the fields by their order.
const packed = (numbers) => String.fromCharCode(...numbers);
const Seat = schema({ hand: "string", moves: "string" });
const NobilityState = schema({
  seats: { array: Seat, view: true },
  toMove: "uint8",
  ranking: "string",
  top: "uint8",
  passes: "uint8",
  trick: "string",
  handSizes: "string",
  handsLeft: "string",
  penalties: "string",
});

class Nobility extends Room {
  maxClients = rules.PLAYERS;

  onCreate() {
    this.state = new NobilityState();
    this.patchRate = null;
    this.game = rules.undealt();
    for (let seat = 0; seat < rules.PLAYERS; seat++) this.state.seats.push(new Seat());
    this.show();
    this.onMessage("deal", () => {
      if (this.game.toMove !== rules.NOBODY) return;
      this.game = rules.deal();
      this.show();
    });
    this.onMessage("play", (client, move) => {
      if (rules.play(this.game, client.userData.seat, move)) this.show();
    });
  }

  onJoin(client) {
    client.userData = { seat: this.clients.indexOf(client) };
    client.view = new StateView();
    client.view.add(this.state.seats[client.userData.seat]);
  }

  /** Only the fields that change are sent. */
  show() {
    const { state, game } = this;
    const board = rules.board(game);
    state.toMove = board.toMove;
    state.ranking = packed(board.ranking);
    state.top = board.top;
    state.passes = board.passes;
    state.trick = packed(board.trick);
    state.handSizes = packed(board.handSizes);
    state.handsLeft = packed(board.handsLeft);
    state.penalties = packed(board.penalties);
    state.seats.forEach((own, seat) => {
      const { hand, moves } = rules.secrets(game, seat);
      own.hand = packed(hand);
      own.moves = packed(moves);
    });
    this.broadcastPatch();
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("count", Count);
server.define("nobility", Nobility);
server.listen(0, "127.0.0.1").then(() => console.log(`ready at http://127.0.0.1:${transport.server.address().port}/`));
