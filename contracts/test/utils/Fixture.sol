// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {Book, Grant, Operation, Order, Payment, Voucher} from "../../src/Types.sol";
import {IUsdc} from "./Externals.sol";
import {Mandated} from "./Mandated.sol";

/// @notice Builds and submits messages for each entrance. They are valid until a test alters them.
abstract contract Fixture is Mandated {
    // Keys and the direct entrance.

    /// @notice The largest cap, for a day. It starts early enough for any back-dated user operation.
    function grant(uint256 key) internal view returns (Grant memory) {
        return grant(key, CAP, time() - 1 hours, time() + 1 days);
    }

    function grant(uint256 key, uint96 cap, uint40 validAfter, uint40 validUntil)
        internal
        view
        returns (Grant memory g)
    {
        (g.cap, g.validAfter, g.validUntil, g.taskHash) = (cap, validAfter, validUntil, keccak256("task"));
        return signGrant(ISSUER, vm.addr(key), g);
    }

    function noGrant() internal pure returns (Grant memory g) {}

    function mint(uint256 key, Grant memory g) internal {
        module.mint(address(account), vm.addr(key), g);
    }

    function order(uint256 key, address to, uint96 amount) internal returns (Order memory) {
        Payment[] memory payments = new Payment[](1);
        payments[0] = payment(to, amount);
        return order(key, payments);
    }

    function order(uint256 key, Payment[] memory payments) internal returns (Order memory o) {
        (o.key, o.sequence, o.deadline) = (vm.addr(key), ++sequence, time() + 5 minutes);
        (o.payments, o.grant) = (payments, grant(key));
        return signOrder(key, o);
    }

    function pay(Order memory o) internal {
        vm.prank(RELAYER);
        module.pay(address(account), o);
    }

    function pay(uint256 key, uint96 amount) internal {
        pay(order(key, PAYEE, amount));
    }

    function payBatch(Order[] memory orders) internal {
        vm.prank(RELAYER);
        module.payBatch(address(account), orders, GAS_PER_STEP);
    }

    function payBatch(Order memory o) internal {
        Order[] memory orders = new Order[](1);
        orders[0] = o;
        payBatch(orders);
    }

    // The ERC-4337 entrance.

    function operation(uint256 key, address to, uint96 amount) internal returns (Operation memory o) {
        (o.key, o.sequence, o.validAfter, o.validUntil) = (vm.addr(key), ++sequence, time() - 1, time() + 5 minutes);
        (o.payment, o.grant) = (payment(to, amount), grant(key));
    }

    function userOp(Operation memory o) internal view returns (PackedUserOperation memory) {
        return userOpFor(o.payment);
    }

    /// @notice Calls the module as the account would, with no EntryPoint.
    function validate(uint256 key, Operation memory o, PackedUserOperation memory op) internal returns (uint256) {
        op.signature = signOperation(key, o, keccak256("user operation"));
        vm.prank(address(account));
        return module.validateUserOp(op, keccak256("user operation"));
    }

    /// @notice Gives `op` the next nonce of `lane`, and signs it for the EntryPoint.
    function seal(uint256 key, Operation memory o, PackedUserOperation memory op, uint32 lane)
        internal
        view
        returns (PackedUserOperation memory)
    {
        op.nonce = entryPoint.getNonce(address(account), uint192(uint160(address(module))) << 32 | lane);
        op.signature = signOperation(key, o, entryPoint.getUserOpHash(op));
        return op;
    }

    function bundleOf(uint256 key, Operation memory o) internal view returns (PackedUserOperation[] memory ops) {
        ops = new PackedUserOperation[](1);
        ops[0] = seal(key, o, userOp(o), 0);
    }

    // Vouchers.

    function book(uint256 key, uint96 unit, uint16 count) internal returns (Book memory b) {
        (b.key, b.sequence, b.payee) = (vm.addr(key), ++sequence, PAYEE);
        (b.unit, b.count, b.validUntil) = (unit, count, time() + 1 hours);
    }

    function open(uint256 key, Book memory b) internal returns (Book memory) {
        vm.prank(RELAYER);
        module.openBook(address(account), b, time(), signOpenBook(key, b, time()), grant(key));
        return b;
    }

    function close(uint256 key, Book memory b) internal {
        module.closeBook(address(account), b, 0, signCloseBook(key, b, 0));
    }

    function voucher(uint256 key, Book memory b, uint16 slot) internal view returns (Voucher memory v) {
        (v.book, v.slot, v.value, v.validBefore) = (b, slot, b.unit, b.validUntil);
        return signVoucher(key, v, authorizationOf(v));
    }

    function redemption(Voucher memory v) internal view returns (bytes memory) {
        bytes memory signature = abi.encodePacked(module, abi.encode(v));
        return abi.encodeCall(
            IUsdc.transferWithAuthorization,
            (address(account), v.book.payee, v.value, 0, v.validBefore, nonceOf(v), signature)
        );
    }

    /// @return refusal The token's revert data, or nothing if it paid.
    function tryRedeem(Voucher memory v) internal returns (bytes memory refusal) {
        bool paid;
        (paid, refusal) = address(token).call(redemption(v));
        require(paid == (refusal.length == 0), "the token reverted without a reason");
    }

    function redeem(Voucher memory v) internal {
        require(tryRedeem(v).length == 0, "the voucher was refused");
    }

    function assertRefused(Voucher memory v) internal {
        assertEq(tryRedeem(v), abi.encodeWithSignature("Error(string)", "FiatTokenV2: invalid signature"));
    }
}
