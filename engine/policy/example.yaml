# Purser's spending policy. After an edit, run `purser policy check`.
# To see what an edit would have changed in the last month, run `purser policy replay FILE`.
# If you change the payees, maxPerDay or the expiry, also run `purser mandate sync`.

# Every amount is in this currency, not in tokens. Limits are inclusive.
currency: USD
maxPerTx: 1.50
maxPerTask: 2.00
maxPerDay: 50.00 # over the last 24 hours, for the whole account

# Only these addresses can be paid. The two below are public test accounts:
# anyone can spend what they receive, so replace them before using real money.
allowlist:
  - address: "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"
    name: Market data
  - "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC"

# How often the account may pay. Each payment costs the relayer gas, however small it is.
maxCallsPerHour: 60
cooldownSecondsPerPayee: 5

# When it may pay. The hours include both minutes and may wrap past midnight.
# sessionExpiresAt: "YYYY-MM-DDT00:00:00Z" # nothing is paid from then on
allowedHours: "00:00-23:59"
timezone: UTC

# When a person must approve, and how long the payment waits for them.
requireApprovalAbove: 1.00
requireApprovalForNewPayee: true
requireApprovalOnSimulationMismatch: true # false denies such a payment
approvalTimeout: 1h

# A proposal must give a reason. What the reason says never matters.
requireReasonField: true

# The sites that agents may buy from by x402, each optionally tied to its payee.
# origins:
#   - origin: https://api.example.com
#     payee: "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"

# Tighter limits for the tasks opened with `--agent NAME`. Teams, users, payees and purses can
# have their own too, by day and by calendar month (maxPerMonth): see docs/policy.md.
agents:
  scout:
    maxPerDay: 5.00
