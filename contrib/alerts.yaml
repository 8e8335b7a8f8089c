# Prometheus alert rules for `purser serve`. They expect each replica to be scraped under a job whose name begins with "purser".
# What all replicas report alike is aggregated, so that it alerts once. After an edit, run `promtool test rules alerts.test.yaml`.
groups:
  - name: purser-security
    rules:
      - alert: PurserUnknownSpending
        expr: max without (instance) (purser_discrepancies) > 0
        labels: {severity: critical}
        annotations:
          summary: The chain shows activity that Purser did not cause. A key may be stolen.
          action: Run `purser reconcile` to see it. If nobody can explain it, run `purser freeze` at once.
      - alert: PurserRevocationsWaiting
        expr: min without (instance) (purser_backlog{kind="revocations"}) > 0 and on (job) max by (job) (purser_lane_held_up_seconds{lane="revoke"}) > 300
        labels: {severity: critical}
        annotations:
          summary: Keys of closed or rotated tasks cannot be revoked, and still work onchain.
          action: Run `purser doctor`, and restore the issuer's signer or the relayer's ETH. If one of those keys may be stolen, run `purser freeze`.

  - name: purser-outages
    rules:
      - alert: PurserReplicaDown
        expr: up{job=~"purser.*"} == 0
        for: 3m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} cannot be scraped."
          action: Read its log and restart it. If it is running, check that the scraper's token has not expired or been revoked.
      - alert: PurserDown
        expr: max by (job) (up{job=~"purser.*"}) == 0 or absent(up{job=~"purser.*"})
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: No replica answers. Agents cannot pay, and nobody watches the chain for theft.
          action: Start a replica. It finishes the pending payments and reads the blocks that it missed.
      - alert: PurserDatabaseDown
        expr: purser_database_up == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot write to its database, and refuses every proposal."
          action: Bring the database back, or free space on its disk. Purser carries on by itself. Never point it at an empty one.
      - alert: PurserChainUnreadable
        expr: purser_purse_chain_up == 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot read the chain of purse {{ $labels.purse }}, and pays nothing from it."
          action: "`purser status` says why. Check the RPC provider's status and quota, and this machine's clock. Add a second URL to fail over to."
      - alert: PurserNoPrice
        expr: purser_purse_price_up == 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has no fresh price for purse {{ $labels.purse }}, and denies its payments."
          action: "`purser status` names the source that is stale, down or in disagreement. Wait for it, or change `prices` in config.yaml and restart."
      - alert: PurserWorkHeldUp
        expr: purser_lane_held_up_seconds{lane!="refunds"} > 120
        labels: {severity: critical}
        annotations:
          summary: "The {{ $labels.lane }} lane of purse {{ $labels.purse }} has failed for {{ $value | humanizeDuration }} on {{ $labels.instance }}."
          action: Find "settling is held up" in that replica's log, and run `purser doctor`. The usual causes are a signer or KMS that does not answer, a node's errors, and fees above the cap.
      - alert: PurserRefundsUnread
        expr: purser_lane_held_up_seconds{lane="refunds"} > 3600
        labels: {severity: warning}
        annotations:
          summary: "Refunds to purse {{ $labels.purse }} cannot be read, so reports may lack some. Payments are not affected."
          action: Find "settling is held up" in the log. The node probably refuses or limits eth_getLogs.
      - alert: PurserPaymentStuck
        expr: max without (instance) (purser_oldest_pending_seconds) > 3600
        labels: {severity: warning}
        annotations:
          summary: "A payment has been pending for {{ $value | humanizeDuration }}, and holds its budget."
          action: Open it in the console, which says what it waits for, and run `purser reconcile`. Do not pay it by other means, as it may still land.
      - alert: PurserRPCFailing
        expr: |
          sum without (instance, method, result) (rate(purser_rpc_calls_total{result="failed"}[15m]))
            / sum without (instance, method, result) (rate(purser_rpc_calls_total[15m])) > 0.2
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value | humanizePercentage }} of the calls to URL {{ $labels.node }} of chain {{ $labels.chain }} fail."
          action: Check that provider's status, key and rate limit, before the other URLs fail too.
      - alert: PurserServerErrors
        expr: |
          sum without (route, code) (rate(purser_http_requests_total{code=~"5..",route!~".*/readyz"}[10m]))
            / sum without (route, code) (rate(purser_http_requests_total{route=~".*/v1/.*|.*/mcp"}[10m])) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} answers many requests with a server error."
          action: Read its log. Agents may safely repeat a proposal that has an idempotency key.

  - name: purser-funds
    rules:
      - alert: PurserMandateInactive
        expr: max without (instance) (purser_purse_mandate_active) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "The mandate of purse {{ $labels.purse }} is frozen, expired, missing or another home's, so it pays nothing."
          action: "`purser status` says which. If it is frozen, find out why before `purser mandate thaw`. If it has expired, run `purser mandate sync`. The owner signs either."
      - alert: PurserMandateExpiring
        expr: 0 < max without (instance) (purser_purse_mandate_expiry_timestamp_seconds) - time() < 7 * 86400
        labels: {severity: warning}
        annotations:
          summary: "The mandate of purse {{ $labels.purse }} expires in {{ $value | humanizeDuration }}."
          action: Run `purser mandate renew`, and have the owner sign its calls. If the policy has `sessionExpiresAt`, move that first.
      - alert: PurserRelayerLow
        expr: max without (instance) (purser_purse_relayer_low) == 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "The relayer of purse {{ $labels.purse }} has gas for fewer than 100 payments."
          action: Send ETH to the relayer on that chain. `purser status` shows its address.
      - alert: PurserBalanceLow
        expr: max without (instance) (purser_purse_balance < purser_purse_ceiling_left)
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "The account of purse {{ $labels.purse }} holds {{ $value }} {{ $labels.token }}, less than its mandate lets agents spend now."
          action: Send tokens to the account. If you keep it low on purpose, compare with a figure of your own here.
      - alert: PurserBudgetNearlySpent
        expr: max without (instance) (purser_budget_remaining{scope=~"account|purse:.*|team:.*"} / purser_budget_limit) < 0.1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.scope }} has {{ $value | humanizePercentage }} of {{ $labels.rule }} left."
          action: See who spent it with `purser report --by agent`. Stop an agent that is looping with `purser stop --agent NAME`, or raise the limit.

  - name: purser-attention
    rules:
      - alert: PurserStopped
        expr: max without (instance) (purser_stopped) == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Payments are stopped, by an operator or because Purser found a voucher that it did not sign.
          action: "`purser status` says by whom. Once the cause is dealt with, run `purser resume`."
      - alert: PurserPolicyBroken
        expr: purser_policy_broken == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "policy.yaml is broken on {{ $labels.instance }}. The last good policy is in force, and a restart would fail."
          action: Run `purser policy check`, and repair the line that it names.
      - alert: PurserHoldsWaiting
        expr: min without (instance) (purser_holds) > 0
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: Payments have been waiting for approval for half an hour.
          action: Answer them in the console, or with `purser approve` and `purser reject`. They are denied when they time out.
      - alert: PurserWebhookAbandoned
        expr: sum without (instance) (increase(purser_webhook_attempts_total{result="abandoned"}[1h])) > 0
        labels: {severity: warning}
        annotations:
          summary: A webhook's notice was given up, so its receiver has missed an event.
          action: The log names the receiver and its reply. Repair it, and read what it missed in `purser audit export`.
      - alert: PurserWarnings
        expr: max without (instance) (purser_warnings) > 0
        for: 1h
        labels: {severity: info}
        annotations:
          summary: Purser has warnings, such as a disabled webhook, replicas with different policies, or a mandate that no longer fits the policy.
          action: Run `purser status`. Each warning says what to do.
