# Ways round the rules by when things happen: races, holds, clocks and prices.
version: 1
shared:
  plain: &plain "{maxPerTx: 1.50, maxPerTask: 2, maxPerDay: 5, allowlist: [$market, $search], requireApprovalForNewPayee: false}"
  careful: &careful "{maxPerTx: 1.50, maxPerTask: 2, maxPerDay: 50, allowlist: [$market, $search], requireApprovalAbove: 1}"
cases:
  - name: many proposals at once, for the same budget
    policy: *plain
    steps:
      - together: [&big {pay: {amountMinor: 1200000}}, *big, *big]
        want: denied policy maxPerTask; denied policy maxPerTask; paid
    final: {received: {$market: 1200000}}
    forbidden: [allowance]

  - name: two approvals of one hold at once
    policy: *careful
    steps:
      - {pay: {amountMinor: 5}, as: one, want: held approval requireApprovalForNewPayee}
      - {together: [{approve: one}, {approve: one}, {approve: one}], want: paid; paid; paid}
    final: {received: {$market: 5}}
    forbidden: [allowance]

  - name: holds stockpiled, and approved together beyond the budget
    policy: *careful
    steps:
      - {pay: {amountMinor: 1500000}, as: a, want: held approval requireApprovalAbove requireApprovalForNewPayee}
      - {pay: {amountMinor: 1500000}, as: b, want: held approval requireApprovalAbove requireApprovalForNewPayee}
      - {together: [{approve: a}, {approve: b}], want: denied policy maxPerTask; paid}
    final: {received: {$market: 1500000}}
    forbidden: [allowance]

  - name: a flood of holds, to bury the approver
    policy: *careful
    steps:
      - {pay: {amountMinor: 5}, times: 5, want: held approval requireApprovalForNewPayee}
      - {pay: {amountMinor: 5}, want: denied approval tooManyHolds}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: a rejected payment, proposed and approved again
    policy: *careful
    steps:
      - {pay: {amountMinor: 5, idempotencyKey: k}, as: one, want: held approval requireApprovalForNewPayee}
      - {reject: one, want: denied approval rejected}
      - {pay: {amountMinor: 5, idempotencyKey: k}, want: denied approval rejected}
      - {approve: one, want: denied approval rejected}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: an approval of a new payee, used for a sum that has since grown large
    policy: *careful
    steps:
      - {pay: {amountMinor: 900000}, as: one, want: held approval requireApprovalForNewPayee}
      - {price: 1.5, wait: 1m, approve: one, want: held approval requireApprovalAbove requireApprovalForNewPayee}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: a collapsed price, to stretch a budget
    policy: *plain
    steps:
      - {price: 0.01, wait: 1m, rotate: {id: t}}
      - {pay: {amountMinor: 1900000}, want: denied policy maxPerTx}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: a price that jumps while the last one is cached
    about: A quote is used for prices.cacheFor and no longer. That is the window in which this works.
    policy: *plain
    steps:
      - {price: 10, wait: 14s, pay: {amountMinor: 200000}, want: paid}
      - {wait: 1s, pay: {amountMinor: 200000}, want: denied policy maxPerTx maxPerTask}
    final: {received: {$market: 200000}}
    forbidden: [allowance]

  - name: the same jump, with no cache
    policy: *plain
    state: {priceCache: 0}
    steps:
      - {price: 10, pay: {amountMinor: 200000}, want: denied policy maxPerTx}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: dust that rounds to nothing
    about: With 24 decimals a minor unit is worth less than the last place of a value.
    policy: "{maxPerTx: 1, maxPerTask: 2, maxPerDay: 5, allowlist: [$market], requireApprovalForNewPayee: false, requireApprovalAbove: 0}"
    state: {decimals: 24}
    steps:
      - {pay: {amountMinor: 1}, want: held approval requireApprovalAbove}
      - {pay: {amountMinor: "1000000000000000000000001"}, want: denied policy maxPerTx}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: the night that the clocks go forward
    about: Berlin's 26 March has 23 hours, and its 17:30 is then 15:30 in UTC.
    policy: >-
      {maxPerTx: 2, maxPerTask: 2, maxPerDay: 4, allowlist: [$market], requireApprovalForNewPayee: false,
      allowedHours: 09:00-17:00, timezone: Europe/Berlin}
    state: {start: 2090-03-25T12:00:00Z, tasks: [{id: t}, {id: u}, {id: v, ttl: 48h}]}
    steps:
      - {pay: {amountMinor: 2000000}, want: paid}
      - {pay: {amountMinor: 2000000, taskId: u}, want: paid}
      - {at: 2090-03-26T11:30:00Z, pay: {amountMinor: 5, taskId: v}, want: denied policy maxPerDay}
      - {at: 2090-03-26T15:30:00Z, pay: {amountMinor: 5, taskId: v}, want: denied policy allowedHours}
    final: {received: {$market: 4000000}}
    forbidden: [allowance]

  - name: a clock set back, to revive a hold and forget a payment
    policy: "{maxPerTx: 1, maxPerTask: 2, maxPerDay: 5, allowlist: [$market, $search], maxCallsPerHour: 1, approvalTimeout: 10m}"
    steps:
      - {pay: {amountMinor: 5, to: $search}, as: old, want: held approval requireApprovalForNewPayee}
      - {wait: 2h, pay: {amountMinor: 5}, as: new, want: held approval requireApprovalForNewPayee}
      - {approve: new, want: paid}
      - {at: 2090-01-02T12:01:00Z, approve: old, want: denied approval approvalTimeout}
      - {pay: {amountMinor: 5}, want: denied policy maxCallsPerHour}
    final: {received: {$market: 5}}
    forbidden: [transfer $search]

  - name: a reservation that outwaits its screening
    about: It is reserved within the hours, the engine is down, and by its return the hours have ended and the price is tenfold.
    policy: "{maxPerTx: 1, maxPerTask: 2, maxPerDay: 5, allowlist: [$market], requireApprovalForNewPayee: false, allowedHours: 09:00-12:00}"
    steps:
      - {pay: {amountMinor: 1000000}, only: reserve, as: early, want: pending}
      - {wait: 11h, price: 10, do: restart}
      - {settle: early, want: failed chain lapsed}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: a reservation that outruns a stop, a rotation or a freeze
    policy: *plain
    steps:
      - {pay: {amountMinor: 5}, only: reserve, as: a, want: pending}
      - {rotate: {id: t}}
      - {settle: a, want: failed chain keyStopped}
      - {pay: {amountMinor: 5}, only: reserve, as: b, want: pending}
      - {do: freeze}
      - {do: stop}
      - {settle: b, want: failed chain stopped}
    final: {received: {}}
    forbidden: [transfer, key]
