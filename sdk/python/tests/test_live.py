"""These need a server and sellers, which TestSDKs in e2e starts. It then checks on the chain what they paid in all."""

import os
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import httpx
import pytest
from conftest import Kit

from purser import ApiError, Decision, HeldError, PaymentTerms, Proposal, Purser, RefusedError, payment_of


def env(name: str) -> str:
    return os.environ.get("TEST_" + name) or pytest.fail("run `go test ./e2e -run TestSDKs`")


def payment(amount_minor: int) -> Proposal:
    return Proposal(to=env("PAYEE"), token="USDC", amount_minor=amount_minor, reason="price snapshot")


def approve(held: Decision) -> None:
    url, headers = f"{env('SERVER')}/v1/proposals/{held.id}/approve", {"Authorization": "Bearer " + env("OPERATOR")}
    httpx.post(url, headers=headers, timeout=120, trust_env=False).raise_for_status()


class Agent:
    def __init__(self, kit: Kit, server: str = "SERVER", team: str | None = None) -> None:
        self.orchestrator = kit.purser(env(server), env("ORCHESTRATOR"))
        self.task = self.orchestrator.open_task(task_id=str(uuid.uuid4()), team=team)
        self.purser = kit.purser(env(server), self.task.access_token)
        self.http = kit.buyer(self.purser, reason="market data")

    def statuses(self) -> list[str]:
        return [review.status for review in self.orchestrator.decisions(task_id=self.task.task_id)]

    def booked(self, response: httpx.Response) -> Decision:
        paid = payment_of(response)
        assert paid
        return self.purser.wait(paid.decision, timeout=120)


def test_a_proposal_is_checked_paid_once_and_counted(kit: Kit) -> None:
    purser, proposal = Agent(kit).purser, payment(100_000)
    proposal.update({"reference": "invoice 7", "idempotency_key": "once"})
    assert purser.check(**proposal).status == "allowed"
    paid = purser.wait(purser.propose(**proposal))
    assert (paid.status, paid.amount_minor, paid.value, paid.reference) == ("paid", 100_000, Decimal("0.10"), "invoice 7")
    assert paid.created_at.tzinfo
    assert purser.propose(**proposal).id == paid.id
    budget = purser.budget()
    assert (budget.spent, budget.limits[0].remaining, budget.purses[0].name) == (Decimal("0.10"), Decimal("1.90"), "main")


def test_a_refusal_says_whose_rule_objected(kit: Kit) -> None:
    agent = Agent(kit, team="research")
    with pytest.raises(RefusedError) as refused:
        agent.purser.propose(**payment(60_000))
    assert (refused.value.rules, refused.value.scopes) == (["maxPerTx"], ["team:research"])
    assert agent.purser.check(**payment(60_000)).status == "denied"
    with pytest.raises(RefusedError) as refused:
        agent.http.get(env("SHOP") + "/cent", extensions={"purser": PaymentTerms(max_price="0.009")})
    assert refused.value.rules == ["maxPrice"]
    with pytest.raises(ApiError) as forbidden:
        agent.purser.open_task(task_id="mine")
    assert forbidden.value.code == "forbidden"


def test_a_malformed_proposal_is_a_refusal_that_can_be_read(kit: Kit) -> None:
    purser = Agent(kit).purser
    with pytest.raises(RefusedError) as unclear:
        purser.propose(to="Market", token="USDC", amount_minor=1, reason="price snapshot")
    assert (unclear.value.decision.status, unclear.value.decision.candidates[0].address) == ("clarify", env("PAYEE"))
    for amount in ("-1", "0.5", "a lot"):
        with pytest.raises(RefusedError) as refused:
            purser.propose(to=env("PAYEE"), token="USDC", amount_minor=amount, reason="price snapshot")
        assert refused.value.rules == ["amountMinor"]


def test_a_hold_is_waited_for_or_withdrawn(kit: Kit) -> None:
    purser = Agent(kit).purser
    with pytest.raises(HeldError) as unwanted:
        purser.propose(**payment(700_000))
    with pytest.raises(TimeoutError):
        purser.wait(unwanted.value, timeout=0.02)
    assert purser.decision(unwanted.value).status == "held"
    assert purser.withdraw(unwanted.value).status == "denied"
    with pytest.raises(RefusedError) as refused:
        purser.wait(unwanted.value)
    assert refused.value.rules == ["withdrawn"]

    with pytest.raises(HeldError) as held:
        purser.propose(**payment(600_000))
    approve(held.value.decision)
    assert purser.wait(held.value).status == "paid"


def test_an_orchestrator_opens_raises_lists_and_closes_a_task(kit: Kit) -> None:
    orchestrator, task_id = kit.purser(env("SERVER"), env("ORCHESTRATOR")), f"report:{uuid.uuid4()}"
    opened = orchestrator.open_task(task_id=task_id, agent="scout", budget=Decimal("0.25"), ttl="2h", mint_now=False)
    assert opened.access_token not in repr(opened)
    assert orchestrator.raise_budget(task_id, Decimal("1.25")).budget == Decimal("1.25")
    assert orchestrator.task(task_id).agent == "scout"
    assert orchestrator.close_task(task_id).state == "closed"
    assert [any(task.task_id == task_id for task in orchestrator.tasks(closed=closed)) for closed in (False, True)] == [False, True]
    with pytest.raises(ApiError, match="HTTP 401"):
        kit.purser(env("SERVER"), opened.access_token).budget()


