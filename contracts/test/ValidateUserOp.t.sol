// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Execution, IERC7579Execution} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Mandates} from "../src/Mandates.sol";
import {Payments} from "../src/Payments.sol";
import {SessionKeys} from "../src/SessionKeys.sol";
import {Operation, Order, Terms} from "../src/Types.sol";
import {UserOpEntrance} from "../src/UserOpEntrance.sol";
import {Fixture} from "./utils/Fixture.sol";

/// @notice Calls the module as the account would. EntryPoint.t.sol goes the whole way.
contract ValidateUserOpTest is Fixture {
    address private constant PAYMASTER = address(0x9A);
    uint256 private constant MAX_COST = 0.001 ether;

    function fresh() private returns (Operation memory o, PackedUserOperation memory op) {
        o = operation(KEY, PAYEE, AMOUNT);
        op = userOp(o);
    }

    function usePaymaster() private {
        Terms memory t = terms();
        (t.paymaster, t.gasBudget) = (PAYMASTER, 0);
        setMandate(t);
    }

    function assertCallRefused(bytes memory callData, bytes memory reason) private {
        (Operation memory o, PackedUserOperation memory op) = fresh();
        op.callData = callData;
        vm.expectRevert(reason);
        validate(KEY, o, op);
    }

    function assertCallRefused(bytes memory callData) private {
        assertCallRefused(callData, abi.encodePacked(UserOpEntrance.CallNotAllowed.selector));
    }

    function test_validateUserOp_returnsTheWindowAndChargesTheWorstCase() public {
        (Operation memory o, PackedUserOperation memory op) = fresh();
        o.validUntil = o.validAfter + 10 minutes;
        vm.expectEmit();
        emit Payments.Spent(address(account), o.key, o.payment.id, PAYEE, AMOUNT, 1);
        assertEq(validate(KEY, o, op), uint256(o.validAfter) << 208 | uint256(o.validUntil) << 160);
        assertEq(mandate().terms.gasBudget, GAS_BUDGET - MAX_COST);
    }

    function test_validateUserOp_reportsAnotherSigner() public {
        (Operation memory o, PackedUserOperation memory op) = fresh();
        assertEq(validate(OTHER_KEY, o, op) & type(uint160).max, 1);
    }

    function test_validateUserOp_reportsAnyFieldAltered() public {
        for (uint256 field; field < 5; ++field) {
            (Operation memory o, PackedUserOperation memory op) = fresh();
            signOperation(KEY, o, SALT);
            if (field == 0) o.sequence += 1;
            if (field == 1) o.validAfter += 1;
            if (field == 2) o.validUntil += 1;
            if (field == 3) o.payment.id = 0;
            op.signature = abi.encode(o);
            vm.prank(address(account));
            assertEq(module.validateUserOp(op, field == 4 ? bytes32(0) : SALT) & type(uint160).max, 1);
        }
    }

    function test_validateUserOp_backDatingDoesNotRewindTheCeiling() public {
        skip(1 hours);
        pay(KEY, CAP);
        Operation memory o = operation(OTHER_KEY, PAYEE, CAP);
        (o.validAfter, o.validUntil) = (time() - 10 minutes, time());
        validate(OTHER_KEY, o, userOp(o));
        assertEq(ceilingLeft(), 0);
    }

    function test_validateUserOp_paymasterLeavesTheBudgetAlone() public {
        usePaymaster();
        (Operation memory o, PackedUserOperation memory op) = fresh();
        op.paymasterAndData = abi.encodePacked(PAYMASTER, uint256(0));
        assertEq(validate(KEY, o, op) & type(uint160).max, 0);
    }

    function test_validateUserOp_revert_calledByAnotherAddress() public {
        (Operation memory o, PackedUserOperation memory op) = fresh();
        op.signature = signOperation(KEY, o, SALT);
        expect(Mandates.NoMandate.selector);
        module.validateUserOp(op, SALT);
    }

    function test_validateUserOp_revert_emptySignature() public {
        (, PackedUserOperation memory op) = fresh();
        expect(UserOpEntrance.WindowInvalid.selector, 0, 0);
        vm.prank(address(account));
        module.validateUserOp(op, SALT);
    }

    function test_validateUserOp_revert_windowOneSecondTooLong() public {
        (Operation memory o, PackedUserOperation memory op) = fresh();
        o.validUntil = o.validAfter + 10 minutes + 1;
        expect(UserOpEntrance.WindowInvalid.selector, o.validAfter, o.validUntil);
        validate(KEY, o, op);
    }

    function test_validateUserOp_revert_windowOutlivesTheKey() public {
        (Operation memory o, PackedUserOperation memory op) = fresh();
        o.grant = grant(KEY, CAP, o.validAfter, o.validUntil - 1);
        expect(SessionKeys.KeyExpired.selector, o.validUntil - 1);
        validate(KEY, o, op);
    }

    function test_validateUserOp_revert_sequencePassedByADirectOrder() public {
        (Operation memory o, PackedUserOperation memory op) = fresh();
        Order memory later = order(KEY, PAYEE, AMOUNT);
        pay(later);
        expect(SessionKeys.SequenceUsed.selector, o.sequence, later.sequence);
        validate(KEY, o, op);
    }

    function test_validateUserOp_revert_initCode() public {
        (Operation memory o, PackedUserOperation memory op) = fresh();
        op.initCode = hex"7702";
        expect(UserOpEntrance.InitCodeNotAllowed.selector);
        validate(KEY, o, op);
    }

    function test_validateUserOp_revert_oneWeiOverTheGasBudget() public {
        Terms memory t = terms();
        t.gasBudget = 0.002 ether - 1;
        setMandate(t);
        (Operation memory o, PackedUserOperation memory op) = fresh();
        validate(KEY, o, op);
        (o, op) = fresh();
        expect(UserOpEntrance.GasBudgetExceeded.selector, MAX_COST, MAX_COST - 1);
        validate(KEY, o, op);
    }

    function test_validateUserOp_revert_zeroPaymasterToDodgeTheBudget() public {
        (Operation memory o, PackedUserOperation memory op) = fresh();
        op.paymasterAndData = new bytes(52);
        expect(UserOpEntrance.PaymasterNotAllowed.selector, address(0));
        validate(KEY, o, op);
    }

    function test_validateUserOp_revert_anotherPaymaster() public {
        usePaymaster();
        (Operation memory o, PackedUserOperation memory op) = fresh();
        op.paymasterAndData = abi.encodePacked(STRANGER, uint256(0));
        expect(UserOpEntrance.PaymasterNotAllowed.selector, STRANGER);
        validate(KEY, o, op);
    }

    function test_validateUserOp_revert_anotherToken() public {
        assertCallRefused(
            single(0, STRANGER, 0, abi.encodeCall(IERC20.transfer, (PAYEE, AMOUNT))),
            abi.encodeWithSelector(UserOpEntrance.TargetNotAllowed.selector, STRANGER)
        );
    }

    function test_validateUserOp_revert_anotherFunction() public {
        assertCallRefused(
            single(0, address(token), 0, abi.encodeCall(IERC20.approve, (PAYEE, AMOUNT))),
            abi.encodeWithSelector(UserOpEntrance.FunctionNotAllowed.selector, IERC20.approve.selector)
        );
    }

    function test_validateUserOp_revert_callPaysMoreOrSomeoneElse() public {
        assertCallRefused(paymentCall(payment(PAYEE, AMOUNT + 1)));
        assertCallRefused(paymentCall(payment(STRANGER, AMOUNT)));
    }

    function test_validateUserOp_revert_callTooShortToNameATarget() public {
        assertCallRefused("");
        assertCallRefused(abi.encodeCall(IERC7579Execution.execute, (0, "")));
    }

    function test_validateUserOp_revert_transferWrappedInABatch() public {
        Execution[] memory calls = new Execution[](1);
        (calls[0].target, calls[0].callData) = (address(token), abi.encodeCall(IERC20.transfer, (PAYEE, AMOUNT)));
        assertCallRefused(batch(calls));
    }

    function test_validateUserOp_revert_paymentContractWithoutTheFinalApproval() public {
        useCheckout("memo");
        Execution[] memory calls = checkoutCalls(payment(PAYEE, AMOUNT));
        calls[2].callData = abi.encodeCall(IERC20.balanceOf, (target));
        assertCallRefused(batch(calls));
    }

    function test_validateUserOp_revert_paymentContractWithAFixedWordChanged() public {
        useCheckout("memo");
        memo = "fee";
        assertCallRefused(paymentCall(payment(PAYEE, AMOUNT)));
    }
}
