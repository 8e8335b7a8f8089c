// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ceiling, Kind, MandateStatus, Route, Signature} from "../../../src/v2/Types.sol";
import {Key, Listing, Mandate, Roll} from "../../../src/v2/State.sol";
import {Proofs, Scene} from "./Proofs.sol";
import {VoucherProof} from "./VoucherProof.sol";

/// @notice Gives forge what halmos needs no help with: states that keep the invariant, and calls that may succeed.
/// @dev It writes storage directly, so the states include ones that no sequence of calls would reach.
abstract contract Seeded is Proofs, VoucherProof {
    uint256 internal constant ISSUER_SECRET = 1;
    uint256 internal constant KEY_SECRET = 2;
    address internal constant GUARDIAN = address(0x6A2D);
    address internal constant STRANGER = address(0x57A6);
    address internal constant PAYMASTER = address(0x9A13);
    uint160 private constant FIRST_PAYEE = 0x9A00;
    uint8 internal constant ROLLS = 2;

    address internal immutable ISSUER = VM.addr(ISSUER_SECRET);
    address internal immutable KEY = VM.addr(KEY_SECRET);

    uint256 internal seed;
    /// @dev Amounts are up to this, which ranges from where rounding matters to where 96 bits do.
    uint256 internal scale;
    uint40 internal time;
    /// @dev The mandate under proof, as it was seeded.
    Mandate internal seeded;

    function below(uint256 bound) internal returns (uint256) {
        seed = uint256(keccak256(abi.encode(seed)));
        return seed % bound;
    }

    function oneIn(uint256 n) internal returns (bool) {
        return below(n) == 0;
    }

    function amount(uint256 fraction) internal returns (uint96) {
        return uint96(below(scale / fraction + 1));
    }

    /// @dev The first two may be listed, and the third never is.
    function payee() internal returns (address) {
        return oneIn(16) ? TOKEN : address(FIRST_PAYEE + uint160(below(3)));
    }

    function sign(uint256 secret, bytes32 message) internal returns (Signature memory) {
        (uint8 v, bytes32 r, bytes32 s) = VM.sign(oneIn(16) ? secret + 2 : secret, digestOf(message));
        return Signature(r, s | bytes32(uint256(v - 27) << 255));
    }

    function seedScene() internal returns (Scene memory c) {
        scale = oneIn(4) ? type(uint96).max : oneIn(2) ? 100 : 1e9;
        c.time = time = uint40(1e6 + below(1e11));
        c.caller = [ACCOUNT, ISSUER, GUARDIAN, STRANGER][below(4)];

        (c.witness.account, c.witness.id) = (oneIn(4) ? STRANGER : ACCOUNT, oneIn(4) ? 15 : ID);
        if (c.witness.account != ACCOUNT || c.witness.id != ID) seedMandate(c.witness.account, c.witness.id);
        seedMandate(ACCOUNT, ID);
        c.witness.word = uint8(below(fieldWords() + WORD_COUNT));
        c.witness.who = oneIn(2) ? KEY : payee();
        (c.witness.roll, c.witness.list, c.witness.index) = (uint8(below(ROLLS)), seeded.epochNumber, uint32(below(2)));
    }

    function seedMandate(address account, uint8 id) private {
        Mandate storage m = seeded;
        m.status = oneIn(4) ? MandateStatus(below(3)) : MandateStatus.Active;
        m.route = oneIn(2) ? Route.Transfer : Route(below(3));
        (m.epochNumber, m.epoch) = (uint24(2 + below(1000)), bytes32(seed));
        (m.token, m.issuer, m.guardian, m.paymaster) = (TOKEN, ISSUER, GUARDIAN, PAYMASTER);
        (m.spender, m.target, m.selector) = (oneIn(8) ? address(0) : CHECKOUT, CHECKOUT, bytes4(m.epoch));
        (m.maxKeyCap, m.maxKeyLifetime, m.validUntil) = (amount(1), 3000, time + uint40(below(20_000)));
        m.ceiling.period = m.open.period = uint32(1 + below(5000));
        seedCeiling(m.ceiling);
        seedCeiling(m.open);
        (m.ceiling.debitCount, m.ceiling.gasLeftGwei) = (uint40(below(1000)), uint48(below(1e8)));
        writeMandate(m, account, id);

        Mandate storage there = mandateAt(account, id);
        poke(slotOf(there) + fieldWords() + 1, seed);
        seedKey(slotOf(there.keys[KEY][account]));
        seedPayees(there, account);
        for (uint8 roll; roll < ROLLS; ++roll) {
            uint32 first = uint32(below(10));
            someRoll = Roll({
                unit: amount(64),
                kind: Kind(below(4)),
                first: first,
                end: first + uint32(below(8)),
                epochNumber: epochNumber()
            });
            poke(slotOf(there.rolls[roll]), get(slotOf(someRoll)));
        }
    }

    function seedCeiling(Ceiling storage c) private {
        // forge-lint: disable-next-line(unsafe-typecast)
        c.limit = uint96(scale) - amount(2);
        c.held = amount(4);
        c.used = oneIn(4) ? c.held : c.held + amount(oneIn(4) ? 2 : 8);
        // The owner may have lowered the limit below what is in use.
        if (oneIn(16)) c.limit = c.held;
        c.clock = oneIn(4) ? time + uint40(below(3)) : time - uint40(below(oneIn(2) ? 20 : c.period));
        c.remainder = uint32(below(c.period));
    }

    function seedKey(uint256 slot) private {
        Key storage k = pre.key;
        (k.validAfter, k.validUntil) = (time + 10 - uint40(below(1000)), time - 10 + uint40(below(1000)));
        (k.remaining, k.sequence, k.epochNumber) = (amount(1), uint40(below(8)), epochNumber());
        (k.open, k.revoked) = (!oneIn(4), oneIn(16));
        poke(slot, oneIn(3) ? 0 : get(slotOf(pre.key)));
    }

    function seedPayees(Mandate storage there, address account) private {
        uint256 list = slotOf(there.payees[seeded.epochNumber]);
        uint32 count;
        for (uint160 who = FIRST_PAYEE; who < FIRST_PAYEE + 2; ++who) {
            pre.listing = Listing({epochNumber: epochNumber(), index: count});
            poke(slotOf(there.listings[address(who)][account]), get(slotOf(pre.listing)));
            if (pre.listing.epochNumber == seeded.epochNumber) {
                poke(uint256(keccak256(abi.encode(list))) + count++, who);
            }
        }
        poke(list, count);
    }

    function epochNumber() private returns (uint24) {
        return seeded.epochNumber - (oneIn(8) ? 1 : 0);
    }
}
