// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Mandates} from "../../src/v2/Mandates.sol";
import {Payments} from "../../src/v2/Payments.sol";
import {Rolls} from "../../src/v2/Rolls.sol";
import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {Kind, MandateView, Signature, Terms, Window} from "../../src/v2/Types.sol";
import {FixtureV2} from "./utils/Fixture.sol";

contract StockV2Test is FixtureV2 {
    function assertHeld(uint256 ceiling, uint256 open) private {
        MandateView memory m = mandate();
        assertEq(m.ceiling.held, ceiling);
        assertEq(m.open.held, open);
    }

    function openWindow(uint32 first, uint32 end) private pure returns (Window memory) {
        return window(Kind.OpenEip3009, AMOUNT, first, end);
    }

    function assertMustRise(Window memory w, uint32 first, uint32 end) private {
        vm.expectRevert(abi.encodeWithSelector(Rolls.SlotsMustRise.selector, ROLL, first, end));
        stock(w);
    }

    function test_stock_debitsNewSlotsAtOnceWithASerial() public {
        pay(KEY, 1);
        vm.expectEmit();
        emit Rolls.Stocked(address(account), ID, 1, only(window(10, 14)), 2);
        stock(window(10, 14));
        assertEq(ceilingLeft(), CEILING - 1 - 4 * AMOUNT);
        assertEq(openLeft(), OPEN_ALLOWANCE);
        assertHeld(4 * AMOUNT, 0);
        assertEq(abi.encode(mandate().rolls), abi.encode(only(window(10, 14))));
    }

    function test_stock_takesManyRollsOfEveryKindAtOnce() public {
        usePermit2();
        Window[] memory windows = new Window[](64);
        for (uint8 i; i < 64; ++i) {
            windows[i] = Window({roll: i, kind: Kind(i % 4), unit: 1000 + 1000 * uint96(i % 4), first: i, end: i + 1});
        }
        stock(windows);
        assertEq(abi.encode(mandate().rolls), abi.encode(windows));
        assertHeld(16 * 10_000, 16 * 6_000);
        assertEq(ceilingLeft(), CEILING - 16 * 10_000);
        assertEq(openLeft(), OPEN_ALLOWANCE - 16 * 6_000);
        assertEq(mandate().ceiling.debitCount, 1);
    }

    function test_stock_debitsOnlyWhatIsNewAndRefundsNothing() public {
        stock(openWindow(0, 5));
        stock(openWindow(2, 8));
        assertHeld(6 * AMOUNT, 6 * AMOUNT);
        stock(openWindow(20, 21));
        assertHeld(AMOUNT, AMOUNT);
        stock(openWindow(21, 21));
        assertHeld(0, 0);
        assertEq(ceilingLeft(), CEILING - 9 * AMOUNT);
        assertEq(openLeft(), OPEN_ALLOWANCE - 9 * AMOUNT);
    }

    function test_stock_repeatedDebitsNothing() public {
        stock(window(0, 5));
        stock(window(0, 5));
        assertEq(ceilingLeft(), CEILING - 5 * AMOUNT);
    }

    function test_stock_newUnitOrKindKillsEverySlot() public {
        Window memory first = stock(openWindow(0, 3));
        Window memory second = stock(window(3, 5));
        assertHeld(2 * AMOUNT, 0);
        assertRefused(voucher(KEY, first, 2));

        stock(window(Kind.ListedEip3009, 7, 5, 6));
        assertHeld(7, 0);
        assertRefused(voucher(KEY, second, 4));
    }

    function test_stock_newEpochKillsEverySlotAndRestartsTheNumbers() public {
        Window memory old = stock(openWindow(5, 8));
        setMandate(terms());
        assertHeld(0, 0);
        assertEq(mandate().rolls.length, 0);
        assertRefused(voucher(KEY, old, 5));

        stock(openWindow(0, 6));
        assertHeld(6 * AMOUNT, 6 * AMOUNT);
        assertEq(ceilingLeft(), CEILING - 9 * AMOUNT);
    }

    function test_refill_stopsAtWhatLiveWindowsHold() public {
        stock(openWindow(0, 4));
        redeem(voucher(KEY, openWindow(0, 4), 0));
        pay(OTHER_KEY, CAP);
        skip(3 weeks);
        assertEq(ceilingLeft(), CEILING - 4 * AMOUNT);
        assertEq(openLeft(), OPEN_ALLOWANCE - 4 * AMOUNT);
    }

    function test_refill_ofDroppedSlotsStartsWhenTheyAreDropped() public {
        stock(openWindow(0, 4));
        skip(3 weeks);
        stock(openWindow(3, 4));
        assertEq(ceilingLeft(), CEILING - 4 * AMOUNT);
        assertEq(openLeft(), OPEN_ALLOWANCE - 4 * AMOUNT);
        skip(10);
        assertEq(ceilingLeft(), CEILING - 4 * AMOUNT + 10 * REFILL_PER_SECOND);
        assertEq(openLeft(), OPEN_ALLOWANCE - 4 * AMOUNT + 10 * OPEN_REFILL_PER_SECOND);
    }

    function test_refill_ofAnOldEpochsSlotsStartsWithTheNewOne() public {
        stock(openWindow(0, 4));
        skip(3 weeks);
        setMandate(terms());
        skip(10);
        assertEq(ceilingLeft(), CEILING - 4 * AMOUNT + 10 * REFILL_PER_SECOND);
        assertEq(openLeft(), OPEN_ALLOWANCE - 4 * AMOUNT + 10 * OPEN_REFILL_PER_SECOND);
    }

    function test_stock_unusedSlotsWaitForTheNextTask() public {
        Window memory slots = stock(window(0, 2));
        redeem(voucher(KEY, slots, 0));
        skip(52 weeks);
        redeem(voucher(OTHER_KEY, slots, 1));
        assertEq(outflow(), 2 * AMOUNT);
    }

    function test_stock_droppingAlwaysWorks() public {
        Terms memory t = terms();
        t.validUntil = START + 100;
        setMandate(t);
        stock(window(Kind.ListedEip3009, CEILING / 4, 0, 4));
        stock(window(Kind.ListedEip3009, CEILING / 4, 1, 4));
        skip(101);
        stock(window(Kind.ListedEip3009, CEILING / 4, 2, 4));
        freeze();
        stock(window(Kind.ListedEip3009, CEILING / 4, 3, 4));
        endMandate();
        stock(window(Kind.ListedEip3009, CEILING / 4, 4, 4));
        assertHeld(0, 0);
    }

    function test_stock_revert_oneUnitOverTheCeiling() public {
        pay(KEY, 1);
        expect(SessionKeys.CeilingExceeded.selector, CEILING, CEILING - 1);
        stock(window(Kind.ListedEip3009, CEILING / 4, 0, 4));
    }

    function test_stock_revert_oneUnitOverTheOpenAllowance() public {
        expect(SessionKeys.OpenAllowanceExceeded.selector, OPEN_ALLOWANCE + 1, OPEN_ALLOWANCE);
        stock(window(Kind.OpenEip3009, OPEN_ALLOWANCE + 1, 0, 1));
    }

    function test_stock_revert_valueThatWouldWrap() public {
        vm.expectRevert(abi.encodeWithSelector(SafeCast.SafeCastOverflowedUintDowncast.selector, 96, 2 ** 96));
        stock(window(Kind.ListedEip3009, 2 ** 95, 0, 2));
    }

    function test_stock_revert_slotsFall() public {
        stock(window(5, 8));
        assertMustRise(window(4, 8), 5, 8);
        assertMustRise(window(5, 7), 5, 8);
        assertMustRise(window(10, 9), 5, 8);
    }

    /// @dev Another registry would spend the slot a second time, and another unit would change what it is worth.
    function test_stock_revert_newUnitOrKindKeepsASlot() public {
        usePermit2();
        stock(window(5, 8));
        assertMustRise(window(Kind.ListedEip3009, AMOUNT + 1, 7, 9), 5, 8);
        assertMustRise(window(Kind.OpenEip3009, AMOUNT, 7, 9), 5, 8);
        assertMustRise(window(Kind.ListedPermit2, AMOUNT, 7, 9), 5, 8);
    }

    function test_stock_revert_sixtyFifthRoll() public {
        Window memory w = window(0, 1);
        w.roll = 64;
        expect(Rolls.InvalidRoll.selector, 64);
        stock(w);
    }

    function test_stock_revert_frozenOrEnded() public {
        freeze();
        expect(Mandates.MandateFrozen.selector);
        stock(window(0, 1));
        endMandate();
        expect(Mandates.NoMandate.selector);
        stock(window(0, 1));
    }

    function test_stock_revert_mandateExpired() public {
        uint40 end = terms().validUntil;
        vm.warp(end);
        stock(window(0, 1));
        skip(1);
        expect(Mandates.MandateExpired.selector, end);
        stock(window(0, 2));
    }

    function test_stock_revert_paymentContract() public {
        useCheckout("memo");
        expect(Payments.NotForThisTarget.selector);
        stock(window(0, 1));
    }

    function test_stock_revert_permit2WithoutASpender() public {
        expect(Rolls.NoSpender.selector);
        stock(window(Kind.ListedPermit2, AMOUNT, 0, 1));
        expect(Rolls.NoSpender.selector);
        stock(window(Kind.OpenPermit2, AMOUNT, 0, 1));
    }

    function test_stock_revert_oneSecondLate() public {
        expect(SessionKeys.DeadlinePassed.selector, START - 1);
        vm.prank(RELAYER);
        module.stock(
            address(account), id, only(window(0, 1)), START - 1, signStock(ISSUER, only(window(0, 1)), START - 1)
        );
    }

    function test_stock_revert_anythingAltered() public {
        for (uint256 field; field < 9; ++field) {
            Window memory w = window(1, 2);
            Signature memory signature = signStock(field == 0 ? KEY : ISSUER, only(w), START);
            if (field == 1) w.roll += 1;
            if (field == 2) w.kind = Kind.OpenEip3009;
            if (field == 3) w.unit += 1;
            if (field == 4) w.first -= 1;
            if (field == 5) w.end += 1;
            if (field == 6) setMandate(terms());
            expect(Rolls.StockNotFromIssuer.selector);
            vm.prank(field == 7 ? STRANGER : RELAYER);
            module.stock(address(account), id, only(w), field == 8 ? START + 1 : START, signature);
        }
    }
}
