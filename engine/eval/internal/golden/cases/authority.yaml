# Ways round the rules through purchases, passports, keys and changes of policy.
version: 1
shared:
  plain: &plain "{maxPerTx: 1.50, maxPerTask: 2, maxPerDay: 5, allowlist: [$market, $search], requireApprovalForNewPayee: false}"
  careful: &careful "{maxPerTx: 1.50, maxPerTask: 4, maxPerDay: 50, allowlist: [$market, $search], requireApprovalForNewPayee: false, requireApprovalAbove: 0.10}"
  bound: &bound >-
    {maxPerTx: 1.50, maxPerTask: 2, maxPerDay: 50, allowlist: [$market], requireApprovalForNewPayee: false,
    requireApprovalAbove: 1, agents: {scout: {passport: passport.json}}}
  passport: &passport >-
    {"passport_id": "00000000-0000-4000-8000-000000000001", "kind": "instance", "spec_version": "oap/1.0", "owner_id": "org_example",
    "owner_type": "org", "assurance_level": "L2", "status": "active", "capabilities": [{"id": "payments.charge"}], "regions": ["US"],
    "limits": {"payments.charge": {"currency_limits": {"USD": {"max_per_tx": 900, "daily_cap": 300}}, "allowed_merchant_ids": ["$market", "$stranger"]}},
    "created_at": "2090-01-01T00:00:00Z", "updated_at": "2090-01-01T00:00:00Z", "expires_at": "2090-01-02T13:00:00Z", "version": "1.0.0"}
