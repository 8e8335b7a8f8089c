
maxPerTx: 1.50
maxPerTask: 2.00
maxPerDay: 50.00
requireApprovalForNewPayee: false
allowlist:
  - {address: "0x70997970C51812dc3A010C7d01b50e0d17dc79C8", name: Market data}
  - {address: "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC", name: Market search}
requireApprovalAbove: 0.45
teams:
  research: {maxPerMonth: 100.00}