def test_nothing_is_paid_twice_when_the_servers_replies_are_lost(kit: Kit) -> None:
    agent = Agent(kit, "LOSSY_SERVER")
    agent.purser.wait(agent.purser.propose(**payment(200_000)))
    agent.booked(agent.http.get(env("SHOP") + "/cent"))
    assert agent.statuses() == ["paid", "paid"]
    assert agent.orchestrator.close_task(agent.task.task_id).spent == Decimal("0.21")


def test_sellers_of_both_versions_are_paid_and_a_streamed_body_is_sent_again(kit: Kit) -> None:
    agent = Agent(kit)
    for shop in (env("SHOP"), env("OLD_SHOP")):
        response = agent.http.get(shop + "/cent")
        assert (response.text, agent.booked(response).paid_minor) == ("GET /cent ", 10_000)
    # It is larger than any request that the server takes.
    half = "é".encode() * (1 << 19)
    echoed = agent.http.post(env("SHOP") + "/cent", content=iter([half, half])).content == b"POST /cent " + half + half
    assert echoed
    assert payment_of(agent.http.get(env("SHOP") + "/free")) is None


def test_nothing_is_paid_twice_when_the_sellers_reply_is_lost(kit: Kit) -> None:
    agent = Agent(kit)
    response = agent.http.get(env("ODD_SHOP") + "/cent?then=lose")
    assert (response.status_code, agent.booked(response).status, agent.statuses()) == (402, "paid", ["paid"])


def test_a_paid_reply_is_read_as_it_comes(kit: Kit) -> None:
    http, stream = Agent(kit).http, uuid.uuid4()
    with http.stream("GET", f"{env('ODD_SHOP')}/cent?then=stream&stream={stream}") as response:
        lines = map(str.strip, response.iter_lines())
        assert next(lines) == "first"
        http.get(f"{env('ODD_SHOP')}/finish?stream={stream}")
        assert list(lines) == ["second"]


def test_a_redirect_to_another_origin_carries_no_voucher_and_is_not_paid(kit: Kit) -> None:
    agent = Agent(kit)
    response = agent.http.get(env("ODD_SHOP") + "/cent?then=redirect", headers={"Authorization": "Bearer for the seller"})
    assert (response.status_code, len(response.history)) == (402, 1)
    assert (agent.booked(response).status, agent.statuses()) == ("paid", ["paid"])


def test_a_held_purchase_is_bought_once_it_is_approved(kit: Kit) -> None:
    agent, url = Agent(kit), env("SHOP") + "/dear"
    with pytest.raises(HeldError) as held:
        agent.http.post(url, content="one")
    approve(held.value.decision)
    assert agent.purser.wait(held.value).status == "allowed"
    with pytest.raises(HeldError):
        agent.http.post(url, content="another")
    assert agent.http.post(url, content="one").text == "POST /dear one"


def test_a_purchase_that_waits_is_bought_when_it_is_approved(kit: Kit) -> None:
    agent = Agent(kit)

    def approve_the_hold() -> None:
        with Purser(env("SERVER"), env("OPERATOR")) as operator:
            deadline = time.monotonic() + 120
            while not (holds := list(operator.decisions(task_id=agent.task.task_id, status="held"))) and time.monotonic() < deadline:
                time.sleep(0.05)
        approve(holds[0])

    with ThreadPoolExecutor() as pool:
        approving = pool.submit(approve_the_hold)
        response = agent.http.get(env("SHOP") + "/dear", extensions={"purser": PaymentTerms(wait_for_approval=True)})
        approving.result()
    assert (response.text, agent.booked(response).status, agent.statuses()) == ("GET /dear ", "paid", ["paid"])


def test_an_agent_finds_an_unlisted_seller_in_the_bazaar_and_buys_from_it_with_no_human_step(kit: Kit) -> None:
    def internet(request: httpx.Request) -> httpx.Response:
        """Stands in for DNS and TLS: the seller's public name leads to its server on loopback."""
        assert request.url.host == "weather.test"
        reply = httpx.get(env("FOUND_SHOP") + request.url.path, headers=request.headers, timeout=120, trust_env=False)
        return httpx.Response(reply.status_code, headers=reply.headers, stream=httpx.ByteStream(reply.content))

    agent = Agent(kit)
    http = kit.buyer(agent.purser, httpx.MockTransport(internet), reason="plan the trip")
    [seller] = agent.purser.find_sellers(q="weather", max_price=Decimal("0.03")).sellers
    assert seller.untrusted.description == "Weather for tomorrow"
    assert seller.pay_to not in [payee.address for payee in agent.purser.budget().payees]
    response = http.request(seller.method, seller.url, extensions={"purser": PaymentTerms(max_price=seller.price)})
    assert (response.text, agent.booked(response).to, agent.statuses()) == ("GET /forecast ", seller.pay_to, ["paid"])

    # What costs more than an unlisted payee may get is neither found nor paid.
    assert [found.price for found in agent.purser.find_sellers(q="weather").sellers] == [Decimal("0.02"), Decimal("0.04")]
    with pytest.raises(RefusedError) as refused:
        http.get("https://weather.test/radar")
    assert refused.value.rules == ["unlistedPayees"]
