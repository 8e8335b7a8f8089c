// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {SessionKeys} from "../src/SessionKeys.sol";
import {Operation, Terms} from "../src/Types.sol";
import {IEntryPoint} from "./utils/Externals.sol";
import {Fixture} from "./utils/Fixture.sol";

abstract contract EntryPointTest is Fixture {
    function expectFailedOp(string memory reason) private {
        vm.expectRevert(abi.encodeWithSelector(IEntryPoint.FailedOp.selector, 0, reason));
    }

    function test_handleOps_paysWithinTheGasBudget() public {
        handleOps(bundleOf(KEY, operation(KEY, PAYEE, AMOUNT)));
        assertEq(token.balanceOf(PAYEE), AMOUNT);
        assertEq(remaining(KEY), CAP - AMOUNT);

        uint256 cost = 10 ether - address(account).balance - entryPoint.balanceOf(address(account));
        assertGt(cost, 0);
        assertLte(cost, GAS_BUDGET - mandate().terms.gasBudget);
    }

    function test_handleOps_paysThroughTheMandatesPaymaster() public {
        Terms memory t = terms();
        (t.paymaster, t.gasBudget) = (deploy("Paymaster", ""), 0);
        setMandate(t);
        entryPoint.depositTo{value: 1 ether}(t.paymaster);

        Operation memory o = operation(KEY, PAYEE, AMOUNT);
        PackedUserOperation[] memory ops = bundleOf(KEY, o);
        ops[0].paymasterAndData = abi.encodePacked(t.paymaster, uint128(100_000), uint128(0));
        seal(KEY, o, ops[0], 0);
        handleOps(ops);
        assertEq(token.balanceOf(PAYEE), AMOUNT);
        assertEq(address(account).balance, 10 ether);
    }

    function test_handleOps_paysThroughAPaymentContract() public {
        useCheckout("less");
        handleOps(bundleOf(KEY, operation(KEY, PAYEE, 100)));
        assertEq(token.balanceOf(PAYEE), 90);
        assertEq(token.allowance(address(account), target), 0);
    }

    function test_handleOps_failedPaymentContractLeavesNoAllowance() public {
        useCheckout("revert");
        handleOps(bundleOf(KEY, operation(KEY, PAYEE, AMOUNT)));
        assertEq(outflow(), 0);
        assertEq(token.allowance(address(account), target), 0);
    }

    function test_handleOps_revert_anotherSigner() public {
        PackedUserOperation[] memory ops = bundleOf(OTHER_KEY, operation(KEY, PAYEE, AMOUNT));
        expectFailedOp("AA24 signature error");
        handleOps(ops);
    }

    function test_handleOps_revert_gasRaisedAfterSigning() public {
        PackedUserOperation[] memory ops = bundleOf(KEY, operation(KEY, PAYEE, AMOUNT));
        ops[0].preVerificationGas += 1;
        expectFailedOp("AA24 signature error");
        handleOps(ops);
    }

    function test_handleOps_revert_windowIsOver() public {
        Operation memory o = operation(KEY, PAYEE, AMOUNT);
        PackedUserOperation[] memory ops = bundleOf(KEY, o);
        vm.warp(o.validUntil + 1);
        expectFailedOp("AA22 expired or not due");
        handleOps(ops);
    }

    function test_handleOps_revert_postDatedToCollectFutureRefill() public {
        Operation memory o = operation(KEY, PAYEE, AMOUNT);
        o.validAfter = time() + 1;
        PackedUserOperation[] memory ops = bundleOf(KEY, o);
        expectFailedOp("AA22 expired or not due");
        handleOps(ops);
    }

    function test_handleOps_revert_samePaymentUnderAnotherNonce() public {
        Operation memory o = operation(KEY, PAYEE, AMOUNT);
        handleOps(bundleOf(KEY, o));
        PackedUserOperation[] memory again = bundleOf(KEY, o);
        expectRejected(0, abi.encodeWithSelector(SessionKeys.SequenceUsed.selector, o.sequence, o.sequence));
        handleOps(again);
    }
}

contract EntryPointV07Test is EntryPointTest {}

contract EntryPointV08Test is EntryPointTest {
    function setUp() public override {
        super.setUp();
        useNewAccount("v08");
    }
}
