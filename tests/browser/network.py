"""Stands between a page and the server's socket."""

import json
from functools import partial


class Network:
    def __init__(self, page):
        self.state = "up"
        self.attempts = 0
        self.sent = []
        self._sockets = []
        self._held = None
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, socket):
        self.attempts += 1
        if self.state == "down":
            socket.close()
            return
        self.state = "up"
        self._sockets.append(socket)
        server = socket.connect_to_server()

        def upward(message):
            self.sent.append(json.loads(message))
            if self._held is None:
                server.send(message)
            else:
                self._held.append(partial(server.send, message))

        socket.on_message(upward)
        server.on_message(lambda message: self.state == "up" and socket.send(message))

    def cut(self):
        self.state = "down"
        self._sockets.pop().close()

    def hold(self):
        """Like a slow line: the server hears nothing until `release`."""
        self._held = []

    def release(self):
        held, self._held = self._held, None
        for deliver in held:
            deliver()
