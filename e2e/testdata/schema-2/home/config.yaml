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
  address: "0x695491da4d980Be6d09CAD16490A5088c7F8E494"
  kind: openzeppelin
  startBlock: 3 # reconciling starts here

# The SessionKeyValidator that enforces the mandate.
module: "0xE75975022521b646822a4C432a1980B028DF4c0A"
moduleVersion: 2

# The one token that the account pays in.
token:
  symbol: "USDC_TESTNET"
  address: "0x4dE0728D7f1775b59c9a1D6c644dd5C70340F302"
  decimals: 6

# What one token is worth. Without a fresh price, nothing is paid.
prices:
  currency: USD # must be the policy's
  peg: 1 # the least that a token counts for
  cacheFor: 15s
  maxDisagreement: 2% # between two sources
  sources:
    - chainlink:
        feed: "0x69d01F1152CF896543cBAaD3D2cE345cF6bf5573"
        heartbeat: 1h

# A SQLite file in this folder, or a postgres:// URL. PURSER_DATABASE overrides it.
database: "purser.db"

# The key that signs grants: in the keystore, unless remoteSigner is set.
issuer:
  address: "0x5Dcaddfb83a6d1263c648C52E12CD823aAF30817"

# Replaced by `purser key rotate issuer`. One signs only while a mandate still names it.
formerIssuers:
  - address: "0x4AD191c459336740c3eA8F5c1C64f5f9464a8952"

# The keystore's key that pays gas. Keep it supplied with ETH.
relayer: "0xD826cC74BA07dAcf0C0a90F890afCfbAB3a5804a"

# Whom `purser attach` names as able to freeze the mandate.
guardian: "0xD76C652E62869749850D091fBC2BC05563Ba71aa"

# The other purses. The one above is called main. A purse with no chain is on its chain.
purses:
  "eurc":
    account:
      address: "0x695491da4d980Be6d09CAD16490A5088c7F8E494"
      kind: openzeppelin
      startBlock: 6 # reconciling starts here
    module: "0xE75975022521b646822a4C432a1980B028DF4c0A"
    moduleVersion: 2
    mandateId: 8 # which of the account's mandates
    token:
      symbol: "EURC"
      address: "0xCc57660B8Dc7134eC6978abb21B637e8F21887C5"
      decimals: 6
    prices:
      currency: USD # must be the policy's
      cacheFor: 15s
      maxDisagreement: 2% # between two sources
      sources:
        - chainlink:
            feed: "0x63DC0ac9A96AA7Bb1a130527Fc6DA0aa11c41583"
            heartbeat: 1h
