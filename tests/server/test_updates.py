import asyncio
from contextlib import ExitStack

import jsonpatch
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from huetable.engine.connections.broadcast import Broadcaster
from huetable.engine.protocol.patches import difference
from tests.serving import Server, wait_until
from tests.wire import Device, new_table

VALUES = st.recursive(
    st.sampled_from([None, 2, 3, "a"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["a", "b/", "~1"]), inner),
    max_leaves=10,
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--pace=0", "--limit=messages-per-second=10000") as server:
        yield server


@settings(derandomize=True, max_examples=200, deadline=None)
@given(VALUES, VALUES)
def test_a_difference_is_a_patch_from_the_old_value_to_the_new(old, new):
    patch = msgspec.to_builtins(list(difference(old, new, "/part")))
    assert jsonpatch.apply_patch({"part": old}, patch) == {"part": new}


def test_an_item_removed_from_the_middle_is_one_operation():
    assert [(each.op, each.path) for each in difference([2, 3, 4, 5], [2, 4, 5], "")] == [("remove", "/1")]


def test_an_onlookers_arrival_sends_nothing_to_the_others(server):
    code = new_table(server.url)
    with Device(server.url, code, "Ann") as ann:
        ann.do("start", mode="lesson")
        ann.sync().received.clear()
        with Device(server.url, code):
            assert ann.sync().received == ['{"type":"pong"}']


def test_a_client_with_patches_knows_what_one_without_does_from_fewer_bytes(server):
    code = new_table(server.url, "color-code")
    with ExitStack() as stack:
        people = [stack.enter_context(Device(server.url, code, f"Guest {n}")) for n in range(14)]
        whole = people[3]
        patched = stack.enter_context(Device(server.url, code, token=whole.token, patches=True))

        def known_to(device):
            return device.sync().room, device.play, device.roles

        def check():
            # A bot may act between the two readings.
            wait_until(lambda: known_to(patched) == known_to(whole), what="both to know the same")

        check(), whole.received.clear(), patched.received.clear()
        people[0].do("hand-over", person=whole.person), check()
        whole.do("start"), check()
        for _ in range(4):
            for each in people:
                if each.sync().role["may_suggest"]:
                    suggestion = {"game": "color-code", "colors": [[each.play["board"]["colors"][0]]]}
                    each.do("suggest", **each.moment, person=each.person, suggestion=suggestion), check()
            next(filter(None, (each.sync().act() for each in people))), check()
        people[5].do("leave", person=people[5].person), check()

        assert not any('"patch"' in text for text in whole.received)
        assert 3 * sum(map(len, patched.received)) < sum(map(len, whole.received))


@pytest.mark.parametrize(("sockets", "broadcasts"), [(4, 10), (100, 1)])
async def test_only_a_crowded_table_gathers_changes(sockets, broadcasts):
    class Socket:
        flushed = asyncio.Event()
        count = 0

        def flush(self):
            self.count += 1
            self.flushed.set()
            return 1000

    receivers = [Socket() for _ in range(sockets)]
    broadcaster = Broadcaster(receivers)
    loop = asyncio.get_running_loop()
    with pytest.MonkeyPatch.context() as patch:
        now = loop.time()
        patch.setattr(loop, "time", lambda: now)
        for change in range(10):
            broadcaster.schedule()
            if change % 2:
                broadcaster.send_unless_paused()
            await asyncio.sleep(0)
    assert receivers[0].count == broadcasts
    Socket.flushed.clear()
    broadcaster.schedule()
    await Socket.flushed.wait()
    assert receivers[0].count == broadcasts + 1
