import json
from collections.abc import Callable

import httpx

Step = Callable[[], httpx.Response]


class Scripted(httpx.MockTransport):
    """Answers with each step in turn, and then with the last one."""

    def __init__(self, *steps: Step) -> None:
        super().__init__(self.answer)
        self.steps = steps
        self.requests: list[httpx.Request] = []

    def answer(self, request: httpx.Request) -> httpx.Response:
        self.requests.append(request)
        return self.steps[min(len(self.requests), len(self.steps)) - 1]()

    def bodies(self) -> list[dict[str, object]]:
        return [json.loads(request.content) for request in self.requests]


def reply(status: int, headers: dict[str, str] | None = None, body: bytes = b"") -> Step:
    return lambda: httpx.Response(status, headers=headers, stream=httpx.ByteStream(body))


def decided(status: str, **more: object) -> dict[str, object]:
    usual: dict[str, object] = {"id": "p1", "layer": "policy", "rules": [], "message": "as scripted", "value": None, "fromTheFuture": {}}
    return {**usual, "status": status, "createdAt": "2027-01-05T03:12:09.123456789Z", **more}


def decision(status: str, **more: object) -> Step:
    return reply(200, body=json.dumps(decided(status, **more)).encode())


def lost() -> httpx.Response:
    raise httpx.ReadError("reset")


def slow() -> httpx.Response:
    raise httpx.ReadTimeout("")
