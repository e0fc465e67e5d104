"""HTTP and WebSocket, and the tables that are live in this process."""
