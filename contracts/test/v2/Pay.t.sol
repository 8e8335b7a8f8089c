// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC7579Execution} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Payments} from "../../src/v2/Payments.sol";
import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {Grant, Order} from "../../src/v2/Types.sol";
import {FixtureV2} from "./utils/Fixture.sol";

contract PayV2Test is FixtureV2 {
    function test_pay_mintsTheKeyAndPaysThePayee() public {
        Order memory o = order(KEY, PAYEE, AMOUNT);
        vm.expectEmit();
        emit Payments.Spent(address(account), ID, o.key, o.payments[0].id, PAYEE, AMOUNT, 1);
        pay(o);
        assertEq(token.balanceOf(PAYEE), AMOUNT);
        assertEq(outflow(), AMOUNT);
        assertEq(keyOf(KEY).sequence, o.sequence);
        assertEq(address(account).balance, 10 ether);
    }

    function test_pay_hasTheAccountMakeOneCanonicalCall() public {
        bytes memory data = abi.encodePacked(token, uint256(0), abi.encodeCall(IERC20.transfer, (PAYEE, AMOUNT)));
        vm.expectCall(address(account), abi.encodeCall(IERC7579Execution.executeFromExecutor, (0, data)), 1);
        pay(KEY, AMOUNT);
    }

    function test_pay_makesEveryPaymentOfAnOrder() public {
        pay(order(KEY, manyPayments(PAYEES)));
        for (uint256 i; i < PAYEES; ++i) {
            assertEq(token.balanceOf(payee(i)), AMOUNT);
        }
        assertEq(mandate().ceiling.debitCount, PAYEES);
    }

    function test_pay_worksInTheLastSecondOfKeyAndDeadline() public {
        Order memory o = order(KEY, PAYEE, AMOUNT);
        o.grant[0] = grant(KEY, CAP, START, o.deadline);
        vm.warp(o.deadline);
        pay(o);
        assertEq(outflow(), AMOUNT);
    }

    function test_pay_emptyOrderCancelsEarlierOnes() public {
        Order memory earlier = order(KEY, PAYEE, AMOUNT);
        Order memory empty = order(KEY, manyPayments(0));
        pay(empty);
        expect(SessionKeys.SequenceUsed.selector, earlier.sequence, empty.sequence);
        pay(earlier);
    }

    function test_pay_revert_withTheTokensReason() public {
        token.blacklist(payee(1));
        vm.expectRevert(bytes("Blacklistable: account is blacklisted"));
        pay(order(KEY, manyPayments(2)));
    }

    function test_pay_revert_replayed() public {
        Order memory o = order(KEY, PAYEE, AMOUNT);
        pay(o);
        expect(SessionKeys.SequenceUsed.selector, o.sequence, o.sequence);
        pay(o);
    }

    function test_pay_revert_oneSecondLate() public {
        Order memory o = order(KEY, PAYEE, AMOUNT);
        vm.warp(o.deadline + 1);
        expect(SessionKeys.DeadlinePassed.selector, o.deadline);
        pay(o);
    }

    function test_pay_revert_anotherRelayer() public {
        Order memory o = order(KEY, PAYEE, AMOUNT);
        expect(SessionKeys.InvalidKeySignature.selector, o.key);
        module.pay(address(account), id, o);
    }

    function test_pay_revert_signedByTheIssuer() public {
        expect(SessionKeys.InvalidKeySignature.selector, vm.addr(KEY));
        pay(signOrder(ISSUER, order(KEY, PAYEE, AMOUNT)));
    }

    function test_pay_revert_signedInAnEarlierEpochEvenWithANewGrant() public {
        Order memory o = order(KEY, PAYEE, AMOUNT);
        setMandate(terms());
        o.grant[0] = grant(KEY);
        expect(SessionKeys.InvalidKeySignature.selector, o.key);
        pay(o);
    }

    function test_pay_revert_anyFieldAltered() public {
        for (uint256 field; field < 6; ++field) {
            Order memory o = order(KEY, manyPayments(2));
            if (field == 0) o.sequence += 1;
            if (field == 1) o.deadline += 1;
            if (field == 2) o.payments[1].id = 0;
            if (field == 3) o.payments[1].payee = PAYEE;
            if (field == 4) o.payments[1].amount += 1;
            if (field == 5) (o.payments[0], o.payments[1]) = (o.payments[1], o.payments[0]);
            expect(SessionKeys.InvalidKeySignature.selector, o.key);
            pay(o);
        }
    }

    function test_pay_revert_newKeyWithoutExactlyOneGrant() public {
        Order memory o = order(KEY, PAYEE, AMOUNT);
        o.grant = noGrant();
        expect(SessionKeys.KeyNotMinted.selector, o.key);
        pay(o);
        o.grant = new Grant[](2);
        o.grant[0] = o.grant[1] = grant(KEY);
        expect(SessionKeys.KeyNotMinted.selector, o.key);
        pay(o);
    }
}
