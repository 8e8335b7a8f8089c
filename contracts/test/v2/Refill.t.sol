// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {Kind, MandateView, Terms, Window} from "../../src/v2/Types.sol";
import {FixtureV2} from "./utils/Fixture.sol";

/// @notice The ceiling and the open allowance over time and across epochs. Stock.t.sol has what rolls do to them.
contract RefillV2Test is FixtureV2 {
    function setUp() public override {
        super.setUp();
        grantsAreOpen = true;
    }

    function useEverything() private {
        pay(order(KEY, STRANGER, OPEN_ALLOWANCE));
        pay(KEY, CAP - OPEN_ALLOWANCE);
        pay(OTHER_KEY, CAP);
    }

    function setLimits(uint96 ceiling, uint96 openAllowance, uint32 period) private {
        Terms memory t = terms();
        (t.maxKeyCap, t.ceiling, t.openAllowance, t.period) = (ceiling - 1, ceiling, openAllowance, period);
        setMandate(t);
    }

    function assertFree(uint256 ceiling, uint256 open) private {
        assertEq(ceilingLeft(), ceiling);
        assertEq(openLeft(), open);
    }

    function test_newEpoch_refillsNothingHoweverItStarts() public {
        useEverything();
        setMandate(terms());
        assertFree(0, 0);

        freeze();
        thaw(terms());
        assertFree(0, 0);

        endMandate();
        setMandate(terms());
        assertFree(0, 0);

        vm.startPrank(OWNER);
        account.uninstallModule(1, address(module), "");
        account.uninstallModule(2, address(module), "");
        vm.stopPrank();
        install();
        setMandate(terms());
        expect(SessionKeys.CeilingExceeded.selector, 1, 0);
        pay(THIRD_KEY, 1);
        assertEq(mandate().ceiling.debitCount, 3);
    }

    function test_newEpoch_bringsUseUpToDateUnderTheOldTerms() public {
        useEverything();
        skip(100);
        setLimits(CEILING, OPEN_ALLOWANCE, 1 hours);
        assertFree(100 * REFILL_PER_SECOND, 100 * OPEN_REFILL_PER_SECOND);
        skip(1);
        assertFree(124 * REFILL_PER_SECOND, 124 * OPEN_REFILL_PER_SECOND);
    }

    function test_newEpoch_raisedCeilingFreesOnlyTheDifference() public {
        useEverything();
        setLimits(CEILING + 7, OPEN_ALLOWANCE + 3, 1 days);
        assertFree(7, 3);
    }

    function test_newEpoch_loweredCeilingStaysFullUntilTheRefillCatchesUp() public {
        useEverything();
        setLimits(CEILING / 4, OPEN_ALLOWANCE / 4, 1 days);
        assertEq(mandate().ceiling.used, CEILING);
        skip(3 days);
        assertFree(0, 0);
        mint(THIRD_KEY, grant(THIRD_KEY, AMOUNT, time(), time() + 1 days));
        expect(SessionKeys.CeilingExceeded.selector, 1, 0);
        pay(THIRD_KEY, 1);

        skip(4);
        assertFree(REFILL_PER_SECOND, OPEN_REFILL_PER_SECOND);
        pay(THIRD_KEY, REFILL_PER_SECOND);
    }

    function test_newEpoch_loweringAndRaisingAgainForgivesNothing() public {
        useEverything();
        setLimits(2, 0, 1 days);
        setMandate(terms());
        assertFree(0, 0);
    }

    /// @dev Half a unit of a period of two days would be 43,200 units of a period of two seconds.
    function test_newEpoch_dropsThePartOfAUnitThatTheOldPeriodEarned() public {
        useEverything();
        setLimits(2, 0, 2 days);
        skip(12 hours);
        stock(window(0, 0));
        assertEq(mandate().ceiling.remainder, 1 days);
        setLimits(CEILING, 0, 2);
        skip(1);
        assertEq(ceilingLeft(), CEILING / 2);
    }

    /// @dev Seven units refill in 100 seconds, so each step of 13 earns less than one.
    function test_smallDebits_loseNoRefillToRounding() public {
        setLimits(70, 70, 1000);
        mint(KEY, grant(KEY, 69, time(), time() + 1 days));
        pay(order(KEY, STRANGER, 40));
        for (uint256 i = 1; i <= 20; ++i) {
            skip(13);
            pay(order(KEY, STRANGER, 1));
            assertFree(30 - i + i * 13 * 7 / 100, 30 - i + i * 13 * 7 / 100);
        }
    }

    function test_fullCeiling_savesUpNoPartOfAUnit() public {
        setLimits(70, 0, 1000);
        mint(KEY, grant(KEY, 69, time(), time() + 1 days));
        pay(KEY, 1);
        skip(28);
        pay(KEY, 10);
        skip(14);
        assertEq(ceilingLeft(), 60);
    }

    function test_backDatedOperation_doesNotRewindTheClock() public {
        skip(1 hours);
        pay(order(KEY, STRANGER, OPEN_ALLOWANCE - 1));
        Op memory o = operation(OTHER_KEY, STRANGER, 1);
        (o.operation.validAfter, o.operation.validUntil) = (time() - 10 minutes, time());
        validate(OTHER_KEY, o, userOp(o));
        assertFree(CEILING - OPEN_ALLOWANCE, 0);
    }

    function test_backDatedOperation_gainsTenMinutesOfRefillAndNoMore() public {
        skip(3 weeks);
        Op memory o = operation(KEY, PAYEE, CAP);
        (o.operation.validAfter, o.operation.validUntil) = (time() - 10 minutes, time());
        validate(KEY, o, userOp(o));
        assertEq(ceilingLeft(), CEILING - CAP + 10 minutes * REFILL_PER_SECOND);
    }

    function test_largestCeiling_doesNotOverflow() public {
        setLimits(type(uint96).max, type(uint96).max, type(uint32).max);
        stock(window(Kind.OpenEip3009, type(uint96).max, 0, 1));
        stock(window(Kind.OpenEip3009, type(uint96).max, 1, 1));
        assertFree(0, 0);
        vm.warp(type(uint40).max);
        assertFree(type(uint96).max, type(uint96).max);
    }

    function test_mandateOf_oneThatWasNeverSetIsEmpty() public {
        MandateView memory empty;
        assertEq(abi.encode(module.mandateOf(address(account), OTHER_ID)), abi.encode(empty));
    }
}
