"""Prometheus metrics. They count, and name no table or person."""

from collections.abc import Iterator

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from huetable.server.hub import Hub


class _HubCollector(Collector):
    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    def collect(self) -> Iterator[Metric]:
        hub = self._hub
        running = sum(live.table.running is not None for live in hub.tables.values())
        yield GaugeMetricFamily("huetable_connections", "Open sockets.", hub.gate.connections)
        yield GaugeMetricFamily("huetable_tables", "Tables in memory.", len(hub.tables))
        yield GaugeMetricFamily("huetable_games", "Unfinished games in memory.", running)
        commands = CounterMetricFamily("huetable_commands", "Commands from sockets.", labels=["answer"])
        for answer, count in hub.commands.items():
            commands.add_metric([answer], count)
        yield commands


def metrics_route(hub: Hub) -> Route:
    registry = CollectorRegistry()
    registry.register(_HubCollector(hub))
    ProcessCollector(registry=registry)

    async def respond(request: Request) -> Response:
        return Response(generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    return Route("/metrics", respond)
