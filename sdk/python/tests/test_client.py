import asyncio
import json
import pickle
import socket
from decimal import Decimal

import httpx
import pytest
from conftest import Kit
from fakes import Scripted, Step, decided, decision, lost, reply

from purser import ApiError, AsyncPurser, NoAnswerError, Proposal, PurserError, RefusedError

URL = "http://purser.test/"
PROPOSAL = Proposal(to="0xabc", token="USDC", amount_minor=2**70 + 1)


def busy(status: int, seconds: str) -> Step:
    return reply(status, {"Retry-After": seconds}, b'{"error": "busy", "message": "later"}')


def test_retries_keep_their_key_and_wait_as_long_as_they_are_told(kit: Kit, pauses: list[float]) -> None:
    server = Scripted(lost, busy(429, "3"), busy(503, "2"), reply(200, body=b"<html>"), decision("paid"))
    purser = kit.purser(URL, "secret\n", server)
    purser.propose(**PROPOSAL)
    purser.propose(**PROPOSAL)
    sent = server.bodies()
    assert pauses == [0.25, 3, 2, 2]
    assert [body["idempotencyKey"] == sent[0]["idempotencyKey"] for body in sent] == [True] * 5 + [False]
    assert sent[0]["amountMinor"] == "1180591620717411303425"


@pytest.mark.usefixtures("pauses")
@pytest.mark.parametrize(
    ("steps", "kind", "attempts"),
    [
        ([reply(401)], ApiError, 1),
        ([reply(307, {"Location": "http://elsewhere.test"})], ApiError, 1),
        ([busy(429, "1")], ApiError, 5),
        ([busy(429, "3600")], ApiError, 1),
        ([lost], NoAnswerError, 5),
        ([busy(500, "")], NoAnswerError, 5),
        ([lost, reply(401)], NoAnswerError, 2),
    ],
)
def test_an_error_says_whether_the_payment_may_have_been_taken(kit: Kit, steps: list[Step], kind: type[PurserError], attempts: int) -> None:
    server = Scripted(*steps)
    with pytest.raises(kind) as caught:
        kit.purser(URL, "secret", server).propose(**PROPOSAL)
    assert len(server.requests) == attempts
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    if isinstance(caught.value, NoAnswerError):
        assert caught.value.idempotency_key == server.bodies()[0]["idempotencyKey"]


@pytest.mark.parametrize("status", ["denied", "clarify", "failed"])
def test_a_refusal_carries_its_decision(kit: Kit, status: str) -> None:
    server = Scripted(decision(status, retryAfterSeconds=90, value="0.100000000000000000000000000000001"))
    with pytest.raises(RefusedError) as refused:
        kit.purser(URL, "secret", server).propose(**PROPOSAL)
    assert (refused.value.decision.status, refused.value.retry_after_seconds, refused.value.scopes) == (status, 90, [])
    assert refused.value.decision.value == Decimal("0.100000000000000000000000000000001")


def test_a_call_ends_when_it_times_out(kit: Kit) -> None:
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(NoAnswerError) as caught:
        kit.purser(f"http://127.0.0.1:{silent.getsockname()[1]}", "secret", timeout=0.02).propose(**PROPOSAL)
    assert isinstance(caught.value.__cause__, httpx.TimeoutException)
    assert caught.value.idempotency_key


def test_a_call_ends_when_it_is_cancelled() -> None:
    async def cancel() -> None:
        asked = asyncio.Event()

        class Hanging(httpx.AsyncBaseTransport):
            async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
                asked.set()
                return await asyncio.Future[httpx.Response]()

        async with AsyncPurser(URL, "secret", transport=Hanging()) as purser:
            waiting = asyncio.create_task(purser.wait("p1"))
            await asked.wait()
            waiting.cancel()
            with pytest.raises(asyncio.CancelledError):
                await waiting

    asyncio.run(cancel())


@pytest.mark.usefixtures("pauses")
def test_a_wait_outlasts_a_server_that_is_down_but_not_a_revoked_token(kit: Kit) -> None:
    server = Scripted(decision("held"), *[lost] * 6, *[busy(503, "1")] * 6, decision("pending"), decision("paid"))
    assert kit.purser(URL, "secret", server).wait("p1").status == "paid"
    with pytest.raises(ApiError):
        kit.purser(URL, "secret", Scripted(decision("held"), reply(401))).wait("p1")


def test_a_search_goes_on_past_an_empty_page(kit: Kit) -> None:
    def page(ids: str, cursor: str | None) -> Step:
        proposals = [decided("paid", id=name, proposer="task:t", reason="") for name in ids]
        return reply(200, body=json.dumps({"proposals": proposals, "next": cursor}).encode())

    server = Scripted(page("a", "1"), page("", "2"), page("b", None))
    assert [review.id for review in kit.purser(URL, "secret", server).decisions(status="paid")] == ["a", "b"]
    assert server.requests[2].url == "http://purser.test/v1/proposals?status=paid&cursor=2"


def test_bad_input_is_refused_before_any_request(kit: Kit) -> None:
    purser = kit.purser(URL, "secret", Scripted())
    with pytest.raises(TypeError, match="amount_minor must be a Decimal"):
        purser.propose(to="0xabc", token="USDC", amount_minor=1e6)  # type: ignore[arg-type]
    with pytest.raises(TypeError, match="budget must be a Decimal"):
        purser.raise_budget("t", 0.1 + 0.2)  # type: ignore[arg-type]
    with pytest.raises(ValueError, match="not an id"):
        purser.close_task("..")
    with pytest.raises(ValueError, match="URL must look like"):
        kit.purser("localhost:8402", "secret")
    with pytest.raises(ValueError, match="access token"):
        kit.purser(URL, "sec\nret")
