// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {KeyStatus, KeyView, MandateStatus, Payment, Target} from "../Types.sol";

// Amounts are in the token's minor units. Times are Unix seconds, and every `validAfter`,
// `validUntil` and `deadline` is inclusive. A range of slots `[first, end)` leaves out `end`.

/// @notice How tokens leave the account. It follows from the mandate's target.
enum Route {
    // The account calls the token's `transfer`.
    Transfer,
    // The account approves a payment contract, and calls it.
    PaymentContract,
    // The module calls the token's `transferFrom`, so the account needs to install nothing.
    Allowance
}

/// @notice Whom a roll's slots may pay, and which registry spends their nonces.
enum Kind {
    ListedEip3009,
    OpenEip3009,
    ListedPermit2,
    OpenPermit2
}

/// @notice An ECDSA signature in the compact form of EIP-2098.
struct Signature {
    bytes32 r;
    bytes32 vs;
}

/// @notice What the owner signs once.
struct Terms {
    address issuer;
    address guardian;
    address token;
    uint96 maxKeyCap;
    uint32 maxKeyLifetime;
    /// @dev Shared by all keys. It refills evenly, from empty to full in `period` seconds.
    uint96 ceiling;
    /// @dev A second ceiling, with the same period, that payments to unlisted payees must also fit.
    uint96 openAllowance;
    uint32 period;
    uint40 validUntil;
    /// @dev The only paymaster that user operations may name, or zero for none.
    address paymaster;
    /// @dev What all user operations of the epoch may cost, whoever pays for them.
    uint48 gasBudgetGwei;
    /// @dev The only contract that may spend Permit2 vouchers, or zero for none.
    address spender;
    /// @dev The token's `transfer` or `transferFrom`, or a function of a payment contract.
    Target target;
}

/// @notice The issuer's permission for one key to sign orders and operations.
struct Grant {
    uint96 cap;
    uint40 validAfter;
    uint40 validUntil;
    /// @dev Whether the key may pay unlisted payees, from the open allowance.
    bool open;
    bytes32 taskHash;
    Signature signature;
}

/// @notice Payments that one key signed together for the direct entrance.
struct Order {
    address key;
    /// @dev Must be above every sequence number that the key has used. Gaps are allowed, so a lost order blocks nothing.
    uint40 sequence;
    uint40 deadline;
    Payment[] payments;
    Signature signature;
    /// @dev Empty, or the one grant that mints the key if it is new.
    Grant[] grant;
}

/// @notice A user operation's `signature` field, ABI-encoded. An ABI-encoded `Grant` may follow it.
struct Operation {
    uint8 mandate;
    address key;
    uint40 sequence;
    uint40 validAfter;
    uint40 validUntil;
    Payment payment;
    Signature signature;
}

/// @notice A range of one roll's slots. Each slot is one nonce, worth at most `unit`.
struct Window {
    uint8 roll;
    Kind kind;
    uint96 unit;
    uint32 first;
    uint32 end;
}

/// @notice The issuer's permission for one key to sign vouchers. It is never stored: each voucher carries it.
struct SlotGrant {
    address key;
    Window slots;
    /// @dev The most that each slot may pay. Times the number of slots, it is the key's lifetime cap.
    uint96 maxValue;
    uint40 validAfter;
    uint40 validUntil;
    bytes32 taskHash;
    Signature signature;
}

/// @notice The content of an ERC-1271 signature, ABI-encoded: one slot of a roll, spent.
struct Voucher {
    uint8 mandate;
    SlotGrant grant;
    uint32 slot;
    address payee;
    /// @dev What EIP-3009 transfers, or the most that Permit2 does.
    uint96 value;
    /// @dev EIP-3009's `validBefore`, or Permit2's `deadline`.
    uint40 expiry;
    /// @dev For EIP-3009, the hashes of the name and the version in the token's EIP-712 domain.
    bytes32 tokenName;
    bytes32 tokenVersion;
    /// @dev For Permit2, the only address that may settle.
    address facilitator;
    Signature signature;
}

/// @notice An amount that refills continuously: a mandate's ceiling, or its open allowance.
struct Ceiling {
    /// @dev These two belong to the mandate, and are zero in its open allowance. They fill the slot that every payment
    /// writes anyway. `debitCount` is the serial of the latest `Spent` or `Stocked`.
    uint48 gasLeftGwei;
    uint40 debitCount;
    /// @dev What was in use at `clock`. It is never below `held`, and is above `limit` if the owner has lowered that.
    uint96 used;
    uint40 clock;
    /// @dev The refill that has yet to add up to a whole unit, times `period`.
    uint32 remainder;

    uint96 limit;
    /// @dev The value of all live windows.
    uint96 held;
    uint32 period;
}

struct MandateView {
    MandateStatus status;
    bytes32 epoch;
    uint24 epochNumber;
    /// @dev `terms.gasBudgetGwei` is what is left of it.
    Terms terms;
    address[] payees;
    Ceiling ceiling;
    Ceiling open;
    /// @dev What is free of each in the current block.
    uint96 ceilingLeft;
    uint96 openLeft;
    /// @dev The window of every roll that was stocked in this epoch.
    Window[] rolls;
}
