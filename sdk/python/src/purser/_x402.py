"""Reads what a seller says. The server judges offers, so nothing here decides what is paid."""

import base64
import re

import httpx

from ._io import IO, content_of
from ._wire import members_of

_MAX_OFFER_BYTES = 1 << 20

LAG_REASONS = {
    "invalid_exact_evm_signature",
    "invalid_exact_evm_payload_signature",
    "invalid_exact_evm_transaction_simulation_failed",
    "invalid_permit2_signature",
    "permit2_simulation_failed",
}
"""What facilitators say of a good voucher while their node has yet to see its slot paid for."""

PAYMENT_HEADER = re.compile(r"(x[-_])?payment([-_](signature|required|response))?", re.IGNORECASE)
"""Some servers read an underscore in a header's name as a hyphen."""


async def offer_of(io: IO, response: httpx.Response) -> str:
    """A 402's offer, from its header in version 2 or its body in version 1. It is empty if the 402 is not x402's."""
    if header := response.headers.get("Payment-Required"):
        return str(header)
    body = _text_of(await content_of(io, response, _MAX_OFFER_BYTES))
    # The text is passed on as it came, so that the server reads what the seller wrote.
    return body if "x402Version" in members_of(body) else ""


async def word_of(io: IO, response: httpx.Response) -> tuple[bool, str]:
    """Whether a seller says that it settled the voucher and, if not, why. It is only a hint of whether to send that again."""
    receipt = _decode(response.headers.get("Payment-Response") or response.headers.get("X-Payment-Response", ""))
    reason = receipt.get("errorReason")
    if not reason and response.status_code == 402:
        reason = _decode(await offer_of(io, response)).get("error")
    return receipt.get("success") is True, reason if isinstance(reason, str) else ""


def _decode(json_or_base64: str) -> dict[str, object]:
    try:
        return members_of(json_or_base64) or members_of(_text_of(base64.b64decode(json_or_base64 + "==")))
    except ValueError:
        return {}


def _text_of(content: bytes) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:  # Older sellers write Latin-1.
        return content.decode("latin-1")
