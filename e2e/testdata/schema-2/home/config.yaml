# Purser's chain, account and prices. The spending limits are in policy.yaml.
version: 1

# How to reach the chain, and when to believe it.
chain:
  id: 31337
  rpc: # in order of preference; PURSER_RPC overrides it
    - "http://anvil.invalid"
  dev: true # a throwaway chain
  confirmations: 1 # a number of blocks, safe or finalized
  maxFeePerGasGwei: 200

# The smart account that pays.
account:
  address: "0xE409194f6E9c8e9B7CcBc938048D51160350bE70"
  kind: openzeppelin
  startBlock: 3 # reconciling starts here

# The SessionKeyValidator that enforces the mandate.
module: "0xE75975022521b646822a4C432a1980B028DF4c0A"
moduleVersion: 2

# The one token that the account pays in.
token:
  symbol: "USDC_TESTNET"
  address: "0x1aEe12EA124eAE00d9a4417C09cb58A344DC6B0F"
  decimals: 6

# What one token is worth. Without a fresh price, nothing is paid.
prices:
  currency: USD # must be the policy's
  peg: 1 # the least that a token counts for
  cacheFor: 15s
  maxDisagreement: 2% # between two sources
  sources:
    - chainlink:
        feed: "0x62a9D49689bf4D6469c72ad06a410c566E1404F1"
        heartbeat: 1h

# A SQLite file in this folder, or a postgres:// URL. PURSER_DATABASE overrides it.
database: "purser.db"

# The key that signs grants: in the keystore, unless remoteSigner is set.
issuer:
  address: "0xb1aE3769fe971A949a892be8D636d8194D43E887"

# Replaced by `purser key rotate issuer`. One signs only while a mandate still names it.
formerIssuers:
  - address: "0xd0A4d30c41cE5eA64f270cf0722740fd17c47Bae"

# The keystore's key that pays gas. Keep it supplied with ETH.
relayer: "0xA96e3f3E2dD1AaC89947B151A8629E6E2b9Ad919"

# Replaced by `purser key rotate relayer`.
formerRelayers:
  - "0xe0ED1983B31863077c7Ec329BC35c7302736910D"

# Whom `purser attach` names as able to freeze the mandate.
guardian: "0xAbc7416e52560350F68Ac5a26113e39809d0CDBF"

# The other purses. The one above is called main. A purse with no chain is on its chain.
purses:
  "eurc":
    account:
      address: "0xE409194f6E9c8e9B7CcBc938048D51160350bE70"
      kind: openzeppelin
      startBlock: 6 # reconciling starts here
    module: "0xE75975022521b646822a4C432a1980B028DF4c0A"
    moduleVersion: 2
    mandateId: 7 # which of the account's mandates
    token:
      symbol: "EURC"
      address: "0x860dC978b913F63b346C394A7FEAf017B4D509F7"
      decimals: 6
    prices:
      currency: USD # must be the policy's
      cacheFor: 15s
      maxDisagreement: 2% # between two sources
      sources:
        - chainlink:
            feed: "0xe065C5FFD29e63feD6D4CC5b2e21D04D9b92f5ad"
            heartbeat: 1h
