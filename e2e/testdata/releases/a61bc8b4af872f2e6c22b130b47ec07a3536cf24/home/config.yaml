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
  address: "0xc87CC46691754E500e848Df13AEca447182c2216"
  kind: openzeppelin
  startBlock: 3 # reconciling starts here

# The SessionKeyValidator that enforces the mandate.
module: "0xe440940D711f937a4abB1b0E873ca74220393A58"

# The one token that the account pays in.
token:
  symbol: "USDC_TESTNET"
  address: "0x2323F49a8a31dDE014E79De5CdEdfA53f1EDd195"
  decimals: 6

# What one token is worth. Without a fresh price, nothing is paid.
prices:
  currency: USD # must be the policy's
  peg: 1 # the least that a token counts for
  cacheFor: 15s
  maxDisagreement: 2% # between two sources
  sources:
    - chainlink:
        feed: "0xBbc0a9ADaF6268F1Eb459A7c71091d841Da743E8"
        heartbeat: 1h

# A SQLite file in this folder, or a postgres:// URL. PURSER_DATABASE overrides it.
database: "purser.db"

# The key that signs grants: in the keystore, unless remoteSigner is set.
issuer:
  address: "0xe48154a3EE6c1147C59BB7Eb2C7f49d4743402dF"

# The keystore's key that pays gas. Keep it supplied with ETH.
relayer: "0x10C42144BB2B716817CEF3148676b50c3dF61723"

# Whom `purser attach` names as able to freeze the mandate.
guardian: "0x333421833E006c209a31B5da17F00102FFbfdB3f"
