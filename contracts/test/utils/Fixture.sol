// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Execution, IERC7579Execution} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SessionKeyValidator} from "../../src/SessionKeyValidator.sol";
import {
    Book,
    Grant,
    KeyView,
    MandateView,
    Operation,
    Order,
    Payment,
    Target,
    Terms,
    Voucher
} from "../../src/Types.sol";
import {Checkout} from "../mocks/Checkout.sol";
import {OddToken} from "../mocks/OddToken.sol";
import {IAccount, IEntryPoint, IUsdc} from "./Externals.sol";
import {Signer} from "./Signer.sol";

/// @notice A reference account on EntryPoint 0.7 that holds real USDC and has a mandate with ten payees, and builders
/// of messages that are valid until a test alters them.
abstract contract Fixture is Signer {
    address internal constant OWNER = address(0x0E4);
    address internal constant GUARDIAN = address(0x6A4D);
    address internal constant STRANGER = address(0xBAD);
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

    IUsdc internal token;
    IEntryPoint internal entryPoint;
    address internal target;
    bytes32 internal memo;
    uint40 private sequence;

    function setUp() public virtual {
        vm.warp(START);
        module = SessionKeyValidator(deployModule());
        token = deployUsdc();
        tokenDomain = token.DOMAIN_SEPARATOR();
        useNewAccount("v07");
    }

    // The owner's side.

    function useNewAccount(string memory entryPointVersion) internal {
        entryPoint = deployEntryPoint(entryPointVersion);
        account = IAccount(deploy("ReferenceAccount", abi.encode(OWNER, entryPoint)));
        token.mint(address(account), FUNDS);
        vm.deal(address(account), 10 ether);
        install();
        setMandate(terms());
    }

    function install() internal {
        vm.startPrank(OWNER);
        account.installModule(1, address(module), "");
        account.installModule(2, address(module), "");
        vm.stopPrank();
    }

    function terms() internal view returns (Terms memory t) {
        (t.issuer, t.guardian, t.token) = (vm.addr(ISSUER), GUARDIAN, address(token));
        (t.maxKeyCap, t.maxKeyLifetime, t.ceiling, t.period) = (CAP, 7 days, CEILING, 1 days);
        (t.validUntil, t.gasBudget) = (time() + 3650 days, GAS_BUDGET);
        (t.target.to, t.target.selector) = (address(token), IERC20.transfer.selector);
        if (target == address(0)) return t;

        bytes32[] memory words = new bytes32[](4);
        (words[0], words[3]) = (bytes32(uint256(uint160(address(token)))), memo);
        t.target = Target({to: target, selector: Checkout.pay.selector, payeeWord: 1, amountWord: 2, words: words});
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

    function asOwner(bytes memory moduleCall) internal {
        vm.prank(OWNER);
        account.execute(0, abi.encodePacked(module, uint256(0), moduleCall));
    }

    function setMandate(Terms memory t) internal {
        asOwner(abi.encodeCall(module.setMandate, (t, payees(), SALT)));
        epoch = mandate().epoch;
    }

    function thaw() internal {
        asOwner(abi.encodeCall(module.thaw, (terms(), payees(), SALT)));
        epoch = mandate().epoch;
    }

    function updatePayees(address[] memory add, address[] memory remove) internal {
        asOwner(abi.encodeCall(module.updatePayees, (add, remove)));
    }

    function endMandate() internal {
        asOwner(abi.encodeCall(module.endMandate, ()));
    }

    function freeze() internal {
        vm.prank(GUARDIAN);
        module.freeze(address(account));
    }

    function revoke(uint256 key) internal {
        vm.prank(vm.addr(ISSUER));
        module.revoke(address(account), only(vm.addr(key)), "");
    }

    function useCheckout(bytes32 memo_) internal {
        (target, memo) = (deploy("Checkout", ""), memo_);
        setMandate(terms());
    }

    function useOddToken(OddToken.Quirk quirk) internal {
        token = IUsdc(deploy("OddToken", abi.encode(6)));
        token.mint(address(account), FUNDS);
        OddToken(address(token)).setQuirk(quirk);
        setMandate(terms());
    }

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

    function payment(address to, uint96 amount) internal returns (Payment memory) {
        return Payment({id: bytes16(keccak256(abi.encode(++sequence))), payee: to, amount: amount});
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

    /// @notice `count` payments of AMOUNT, to the payees in turn.
    function manyPayments(uint256 count) internal returns (Payment[] memory payments) {
        payments = new Payment[](count);
        for (uint256 i; i < count; ++i) {
            payments[i] = payment(payee(i), AMOUNT);
        }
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

    /// @notice An unsigned user operation that makes `o`'s payment, and may cost 0.001 ether.
    function userOp(Operation memory o) internal view returns (PackedUserOperation memory op) {
        op.sender = address(account);
        op.callData = paymentCall(o.payment);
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

    function handleOps(PackedUserOperation[] memory ops) internal {
        vm.prank(BUNDLER, BUNDLER);
        entryPoint.handleOps(ops, BUNDLER);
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

    function assertRefused(Voucher memory v) internal {
        assertEq(tryRedeem(v), abi.encodeWithSignature("Error(string)", "FiatTokenV2: invalid signature"));
    }

    // Reading.

    function mandate() internal view returns (MandateView memory) {
        return module.mandateOf(address(account));
    }

    function keyOf(uint256 key) internal view returns (KeyView memory) {
        return module.keyOf(address(account), vm.addr(key));
    }

    function remaining(uint256 key) internal view returns (uint256) {
        return keyOf(key).remaining;
    }

    function ceilingLeft() internal view returns (uint256) {
        return mandate().ceilingLeft;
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
}
