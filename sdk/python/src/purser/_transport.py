import math
from collections.abc import Mapping
from typing import Unpack

import httpx

from ._api import Api
from ._client import AsyncPurser, Purser
from ._io import IO, Async, Blocking, finish
from ._trip import Payment, PaymentTerms, Trip
from ._x402 import PAYMENT_HEADER

_MAX_STREAMED_BODY_BYTES = 32 << 20
"""Bounds a body of unknown length, which is kept for the paid request."""


class PaymentTransport(httpx.BaseTransport):
    """An httpx transport that pays x402 sellers. A request and its redirects pay at most once, and replies are not buffered.

    One request can have its own terms, as `extensions={"purser": PaymentTerms(...)}`. transport reaches the sellers.
    It raises RefusedError or HeldError if nothing was paid, and NoAnswerError or UndeliveredError if that is not known.
    """

    def __init__(self, purser: Purser, transport: httpx.BaseTransport | None = None, **terms: Unpack[PaymentTerms]) -> None:
        self._transport = transport or httpx.HTTPTransport()
        self._buyer = _Buyer(purser._api, Blocking(self._transport), terms)

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        return finish(self._buyer.handle(request))

    def close(self) -> None:
        self._transport.close()


class AsyncPaymentTransport(httpx.AsyncBaseTransport):
    """`PaymentTransport` for an `httpx.AsyncClient` under asyncio."""

    def __init__(self, purser: AsyncPurser, transport: httpx.AsyncBaseTransport | None = None, **terms: Unpack[PaymentTerms]) -> None:
        self._transport = transport or httpx.AsyncHTTPTransport()
        self._buyer = _Buyer(purser._api, Async(self._transport), terms)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        return await self._buyer.handle(request)

    async def aclose(self) -> None:
        await self._transport.aclose()


def payment_of(response: httpx.Response) -> Payment | None:
    """The payment for a paying transport's response, or None if none was asked for."""
    payment = response.extensions.get("purser.payment")
    return payment if isinstance(payment, Payment) else None


class _Buyer:
    def __init__(self, api: Api, io: IO, terms: PaymentTerms) -> None:
        if terms.get("idempotency_key"):
            raise ValueError('an idempotency_key belongs to one request: pass it in extensions={"purser": ...}')
        self._api, self._io, self._terms = api, io, _given(terms)

    async def handle(self, request: httpx.Request) -> httpx.Response:
        for name in request.headers:
            if PAYMENT_HEADER.fullmatch(name):
                raise ValueError(f"header {name} cannot be set: only Purser pays")
        # httpx hands a request's extensions on to its redirect. The same request sent again is another purchase.
        last, trip = request.extensions.get("purser.trip", (request, None))
        if last is request:
            trip = Trip(self._api, self._io, self._terms | _given(request.extensions.get("purser", {})))
        response: httpx.Response = await trip.hop(request, await self._make_repeatable(request))
        request.extensions = {**request.extensions, "purser.trip": (request, trip)}
        response.extensions = {**response.extensions, "purser.payment": trip.payment}
        return response

    async def _make_repeatable(self, request: httpx.Request) -> bytes:
        limit = math.inf if "Content-Length" in request.headers else _MAX_STREAMED_BODY_BYTES
        body, _ = await self._io.peek(request.stream, limit)
        if len(body) > limit:
            raise ValueError(f"a streamed body of more than {limit} bytes cannot be sent again: pass it as bytes")
        request.stream = httpx.ByteStream(body)
        return body


def _given(terms: Mapping[str, object]) -> dict[str, object]:
    if unknown := terms.keys() - PaymentTerms.__annotations__.keys():
        raise TypeError(f"{min(unknown)} is not one of the terms of a payment")
    return {name: value for name, value in terms.items() if value is not None}
