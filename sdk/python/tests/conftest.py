"""Runs each test twice: with the blocking classes, and with the async ones behind a blocking front."""

import asyncio
import inspect
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from typing import TypeVar, Unpack, cast

import httpx
import pytest

from purser import AsyncPaymentTransport, AsyncPurser, PaymentTerms, PaymentTransport, Purser

T = TypeVar("T")


class Kit:
    def __init__(self, runner: asyncio.Runner | None) -> None:
        self.runner = runner

    def purser(self, url: str, token: str, server: httpx.MockTransport | None = None, timeout: float = 120) -> Purser:
        if self.runner is None:
            return Purser(url, token, transport=server, timeout=timeout)
        return cast(Purser, ClientFront(self.runner, AsyncPurser(url, token, transport=server, timeout=timeout)))

    def buyer(self, purser: Purser, seller: httpx.MockTransport | None = None, **terms: Unpack[PaymentTerms]) -> httpx.Client:
        transport: httpx.BaseTransport
        if self.runner is None:
            transport = PaymentTransport(purser, seller, **terms)
        else:
            transport = TransportFront(self.runner, AsyncPaymentTransport(cast(ClientFront, purser).inner, seller, **terms))
        return httpx.Client(transport=transport, follow_redirects=True, timeout=120)


@pytest.fixture(params=["blocking", "async"])
def kit(request: pytest.FixtureRequest) -> Iterator[Kit]:
    with asyncio.Runner() as runner:
        yield Kit(runner if request.param == "async" else None)


def run(runner: asyncio.Runner, step: Awaitable[T]) -> T:
    async def awaited() -> T:
        return await step

    return runner.run(awaited())


def each(runner: asyncio.Runner, items: AsyncIterator[T]) -> Iterator[T]:
    while (item := run(runner, anext(items, None))) is not None:
        yield item


class ClientFront:
    def __init__(self, runner: asyncio.Runner, inner: AsyncPurser) -> None:
        self.runner, self.inner = runner, inner

    def __getattr__(self, name: str) -> Callable[..., object]:
        def call(*args: object, **kwargs: object) -> object:
            result = getattr(self.inner, name)(*args, **kwargs)
            return each(self.runner, result) if inspect.isasyncgen(result) else run(self.runner, result)

        return call


class TransportFront(httpx.BaseTransport):
    def __init__(self, runner: asyncio.Runner, inner: AsyncPaymentTransport) -> None:
        self.runner, self.inner = runner, inner

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        request.stream = AsyncBody(cast(httpx.SyncByteStream, request.stream))
        response = run(self.runner, self.inner.handle_async_request(request))
        response.stream = BlockingBody(self.runner, cast(httpx.AsyncByteStream, response.stream))
        return response


class AsyncBody(httpx.AsyncByteStream):
    def __init__(self, inner: httpx.SyncByteStream) -> None:
        self.inner = inner

    async def __aiter__(self) -> AsyncIterator[bytes]:
        for chunk in self.inner:
            yield chunk


class BlockingBody(httpx.SyncByteStream):
    def __init__(self, runner: asyncio.Runner, inner: httpx.AsyncByteStream) -> None:
        self.runner, self.inner = runner, inner

    def __iter__(self) -> Iterator[bytes]:
        return each(self.runner, aiter(self.inner))

    def close(self) -> None:
        run(self.runner, self.inner.aclose())


@pytest.fixture
def pauses(monkeypatch: pytest.MonkeyPatch) -> list[float]:
    """Skips every pause between retries, and lists them."""
    skipped: list[float] = []

    async def skip(seconds: float) -> None:
        skipped.append(seconds)

    monkeypatch.setattr("time.sleep", skipped.append)
    monkeypatch.setattr("asyncio.sleep", skip)
    return skipped
