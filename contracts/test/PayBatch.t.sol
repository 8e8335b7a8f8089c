// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DirectEntrance} from "../src/DirectEntrance.sol";
import {SessionKeys} from "../src/SessionKeys.sol";
import {KeyStatus, Order, Payment} from "../src/Types.sol";
import {OddToken} from "./mocks/OddToken.sol";
import {Fixture} from "./utils/Fixture.sol";

contract PayBatchTest is Fixture {
    function threeOrders() private returns (Order[] memory orders) {
        orders = new Order[](3);
        for (uint256 i; i < orders.length; ++i) {
            orders[i] = order(KEY + i, payee(i), AMOUNT);
        }
    }

    function test_payBatch_paysAcrossKeys() public {
        vm.recordLogs();
        payBatch(threeOrders());
        // KeyMinted, Spent and Transfer for each, and no report of a failure.
        assertEq(vm.getRecordedLogs().length, 3 * 3);
        for (uint256 i; i < 3; ++i) {
            assertEq(token.balanceOf(payee(i)), AMOUNT);
            assertEq(remaining(KEY + i), CAP - AMOUNT);
        }
    }

    function test_payBatch_refusedOrderDoesNotSinkTheRest() public {
        Order[] memory orders = threeOrders();
        Order memory bad = signOrder(ISSUER, orders[1]);
        bytes memory reason = abi.encodeWithSelector(SessionKeys.InvalidKeySignature.selector, bad.key);
        vm.expectEmit();
        emit DirectEntrance.OrderRefused(address(account), bad.key, bad.sequence, reason);
        payBatch(orders);
        assertEq(outflow(), 2 * AMOUNT);
        assertEq(token.balanceOf(payee(1)), 0);
        assertTrue(keyOf(OTHER_KEY).status == KeyStatus.Unminted);
    }

    function test_payBatch_failedPaymentDebitsNothingAndUsesItsSequence() public {
        token.blacklist(payee(1));
        Order memory o = order(KEY, manyPayments(3));
        bytes memory reason = abi.encodeWithSignature("Error(string)", "Blacklistable: account is blacklisted");
        vm.expectEmit();
        emit DirectEntrance.PaymentFailed(address(account), o.key, o.payments[1].id, reason);
        payBatch(o);

        assertEq(outflow(), 2 * AMOUNT);
        assertEq(remaining(KEY), CAP - 2 * AMOUNT);
        assertEq(ceilingLeft(), CEILING - 2 * AMOUNT);
        assertEq(mandate().debitCount, 2);
        assertEq(keyOf(KEY).sequence, o.sequence);
    }

    function test_payBatch_paymentsShareTheCap() public {
        Payment[] memory payments = manyPayments(3);
        (payments[0].amount, payments[1].amount, payments[2].amount) = (CAP - 1, 2, 1);
        payBatch(order(KEY, payments));
        assertEq(outflow(), CAP);
        assertEq(token.balanceOf(payee(1)), 0);
    }

    function test_payBatch_repeatedOrderPaysOnce() public {
        Order[] memory orders = new Order[](2);
        orders[0] = orders[1] = order(KEY, PAYEE, AMOUNT);
        payBatch(orders);
        assertEq(outflow(), AMOUNT);
    }

    function test_payBatch_anotherRelayerPaysNothing() public {
        module.payBatch(address(account), threeOrders(), GAS_PER_STEP);
        assertEq(outflow(), 0);
    }

    function test_payBatch_tokenThatReturnsFalseDebitsNothing() public {
        useOddToken(OddToken.Quirk.ReturnsFalse);
        payBatch(order(KEY, PAYEE, AMOUNT));
        assertEq(remaining(KEY), CAP);
    }

    function test_payBatch_paymentThatBurnsGasCostsOneStep() public {
        useOddToken(OddToken.Quirk.BurnsGas);
        payBatch(order(KEY, PAYEE, AMOUNT));
        assertLt(NEWER_VM.lastCallGas().totalUsed, 2 * GAS_PER_STEP);
        assertEq(remaining(KEY), CAP);
    }

    function test_payBatch_longOrderNeedsNoLargerStep() public {
        payBatch(order(KEY, manyPayments(170)));
        assertEq(outflow(), 170 * AMOUNT);
    }

    function test_payBatch_revert_notEnoughGas() public {
        Order[] memory orders = threeOrders();
        expect(DirectEntrance.NotEnoughGas.selector);
        module.payBatch{gas: GAS_PER_STEP}(address(account), orders, GAS_PER_STEP);
    }

    function test_admitInBatch_revert_calledFromOutside() public {
        Order memory o = order(KEY, PAYEE, AMOUNT);
        expect(DirectEntrance.NotSelf.selector);
        module.admitInBatch(address(account), o.key, o.sequence, o.deadline, 0, o.signature, o.grant);
    }

    function test_settleInBatch_revert_calledFromOutside() public {
        mint(KEY, grant(KEY));
        expect(DirectEntrance.NotSelf.selector);
        module.settleInBatch(address(account), vm.addr(KEY), payment(PAYEE, AMOUNT));
    }
}
