version: 1
chain:
  id: 8453
  rpc:
    - https://node.example/v2/SECRET
    - https://user:SECRET@backup.example
  dev: true
  confirmations: safe
  maxFeePerGasGwei: 0.5
  opStack: true
account:
  address: 0x70997970C51812dc3A010C7d01b50e0d17dc79C8
  kind: safe
  startBlock: 12
module: 0x0000000000000000000000000000000000000001
token:
  symbol: USDC
  address: 0x0000000000000000000000000000000000000002
  decimals: 6
prices:
  currency: EUR
  peg: €0.29
  cacheFor: 0
  maxDisagreement: 0.5%
  sources:
    - chainlink:
        feed: 0x0000000000000000000000000000000000000003
        heartbeat: 1d
        sequencerFeed: 0x0000000000000000000000000000000000000004
        sequencerGrace: 1h10m
    - coingecko:
        coinId: usd-coin
        baseUrl: https://prices.example
        apiKeyEnv: PRICE_KEY
        maxAge: 10m
database: postgres://purser:SECRET@db.example/purser
issuer:
  address: 0x0000000000000000000000000000000000000005
  remoteSigner: https://signer.example
relayer: 0x0000000000000000000000000000000000000006
bundler:
  url: https://bundler.example?key=SECRET
  entryPoint: 0x0000000000000000000000000000000000000007
  entryPointVersion: 0.7
  paymasterUrl: https://paymaster.example
  paymasterContext:
    policyId: "café: #1"
webhooks:
  - url: https://hooks.example/SECRET
    secretEnv: HOOK_KEY
slack:
  botTokenEnv: SLACK_BOT_TOKEN
  signingSecretEnv: SLACK_SIGNING_SECRET
  channels:
    - id: C0FINANCE
    - {id: C0RESEARCH, teams: [research, "123"]}
  users: {U0ANA: ana}
telegram:
  apiUrl: https://telegram.example
  botTokenEnv: TELEGRAM_BOT_TOKEN
  channels: [id: -1001234567890]
  users: {4242: bob}
