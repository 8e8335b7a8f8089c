version: 1
purses:
  eurc:
    module: 0x0000000000000000000000000000000000000001
    moduleVersion: 2
    mandateId: 1
    token: {symbol: EURC, address: 0x0000000000000000000000000000000000000003, decimals: 6}
    prices: {sources: [fixed: 1.00]}
  far-too:
    chain: {id: 10}
    guardian: 0x0000000000000000000000000000000000000009
    token: {symbol: OP, address: 0x0000000000000000000000000000000000000004, decimals: 18}
    prices: {sources: [fixed: 2.00]}
  far:
    chain:
      id: 10
      rpc: https://far.example/SECRET
      confirmations: 7
      gasPrices: {sources: [coingecko: {coinId: ethereum}]}
    upgrade: {module: 0x0000000000000000000000000000000000000001, mandateId: 3}
    token: {symbol: DAI, address: 0x0000000000000000000000000000000000000002, decimals: 18}
    prices: {sources: [fixed: 0.90]}
    bundler: {url: https://far-bundler.example, entryPoint: 0x0000000000000000000000000000000000000007, entryPointVersion: 0.8, paymasterContext: {a: b}}
chain:
  id: 1
  rpc: https://near.example/SECRET
  dev: true
  gasPrices: {sources: [fixed: 3000]}
account: {address: 0x0000000000000000000000000000000000000005, kind: safe, startBlock: 12}
module: 0x0000000000000000000000000000000000000001
moduleVersion: 2
token: {symbol: USDC, address: 0x0000000000000000000000000000000000000002, decimals: 6}
prices: {currency: EUR, sources: [fixed: 0.90]}
relayer: 0x0000000000000000000000000000000000000006
guardian: 0x0000000000000000000000000000000000000008
bundler: {url: https://bundler.example, entryPoint: 0x0000000000000000000000000000000000000007, entryPointVersion: 0.7}
webhooks:
  - {url: https://hooks.example, secretEnv: HOOK_KEY, events: [paid, failed]}
bazaar: {url: "https://bazaar.example/x402?key=SECRET"}
payeeScreening: {url: https://screening.example, secretEnv: SCREENING_KEY}
