// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Execution, IERC7579Execution} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Mandates} from "../../src/v2/Mandates.sol";
import {Payments} from "../../src/v2/Payments.sol";
import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {Operation, Order, Terms} from "../../src/v2/Types.sol";
import {UserOpEntrance} from "../../src/v2/UserOpEntrance.sol";
import {FixtureV2} from "./utils/Fixture.sol";

/// @notice Calls the module as the account would. EntryPoint.t.sol goes the whole way.
contract ValidateUserOpV2Test is FixtureV2 {
    address private constant PAYMASTER = address(0x9A);
    uint256 private constant MAX_COST_GWEI = 1e6;

    function fresh() private returns (Op memory o, PackedUserOperation memory op) {
        o = operation(KEY, PAYEE, AMOUNT);
        op = userOp(o);
    }

    function usePaymaster(uint48 gasBudgetGwei) private {
        Terms memory t = terms();
        (t.paymaster, t.gasBudgetGwei) = (PAYMASTER, gasBudgetGwei);
        setMandate(t);
    }

    function gasLeftGwei() private view returns (uint256) {
        return mandate().terms.gasBudgetGwei;
    }

    function assertCallRefused(bytes memory callData, bytes memory reason) private {
        (Op memory o, PackedUserOperation memory op) = fresh();
        op.callData = callData;
        vm.expectRevert(reason);
        validate(KEY, o, op);
    }

    function assertCallRefused(bytes memory callData) private {
        assertCallRefused(callData, abi.encodePacked(UserOpEntrance.CallNotAllowed.selector));
    }

    function test_validateUserOp_returnsTheWindowAndChargesTheWorstCase() public {
        (Op memory o, PackedUserOperation memory op) = fresh();
        Operation memory signed = o.operation;
        signed.validUntil = signed.validAfter + 10 minutes;
        vm.expectEmit();
        emit Payments.Spent(address(account), ID, signed.key, signed.payment.id, PAYEE, AMOUNT, 1);
        assertEq(validate(KEY, o, op), uint256(signed.validAfter) << 208 | uint256(signed.validUntil) << 160);
        assertEq(gasLeftGwei(), GAS_BUDGET_GWEI - MAX_COST_GWEI);
    }

    function test_validateUserOp_needsAGrantOnlyForANewKey() public {
        (Op memory o, PackedUserOperation memory op) = fresh();
        o.grant = noGrant();
        expect(SessionKeys.KeyNotMinted.selector, vm.addr(KEY));
        validate(KEY, o, op);
        mint(KEY, grant(KEY));
        assertEq(validate(KEY, o, op) & type(uint160).max, 0);
    }

    function test_validateUserOp_chargesAPartOfAGweiAsAWholeOne() public {
        (Op memory o, PackedUserOperation memory op) = fresh();
        op.gasFees = bytes32(uint256(1));
        validate(KEY, o, op);
        assertEq(gasLeftGwei(), GAS_BUDGET_GWEI - 1);
    }

    function test_validateUserOp_chargesASponsoredOperationWithThePaymastersLimits() public {
        usePaymaster(GAS_BUDGET_GWEI);
        (Op memory o, PackedUserOperation memory op) = fresh();
        op.paymasterAndData = abi.encodePacked(PAYMASTER, uint128(30_000), uint128(400), "its own data");
        assertEq(validate(KEY, o, op) & type(uint160).max, 0);
        assertEq(gasLeftGwei(), GAS_BUDGET_GWEI - MAX_COST_GWEI - 30_400);
    }

    function test_validateUserOp_reportsAnotherSigner() public {
        (Op memory o, PackedUserOperation memory op) = fresh();
        assertEq(validate(OTHER_KEY, o, op) & type(uint160).max, 1);
    }

    function test_validateUserOp_reportsAnyFieldAltered() public {
        for (uint256 field; field < 5; ++field) {
            (Op memory o, PackedUserOperation memory op) = fresh();
            Operation memory signed = signOperation(KEY, o.operation, field == 4 ? bytes32(0) : SALT);
            if (field == 0) signed.sequence += 1;
            if (field == 1) signed.validAfter += 1;
            if (field == 2) signed.validUntil += 1;
            if (field == 3) signed.payment.id = 0;
            op.signature = encode(o);
            assertEq(validate(op) & type(uint160).max, 1);
        }
    }

    function test_validateUserOp_reportsASignatureOfAnEarlierEpoch() public {
        (Op memory o, PackedUserOperation memory op) = fresh();
        signOperation(KEY, o.operation, SALT);
        setMandate(terms());
        o.grant[0] = grant(KEY);
        op.signature = encode(o);
        assertEq(validate(op) & type(uint160).max, 1);
    }

    function test_validateUserOp_revert_calledByAnotherAddress() public {
        (Op memory o, PackedUserOperation memory op) = fresh();
        signOperation(KEY, o.operation, SALT);
        op.signature = encode(o);
        expect(Mandates.NoMandate.selector);
        module.validateUserOp(op, SALT);
    }

    function test_validateUserOp_revert_signatureOfAnotherLength() public {
        (Op memory o, PackedUserOperation memory op) = fresh();
        bytes[3] memory signatures = [bytes(""), abi.encode(o.operation, 0), bytes.concat(encode(o), hex"00")];
        for (uint256 i; i < signatures.length; ++i) {
            op.signature = signatures[i];
            expect(UserOpEntrance.OperationMalformed.selector);
            validate(op);
        }
    }

    function test_validateUserOp_revert_windowOneSecondTooLong() public {
        (Op memory o, PackedUserOperation memory op) = fresh();
        o.operation.validUntil = o.operation.validAfter + 10 minutes + 1;
        expect(UserOpEntrance.WindowInvalid.selector, o.operation.validAfter, o.operation.validUntil);
        validate(KEY, o, op);
    }

    function test_validateUserOp_revert_windowOutlivesTheKey() public {
        (Op memory o, PackedUserOperation memory op) = fresh();
        o.grant[0] = grant(KEY, CAP, o.operation.validAfter, o.operation.validUntil - 1);
        expect(SessionKeys.KeyExpired.selector, o.operation.validUntil - 1);
        validate(KEY, o, op);
    }

    function test_validateUserOp_revert_sequencePassedByADirectOrder() public {
        (Op memory o, PackedUserOperation memory op) = fresh();
        Order memory later = order(KEY, PAYEE, AMOUNT);
        pay(later);
        expect(SessionKeys.SequenceUsed.selector, o.operation.sequence, later.sequence);
        validate(KEY, o, op);
    }

    function test_validateUserOp_revert_initCode() public {
        (Op memory o, PackedUserOperation memory op) = fresh();
        op.initCode = hex"7702";
        expect(UserOpEntrance.InitCodeNotAllowed.selector);
        validate(KEY, o, op);
    }

    function test_validateUserOp_revert_oneGweiOverTheGasBudget() public {
        usePaymaster(2e6);
        (Op memory o, PackedUserOperation memory op) = fresh();
        validate(KEY, o, op);
        (o, op) = fresh();
        op.paymasterAndData = abi.encodePacked(PAYMASTER, uint256(1));
        expect(UserOpEntrance.GasBudgetExceeded.selector, 0.001 ether + 1 gwei, 0.001 ether);
        validate(KEY, o, op);
        op.paymasterAndData = "";
        validate(KEY, o, op);
        assertEq(gasLeftGwei(), 0);
    }

    function test_validateUserOp_revert_noGasBudgetEvenAtNoFee() public {
        usePaymaster(0);
        (Op memory o, PackedUserOperation memory op) = fresh();
        op.gasFees = 0;
        expect(UserOpEntrance.GasBudgetExceeded.selector, 0, 0);
        validate(KEY, o, op);
    }

    function test_validateUserOp_revert_zeroPaymaster() public {
        (Op memory o, PackedUserOperation memory op) = fresh();
        op.paymasterAndData = new bytes(52);
        expect(UserOpEntrance.PaymasterNotAllowed.selector, address(0));
        validate(KEY, o, op);
    }

    function test_validateUserOp_revert_anotherPaymaster() public {
        usePaymaster(GAS_BUDGET_GWEI);
        (Op memory o, PackedUserOperation memory op) = fresh();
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

    function test_validateUserOp_revert_transferPastThePaymentContract() public {
        bytes memory transfer = paymentCall(payment(PAYEE, AMOUNT));
        useCheckout("memo");
        assertCallRefused(transfer);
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
