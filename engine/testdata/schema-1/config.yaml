# Purser's chain, account and prices. The spending limits are in policy.yaml.
version: 1

# How to reach the chain, and when to believe it.
chain:
  id: 31337
  rpc: # in order of preference; PURSER_RPC overrides it
    - "http://127.0.0.1:8545"
  confirmations: 1 # a number of blocks, safe or finalized
  maxFeePerGasGwei: 200

# The smart account that pays.
account:
  address: "0xCcD0DC104fCa484854f1E8dfdc58639038e014fF"
  kind: openzeppelin
  startBlock: 3 # reconciling starts here

# The SessionKeyValidator that enforces the mandate.
module: "0xe440940D711f937a4abB1b0E873ca74220393A58"

# The one token that the account pays in.
token:
  symbol: "USDC_TESTNET"
  address: "0xeaCeA78856b3C9e00E02e4C87268268871e2b1bf"
  decimals: 6

# What one token is worth. Without a fresh price, nothing is paid.
prices:
  currency: USD # must be the policy's
  peg: 1 # the least that a token counts for
  cacheFor: 15s
  maxDisagreement: 2% # between two sources
  sources:
    - fixed: 1 # never checked against a market

# A SQLite file in this folder, or a postgres:// URL. PURSER_DATABASE overrides it.
database: "purser.db"

# The key that signs grants: in the keystore, unless remoteSigner is set.
issuer:
  address: "0xDAc668080D948E7C0AA055464c32B472C74468E0"

# The keystore's key that pays gas. Keep it supplied with ETH.
relayer: "0x6F57F1caCBF56C2d728874467A2c1Ea2785e2841"

# Whom `purser attach` names as able to freeze the mandate.
guardian: "0xC1c94B2FB65edB2b9Ea76F11701F4b9233B8C244"
