// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {Grant, Kind, Operation, Order, Payment, SlotGrant, Voucher, Window} from "../../../src/v2/Types.sol";
import {IWitnessTransfer, UptoProxy} from "../../mocks/UptoProxy.sol";
import {IUsdc} from "../../utils/Externals.sol";
import {MandatedV2} from "./Mandated.sol";

/// @notice Builds and submits messages for each entrance. They are valid until a test alters them.
abstract contract FixtureV2 is MandatedV2 {
    /// @dev An operation, and the grant that may follow it in the user operation's signature.
    struct Op {
        Operation operation;
        Grant[] grant;
    }

    uint8 internal constant ROLL = 5;
    address internal constant FACILITATOR = address(0xFAC);
    bytes4 internal constant ACCEPTED = 0x1626ba7e;
    bytes4 internal constant REFUSED = 0xffffffff;

    /// @dev Whether the grants that are made from now on permit unlisted payees.
    bool internal grantsAreOpen;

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
        (g.cap, g.validAfter, g.validUntil) = (cap, validAfter, validUntil);
        (g.open, g.taskHash) = (grantsAreOpen, keccak256("task"));
        return signGrant(ISSUER, vm.addr(key), g);
    }

    function only(Grant memory g) internal pure returns (Grant[] memory list) {
        list = new Grant[](1);
        list[0] = g;
    }

    function noGrant() internal pure returns (Grant[] memory) {}

    function mint(uint256 key, Grant memory g) internal {
        module.mint(address(account), id, vm.addr(key), g);
    }

    function order(uint256 key, address to, uint96 amount) internal returns (Order memory) {
        Payment[] memory payments = new Payment[](1);
        payments[0] = payment(to, amount);
        return order(key, payments);
    }

    function order(uint256 key, Payment[] memory payments) internal returns (Order memory o) {
        (o.key, o.sequence, o.deadline) = (vm.addr(key), ++sequence, time() + 5 minutes);
        (o.payments, o.grant) = (payments, only(grant(key)));
        return signOrder(key, o);
    }

    function pay(Order memory o) internal {
        vm.prank(RELAYER);
        module.pay(address(account), id, o);
    }

    function pay(uint256 key, uint96 amount) internal {
        pay(order(key, PAYEE, amount));
    }

    function payBatch(Order[] memory orders) internal {
        vm.prank(RELAYER);
        module.payBatch(address(account), id, orders, GAS_PER_STEP);
    }

    function only(Order memory o) internal pure returns (Order[] memory list) {
        list = new Order[](1);
        list[0] = o;
    }

    // The ERC-4337 entrance.

    function operation(uint256 key, address to, uint96 amount) internal returns (Op memory op) {
        Operation memory o = op.operation;
        (o.mandate, o.key, o.sequence) = (id, vm.addr(key), ++sequence);
        (o.validAfter, o.validUntil) = (time() - 1, time() + 5 minutes);
        (o.payment, op.grant) = (payment(to, amount), only(grant(key)));
    }

    function userOp(Op memory o) internal view returns (PackedUserOperation memory) {
        return userOpFor(o.operation.payment);
    }

    function encode(Op memory o) internal pure returns (bytes memory) {
        return o.grant.length == 0 ? abi.encode(o.operation) : abi.encode(o.operation, o.grant[0]);
    }

    /// @notice Calls the module as the account would, with no EntryPoint.
    function validate(uint256 key, Op memory o, PackedUserOperation memory op) internal returns (uint256) {
        signOperation(key, o.operation, SALT);
        op.signature = encode(o);
        return validate(op);
    }

    function validate(PackedUserOperation memory op) internal returns (uint256) {
        vm.prank(address(account));
        return module.validateUserOp(op, SALT);
    }

    /// @notice Gives `op` the next nonce of `lane`, and signs it for the EntryPoint.
    function seal(uint256 key, Op memory o, PackedUserOperation memory op, uint32 lane)
        internal
        view
        returns (PackedUserOperation memory)
    {
        op.nonce = entryPoint.getNonce(address(account), uint192(uint160(address(module))) << 32 | lane);
        signOperation(key, o.operation, entryPoint.getUserOpHash(op));
        op.signature = encode(o);
        return op;
    }

    function bundleOf(uint256 key, Op memory o) internal view returns (PackedUserOperation[] memory) {
        return bundleOf(key, o, userOp(o));
    }

    function bundleOf(uint256 key, Op memory o, PackedUserOperation memory op)
        internal
        view
        returns (PackedUserOperation[] memory ops)
    {
        ops = new PackedUserOperation[](1);
        ops[0] = seal(key, o, op, 0);
    }

    // Rolls and vouchers.

    function window(Kind kind, uint96 unit, uint32 first, uint32 end) internal pure returns (Window memory) {
        return Window({roll: ROLL, kind: kind, unit: unit, first: first, end: end});
    }

    /// @notice EIP-3009 slots of AMOUNT, for listed payees.
    function window(uint32 first, uint32 end) internal pure returns (Window memory) {
        return window(Kind.ListedEip3009, AMOUNT, first, end);
    }

    function only(Window memory w) internal pure returns (Window[] memory list) {
        list = new Window[](1);
        list[0] = w;
    }

    function stock(Window[] memory windows) internal {
        vm.prank(RELAYER);
        module.stock(address(account), id, windows, time(), signStock(ISSUER, windows, time()));
    }

    function stock(Window memory w) internal returns (Window memory) {
        stock(only(w));
        return w;
    }

    /// @notice Grants `slots` at their full unit, for an hour.
    function slotGrant(uint256 key, Window memory slots) internal view returns (SlotGrant memory g) {
        (g.key, g.slots, g.maxValue) = (vm.addr(key), slots, slots.unit);
        (g.validAfter, g.validUntil, g.taskHash) = (time(), time() + 1 hours, keccak256("task"));
        return signSlotGrant(ISSUER, g);
    }

    /// @notice Pays the most that `g` allows. It outlives the key, so that only the module can stop it.
    function voucher(uint256 key, SlotGrant memory g, uint32 slot, address to)
        internal
        view
        returns (Voucher memory v)
    {
        (v.mandate, v.grant, v.slot, v.payee, v.value, v.expiry) = (id, g, slot, to, g.maxValue, type(uint40).max);
        if (isPermit2(g.slots.kind)) v.facilitator = FACILITATOR;
        else (v.tokenName, v.tokenVersion) = (keccak256("USD Coin"), keccak256("2"));
        return signVoucher(key, v);
    }

    function voucher(uint256 key, Window memory slots, uint32 slot) internal view returns (Voucher memory) {
        return voucher(key, slotGrant(key, slots), slot, PAYEE);
    }

    /// @notice Calls the module as the account would, with no registry.
    function ask(bytes32 hash, bytes memory signature) internal returns (bytes4) {
        vm.prank(address(account));
        return module.isValidSignatureWithSender(STRANGER, hash, signature);
    }

    /// @notice Submits `v` to the registry of its kind.
    /// @return refusal The registry's revert data, or nothing if it paid.
    function tryRedeem(Voucher memory v) internal returns (bytes memory refusal) {
        (address registry, bytes memory call) = redemption(v, v.value);
        vm.prank(FACILITATOR);
        bool paid;
        (paid, refusal) = registry.call(call);
        require(paid == (refusal.length == 0), "the registry reverted without a reason");
    }

    /// @param charge What the seller takes of a Permit2 voucher.
    function redemption(Voucher memory v, uint256 charge) internal view returns (address, bytes memory) {
        bytes memory signature = abi.encodePacked(module, abi.encode(v));
        if (isPermit2(v.grant.slots.kind)) {
            UptoProxy.Witness memory witness =
                UptoProxy.Witness({to: v.payee, facilitator: v.facilitator, validAfter: 0});
            return
                (SPENDER, abi.encodeCall(UptoProxy.settle, (permit(v), charge, address(account), witness, signature)));
        }
        return (
            address(token),
            abi.encodeCall(
                IUsdc.transferWithAuthorization,
                (address(account), v.payee, v.value, 0, v.expiry, nonceOf(v), signature)
            )
        );
    }

    function permit(Voucher memory v) internal view returns (IWitnessTransfer.Permit memory p) {
        (p.permitted.token, p.permitted.amount, p.nonce, p.deadline) =
        (address(token), v.value, uint256(nonceOf(v)), v.expiry);
    }

    function redeem(Voucher memory v) internal {
        require(tryRedeem(v).length == 0, "the voucher was refused");
    }

    /// @notice The module answers no, without reverting, and the registry pays nothing.
    function assertRefused(Voucher memory v) internal {
        assertEq(ask(authorizationOf(v), abi.encode(v)), REFUSED);
        assertEq(
            tryRedeem(v),
            isPermit2(v.grant.slots.kind)
                ? abi.encodeWithSignature("InvalidContractSignature()")
                : abi.encodeWithSignature("Error(string)", "FiatTokenV2: invalid signature")
        );
    }
}
