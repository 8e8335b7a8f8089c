// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ceiling, Kind, MandateStatus, Route} from "./Types.sol";

// All that the module stores. ERC-7562 lets validation touch only slots near keccak(account, ...), so the account is
// the last key of every mapping that validation reads, and validation reads no dynamic array.

/// @dev An account's mandates have the ids below this. It keeps ending them all within any gas limit.
uint8 constant MAX_MANDATES = 16;
/// @dev A mandate's rolls have the numbers below this.
uint8 constant MAX_ROLLS = 64;
uint256 constant MAX_TARGET_WORDS = 16;

/// @dev Ordered so that a payment reads three slots and writes one.
struct Mandate {
    Ceiling ceiling;

    address token;
    uint24 epochNumber;
    MandateStatus status;
    Route route;

    address issuer;
    uint96 maxKeyCap;

    address guardian;
    uint32 maxKeyLifetime;
    uint40 validUntil;

    bytes32 epoch;
    address paymaster;
    address spender;
    Ceiling open;

    address target;
    bytes4 selector;
    uint8 payeeWord;
    uint8 amountWord;
    uint8 wordCount;
    bytes32[MAX_TARGET_WORDS] words;

    mapping(uint24 epochNumber => address[]) payees;
    mapping(address payee => mapping(address account => Listing)) listings;
    mapping(address key => mapping(address account => Key)) keys;
    mapping(uint8 number => Roll) rolls;
}

/// @dev A payee is listed while `epochNumber` is the mandate's, so a new epoch clears the list at no cost.
struct Listing {
    uint24 epochNumber;
    uint32 index;
}

/// @dev One slot, never cleared: a key is minted at most once, so no grant can refill it and no epoch revive it.
struct Key {
    uint96 remaining;
    uint24 epochNumber;
    uint40 validAfter;
    uint40 validUntil;
    uint40 sequence;
    bool open;
    bool revoked;
}

/// @dev Its window is live while `epochNumber` is the mandate's, so a new epoch kills every slot at no cost.
struct Roll {
    uint96 unit;
    uint32 first;
    uint32 end;
    Kind kind;
    uint24 epochNumber;
}
