"""Copying every table from one store to another."""

from dataclasses import dataclass, field

from huetable.store.interface import Conflict, Log, Store


@dataclass
class CopyReport:
    """The codes of the source's tables, by what became of them."""

    copied: list[str] = field(default_factory=list)
    already_there: list[str] = field(default_factory=list)
    refused: list[str] = field(default_factory=list)


async def copy_tables(source: Store, destination: Store) -> CopyReport:
    """Give the destination the entries it lacks, a whole table at a time. Nothing is ever overwritten."""
    report = CopyReport()
    for code in await source.codes():
        log = await source.dump(code)
        if log is None:  # It expired meanwhile.
            continue
        present = await destination.read(code, after=-1)
        if any(ours != theirs for ours, theirs in zip(log.rows, present, strict=False)):
            report.refused.append(code)
        elif len(present) >= len(log.rows):
            report.already_there.append(code)
        else:
            try:
                await destination.restore(code, Log(log.rows[len(present) :], log.written_at))
            except Conflict:
                report.refused.append(code)
            else:
                report.copied.append(code)
    return report
