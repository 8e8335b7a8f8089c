// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Mandates} from "../src/Mandates.sol";
import {SessionKeys} from "../src/SessionKeys.sol";
import {Book, Operation} from "../src/Types.sol";
import {Fixture} from "./utils/Fixture.sol";

/// @notice The limits that all entrances share, tried through each of them.
abstract contract SpendCheckTest is Fixture {
    /// @dev Makes exactly one call, which debits `amount` and is good for the present second and the next.
    function spend(uint256 key, address to, uint96 amount) internal virtual;

    function test_spend_debitsKeyAndCeiling(uint96 amount) public {
        amount = amount % CAP + 1;
        spend(KEY, PAYEE, amount);
        assertEq(remaining(KEY), CAP - amount);
        assertEq(ceilingLeft(), CEILING - amount);
        assertEq(mandate().debitCount, 1);
    }

    function test_spend_ceilingRefillsEvenlyAndNoFurtherThanFull() public {
        spend(KEY, PAYEE, CAP);
        skip(100);
        assertEq(ceilingLeft(), CEILING - CAP + 100 * REFILL_PER_SECOND);
        spend(OTHER_KEY, PAYEE, CAP);
        assertEq(ceilingLeft(), 100 * REFILL_PER_SECOND);
        skip(3 weeks);
        assertEq(ceilingLeft(), CEILING);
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
        spend(KEY, PAYEE, CAP);
        spend(OTHER_KEY, PAYEE, CAP - 5);
        expect(SessionKeys.CeilingExceeded.selector, 6, 5);
        spend(THIRD_KEY, PAYEE, 6);
        spend(THIRD_KEY, PAYEE, 5);
    }

    function test_spend_revert_zeroAmount() public {
        expect(SessionKeys.ZeroAmount.selector);
        spend(KEY, PAYEE, 0);
    }

    function test_spend_revert_unlistedPayee() public {
        expect(SessionKeys.PayeeNotAllowed.selector, STRANGER);
        spend(KEY, STRANGER, AMOUNT);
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
        setMandate(terms());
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

contract DirectSpendTest is SpendCheckTest {
    function spend(uint256 key, address to, uint96 amount) internal override {
        pay(order(key, to, amount));
    }
}

contract UserOpSpendTest is SpendCheckTest {
    function spend(uint256 key, address to, uint96 amount) internal override {
        Operation memory o = operation(key, to, amount);
        (o.validAfter, o.validUntil) = (time(), time() + 1);
        validate(key, o, userOp(o));
    }
}

contract BookSpendTest is SpendCheckTest {
    function spend(uint256 key, address to, uint96 amount) internal override {
        Book memory b = book(key, amount, 1);
        (b.payee, b.validUntil) = (to, time() + 1);
        open(key, b);
    }
}
