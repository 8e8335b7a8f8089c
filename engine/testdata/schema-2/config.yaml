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
  address: "0x7bB4700a978ffD8b8b7f76a17BEaF513fA172594"
  kind: openzeppelin
  startBlock: 3 # reconciling starts here

# The SessionKeyValidator that enforces the mandate.
module: "0xe440940D711f937a4abB1b0E873ca74220393A58"

# The one token that the account pays in.
token:
  symbol: "USDC_TESTNET"
  address: "0xa9751D833fB2e62b118Bdf275535608AC88134B7"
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
  address: "0xB6029C2428D35dDF24087802de050D3C4a979a32"

# The keystore's key that pays gas. Keep it supplied with ETH.
relayer: "0x2cDF5e76Db9C837E3152D148cb8A391887752d5f"

# Whom `purser attach` names as able to freeze the mandate.
guardian: "0xfC3e354BEabbC0b372F4846349BBE26Df5E6269B"
