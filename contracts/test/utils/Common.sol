// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Execution, IERC7579Execution} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Payment, Target} from "../../src/Types.sol";
import {Checkout} from "../mocks/Checkout.sol";
import {OddToken} from "../mocks/OddToken.sol";
import {Deployer} from "./Deployer.sol";
import {IAccount, IEntryPoint, IUsdc} from "./Externals.sol";

/// @notice What the tests of both versions share: the parties, the account, the token and the calls that pay.
abstract contract Common is Deployer {
    address internal constant OWNER = address(0x0E4);
    address internal constant GUARDIAN = address(0x6A4D);
    address internal constant STRANGER = address(0xBAD);
    address internal constant RELAYER = address(0x4E1A);
    address internal constant BUNDLER = address(0xB0D1);
    address internal constant PAYEE = 0x1111111111111111111111111111111111111110;
    uint256 internal constant PAYEES = 10;

    uint256 internal constant ISSUER = 0x155;
    uint256 internal constant KEY = 0xA1;
    uint256 internal constant OTHER_KEY = 0xA2;
    uint256 internal constant THIRD_KEY = 0xA3;

    /// @dev Half past a clock hour.
    uint40 internal constant START = 1_800_001_800;
    uint96 internal constant REFILL_PER_SECOND = 1_000;
    uint96 internal constant CEILING = REFILL_PER_SECOND * 1 days;
    uint96 internal constant CAP = CEILING / 2;
    uint96 internal constant GAS_BUDGET = 1 ether;
    uint96 internal constant AMOUNT = 250_000;
    uint256 internal constant FUNDS = 1e15;
    uint256 internal constant GAS_PER_STEP = 300_000;
    bytes32 internal constant SALT = keccak256("salt");

    IAccount internal account;
    IUsdc internal token;
    bytes32 internal tokenDomain;
    IEntryPoint internal entryPoint;
    /// @dev The payment contract, if there is one.
    address internal target;
    bytes32 internal memo;
    uint40 internal sequence;

    function deployAccount(string memory entryPointVersion) internal {
        entryPoint = deployEntryPoint(entryPointVersion);
        account = IAccount(deploy("ReferenceAccount", abi.encode(OWNER, entryPoint)));
        token.mint(address(account), FUNDS);
        vm.deal(address(account), 10 ether);
    }

    function deployOddToken(OddToken.Quirk quirk) internal {
        token = IUsdc(deploy("OddToken", abi.encode(6)));
        token.mint(address(account), FUNDS);
        OddToken(address(token)).setQuirk(quirk);
    }

    function currentTarget() internal view returns (Target memory t) {
        (t.to, t.selector) = (address(token), IERC20.transfer.selector);
        if (target == address(0)) return t;

        bytes32[] memory words = new bytes32[](4);
        (words[0], words[3]) = (bytes32(uint256(uint160(address(token)))), memo);
        return Target({to: target, selector: Checkout.pay.selector, payeeWord: 1, amountWord: 2, words: words});
    }

    function payee(uint256 i) internal pure returns (address) {
        // forge-lint: disable-next-line(unsafe-typecast)
        return address(uint160(PAYEE) + uint160(i % PAYEES));
    }

    function payees() internal pure returns (address[] memory all) {
        all = new address[](PAYEES);
        for (uint256 i; i < PAYEES; ++i) {
            all[i] = payee(i);
        }
    }

    function outflow() internal view returns (uint256) {
        return FUNDS - token.balanceOf(address(account));
    }

    function time() internal view returns (uint40) {
        return uint40(block.timestamp);
    }

    function skip(uint256 duration) internal {
        vm.warp(block.timestamp + duration);
    }

    function only(address a) internal pure returns (address[] memory list) {
        list = new address[](1);
        list[0] = a;
    }

    function nobody() internal pure returns (address[] memory) {}

    // Payments and user operations.

    function payment(address to, uint96 amount) internal returns (Payment memory) {
        return Payment({id: bytes16(keccak256(abi.encode(++sequence))), payee: to, amount: amount});
    }

    /// @notice `count` payments of AMOUNT, to the payees in turn.
    function manyPayments(uint256 count) internal returns (Payment[] memory payments) {
        payments = new Payment[](count);
        for (uint256 i; i < count; ++i) {
            payments[i] = payment(payee(i), AMOUNT);
        }
    }

    /// @notice An unsigned user operation that makes `p`, and may cost 0.001 ether.
    function userOpFor(Payment memory p) internal view returns (PackedUserOperation memory op) {
        op.sender = address(account);
        op.callData = paymentCall(p);
        op.accountGasLimits = bytes32(uint256(600_000) << 128 | 350_000);
        op.preVerificationGas = 50_000;
        op.gasFees = bytes32(uint256(0.5 gwei) << 128 | 1 gwei);
    }

    function paymentCall(Payment memory p) internal view returns (bytes memory) {
        if (target == address(0)) {
            return single(0, address(token), 0, abi.encodeCall(IERC20.transfer, (p.payee, p.amount)));
        }
        return batch(checkoutCalls(p));
    }

    function checkoutCalls(Payment memory p) internal view returns (Execution[] memory calls) {
        calls = new Execution[](3);
        (calls[0].target, calls[1].target, calls[2].target) = (address(token), target, address(token));
        calls[0].callData = abi.encodeCall(IERC20.approve, (target, p.amount));
        calls[1].callData = abi.encodeCall(Checkout.pay, (token, p.payee, p.amount, memo));
        calls[2].callData = abi.encodeCall(IERC20.approve, (target, 0));
    }

    function single(bytes32 mode, address to, uint256 value, bytes memory data) internal pure returns (bytes memory) {
        return abi.encodeCall(IERC7579Execution.execute, (mode, abi.encodePacked(to, value, data)));
    }

    function batch(Execution[] memory calls) internal pure returns (bytes memory) {
        return abi.encodeCall(IERC7579Execution.execute, (bytes32(uint256(1) << 248), abi.encode(calls)));
    }

    function handleOps(PackedUserOperation[] memory ops) internal {
        vm.prank(BUNDLER, BUNDLER);
        entryPoint.handleOps(ops, BUNDLER);
    }

    // EIP-712.

    function domainOf(bytes memory name, bytes memory version, address verifier) internal view returns (bytes32) {
        return keccak256(
            abi.encode(
                keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"),
                keccak256(name),
                keccak256(version),
                block.chainid,
                verifier
            )
        );
    }

    function typedHash(bytes32 domain, bytes memory kind, bytes memory fields) internal pure returns (bytes32) {
        return keccak256(abi.encodePacked(hex"1901", domain, keccak256(abi.encodePacked(keccak256(kind), fields))));
    }

    // Expecting exact errors.

    function expect(bytes4 selector) internal {
        vm.expectRevert(abi.encodePacked(selector));
    }

    function expect(bytes4 selector, address a) internal {
        vm.expectRevert(abi.encodeWithSelector(selector, a));
    }

    function expect(bytes4 selector, uint256 a) internal {
        vm.expectRevert(abi.encodeWithSelector(selector, a));
    }

    function expect(bytes4 selector, uint256 a, uint256 b) internal {
        vm.expectRevert(abi.encodeWithSelector(selector, a, b));
    }

    /// @notice Expects the EntryPoint to reject operation `index` because the module threw `inner`.
    function expectRejected(uint256 index, bytes memory inner) internal {
        vm.expectRevert(abi.encodeWithSelector(IEntryPoint.FailedOpWithRevert.selector, index, "AA23 reverted", inner));
    }
}
