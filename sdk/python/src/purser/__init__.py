"""Let an agent pay through a Purser server, and buy from x402 sellers, without holding a key."""

from ._api import OpenedTask
from ._client import AsyncPurser, Purser
from ._transport import AsyncPaymentTransport, PaymentTransport, payment_of
from ._trip import Payment, PaymentTerms
from .errors import ApiError, HeldError, NoAnswerError, PurserError, RefusedError, UndeliveredError
from .models import Budget, Decision, Proposal, Review, Seller, Sellers, Task

__all__ = [
    "ApiError",
    "AsyncPaymentTransport",
    "AsyncPurser",
    "Budget",
    "Decision",
    "HeldError",
    "NoAnswerError",
    "OpenedTask",
    "Payment",
    "PaymentTerms",
    "PaymentTransport",
    "Proposal",
    "Purser",
    "PurserError",
    "RefusedError",
    "Review",
    "Seller",
    "Sellers",
    "Task",
    "UndeliveredError",
    "payment_of",
]
