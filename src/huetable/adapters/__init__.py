"""The games for people who train agents: PettingZoo, OpenSpiel and batches. Each needs its extra."""
