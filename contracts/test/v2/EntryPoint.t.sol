// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {Terms} from "../../src/v2/Types.sol";
import {UserOpEntrance} from "../../src/v2/UserOpEntrance.sol";
import {IEntryPoint} from "../utils/Externals.sol";
import {FixtureV2} from "./utils/Fixture.sol";

abstract contract EntryPointV2Test is FixtureV2 {
    function expectFailedOp(string memory reason) private {
        vm.expectRevert(abi.encodeWithSelector(IEntryPoint.FailedOp.selector, 0, reason));
    }

    function usePaymaster(address paymaster, uint48 gasBudgetGwei) private {
        Terms memory t = terms();
        (t.paymaster, t.gasBudgetGwei) = (paymaster, gasBudgetGwei);
        setMandate(t);
        entryPoint.depositTo{value: 6 ether}(paymaster);
    }

    function test_handleOps_paysWithinTheGasBudget() public {
        handleOps(bundleOf(KEY, operation(KEY, PAYEE, AMOUNT)));
        assertEq(token.balanceOf(PAYEE), AMOUNT);
        assertEq(remaining(KEY), CAP - AMOUNT);

        uint256 cost = 10 ether - address(account).balance - entryPoint.balanceOf(address(account));
        assertGt(cost, 0);
        assertLte(cost, uint256(GAS_BUDGET_GWEI - mandate().terms.gasBudgetGwei) * 1 gwei);
    }

    function test_handleOps_paymasterPaysWithinTheGasBudget() public {
        address paymaster = deploy("Paymaster", "");
        usePaymaster(paymaster, GAS_BUDGET_GWEI);
        Op memory o = operation(KEY, PAYEE, AMOUNT);
        PackedUserOperation memory op = userOp(o);
        op.paymasterAndData = abi.encodePacked(paymaster, uint128(100_000), uint128(0));
        handleOps(bundleOf(KEY, o, op));
        assertEq(token.balanceOf(PAYEE), AMOUNT);
        assertEq(address(account).balance, 10 ether);

        uint256 cost = 6 ether - entryPoint.balanceOf(paymaster);
        assertGt(cost, 0);
        assertLte(cost, uint256(GAS_BUDGET_GWEI - mandate().terms.gasBudgetGwei) * 1 gwei);
    }

    /// @dev ../TokenPaymaster.t.sol takes 15,000 USDC from version 1 in this way, through any one of the gas limits.
    function test_handleOps_tokenPaymasterChargesNoMoreThanTheGasBudget() public {
        address paymaster = deploy("TokenPaymaster", abi.encode(token));
        usePaymaster(paymaster, 0.01 ether / 1 gwei);
        vm.prank(address(account));
        token.approve(paymaster, type(uint256).max);

        Op memory o = operation(KEY, PAYEE, 1);
        for (uint256 limit; limit < 3; ++limit) {
            PackedUserOperation memory greedy = userOp(o);
            greedy.preVerificationGas += limit == 0 ? 1e8 : 0;
            greedy.paymasterAndData = abi.encodePacked(
                paymaster, uint128(limit == 1 ? 1e8 + 200_000 : 200_000), uint128(limit == 2 ? 1e8 : 0)
            );
            PackedUserOperation[] memory ops = bundleOf(KEY, o, greedy);
            expectRejected(
                0, abi.encodeWithSelector(UserOpEntrance.GasBudgetExceeded.selector, 0.1012 ether, 0.01 ether)
            );
            handleOps(ops);
        }

        PackedUserOperation memory op = userOp(o);
        op.preVerificationGas += 8_800_000;
        op.paymasterAndData = abi.encodePacked(paymaster, uint128(200_000), uint128(0));
        handleOps(bundleOf(KEY, o, op));
        // The whole budget, at the paymaster's 3,000 USDC to the ether.
        assertEq(outflow(), 1 + 30e6);
        assertEq(mandate().terms.gasBudgetGwei, 0);
    }

    function test_handleOps_paysAnUnlistedPayeeFromTheOpenAllowance() public {
        grantsAreOpen = true;
        handleOps(bundleOf(KEY, operation(KEY, STRANGER, AMOUNT)));
        assertEq(token.balanceOf(STRANGER), AMOUNT);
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
        Op memory o = operation(KEY, PAYEE, AMOUNT);
        PackedUserOperation[] memory ops = bundleOf(KEY, o);
        vm.warp(o.operation.validUntil + 1);
        expectFailedOp("AA22 expired or not due");
        handleOps(ops);
    }

    function test_handleOps_revert_postDatedToCollectFutureRefill() public {
        Op memory o = operation(KEY, PAYEE, AMOUNT);
        o.operation.validAfter = time() + 1;
        PackedUserOperation[] memory ops = bundleOf(KEY, o);
        expectFailedOp("AA22 expired or not due");
        handleOps(ops);
    }

    function test_handleOps_revert_samePaymentUnderAnotherNonce() public {
        Op memory o = operation(KEY, PAYEE, AMOUNT);
        handleOps(bundleOf(KEY, o));
        PackedUserOperation[] memory again = bundleOf(KEY, o);
        uint40 used = o.operation.sequence;
        expectRejected(0, abi.encodeWithSelector(SessionKeys.SequenceUsed.selector, used, used));
        handleOps(again);
    }
}

contract EntryPointV07V2Test is EntryPointV2Test {}

contract EntryPointV08V2Test is EntryPointV2Test {
    function setUp() public override {
        super.setUp();
        useNewAccount("v08");
    }
}
