"""Which devices and commands are the audience's."""

from huetable.tables.decide.audience import joins_audience
from huetable.tables.hooks import chosen_hooks
from huetable.tables.model import commands
from huetable.tables.model.room import Room
from huetable.tables.policy.permissions import admits, require_unbanned
from huetable.tables.refusal import require


def expects_audience(room: Room) -> bool:
    return (
        bool(room.audience.members)
        or room.settings.preset != "none"
        or chosen_hooks(room).votes.invites_audience(room)
    )


def belongs_in_audience(room: Room, device: str) -> bool:
    """Members do, and where an audience is expected, so does everyone who has not joined yet."""
    if not expects_audience(room) or room.people_of(device):
        return False
    return all(claim.device != device for claim in room.claims)


def require_admitted(room: Room, device: str) -> None:
    require_unbanned(room, device)
    require(admits(room, device), "locked")


def is_audience_command(room: Room, device: str, command: commands.Command) -> bool:
    if type(command) is commands.Join:
        return not room.people_of(device) and joins_audience(room, device, command)
    if device not in room.audience.by_device or room.people_of(device):
        return False
    return isinstance(command, (commands.Leave, *chosen_hooks(room).votes.audience_commands))
