import hashlib
import uuid
from dataclasses import dataclass, field, fields
from typing import NotRequired

import httpx

from ._api import Api, describe
from ._io import FIRST_PAUSE, IO
from ._x402 import LAG_REASONS, offer_of, word_of
from .errors import HeldError, RefusedError, UndeliveredError
from .models import Decision, Terms

_PRESENTATIONS = 3
"""How often one voucher is sent before its seller is given up on."""
_LAG_PRESENTATIONS = 6
"""With the pause doubling, these give a facilitator's node nearly 8 seconds to catch up."""
_SIGNING_SECONDS = 45
"""How long the server may wait for a voucher that needs a transaction first."""


class PaymentTerms(Terms):
    wait_for_approval: NotRequired[bool | None]
    """Wait for a person's answer to a hold, and then buy. Without it, a hold raises HeldError."""


@dataclass(frozen=True)
class Payment:
    decision: Decision
    """As it stood when the voucher was signed. `Purser.wait` says whether the seller collected."""
    idempotency_key: str
    """A repeat of the request with this key carries the same voucher."""


@dataclass(frozen=True, kw_only=True)
class _Signed(Decision):
    header_name: str | None = None
    header_value: str | None = None


@dataclass(frozen=True)
class _Voucher:
    name: str
    value: str = field(repr=False)
    origin: tuple[str, bytes]
    """The only one that may see it."""


class Trip:
    """A request with its redirects. It pays at most once."""

    def __init__(self, api: Api, io: IO, terms: dict[str, object]) -> None:
        self.payment: Payment | None = None
        self._api, self._io, self._terms = api, io, terms
        self._voucher: _Voucher | None = None
        self._settled = False

    async def hop(self, request: httpx.Request, body: bytes) -> httpx.Response:
        try:
            if self._voucher is None or self._voucher.origin != _origin(request.url):
                # Another origin could redirect back to any path, and so choose what the voucher buys.
                self._voucher = None
                response = await self._io.send(request)
                if response.status_code != 402 or self.payment or not (offer := await offer_of(self._io, response)):
                    return response
                await self._io.close(response)
                self._voucher = await self._sign(request, body, offer)
            return await self._present(request, self._voucher)
        except httpx.RequestError as error:
            if self.payment:
                raise UndeliveredError(self.payment.decision, self.payment.idempotency_key, describe(error)) from error
            raise

    async def _sign(self, request: httpx.Request, body: bytes, offer: str) -> _Voucher:
        url = request.url
        key = str(self._terms.get("idempotency_key") or uuid.uuid4())
        asked = self._terms | {
            "url": f"{url.scheme}://{url.netloc.decode()}{url.raw_path.decode()}",
            "method": request.method,
            # The server only binds a key or an approval to the body, so a digest does as well: it fits any size, and reveals nothing.
            "body": f"sha256:{hashlib.sha256(body).hexdigest()}" if body else None,
            "idempotency_key": key,
            "payment_required": offer,
        }
        waits = asked.pop("wait_for_approval", False)
        while True:
            signed = await self._api.call(_Signed, "POST", "/v1/payment-headers", asked, wait=_SIGNING_SECONDS, key=key)
            decision = Decision(**{f.name: getattr(signed, f.name) for f in fields(Decision)})
            if signed.header_name and signed.header_value:
                self.payment = Payment(decision, key)
                return _Voucher(signed.header_name, signed.header_value, _origin(url))
            if decision.status in ("pending", "paid"):
                raise UndeliveredError(decision, key, decision.message)
            if decision.status != "held":
                raise RefusedError(decision)
            if not waits:
                raise HeldError(decision, key)
            await self._api.wait(decision, None)

    async def _present(self, request: httpx.Request, voucher: _Voucher) -> httpx.Response:
        """Sends the voucher, and the same one again while its fate is in doubt."""
        # A copy, since httpx takes the original's headers along a redirect to any origin.
        paid = httpx.Request(request.method, request.url, headers=request.headers, stream=request.stream, extensions=request.extensions)
        paid.headers[voucher.name] = voucher.value
        attempt = 1
        while True:
            try:
                response = await self._io.send(paid)
                if attempt >= await self._presentations_after(response):
                    return response
                await self._io.close(response)
            except httpx.TransportError as error:
                # A timeout is the caller's own limit.
                if attempt >= _PRESENTATIONS or isinstance(error, httpx.TimeoutException):
                    raise
            await self._io.sleep(FIRST_PAUSE * 2 ** (attempt - 1))
            attempt += 1

    async def _presentations_after(self, response: httpx.Response) -> int:
        settled, reason = await word_of(self._io, response)
        self._settled = self._settled or settled
        if response.status_code in (502, 503, 504):
            return 1 if self._settled else _PRESENTATIONS
        if response.status_code != 402:
            return 1
        if reason in LAG_REASONS and not self._settled and self.payment and self.payment.decision.status == "pending":
            return _LAG_PRESENTATIONS
        return _PRESENTATIONS if reason == "settlement_pending" else 1


def _origin(url: httpx.URL) -> tuple[str, bytes]:
    return url.scheme, url.netloc
