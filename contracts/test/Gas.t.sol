// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {Operation, Order} from "../src/Types.sol";
import {NewerVm} from "./utils/Externals.sol";
import {Fixture} from "./utils/Fixture.sol";

/// @notice Keeps each path within its gas target. Every call is a transaction of its own.
/// forge-config: default.isolate = true
contract GasTest is Fixture {
    function setUp() public override {
        super.setUp();
        pay(order(KEY, manyPayments(PAYEES)));
        skip(2);
    }

    function test_size_fitsTheCodeLimit() public {
        assertLte(address(module).code.length, 24_576);
    }

    function test_gas_laterPayment() public {
        pay(withoutGrant(order(KEY, PAYEE, AMOUNT)));
        assertGasEach(1, 95_000);
    }

    function test_gas_newKeyWithFirstPayment() public {
        pay(OTHER_KEY, AMOUNT);
        assertGasEach(1, 125_000);
    }

    function test_gas_batchFromOneKey() public {
        payBatch(withoutGrant(order(KEY, manyPayments(50))));
        assertGasEach(50, 20_000);
        assertEq(outflow(), (PAYEES + 50) * AMOUNT);
    }

    function test_gas_batchFromFiftyKeys() public {
        Order[] memory orders = new Order[](50);
        for (uint256 i; i < orders.length; ++i) {
            mint(1000 + i, grant(1000 + i));
            orders[i] = withoutGrant(order(1000 + i, payee(i), AMOUNT));
        }
        payBatch(orders);
        assertGasEach(50, 45_000);
        assertEq(outflow(), (PAYEES + 50) * AMOUNT);
    }

    /// @dev An account with no deposit also tops it up in every operation, which is no work of the module's.
    function test_gas_laterUserOperation() public {
        entryPoint.depositTo{value: 1 ether}(address(account));
        vm.deal(BUNDLER, 1 ether);
        handleOps(bundleOf(KEY, operation(KEY, PAYEE, AMOUNT)));
        skip(2);
        Operation memory o = operation(KEY, PAYEE, AMOUNT);
        o.grant = noGrant();
        PackedUserOperation[] memory ops = bundleOf(KEY, o);
        handleOps(ops);
        assertGasEach(1, 140_000);
        assertEq(outflow(), (PAYEES + 2) * AMOUNT);
    }

    function withoutGrant(Order memory o) private pure returns (Order memory) {
        o.grant = noGrant();
        return o;
    }

    function assertGasEach(uint256 count, uint256 most) private {
        NewerVm.Gas memory gas = NEWER_VM.lastCallGas();
        emit LogNamedUint256("gas each", gas.totalUsed / count);
        assertLte(gas.totalUsed / count, most);
    }
}
