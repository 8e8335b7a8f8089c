"""Each error keeps its constructor's arguments in `args`, so that it can be pickled between processes."""

from .models import Decision


class PurserError(Exception):
    """The base of this package's errors."""


class ApiError(PurserError):
    """The server answered with an error. Nothing was paid."""

    def __init__(self, message: str, http_status: int, code: str, retry_after_seconds: int | None = None) -> None:
        super().__init__(message, http_status, code, retry_after_seconds)
        self.message = message
        self.http_status = http_status
        self.code = code
        """Such as "unauthorized" or "rate_limited". It is empty if something other than Purser answered."""
        self.retry_after_seconds = retry_after_seconds

    def __str__(self) -> str:
        return f"{self.message} (HTTP {self.http_status})"


class RefusedError(PurserError):
    """A payment was denied, needs clarifying, or failed for good. Nothing was paid."""

    def __init__(self, decision: Decision) -> None:
        super().__init__(decision)
        self.decision = decision
        self.rules = decision.rules
        """The rules that objected, such as "maxPerTx"."""
        self.scopes = decision.scopes
        """Whose limits objected, such as "team:research"."""
        self.retry_after_seconds = decision.retry_after_seconds
        """Set if time may lift the refusal."""

    def __str__(self) -> str:
        return f"{self.decision.status}: {self.decision.message}"


class HeldError(PurserError):
    """A person must approve the payment. Pass this error to `wait` or `withdraw`, and do not propose it again."""

    def __init__(self, decision: Decision, idempotency_key: str) -> None:
        super().__init__(decision, idempotency_key)
        self.decision = decision
        self.idempotency_key = idempotency_key

    def __str__(self) -> str:
        return f"held: {self.decision.message}"


class NoAnswerError(PurserError):
    """The server gave no usable answer, and may have done what was asked. To be safe, repeat a payment only with `idempotency_key`."""

    def __init__(self, idempotency_key: str | None, reason: str) -> None:
        super().__init__(idempotency_key, reason)
        self.idempotency_key = idempotency_key
        self.reason = reason

    def __str__(self) -> str:
        advice = f'; the payment may have been taken, so repeat it only with idempotency_key="{self.idempotency_key}"'
        return f"Purser gave no answer: {self.reason}{advice if self.idempotency_key else ''}"


class UndeliveredError(PurserError):
    """A purchase was accepted, and the seller's reply never came. It may have been paid: repeat it only with `idempotency_key`."""

    def __init__(self, decision: Decision, idempotency_key: str, reason: str) -> None:
        super().__init__(decision, idempotency_key, reason)
        self.decision = decision
        self.idempotency_key = idempotency_key
        self.reason = reason

    def __str__(self) -> str:
        return f"purchase {self.decision.id} was not delivered, and may have been paid: {self.reason}"
