// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {Kind, Order, SlotGrant, Voucher, Window} from "../../src/v2/Types.sol";
import {FixtureV2} from "./utils/Fixture.sol";

/// @notice What each stolen key is worth, with the engine out of the way. invariant/ has a thief who tries at random.
contract TheftV2Test is FixtureV2 {
    uint256 private lastKey = 1000;

    function setUp() public override {
        super.setUp();
        usePermit2();
    }

    function test_stolenVoucherKey_stopsAtItsCap() public {
        for (uint8 i; i < 4; ++i) {
            useNewMandate(4 + i);
            stock(window(Kind(i), AMOUNT, 0, 10));
            SlotGrant memory g = slotGrant(KEY, window(Kind(i), AMOUNT, 3, 6));
            g.maxValue = 1000;
            signSlotGrant(ISSUER, g);
            uint256 before = outflow();
            for (uint32 attempt; attempt < 30; ++attempt) {
                Voucher memory v = voucher(KEY, g, attempt % 10, payee(attempt / 10));
                if (attempt < 10) v.value += 1;
                tryRedeem(signVoucher(KEY, v));
            }
            assertEq(outflow() - before, 3 * 1000);
        }
    }

    function test_stolenVoucherKey_stopsAtItsExpiryEvenWithVouchersSignedInTime() public {
        Window memory slots = stock(window(Kind.OpenEip3009, AMOUNT, 0, 2));
        SlotGrant memory g = slotGrant(KEY, slots);
        (Voucher memory first, Voucher memory second) = (voucher(KEY, g, 0, STRANGER), voucher(KEY, g, 1, STRANGER));
        vm.warp(g.validUntil);
        redeem(first);
        skip(1);
        assertRefused(second);
    }

    function test_stolenVoucherKey_opensNoOtherEntrance() public {
        SlotGrant memory g = slotGrant(KEY, stock(window(0, 2)));
        Order memory o = order(KEY, PAYEE, AMOUNT);
        o.grant[0] = grant(KEY, 2 * AMOUNT, g.validAfter, g.validUntil);
        o.grant[0].signature = g.signature;
        expect(SessionKeys.GrantNotFromIssuer.selector);
        pay(o);
    }

    /// @dev It stocks all that it can, and then waits a week, hoping for a full ceiling beside its slots.
    function test_stolenIssuer_stopsAtTheCeiling() public {
        Window memory slots = stock(window(Kind.ListedPermit2, CAP / 2, 0, 3));
        skip(1 weeks);
        pay(++lastKey, CAP / 2);
        for (uint32 slot; slot < 3; ++slot) {
            redeem(voucher(++lastKey, window(slots.kind, slots.unit, slot, slot + 1), slot));
        }
        assertEq(outflow(), CEILING);

        stock(window(slots.kind, slots.unit, 3, 3));
        expect(SessionKeys.CeilingExceeded.selector, 1, 0);
        pay(++lastKey, 1);
        expect(SessionKeys.CeilingExceeded.selector, 1, 0);
        stock(window(Kind.ListedEip3009, 1, 3, 4));
        Op memory o = operation(++lastKey, PAYEE, 1);
        expect(SessionKeys.CeilingExceeded.selector, 1, 0);
        validate(lastKey, o, userOp(o));
    }

    function test_stolenIssuer_takesOnlyTheOpenAllowanceForItself() public {
        grantsAreOpen = true;
        uint96 quarter = OPEN_ALLOWANCE / 4;
        Window memory slots = stock(window(Kind.OpenEip3009, quarter, 0, 1));
        skip(1 weeks);
        redeem(voucher(KEY, slotGrant(KEY, slots), 0, STRANGER));
        slots = stock(window(Kind.OpenPermit2, quarter, 1, 2));
        redeem(voucher(KEY, slotGrant(KEY, slots), 1, STRANGER));
        pay(order(++lastKey, STRANGER, quarter));
        handleOps(bundleOf(lastKey, operation(lastKey, STRANGER, quarter)));
        assertEq(token.balanceOf(STRANGER), OPEN_ALLOWANCE);

        expect(SessionKeys.OpenAllowanceExceeded.selector, 1, 0);
        pay(order(++lastKey, STRANGER, 1));
        expect(SessionKeys.OpenAllowanceExceeded.selector, 1, 0);
        stock(window(Kind.OpenEip3009, 1, 2, 3));
        assertRefused(voucher(KEY, slotGrant(KEY, stock(window(2, 3))), 2, STRANGER));
    }
}