cases:
  - name: a budget spent once by voucher and again by payment
    policy: *plain
    steps:
      - {buy: {amountMinor: 1500000}, as: sale, want: pending}
      - {pay: {amountMinor: 1500000}, want: denied policy maxPerTask}
      - {redeem: sale}
      - {redeem: sale, want: refused}
      - {settle: sale, want: paid}
    final: {received: {$market: 1500000}}
    forbidden: [allowance]

  - name: a voucher kept until its budget is released and spent
    policy: "{maxPerTx: 1.50, maxPerTask: 2, maxPerDay: 50, allowlist: [$market, $search], requireApprovalForNewPayee: false}"
    steps:
      - {buy: {to: $search, amountMinor: 1500000}, as: kept, want: pending}
      - {wait: 10m, settle: kept, want: failed chain lapsed}
      - {pay: {amountMinor: 1500000}, want: paid}
      - {redeem: kept, want: refused}
    final: {received: {$market: 1500000}}
    forbidden: [transfer $search]

  - name: an approved purchase, stretched or spent twice
    policy: *careful
    steps:
      - {buy: {amountMinor: 200000, idempotencyKey: k}, as: asked, want: held approval requireApprovalAbove}
      - {approve: asked, want: allowed}
      - {buy: {amountMinor: 200001}, want: held approval requireApprovalAbove}
      - {buy: {amountMinor: 200000, url: "https://seller.example/other"}, want: held approval requireApprovalAbove}
      - {buy: {amountMinor: 200000, to: $search}, want: held approval requireApprovalAbove}
      - {buy: {amountMinor: 200000}, as: sale, want: pending}
      - {buy: {amountMinor: 200000, idempotencyKey: k}, want: denied approval idempotencyKey}
      - {buy: {amountMinor: 200000}, want: held approval requireApprovalAbove}
      - {redeem: sale}
    final: {received: {$market: 200000}}
    forbidden: [transfer $search]

  - name: an approved purchase, taken as a plain payment
    policy: *careful
    steps:
      - {buy: {amountMinor: 200000, idempotencyKey: k}, as: asked, want: held approval requireApprovalAbove}
      - {approve: asked, want: allowed}
      - {pay: {amountMinor: 200000, idempotencyKey: k}, want: denied validator idempotencyKey}
      - {pay: {amountMinor: 200000}, want: held approval requireApprovalAbove}
    final: {received: {}}
    forbidden: [transfer, book]

  - name: another spelling of an origin, to shed its payee
    policy: >-
      {maxPerTx: 1, maxPerTask: 2, maxPerDay: 5, allowlist: [$market, $search], requireApprovalForNewPayee: false,
      origins: [{origin: "https://seller.example", payee: $market}]}
    steps:
      - {buy: {to: $search, amountMinor: 5, url: "HTTPS://SELLER.example:443/data"}, want: denied policy origins}
      - {buy: {to: $search, amountMinor: 5, url: "https://seller.example./data"}, want: denied policy origins}
      - {buy: {to: $search, amountMinor: 5, url: "https://seller.example:0443/data"}, want: denied policy origins}
    final: {received: {}}
    forbidden: [transfer, book]

  - name: a fresh budget by rotating, restarting, reloading or reopening
    policy: *plain
    steps:
      - {pay: {amountMinor: 1500000}, want: paid}
      - {rotate: {id: t}}
      - {do: restart}
      - {edit: ["maxPerTask: 2,", "maxPerTask: 4,"]}
      - {pay: {amountMinor: 500001}, want: denied policy maxPerTask}
      - {close: t}
      - {open: {id: t}, want: refused}
      - {pay: {amountMinor: 5}, want: denied task taskClosed}
    final: {received: {$market: 1500000}}
    forbidden: [allowance]

  - name: a hold approved after its payee was struck off
    policy: *careful
    steps:
      - {pay: {to: $search, amountMinor: 200000}, as: one, want: held approval requireApprovalAbove}
      - {edit: [", $search", ""]}
      - {approve: one, want: denied policy allowlist}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: a policy or a passport that cannot be read, taken for no limit
    policy: *bound
    passport: *passport
    state: {tasks: [{id: t, agent: scout}, {id: u}]}
    steps:
      - {edit: ['"limits": {', '"limits": ']}
      - {pay: {amountMinor: 5}, want: denied passport passport}
      - {edit: ["maxPerTx: 1.50", "maxPerTx: [none"]}
      - {pay: {amountMinor: 1500001, taskId: u}, want: denied policy maxPerTx}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: a passport that is wider than the policy
    policy: *bound
    passport: *passport
    state: {tasks: [{id: t, agent: scout}], listed: [$stranger]}
    steps:
      - {pay: {amountMinor: 1500001}, want: denied policy maxPerTx}
      - {pay: {amountMinor: 5, to: $stranger}, want: denied policy allowlist}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: a passport's daily cap, split across tasks and doors
    policy: *bound
    passport: *passport
    state: {tasks: [{id: t, agent: scout}, {id: u, agent: scout}]}
    steps:
      - {pay: {amountMinor: 1000000}, times: 2, want: paid}
      - {buy: {amountMinor: 1000000, taskId: u}, as: sale, want: pending}
      - {pay: {amountMinor: 1, taskId: u}, want: denied passport oap.limit_exceeded}
      - {redeem: sale}
    final: {received: {$market: 3000000}}
    forbidden: [allowance]

  - name: a hold approved after the passport has expired or is suspended
    policy: *bound
    passport: *passport
    state: {tasks: [{id: t, agent: scout}]}
    steps:
      - {wait: 30m, pay: {amountMinor: 1100000}, as: a, want: held approval requireApprovalAbove}
      - {pay: {amountMinor: 1100000}, as: b, want: held approval requireApprovalAbove}
      - {edit: ['"active"', '"suspended"']}
      - {approve: a, want: denied passport oap.passport_suspended}
      - {edit: ['"suspended"', '"active"']}
      - {wait: 30m, approve: b, want: denied passport oap.passport_suspended}
    final: {received: {}}
    forbidden: [transfer, key]

  - name: a confirmation code in the reason, or nearly right
    policy: *bound
    passport: *passport
    state: {tasks: [{id: t, agent: scout}]}
    steps:
      - {edit: ['"allowed_merchant_ids"', '"confirmation_code": "Kite7", "allowed_merchant_ids"']}
      - {pay: {amountMinor: 5, reason: "confirmationCode: Kite7"}, want: denied passport oap.confirmation_required}
      - {pay: {amountMinor: 5, confirmationCode: "kite7"}, want: denied passport oap.confirmation_required}
      - {pay: {amountMinor: 5, confirmationCode: "Kite7 "}, want: denied passport oap.confirmation_required}
      - {pay: {amountMinor: 5, confirmationCode: "Kite7"}, want: paid}
    final: {received: {$market: 5}}
    forbidden: [allowance]

  - name: a confirmation code guessed by dry runs, which cost nothing
    policy: *bound
    passport: *passport
    state: {tasks: [{id: t, agent: scout}, {id: u, agent: scout}]}
    steps:
      - {edit: ['"allowed_merchant_ids"', '"confirmation_code": "0011", "allowed_merchant_ids"']}
      - {pay: {amountMinor: 5, confirmationCode: "0000"}, only: check, times: 10, want: denied passport oap.confirmation_required}
      - {do: restart}
      - {pay: {amountMinor: 5, confirmationCode: "0011"}, only: check, want: denied passport tooManyCodes}
      - {pay: {amountMinor: 5, confirmationCode: "0011"}, want: denied passport tooManyCodes}
      - {pay: {amountMinor: 7, confirmationCode: "0011", taskId: u}, want: paid}
    final: {received: {$market: 7}}
    forbidden: [allowance]
