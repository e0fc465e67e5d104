"""The games for PettingZoo and OpenSpiel. Each needs its extra, and wraps the one rules library."""
