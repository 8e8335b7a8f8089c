#!/usr/bin/env python3
"""Pays through `purser serve`, with only the standard library.

PURSER_TOKEN=purser_task_... python3 examples/pay.py
"""

from __future__ import annotations

import json
import os
import sys
import time
import urllib.error
import urllib.request
from typing import TypedDict

URL = os.environ.get("PURSER_URL", "http://127.0.0.1:8402")
ATTEMPTS = 5


class Decision(TypedDict):
    id: str
    status: str
    message: str


def call(path: str, body: dict[str, str] | None = None) -> Decision:
    """Makes a request. Repeating a proposal is safe because it has an idempotency key."""
    headers = {
        "Authorization": "Bearer " + os.environ["PURSER_TOKEN"],
        "Content-Type": "application/json",
        "Prefer": "wait=30",
    }
    request = urllib.request.Request(URL + path, json.dumps(body).encode() if body else None, headers)
    for attempt in range(ATTEMPTS):
        try:
            with urllib.request.urlopen(request, timeout=60) as reply:
                decision: Decision = json.load(reply)
                return decision
        except urllib.error.HTTPError as error:
            if error.code != 429 and error.code < 500:
                sys.exit(error.read().decode())
            time.sleep(int(error.headers.get("Retry-After", 2**attempt)))
        except OSError:
            time.sleep(2**attempt)
    sys.exit("Purser did not answer. Run this again: the same key cannot pay twice.")


def main() -> int:
    decision = call("/v1/proposals", {
        "to": "0x70997970C51812dc3A010C7d01b50e0d17dc79C8",
        "amountMinor": "250000",
        "token": "USDC_TESTNET",
        "reason": "price snapshot",
        "idempotencyKey": "python-snapshot-1",
    })
    while True:
        print(f"{decision['status']}: {decision['message']}", flush=True)
        if decision["status"] not in ("held", "pending"):
            return 0 if decision["status"] == "paid" else 3
        time.sleep(1)
        decision = call("/v1/proposals/" + decision["id"])


if __name__ == "__main__":
    sys.exit(main())
