#!/bin/sh
# Pays through `purser serve`, and prints the decision. Running it again pays nothing more.
#
#   PURSER_TOKEN=purser_task_... examples/pay.sh
set -eu

# The token goes in on standard input, where `ps` cannot show it.
curl --silent --show-error --fail-with-body --retry 3 "${PURSER_URL:-http://127.0.0.1:8402}/v1/proposals" \
  --header @- --header "Content-Type: application/json" --header "Prefer: wait=30" \
  --data '{
    "to": "0x70997970C51812dc3A010C7d01b50e0d17dc79C8",
    "amountMinor": "250000",
    "token": "USDC_TESTNET",
    "reason": "price snapshot",
    "idempotencyKey": "curl-snapshot-1"
  }' <<HEADER
Authorization: Bearer $PURSER_TOKEN
HEADER
