// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {DirectEntrance} from "../../src/v2/DirectEntrance.sol";
import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {Order, Payment} from "../../src/v2/Types.sol";
import {OddToken} from "../mocks/OddToken.sol";
import {FixtureV2} from "./utils/Fixture.sol";

contract PayBatchV2Test is FixtureV2 {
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
        mint(OTHER_KEY, grant(OTHER_KEY));
        Order[] memory orders = threeOrders();
        Order memory bad = signOrder(ISSUER, orders[1]);
        bytes memory reason = abi.encodeWithSelector(SessionKeys.InvalidKeySignature.selector, bad.key);
        vm.expectEmit();
        emit DirectEntrance.OrderRefused(address(account), ID, bad.key, bad.sequence, reason);
        payBatch(orders);
        assertEq(outflow(), 2 * AMOUNT);
        assertEq(token.balanceOf(payee(1)), 0);
        assertEq(keyOf(OTHER_KEY).sequence, 0);
    }

    function test_payBatch_failedPaymentDebitsNothingAndUsesItsSequence() public {
        token.blacklist(payee(1));
        Order memory o = order(KEY, manyPayments(3));
        bytes memory reason = abi.encodeWithSignature("Error(string)", "Blacklistable: account is blacklisted");
        vm.expectEmit();
        emit DirectEntrance.PaymentFailed(address(account), ID, o.key, o.payments[1].id, reason);
        payBatch(only(o));

        assertEq(outflow(), 2 * AMOUNT);
        assertEq(remaining(KEY), CAP - 2 * AMOUNT);
        assertEq(ceilingLeft(), CEILING - 2 * AMOUNT);
        assertEq(mandate().ceiling.debitCount, 2);
        assertEq(keyOf(KEY).sequence, o.sequence);
    }

    function test_payBatch_paymentsShareTheCap() public {
        Payment[] memory payments = manyPayments(3);
        (payments[0].amount, payments[1].amount, payments[2].amount) = (CAP - 1, 2, 1);
        payBatch(only(order(KEY, payments)));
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
        module.payBatch(address(account), id, threeOrders(), GAS_PER_STEP);
        assertEq(outflow(), 0);
    }

    function test_payBatch_tokenThatReturnsFalseDebitsNothing() public {
        useOddToken(OddToken.Quirk.ReturnsFalse);
        payBatch(only(order(KEY, PAYEE, AMOUNT)));
        assertEq(remaining(KEY), CAP);
    }

    function test_payBatch_paymentThatBurnsGasCostsOneStep() public {
        useOddToken(OddToken.Quirk.BurnsGas);
        payBatch(only(order(KEY, PAYEE, AMOUNT)));
        assertLt(NEWER_VM.lastCallGas().totalUsed, 2 * GAS_PER_STEP);
        assertEq(remaining(KEY), CAP);
    }

    function test_payBatch_longOrderNeedsNoLargerStep() public {
        payBatch(only(order(KEY, manyPayments(170))));
        assertEq(outflow(), 170 * AMOUNT);
    }

    function test_payBatch_revert_notEnoughGas() public {
        Order[] memory orders = threeOrders();
        expect(DirectEntrance.NotEnoughGas.selector);
        module.payBatch{gas: GAS_PER_STEP}(address(account), id, orders, GAS_PER_STEP);
    }

    function test_admitInBatch_revert_calledFromOutside() public {
        expect(DirectEntrance.NotSelf.selector);
        module.admitInBatch(address(account), id, order(KEY, PAYEE, AMOUNT), 0);
    }

    function test_settleInBatch_revert_calledFromOutside() public {
        mint(KEY, grant(KEY));
        expect(DirectEntrance.NotSelf.selector);
        module.settleInBatch(address(account), id, vm.addr(KEY), payment(PAYEE, AMOUNT));
    }
}
