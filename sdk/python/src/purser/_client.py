from collections.abc import AsyncIterator, Iterator
from decimal import Decimal
from typing import Self, Unpack

import httpx

from ._api import Api, DecisionRef, OpenedTask
from ._io import Async, Blocking, finish
from .models import Budget, Decision, DecisionQuery, Proposal, Review, SellerQuery, Sellers, Task, TaskQuery, TaskRequest


class Purser:
    """One token's access to a Purser server. Threads may share it.

    timeout is the most seconds that one call may take, with its retries. retries is how often a call is repeated after no reply,
    a 429 or a 5xx. transport reaches the server: pass one for a proxy or a private certificate authority.
    """

    def __init__(
        self, url: str, token: str, *, timeout: float = 120, retries: int = 4, transport: httpx.BaseTransport | None = None
    ) -> None:
        self._transport = transport or httpx.HTTPTransport()
        self._api = Api(Blocking(self._transport), url, token, timeout, retries)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._transport.close()

    def propose(self, *, wait_seconds: float = 10, **proposal: Unpack[Proposal]) -> Decision:
        """Asks for a payment. The decision is `paid`, or `pending` if the chain took more than wait_seconds: pass it to `wait`.

        Raises RefusedError if it will not be paid, HeldError if a person must approve it, and NoAnswerError if that is not known.
        """
        return finish(self._api.propose(proposal, wait_seconds))

    def check(self, **proposal: Unpack[Proposal]) -> Decision:
        """Screens a proposal, and pays nothing. A refusal is returned, not raised, and `allowed` means that it would be paid."""
        return finish(self._api.check(proposal))

    def decision(self, of: DecisionRef) -> Decision:
        """The decision as it stands, whatever it is."""
        return finish(self._api.decision(of))

    def wait(self, of: DecisionRef, *, timeout: float | None = None) -> Decision:
        """Waits while a payment is held or pending, and outlasts a server that is down.

        The decision is `paid`, or `allowed` for an approved purchase, whose request must then be made again.
        Raises RefusedError if it was rejected, was withdrawn, ran out or failed, and TimeoutError after timeout seconds.
        """
        return finish(self._api.wait(of, timeout))

    def withdraw(self, of: DecisionRef) -> Decision:
        """Ends a hold. Read the status: it is `denied`, unless an approval came first."""
        return finish(self._api.withdraw(of))

    def budget(self) -> Budget:
        """What the token's task may still spend, and on what."""
        return finish(self._api.budget())

    def find_sellers(self, **query: Unpack[SellerQuery]) -> Sellers:
        """Searches the server's Bazaar for sellers that the task could pay, cheapest first."""
        return finish(self._api.find_sellers(query))

    def open_task(self, **request: Unpack[TaskRequest]) -> OpenedTask:
        """Opens a task. Give its `access_token` to the agent. This and the calls below need an orchestrator's or an operator's token."""
        return finish(self._api.open_task(request))

    def task(self, task_id: str) -> Task:
        return finish(self._api.task(task_id))

    def raise_budget(self, task_id: str, budget: Decimal | int | str) -> Task:
        """Raises a task's budget to a new total, in the policy's currency."""
        return finish(self._api.raise_budget(task_id, budget))

    def close_task(self, task_id: str) -> Task:
        """Ends a task, with its key, its token and its holds."""
        return finish(self._api.close_task(task_id))

    def tasks(self, **query: Unpack[TaskQuery]) -> Iterator[Task]:
        """Every task that matches, in order of id."""
        after = None
        while page := finish(self._api.tasks(query, after)):
            yield from page
            after = page[-1].task_id

    def decisions(self, **query: Unpack[DecisionQuery]) -> Iterator[Review]:
        """Every decision that matches, newest first. An orchestrator gets those of its own tasks, or its team's."""
        cursor = None
        while True:
            page = finish(self._api.decisions(query, cursor))
            yield from page.proposals
            if not (cursor := page.next):
                return


class AsyncPurser:
    """`Purser` for asyncio."""

    def __init__(
        self, url: str, token: str, *, timeout: float = 120, retries: int = 4, transport: httpx.AsyncBaseTransport | None = None
    ) -> None:
        self._transport = transport or httpx.AsyncHTTPTransport()
        self._api = Api(Async(self._transport), url, token, timeout, retries)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        await self._transport.aclose()

    async def propose(self, *, wait_seconds: float = 10, **proposal: Unpack[Proposal]) -> Decision:
        """Asks for a payment. The decision is `paid`, or `pending` if the chain took more than wait_seconds: pass it to `wait`.

        Raises RefusedError if it will not be paid, HeldError if a person must approve it, and NoAnswerError if that is not known.
        """
        return await self._api.propose(proposal, wait_seconds)

    async def check(self, **proposal: Unpack[Proposal]) -> Decision:
        """Screens a proposal, and pays nothing. A refusal is returned, not raised, and `allowed` means that it would be paid."""
        return await self._api.check(proposal)

    async def decision(self, of: DecisionRef) -> Decision:
        """The decision as it stands, whatever it is."""
        return await self._api.decision(of)

    async def wait(self, of: DecisionRef, *, timeout: float | None = None) -> Decision:
        """Waits while a payment is held or pending, and outlasts a server that is down.

        The decision is `paid`, or `allowed` for an approved purchase, whose request must then be made again.
        Raises RefusedError if it was rejected, was withdrawn, ran out or failed, and TimeoutError after timeout seconds.
        """
        return await self._api.wait(of, timeout)

    async def withdraw(self, of: DecisionRef) -> Decision:
        """Ends a hold. Read the status: it is `denied`, unless an approval came first."""
        return await self._api.withdraw(of)

    async def budget(self) -> Budget:
        """What the token's task may still spend, and on what."""
        return await self._api.budget()

    async def find_sellers(self, **query: Unpack[SellerQuery]) -> Sellers:
        """Searches the server's Bazaar for sellers that the task could pay, cheapest first."""
        return await self._api.find_sellers(query)

    async def open_task(self, **request: Unpack[TaskRequest]) -> OpenedTask:
        """Opens a task. Give its `access_token` to the agent. This and the calls below need an orchestrator's or an operator's token."""
        return await self._api.open_task(request)

    async def task(self, task_id: str) -> Task:
        return await self._api.task(task_id)

    async def raise_budget(self, task_id: str, budget: Decimal | int | str) -> Task:
        """Raises a task's budget to a new total, in the policy's currency."""
        return await self._api.raise_budget(task_id, budget)

    async def close_task(self, task_id: str) -> Task:
        """Ends a task, with its key, its token and its holds."""
        return await self._api.close_task(task_id)

    async def tasks(self, **query: Unpack[TaskQuery]) -> AsyncIterator[Task]:
        """Every task that matches, in order of id."""
        after = None
        while page := await self._api.tasks(query, after):
            for task in page:
                yield task
            after = page[-1].task_id

    async def decisions(self, **query: Unpack[DecisionQuery]) -> AsyncIterator[Review]:
        """Every decision that matches, newest first. An orchestrator gets those of its own tasks, or its team's."""
        cursor = None
        while True:
            page = await self._api.decisions(query, cursor)
            for review in page.proposals:
                yield review
            if not (cursor := page.next):
                return
