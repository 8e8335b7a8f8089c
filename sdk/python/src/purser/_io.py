"""All that differs between blocking and asyncio code.

The rest of the package is written once, as coroutines. With `Blocking` they never suspend, so `finish` runs them with no event loop.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Coroutine, Iterator
from typing import Protocol, TypeVar, cast

import httpx

T = TypeVar("T")
Stream = httpx.SyncByteStream | httpx.AsyncByteStream

FIRST_PAUSE = 0.25
"""The seconds before a first retry. They double with each one."""


class IO(Protocol):
    async def send(self, request: httpx.Request) -> httpx.Response: ...

    async def close(self, response: httpx.Response) -> None: ...

    async def sleep(self, seconds: float) -> None: ...

    async def peek(self, stream: Stream, limit: float) -> tuple[bytes, Stream]:
        """Reads to the end, or until past limit. It returns those bytes, and a stream that starts at the beginning again."""


def finish(steps: Coroutine[object, None, T]) -> T:
    try:
        steps.send(None)
    except StopIteration as done:
        return cast(T, done.value)
    steps.close()
    raise RuntimeError("a blocking call tried to suspend")


class Blocking:
    def __init__(self, transport: httpx.BaseTransport) -> None:
        self.transport = transport

    async def send(self, request: httpx.Request) -> httpx.Response:
        return self.transport.handle_request(request)

    async def close(self, response: httpx.Response) -> None:
        response.close()

    async def sleep(self, seconds: float) -> None:
        time.sleep(seconds)  # noqa: ASYNC251

    async def peek(self, stream: Stream, limit: float) -> tuple[bytes, Stream]:
        if not isinstance(stream, httpx.SyncByteStream):
            raise TypeError("an async body needs an async client")
        head, rest = bytearray(), iter(stream)
        while len(head) <= limit and (chunk := next(rest, None)) is not None:
            head += chunk
        return bytes(head), _Rewound(bytes(head), rest, stream)


class Async:
    def __init__(self, transport: httpx.AsyncBaseTransport) -> None:
        self.transport = transport

    async def send(self, request: httpx.Request) -> httpx.Response:
        return await self.transport.handle_async_request(request)

    async def close(self, response: httpx.Response) -> None:
        await response.aclose()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def peek(self, stream: Stream, limit: float) -> tuple[bytes, Stream]:
        if not isinstance(stream, httpx.AsyncByteStream):
            raise TypeError("a blocking body needs a blocking client")
        head, rest = bytearray(), aiter(stream)
        while len(head) <= limit and (chunk := await anext(rest, None)) is not None:
            head += chunk
        return bytes(head), _AsyncRewound(bytes(head), rest, stream)


class _Rewound(httpx.SyncByteStream):
    def __init__(self, head: bytes, rest: Iterator[bytes], source: httpx.SyncByteStream) -> None:
        self.head, self.rest, self.source = head, rest, source

    def __iter__(self) -> Iterator[bytes]:
        yield self.head
        yield from self.rest

    def close(self) -> None:
        self.source.close()


class _AsyncRewound(httpx.AsyncByteStream):
    def __init__(self, head: bytes, rest: AsyncIterator[bytes], source: httpx.AsyncByteStream) -> None:
        self.head, self.rest, self.source = head, rest, source

    async def __aiter__(self) -> AsyncIterator[bytes]:
        yield self.head
        async for chunk in self.rest:
            yield chunk

    async def aclose(self) -> None:
        await self.source.aclose()


async def content_of(io: IO, response: httpx.Response, limit: int) -> bytes:
    """A response's decompressed body, or nothing if that is larger than limit. The body can still be read afterwards."""
    try:
        raw, response.stream = await io.peek(response.stream, limit)
    except BaseException:
        await io.close(response)
        raise
    # Small pieces, so that the limit is met before much has been unpacked.
    pieces = (raw[start : start + 256] for start in range(0, len(raw), 256))
    content = bytearray()
    try:
        for chunk in httpx.Response(200, headers=response.headers, content=pieces).iter_bytes():
            content += chunk
            if len(content) > limit:
                return b""
    except httpx.DecodingError:
        return b""
    return bytes(content)
