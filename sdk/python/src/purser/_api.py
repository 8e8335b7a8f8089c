"""The calls to a server, and their retries. Every route used here is safe to repeat."""

import math
import re
import time
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TypeVar
from urllib.parse import quote

import httpx

from ._io import FIRST_PAUSE, IO, content_of
from ._wire import decode, encode, members_of
from .errors import ApiError, HeldError, NoAnswerError, RefusedError
from .models import Budget, Decision, DecisionQuery, Proposal, Review, SellerQuery, Sellers, Task, TaskQuery, TaskRequest

T = TypeVar("T")
DecisionRef = str | Decision | HeldError

_MAX_REPLY_BYTES = 16 << 20
_GRACE = 30
"""The seconds that a reply may take beyond the wait that was asked for, before it counts as lost."""
_LONGEST_PAUSE = 8
_LONG_POLL = 30


@dataclass(frozen=True, kw_only=True)
class OpenedTask(Task):
    access_token: str = field(repr=False)
    """The agent's token."""


@dataclass
class TaskPage:
    tasks: list[Task]


@dataclass
class DecisionPage:
    proposals: list[Review]
    next: str | None = None


class Api:
    def __init__(self, io: IO, url: str, token: str, timeout: float, retries: int) -> None:
        if not re.fullmatch(r"https?://[^/?#@\s]+(/[^?#\s]*)?", url):
            raise ValueError("the server's URL must look like https://purser.example.com or http://127.0.0.1:8402")
        # httpx would quote a bad header in its error.
        if not re.fullmatch(r"[!-~]+", token.strip()):
            raise ValueError("the access token is empty, or has a character that no token has")
        if retries < 0 or not timeout > 0:
            raise ValueError("retries cannot be negative, and timeout must be positive")
        self._io, self._url, self._token, self._timeout, self._retries = io, url.rstrip("/"), token.strip(), timeout, retries

    async def propose(self, proposal: Proposal, wait_seconds: float) -> Decision:
        key = proposal.get("idempotency_key") or str(uuid.uuid4())
        decision = await self.call(Decision, "POST", "/v1/proposals", {**proposal, "idempotency_key": key}, wait=wait_seconds, key=key)
        if decision.status == "held":
            raise HeldError(decision, key)
        return _unless_refused(decision)

    async def check(self, proposal: Proposal) -> Decision:
        return await self.call(Decision, "POST", "/v1/checks", proposal)

    async def decision(self, of: DecisionRef) -> Decision:
        return await self.call(Decision, "GET", _proposal_path(of), {})

    async def wait(self, of: DecisionRef, timeout: float | None) -> Decision:
        deadline = time.monotonic() + (math.inf if timeout is None else timeout)
        while (left := deadline - time.monotonic()) > 0:
            pause = FIRST_PAUSE
            try:
                decision = await self.call(Decision, "GET", _proposal_path(of), {}, wait=_LONG_POLL, timeout=left)
                if decision.status not in ("held", "pending"):
                    return _unless_refused(decision)
            except NoAnswerError:
                pass
            except ApiError as error:
                if not _may_pass(error):
                    raise
                pause = max(pause, error.retry_after_seconds or 0)
            await self._io.sleep(max(0, min(pause, deadline - time.monotonic())))
        raise TimeoutError(f"no final decision came within {timeout} seconds")

    async def withdraw(self, of: DecisionRef) -> Decision:
        return await self.call(Decision, "POST", _proposal_path(of) + "/withdraw", {})

    async def budget(self) -> Budget:
        return await self.call(Budget, "GET", "/v1/budget", {})

    async def find_sellers(self, query: SellerQuery) -> Sellers:
        return await self.call(Sellers, "GET", "/v1/sellers", query)

    async def open_task(self, request: TaskRequest) -> OpenedTask:
        return await self.call(OpenedTask, "POST", "/v1/tasks", request)

    async def task(self, task_id: str) -> Task:
        return await self.call(Task, "GET", _task_path(task_id), {})

    async def tasks(self, query: TaskQuery, after: str | None) -> list[Task]:
        return (await self.call(TaskPage, "GET", "/v1/tasks", {**query, "after": after})).tasks

    async def raise_budget(self, task_id: str, budget: Decimal | int | str) -> Task:
        return await self.call(Task, "POST", _task_path(task_id) + "/raise", {"budget": budget})

    async def close_task(self, task_id: str) -> Task:
        return await self.call(Task, "POST", _task_path(task_id) + "/close", {})

    async def decisions(self, query: DecisionQuery, cursor: str | None) -> DecisionPage:
        return await self.call(DecisionPage, "GET", "/v1/proposals", {**query, "cursor": cursor})

    async def call(
        self,
        reply: type[T],
        method: str,
        path: str,
        fields: Mapping[str, object],
        *,
        wait: float = 0,
        key: str | None = None,
        timeout: float = math.inf,
    ) -> T:
        """key is the idempotency key of a call that can pay."""
        encoded = encode(fields)
        deadline = time.monotonic() + min(timeout, self._timeout)
        # Once one attempt may have been taken, no later error can say that nothing was.
        in_doubt, attempt = False, 0
        while True:
            request = self._request(method, path, encoded, wait, max(deadline - time.monotonic(), 0.001))
            try:
                return decode(reply, await self._exchange(request))
            except (ApiError, httpx.TransportError, ValueError) as error:
                answer = error if isinstance(error, ApiError) else None
                in_doubt = in_doubt or answer is None or answer.http_status >= 500
                pause = max(min(FIRST_PAUSE * 2**attempt, _LONGEST_PAUSE), (answer and answer.retry_after_seconds) or 0)
                if (answer and not _may_pass(answer)) or attempt >= self._retries or time.monotonic() + pause >= deadline:
                    if answer and not (key and in_doubt):
                        raise
                    raise NoAnswerError(key, describe(error)) from error
            await self._io.sleep(pause)
            attempt += 1

    def _request(self, method: str, path: str, fields: dict[str, str | int], wait: float, left: float) -> httpx.Request:
        # The server is asked to answer while there is still time to hear it.
        seconds = max(0, math.ceil(min(wait, 60, left - 2)))
        return httpx.Request(
            method,
            self._url + path,
            params=fields if method == "GET" else None,
            json=fields if method == "POST" else None,
            headers={"Authorization": f"Bearer {self._token}", "Prefer": f"wait={seconds}"},
            extensions={"timeout": httpx.Timeout(min(left, seconds + _GRACE)).as_dict()},
        )

    async def _exchange(self, request: httpx.Request) -> dict[str, object]:
        # A bare transport follows no redirect and takes no proxy from the environment, so the token goes nowhere else.
        response = await self._io.send(request)
        reply = members_of(await content_of(self._io, response, _MAX_REPLY_BYTES))
        await self._io.close(response)
        if response.is_success:
            return reply
        header = response.headers.get("Retry-After", "")
        retry_after = int(header) if re.fullmatch(r"[0-9]{1,6}", header) else None
        code, message = reply.get("error"), reply.get("message")
        if isinstance(code, str) and isinstance(message, str):
            raise ApiError(message, response.status_code, code, retry_after)
        raise ApiError("something other than Purser answered", response.status_code, "", retry_after)


def describe(error: Exception) -> str:
    # Some of httpx's errors have no text.
    return str(error) or type(error).__name__


def _may_pass(error: ApiError) -> bool:
    return error.http_status == 429 or error.http_status >= 500


def _unless_refused(decision: Decision) -> Decision:
    if decision.status in ("denied", "clarify", "failed"):
        raise RefusedError(decision)
    return decision


def _proposal_path(of: DecisionRef) -> str:
    return "/v1/proposals/" + _segment(of.decision.id if isinstance(of, HeldError) else of.id if isinstance(of, Decision) else of)


def _task_path(task_id: str) -> str:
    return "/v1/tasks/" + _segment(task_id)


def _segment(name: str) -> str:
    # These would lead to another route.
    if name in ("", ".", ".."):
        raise ValueError(f"{name!r} is not an id")
    return quote(name, safe="")
