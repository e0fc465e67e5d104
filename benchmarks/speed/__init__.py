"""huetable's server beside boardgame.io, under the same load. docs/performance.md has the method."""
