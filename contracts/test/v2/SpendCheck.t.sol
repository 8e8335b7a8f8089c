// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Mandates} from "../../src/v2/Mandates.sol";
import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {Terms} from "../../src/v2/Types.sol";
import {FixtureV2} from "./utils/Fixture.sol";

/// @notice The limits that orders and operations share, tried through each of them.
abstract contract SpendCheckV2Test is FixtureV2 {
    /// @dev Makes exactly one call, which debits `amount` and is good for the present second and the next.
    function spend(uint256 key, address to, uint96 amount) internal virtual;

    function test_spend_debitsKeyAndCeiling(uint96 amount) public {
        amount = amount % CAP + 1;
        grantsAreOpen = true;
        spend(KEY, PAYEE, amount);
        assertEq(remaining(KEY), CAP - amount);
        assertEq(ceilingLeft(), CEILING - amount);
        assertEq(openLeft(), OPEN_ALLOWANCE);
        assertEq(mandate().ceiling.debitCount, 1);
    }

    function test_spend_unlistedPayeeDebitsTheOpenAllowanceToo() public {
        grantsAreOpen = true;
        spend(KEY, STRANGER, AMOUNT);
        assertEq(remaining(KEY), CAP - AMOUNT);
        assertEq(ceilingLeft(), CEILING - AMOUNT);
        assertEq(openLeft(), OPEN_ALLOWANCE - AMOUNT);
    }

    function test_spend_ceilingsRefillEvenlyAndNoFurtherThanFull() public {
        grantsAreOpen = true;
        spend(KEY, STRANGER, OPEN_ALLOWANCE);
        skip(100);
        assertEq(ceilingLeft(), CEILING - OPEN_ALLOWANCE + 100 * REFILL_PER_SECOND);
        assertEq(openLeft(), 100 * OPEN_REFILL_PER_SECOND);
        spend(OTHER_KEY, STRANGER, 100 * OPEN_REFILL_PER_SECOND);
        assertEq(openLeft(), 0);
        skip(3 weeks);
        assertEq(ceilingLeft(), CEILING);
        assertEq(openLeft(), OPEN_ALLOWANCE);
    }

    function test_spend_revert_oneUnitOverCap(uint96 first) public {
        first = first % (CAP - 1) + 1;
        spend(KEY, PAYEE, first);
        expect(SessionKeys.CapExceeded.selector, CAP - first + 1, CAP - first);
        spend(KEY, PAYEE, CAP - first + 1);
        spend(KEY, PAYEE, CAP - first);
    }

    function test_spend_revert_capDoesNotRefill() public {
        spend(KEY, PAYEE, CAP);
        skip(20 hours);
        expect(SessionKeys.CapExceeded.selector, 1, 0);
        spend(KEY, PAYEE, 1);
    }

    function test_spend_revert_oneUnitOverCeilingAfterIdleWeeks() public {
        skip(3 weeks);
        grantsAreOpen = true;
        spend(KEY, PAYEE, CAP);
        spend(OTHER_KEY, PAYEE, CAP - 5);
        expect(SessionKeys.CeilingExceeded.selector, 6, 5);
        spend(THIRD_KEY, PAYEE, 6);
        expect(SessionKeys.CeilingExceeded.selector, 6, 5);
        spend(THIRD_KEY, STRANGER, 6);
        spend(THIRD_KEY, PAYEE, 5);
    }

    function test_spend_revert_oneUnitOverTheOpenAllowanceAfterIdleWeeks() public {
        skip(3 weeks);
        grantsAreOpen = true;
        spend(KEY, STRANGER, OPEN_ALLOWANCE - 5);
        expect(SessionKeys.OpenAllowanceExceeded.selector, 6, 5);
        spend(OTHER_KEY, RELAYER, 6);
        spend(OTHER_KEY, RELAYER, 5);
        spend(OTHER_KEY, PAYEE, AMOUNT);
    }

    function test_spend_revert_noOpenAllowance() public {
        Terms memory t = mandate().terms;
        (t.openAllowance, grantsAreOpen) = (0, true);
        setMandate(t);
        skip(3 weeks);
        expect(SessionKeys.OpenAllowanceExceeded.selector, 1, 0);
        spend(KEY, STRANGER, 1);
    }

    function test_spend_revert_unlistedPayeeWithoutAnOpenGrant() public {
        mint(KEY, grant(KEY));
        // A later grant changes nothing.
        grantsAreOpen = true;
        expect(SessionKeys.PayeeNotAllowed.selector, STRANGER);
        spend(KEY, STRANGER, AMOUNT);
    }

    function test_spend_revert_openPayeeThatWouldLoseTheMoney() public {
        grantsAreOpen = true;
        address[4] memory sinks = [address(0), address(account), address(module), address(token)];
        for (uint256 i; i < sinks.length; ++i) {
            expect(SessionKeys.PayeeNotAllowed.selector, sinks[i]);
            spend(KEY, sinks[i], AMOUNT);
        }
    }

    function test_spend_revert_zeroAmount() public {
        expect(SessionKeys.ZeroAmount.selector);
        spend(KEY, PAYEE, 0);
    }

    function test_spend_revert_frozen() public {
        mint(KEY, grant(KEY));
        freeze();
        expect(Mandates.MandateFrozen.selector);
        spend(KEY, PAYEE, AMOUNT);
    }

    function test_spend_revert_mandateEnded() public {
        mint(KEY, grant(KEY));
        endMandate();
        expect(Mandates.NoMandate.selector);
        spend(KEY, PAYEE, AMOUNT);
    }

    function test_spend_revert_revoked() public {
        mint(KEY, grant(KEY));
        revoke(KEY);
        expect(SessionKeys.KeyRevoked.selector, vm.addr(KEY));
        spend(KEY, PAYEE, AMOUNT);
    }

    function test_spend_revert_keyOfAnEarlierEpoch() public {
        mint(KEY, grant(KEY));
        setMandate(mandate().terms);
        expect(SessionKeys.KeyVoid.selector, vm.addr(KEY));
        spend(KEY, PAYEE, AMOUNT);
    }

    function test_spend_revert_oneSecondEarly() public {
        mint(KEY, grant(KEY, CAP, START + 1, START + 100));
        expect(SessionKeys.KeyNotYetValid.selector, START + 1);
        spend(KEY, PAYEE, AMOUNT);
        skip(1);
        spend(KEY, PAYEE, AMOUNT);
    }

    function test_spend_revert_expired() public {
        mint(KEY, grant(KEY, CAP, START, START + 100));
        skip(99);
        spend(KEY, PAYEE, AMOUNT);
        skip(2);
        expect(SessionKeys.KeyExpired.selector, START + 100);
        spend(KEY, PAYEE, AMOUNT);
    }
}

contract DirectSpendV2Test is SpendCheckV2Test {
    function spend(uint256 key, address to, uint96 amount) internal override {
        pay(order(key, to, amount));
    }
}

contract AllowanceSpendV2Test is DirectSpendV2Test {
    function setUp() public override {
        super.setUp();
        useAllowance();
    }
}

contract UserOpSpendV2Test is SpendCheckV2Test {
    function spend(uint256 key, address to, uint96 amount) internal override {
        Op memory o = operation(key, to, amount);
        (o.operation.validAfter, o.operation.validUntil) = (time(), time() + 1);
        validate(key, o, userOp(o));
    }
}
