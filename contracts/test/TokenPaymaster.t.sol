// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {Operation, Terms} from "../src/Types.sol";
import {Fixture} from "./utils/Fixture.sol";

/// @notice Shows why the threat model, `doctor` and the owner's terms call a mandate with a paymaster unbounded.
contract TokenPaymasterTest is Fixture {
    function test_handleOps_tokenPaymasterChargesPastCapAndCeiling() public {
        Terms memory t = terms();
        (t.paymaster, t.gasBudget) = (deploy("TokenPaymaster", abi.encode(token)), 0);
        setMandate(t);
        entryPoint.depositTo{value: 6 ether}(t.paymaster);
        vm.prank(address(account));
        token.approve(t.paymaster, type(uint256).max);

        Operation memory o = operation(KEY, PAYEE, 1);
        o.grant = grant(KEY, 1, time() - 1 hours, time() + 1 days);
        PackedUserOperation[] memory ops = bundleOf(KEY, o);
        ops[0].paymasterAndData = abi.encodePacked(t.paymaster, uint128(200_000), uint128(0));
        ops[0].preVerificationGas = 5e9;
        ops[0].gasFees = bytes32(uint256(1 gwei) << 128 | 1 gwei);
        seal(KEY, o, ops[0], 0);
        handleOps(ops);

        assertEq(token.balanceOf(PAYEE), 1);
        assertGt(outflow(), 15_000e6);
        assertGt(outflow(), 3 * uint256(CEILING));
        // Whoever bundles the operation collects what the account was charged, as ETH.
        assertGt(BUNDLER.balance, 5 ether);
    }
}
