import base64
import gzip
import itertools
import json
from decimal import Decimal

import httpx
import pytest
from conftest import Kit
from fakes import Scripted, Step, decision, lost, reply, slow

from purser import PaymentTerms, RefusedError, UndeliveredError, payment_of

URL = "http://seller.test/item"
LAGGING = "invalid_exact_evm_signature"


def encoded(**value: object) -> str:
    return base64.b64encode(json.dumps(value).encode()).decode()


def asks(error: str = "") -> Step:
    return reply(402, {"Payment-Required": encoded(x402Version=2, error=error)})


def says(status: int, **receipt: object) -> Step:
    return reply(status, {"Payment-Response": encoded(**receipt)})


def signs(status: str = "pending") -> Step:
    return decision(status, headerName="PAYMENT-SIGNATURE", headerValue="voucher")


def to(location: str, status: int = 307) -> Step:
    return reply(status, {"Location": location})


class Shopping:
    def __init__(self, kit: Kit, seller: list[Step], server: list[Step] | None = None) -> None:
        self.seller, self.server = Scripted(*seller), Scripted(*(server or [signs()]))
        self.purser = kit.purser("http://purser.test", "secret", self.server)
        self.http = kit.buyer(self.purser, self.seller, reason="why", max_price=Decimal("5E-8"))

    def vouchers(self) -> list[bool]:
        return ["Payment-Signature" in request.headers for request in self.seller.requests]


@pytest.mark.parametrize(
    ("answer", "times", "status"),
    [
        (reply(200), 1, "pending"),
        (reply(500), 1, "pending"),
        (asks("insufficient_funds"), 1, "pending"),
        (reply(502), 3, "pending"),
        (says(502, success=True), 1, "pending"),
        (says(402, errorReason="settlement_pending"), 3, "pending"),
        (asks(LAGGING), 6, "pending"),
        (reply(402, body=json.dumps({"x402Version": 1, "error": LAGGING}).encode()), 6, "pending"),
        (asks(LAGGING), 1, "paid"),
    ],
)
def test_one_voucher_is_sent_again_only_while_in_doubt(kit: Kit, pauses: list[float], answer: Step, times: int, status: str) -> None:
    s = Shopping(kit, [asks(), answer], [signs(status)])
    response = s.http.get(URL)
    assert (s.vouchers(), len(s.server.requests)) == ([False] + [True] * times, 1)
    assert pauses == [0.25, 0.5, 1, 2, 4][: times - 1]
    assert "voucher" not in repr(payment_of(response))


@pytest.mark.usefixtures("pauses")
@pytest.mark.parametrize(("failure", "times"), [(lost, 3), (slow, 1)])
def test_a_failure_after_the_voucher_went_out_gives_the_key_to_repeat_with(kit: Kit, failure: Step, times: int) -> None:
    s = Shopping(kit, [asks(), failure])
    with pytest.raises(UndeliveredError) as caught:
        s.http.get(URL)
    assert (caught.value.idempotency_key, s.vouchers()) == (s.server.bodies()[0]["idempotencyKey"], [False] + [True] * times)


def test_a_failure_before_any_voucher_says_whether_money_is_reserved(kit: Kit) -> None:
    with pytest.raises(httpx.ReadError):
        Shopping(kit, [lost]).http.get(URL)
    with pytest.raises(UndeliveredError):
        Shopping(kit, [asks()], [decision("pending")]).http.get(URL)
    with pytest.raises(RefusedError):
        Shopping(kit, [asks()], [decision("allowed", retryAfterSeconds=5)]).http.get(URL)


def test_a_voucher_follows_redirects_within_its_origin_and_never_comes_back_from_another(kit: Kit) -> None:
    s = Shopping(kit, [to("/a"), asks(), to("/b", 303), to("http://seller.test:81/"), to(URL), asks()])
    response = s.http.post(URL, content=iter([b"or", b"der"]))
    assert s.vouchers() == [False, False, True, True, False, False]
    assert [request.content for request in s.seller.requests] == [b"order"] * 3 + [b""] * 3
    assert (response.status_code, [body["url"] for body in s.server.bodies()]) == (402, ["http://seller.test/a"])


def test_a_request_that_is_sent_twice_is_two_purchases(kit: Kit) -> None:
    s = Shopping(kit, [asks(), reply(200), asks(), reply(200)])
    request = s.http.build_request("GET", URL)
    assert payment_of(s.http.send(request)) != payment_of(s.http.send(request))
    assert s.vouchers() == [False, True, False, True]


@pytest.mark.parametrize("body", [b'{"error": "top up your credits"}', b'{"x402Version": 1}' + b" " * (2 << 20)], ids=["other", "huge"])
def test_a_402_that_is_not_x402s_comes_back_whole(kit: Kit, body: bytes) -> None:
    for answer in (reply(402, body=body), reply(402, {"Content-Encoding": "gzip"}, gzip.compress(body))):
        s = Shopping(kit, [answer])
        assert (s.http.get(URL).content == body, s.server.requests) == (True, [])


def test_the_server_gets_the_terms_and_the_offer_as_written_and_no_secret(kit: Kit) -> None:
    offer = '{"x402Version": 1, "description": "café", "maxAmountRequired": 9007199254740993}'
    s = Shopping(kit, [reply(402, {"Content-Encoding": "gzip"}, gzip.compress(offer.encode("latin-1"))), reply(200)])
    own = PaymentTerms(idempotency_key="mine", reason="because", max_price=None, max_amount_minor=5)
    s.http.put("http://me:hidden@seller.test/item?q=1#part", content=b"abc", extensions={"purser": own})
    body = "sha256:ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    terms = {"idempotencyKey": "mine", "reason": "because", "maxPrice": "0.00000005", "maxAmountMinor": "5"}
    assert s.server.bodies() == [{**terms, "url": URL + "?q=1", "method": "PUT", "body": body, "paymentRequired": offer}]


@pytest.mark.usefixtures("pauses")
def test_a_purchase_can_wait_for_its_approval(kit: Kit) -> None:
    waiting = {"purser": PaymentTerms(wait_for_approval=True)}
    s = Shopping(kit, [asks(), reply(200)], [decision("held"), decision("held"), decision("allowed"), signs()])
    assert s.http.get(URL, extensions=waiting).status_code == 200
    assert s.server.requests[3].content == s.server.requests[0].content
    with pytest.raises(RefusedError):
        Shopping(kit, [asks()], [decision("held"), decision("denied")]).http.get(URL, extensions=waiting)


def test_what_cannot_be_paid_for_safely_is_refused_before_any_request(kit: Kit) -> None:
    s = Shopping(kit, [])
    with pytest.raises(ValueError, match="only Purser pays"):
        s.http.get(URL, headers={"X_Payment": "mine"})
    with pytest.raises(ValueError, match="cannot be sent again"):
        s.http.post(URL, content=itertools.repeat(bytes(1 << 20)))
    with pytest.raises(TypeError, match="max_prize is not one of the terms"):
        s.http.get(URL, extensions={"purser": {"max_prize": "0.01"}})
    with pytest.raises(ValueError, match="belongs to one request"):
        kit.buyer(s.purser, idempotency_key="all")
    assert s.seller.requests == []
