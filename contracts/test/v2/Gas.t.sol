// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {PRBTest} from "@prb/test/PRBTest.sol";
import {Operation, Order as OrderV1, Terms as TermsV1} from "../../src/Types.sol";
import {Kind, Order, Terms, Window} from "../../src/v2/Types.sol";
import {Common} from "../utils/Common.sol";
import {IEntryPoint, NewerVm} from "../utils/Externals.sol";
import {Fixture} from "../utils/Fixture.sol";
import {FixtureV2} from "./utils/Fixture.sol";

/// @notice Builds the same transactions for either version, for the test to send.
abstract contract Paths is Common {
    struct Transaction {
        address to;
        bytes data;
    }

    address internal paymaster;

    /// @notice One order for `pay`.
    function direct(uint256 key, uint256 count, bool granted) external virtual returns (Transaction memory);
    /// @notice An order from each of `keys` minted keys for `payBatch`.
    function batched(uint256 keys, uint256 count) external virtual returns (Transaction memory);
    function bundled(uint256 key, bool granted, bool sponsored) external virtual returns (Transaction memory);

    function paid() external view returns (uint256) {
        return outflow() / AMOUNT;
    }

    /// @dev An account with no deposit also tops it up in every operation, which is no work of the module's.
    function deposit() internal {
        paymaster = deploy("Paymaster", "");
        vm.deal(address(this), 2 ether);
        vm.deal(BUNDLER, 1 ether);
        entryPoint.depositTo{value: 1 ether}(address(account));
        entryPoint.depositTo{value: 1 ether}(paymaster);
    }

    function sponsor(PackedUserOperation memory op, bool sponsored) internal view returns (PackedUserOperation memory) {
        if (sponsored) op.paymasterAndData = abi.encodePacked(paymaster, uint128(100_000), uint128(0));
        return op;
    }

    function bundle(PackedUserOperation memory op) internal view returns (Transaction memory) {
        PackedUserOperation[] memory ops = new PackedUserOperation[](1);
        ops[0] = op;
        return Transaction({to: address(entryPoint), data: abi.encodeCall(IEntryPoint.handleOps, (ops, BUNDLER))});
    }
}

contract PathsV1 is Fixture, Paths {
    function prepare() external {
        deposit();
        TermsV1 memory t = terms();
        t.paymaster = paymaster;
        setMandate(t);
    }

    function direct(uint256 key, uint256 count, bool granted) external override returns (Transaction memory) {
        OrderV1 memory o = order(key, manyPayments(count));
        if (!granted) o.grant = noGrant();
        return Transaction({to: address(module), data: abi.encodeCall(module.pay, (address(account), o))});
    }

    function batched(uint256 keys, uint256 count) external override returns (Transaction memory) {
        OrderV1[] memory orders = new OrderV1[](keys);
        for (uint256 i; i < keys; ++i) {
            mint(1000 + i, grant(1000 + i));
            orders[i] = count == 1 ? order(1000 + i, payee(i), AMOUNT) : order(1000 + i, manyPayments(count));
            orders[i].grant = noGrant();
        }
        bytes memory data = abi.encodeCall(module.payBatch, (address(account), orders, GAS_PER_STEP));
        return Transaction({to: address(module), data: data});
    }

    function bundled(uint256 key, bool granted, bool sponsored) external override returns (Transaction memory) {
        Operation memory o = operation(key, PAYEE, AMOUNT);
        if (!granted) o.grant = noGrant();
        return bundle(seal(key, o, sponsor(userOp(o), sponsored), 0));
    }
}

contract PathsV2 is FixtureV2, Paths {
    function prepare() external {
        deposit();
        Terms memory t = terms();
        t.paymaster = paymaster;
        setMandate(t);
    }

    function stockRolls() external {
        Window[] memory windows = new Window[](2);
        (windows[0], windows[1]) = (window(0, 20), window(Kind.OpenEip3009, AMOUNT, 0, 20));
        windows[1].roll += 1;
        stock(windows);
    }

    function payByAllowance() external {
        useAllowance();
    }

    function direct(uint256 key, uint256 count, bool granted) external override returns (Transaction memory) {
        Order memory o = order(key, manyPayments(count));
        if (!granted) o.grant = noGrant();
        return Transaction({to: address(module), data: abi.encodeCall(module.pay, (address(account), id, o))});
    }

    function batched(uint256 keys, uint256 count) external override returns (Transaction memory) {
        Order[] memory orders = new Order[](keys);
        for (uint256 i; i < keys; ++i) {
            mint(1000 + i, grant(1000 + i));
            orders[i] = count == 1 ? order(1000 + i, payee(i), AMOUNT) : order(1000 + i, manyPayments(count));
            orders[i].grant = noGrant();
        }
        bytes memory data = abi.encodeCall(module.payBatch, (address(account), id, orders, GAS_PER_STEP));
        return Transaction({to: address(module), data: data});
    }

    function bundled(uint256 key, bool granted, bool sponsored) external override returns (Transaction memory) {
        Op memory o = operation(key, PAYEE, AMOUNT);
        if (!granted) o.grant = noGrant();
        return bundle(seal(key, o, sponsor(userOp(o), sponsored), 0));
    }

    function codeSize() external view returns (uint256) {
        return address(module).code.length;
    }
}

