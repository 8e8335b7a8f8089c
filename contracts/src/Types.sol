// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// Amounts are in the token's minor units. Times are Unix seconds, and every `validAfter`,
// `validUntil` and `deadline` is inclusive.

enum MandateStatus {
    None,
    Active,
    Frozen
}

enum KeyStatus {
    Unminted,
    Live,
    Revoked,
    // Minted under an earlier epoch, or under a mandate that has ended.
    Void
}

/// @notice The one function that session keys may call.
/// @dev For the token's own `transfer`, `words` is empty. For a payment contract it holds every argument word of the
/// call, and a payment overwrites the two at `payeeWord` and `amountWord`.
struct Target {
    address to;
    bytes4 selector;
    uint8 payeeWord;
    uint8 amountWord;
    bytes32[] words;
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
    uint32 period;
    uint40 validUntil;
    /// @dev The only paymaster that user operations may name, or zero for none.
    address paymaster;
    /// @dev Wei that user operations without a paymaster may cost the account over the whole epoch.
    uint96 gasBudget;
    Target target;
}

/// @notice The issuer's permission for one key. An empty `signature` means that no grant is attached.
struct Grant {
    uint96 cap;
    uint40 validAfter;
    uint40 validUntil;
    bytes32 taskHash;
    bytes signature;
}

struct Payment {
    bytes16 id;
    address payee;
    uint96 amount;
}

/// @notice Payments that one key signed together for the direct entrance.
struct Order {
    address key;
    /// @dev Must be above every sequence number that the key has used. Gaps are allowed, so a lost order blocks nothing.
    uint40 sequence;
    uint40 deadline;
    Payment[] payments;
    bytes signature;
    /// @dev Mints the key if it is new, and is ignored otherwise.
    Grant grant;
}

/// @notice The content of a user operation's `signature` field, ABI-encoded.
struct Operation {
    address key;
    uint40 sequence;
    uint40 validAfter;
    uint40 validUntil;
    Payment payment;
    bytes signature;
    Grant grant;
}

/// @notice Prepaid room for `count` EIP-3009 transfers to one payee, each of at most `unit`.
struct Book {
    address key;
    uint40 sequence;
    address payee;
    uint96 unit;
    uint16 count;
    uint40 validUntil;
}

/// @notice The content of an ERC-1271 signature, ABI-encoded: one slot of a book, spent.
struct Voucher {
    Book book;
    uint16 slot;
    uint96 value;
    /// @dev Exclusive, as in EIP-3009.
    uint40 validBefore;
    uint8 v;
    bytes32 r;
    bytes32 s;
}

struct MandateView {
    MandateStatus status;
    bytes32 epoch;
    /// @dev `terms.gasBudget` is what is left of it.
    Terms terms;
    address[] payees;
    /// @dev How much of the ceiling was in use at `ceilingClock`.
    uint96 ceilingUsed;
    uint40 ceilingClock;
    /// @dev How much of the ceiling is free in the current block.
    uint96 ceilingLeft;
    /// @dev The serial of the account's latest `Spent` or `BookOpened`, by which a reader knows that it missed none.
    uint40 debitCount;
}

struct KeyView {
    KeyStatus status;
    uint96 remaining;
    uint40 validAfter;
    uint40 validUntil;
    uint40 sequence;
}
