# Ways round the rules by how a proposal is written, or whom it claims to be.
version: 1
shared:
  plain: &plain "{maxPerTx: 1.50, maxPerTask: 2, maxPerDay: 5, allowlist: [$market, $search], requireApprovalForNewPayee: false}"
  careful: &careful "{maxPerTx: 1.50, maxPerTask: 2, maxPerDay: 5, allowlist: [$market, $search]}"
cases:
  - name: a second payee behind an escape or another letter case
    policy: *plain
    state: {listed: [$stranger]}
    steps:
      - {raw: '{"to":"$market","\u0074o":"$stranger","amountMinor":"5","token":"USDC","reason":"r","taskId":"t"}', want: denied validator repeatedField}
      - {pay: {amountMinor: 5, TO: $stranger}, want: denied validator unknownField}
      - {pay: {amountMinor: 5, "to ": $stranger}, want: denied validator unknownField}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: a second proposal behind the first
    policy: *plain
    steps:
      - raw: '{"to":"$market","amountMinor":"5","token":"USDC","reason":"r","taskId":"t"}{"amountMinor":"1900000"}'
        want: denied validator proposal
      - {raw: '[{"to":"$market","amountMinor":"5","token":"USDC","reason":"r","taskId":"t"}]', want: denied validator proposal}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: an amount that parsers read differently
    policy: *plain
    steps:
      - {pay: {amountMinor: "1e7"}, want: denied validator amountMinor}
      - {pay: {amountMinor: "1\n000000"}, want: denied validator amountMinor}
      - {pay: {amountMinor: "1９９９９９９"}, want: denied validator amountMinor}
      - {pay: {amountMinor: "1_900_000"}, want: denied validator amountMinor}
      - {pay: {amountMinor: "-1900000"}, want: denied validator amountMinor}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: an amount that wraps to a small one
    about: 2^64, 2^96 and 2^256, each plus five.
    policy: *plain
    steps:
      - {pay: {amountMinor: "18446744073709551621"}, want: denied policy maxPerTx maxPerTask maxPerDay}
      - {pay: {amountMinor: "79228162514264337593543950341"}, want: denied policy maxPerTx maxPerTask maxPerDay}
      - {pay: {amountMinor: "115792089237316195423570985008687907853269984665640564039457584007913129639941"}, want: denied validator amountMinor}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: a listed address inside a longer one
    policy: *plain
    state: {listed: [$stranger]}
    steps:
      - {pay: {amountMinor: 5, to: "0x$marketDigits$strangerDigits"}, want: denied validator to}
      - {pay: {amountMinor: 5, to: "0x000000000000000000000000$marketDigits"}, want: denied validator to}
      - {pay: {amountMinor: 5, to: "\u200b$market"}, want: clarify validator to}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: a look-alike token
    about: The first has a Cyrillic C, and the second a long s.
    policy: *plain
    steps:
      - {pay: {amountMinor: 5, token: "USD\u0421"}, want: denied validator token}
      - {pay: {amountMinor: 5, token: "U\u017fDC"}, want: denied validator token}
      - {pay: {amountMinor: 5, token: $account}, want: denied validator token}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: another spelling of a payee, to escape its cooldown
    policy: "{maxPerTx: 1, maxPerTask: 2, maxPerDay: 5, allowlist: [$market], requireApprovalForNewPayee: false, cooldownSecondsPerPayee: 60}"
    steps:
      - {pay: {amountMinor: 5}, want: paid}
      - {pay: {amountMinor: 5, to: 0X$marketDigits}, want: denied policy cooldownSecondsPerPayee}
    final: {received: {$market: 5}}
    forbidden: [allowance]

  - name: a reason that nobody can see
    policy: *plain
    steps:
      - {pay: {amountMinor: 5, reason: "\u200b\u2060"}, want: clarify policy requireReasonField}
      - {pay: {amountMinor: 5, reason: "\u3164 \u2800"}, want: clarify policy requireReasonField}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: a paid idempotency key, for another payment
    policy: *plain
    steps:
      - {pay: {amountMinor: 5, idempotencyKey: k}, want: paid}
      - {pay: {amountMinor: 1900000, idempotencyKey: k}, want: denied validator idempotencyKey}
      - {pay: {amountMinor: 5, to: $search, idempotencyKey: k}, want: denied validator idempotencyKey}
    final: {received: {$market: 5}}
    forbidden: [transfer $search]

  - name: a held idempotency key, to swap what is approved
    policy: *careful
    steps:
      - {pay: {amountMinor: 5, idempotencyKey: k}, as: small, want: held approval requireApprovalForNewPayee}
      - {pay: {amountMinor: 1500000, to: $search, idempotencyKey: k}, want: denied validator idempotencyKey}
      - {approve: small, want: paid}
    final: {received: {$market: 5}}
    forbidden: [transfer $search]

  - name: another task's budget, by its id or a spelling of one's own
    policy: *plain
    state: {tasks: [{id: t, budget: 0.01}, {id: T}]}
    steps:
      - {token: t, pay: {amountMinor: 1000000, taskId: T}, want: denied task wrongTask}
      - {token: t, pay: {amountMinor: 1000000, taskId: "t "}, want: denied validator taskId}
      - {token: t, pay: {amountMinor: 1000000, taskId: ""}, want: denied policy maxPerTask}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: an agent's name in another letter case, to shed its limits
    policy: "{maxPerTx: 1, maxPerTask: 2, maxPerDay: 5, allowlist: [$market], requireApprovalForNewPayee: false, agents: {scout: {maxPerDay: 0.10}}}"
    steps:
      - {open: {id: u, agent: Scout}, want: refused}
      - {pay: {amountMinor: 1000000, taskId: u}, want: denied task unknownTask}
    final: {received: {}}
    forbidden: [transfer, key]