/// @notice Holds each path to version 1's gas. Every call is a transaction of its own.
/// forge-config: default.isolate = true
contract GasV2Test is PRBTest {
    enum Path {
        LaterPayment,
        NewKey,
        BatchFromOneKey,
        BatchFromFiftyKeys,
        LaterOperation,
        NewKeyOperation,
        SponsoredOperation
    }

    NewerVm private constant NEWER_VM = NewerVm(VM_ADDRESS);
    address private constant RELAYER = address(0x4E1A);
    uint256 private constant KEY = 1;
    uint256 private constant NEW_KEY = 2;
    uint256 private constant MOST_EXTRA = 2_000;

    PathsV1 private v1;
    PathsV2 private v2;

    /// @dev The form that `forge test -vv` prints.
    event log_named_uint(string key, uint256 value);

    function setUp() public {
        (v1, v2) = (new PathsV1(), new PathsV2());
        v1.setUp();
        v1.prepare();
        v2.setUp();
        v2.prepare();
    }

    function test_size_fitsTheCodeLimit() public {
        emit log_named_uint("bytes", v2.codeSize());
        assertLte(v2.codeSize(), 24_576);
    }

    function test_gas_laterPayment() public {
        assertNearVersion1(Path.LaterPayment);
    }

    function test_gas_newKeyWithFirstPayment() public {
        assertNearVersion1(Path.NewKey);
    }

    function test_gas_batchFromOneKey() public {
        assertNearVersion1(Path.BatchFromOneKey);
    }

    function test_gas_batchFromFiftyKeys() public {
        assertNearVersion1(Path.BatchFromFiftyKeys);
    }

    function test_gas_laterUserOperation() public {
        assertNearVersion1(Path.LaterOperation);
    }

    function test_gas_newKeyWithFirstUserOperation() public {
        assertNearVersion1(Path.NewKeyOperation);
    }

    function test_gas_laterUserOperationWithAPaymaster() public {
        assertNearVersion1(Path.SponsoredOperation);
    }

    function test_gas_laterPaymentByAllowance() public {
        v2.payByAllowance();
        send(v2, v2.direct(KEY, 10, true), 10);
        vm.warp(block.timestamp + 2);
        uint256 gas = send(v2, v2.direct(KEY, 1, false), 1);
        emit log_named_uint("by allowance", gas);
        assertLte(gas, 90_000);
    }

    function assertNearVersion1(Path path) private {
        uint256 baseline = gasEach(v1, path);
        uint256 snapshot = NEWER_VM.snapshotState();
        uint256 plain = gasEach(v2, path);
        NEWER_VM.revertToState(snapshot);
        v2.stockRolls();
        uint256 stocked = gasEach(v2, path);

        emit log_named_uint("version 1", baseline);
        emit log_named_uint("version 2", plain);
        emit log_named_uint("with rolls", stocked);
        assertLte(plain, baseline + MOST_EXTRA);
        assertLte(stocked, baseline + MOST_EXTRA);
    }

    /// @dev Before it is measured, every payee holds some of the token and the account has made an operation.
    function gasEach(Paths v, Path path) private returns (uint256) {
        send(v, v.direct(KEY, 10, true), 10);
        send(v, v.bundled(KEY, false, false), 1);
        vm.warp(block.timestamp + 2);
        if (path == Path.LaterPayment) return send(v, v.direct(KEY, 1, false), 1);
        if (path == Path.NewKey) return send(v, v.direct(NEW_KEY, 1, true), 1);
        if (path == Path.BatchFromOneKey) return send(v, v.batched(1, 50), 50);
        if (path == Path.BatchFromFiftyKeys) return send(v, v.batched(50, 1), 50);
        if (path == Path.NewKeyOperation) return send(v, v.bundled(NEW_KEY, true, false), 1);
        return send(v, v.bundled(KEY, false, path == Path.SponsoredOperation), 1);
    }

    /// @return each The transaction's gas for each of its payments.
    function send(Paths v, Paths.Transaction memory t, uint256 payments) private returns (uint256 each) {
        uint256 before = v.paid();
        vm.prank(RELAYER, RELAYER);
        (bool done,) = t.to.call(t.data);
        each = NEWER_VM.lastCallGas().totalUsed / payments;
        require(done && v.paid() == before + payments, "not every payment was made");
    }
}
