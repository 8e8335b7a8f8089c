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
  address: "0xAca25145a8704993e7A5AB18f65E42686b4DFa5b"
  kind: openzeppelin
  startBlock: 3 # reconciling starts here

# The SessionKeyValidator that enforces the mandate.
module: "0xe440940D711f937a4abB1b0E873ca74220393A58"

# The one token that the account pays in.
token:
  symbol: "USDC_TESTNET"
  address: "0x68414B3b8685E6FBb1fcc9eE7b98D4b93A1De284"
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
  address: "0x5C04C8f06CA0d644A6C9a038d80DdCB3A7688B23"

# The keystore's key that pays gas. Keep it supplied with ETH.
relayer: "0xfBD8287cB4Ed7Ed2065dd4c2E1Ec5E5C3051FEEa"

# Whom `purser attach` names as able to freeze the mandate.
guardian: "0x0140b1111D99D94a5A41dcd5D3116748eAc704Ad"
