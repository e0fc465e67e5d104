"""The fault harness: tables play on while servers are killed, and the logs are audited afterwards."""
