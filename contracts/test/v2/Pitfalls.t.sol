// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Execution} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {DirectEntrance} from "../../src/v2/DirectEntrance.sol";
import {Mandates} from "../../src/v2/Mandates.sol";
import {Rolls} from "../../src/v2/Rolls.sol";
import {SessionKeys} from "../../src/v2/SessionKeys.sol";
import {KeyStatus, Order, Terms, Voucher} from "../../src/v2/Types.sol";
import {UserOpEntrance} from "../../src/v2/UserOpEntrance.sol";
import {Checkout} from "../mocks/Checkout.sol";
import {OddToken} from "../mocks/OddToken.sol";
import {IUsdc} from "../utils/Externals.sol";
import {FixtureV2} from "./utils/Fixture.sol";

/// @notice Ways in which session-key modules have gone wrong, from the public audits of similar ones.
contract PitfallsV2Test is FixtureV2 {
    uint256 private constant CURVE_ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141;

    bytes private reentry;
    bytes private reentryRefusal;

    function assertCallRefused(bytes memory callData, bytes4 selector) private {
        Op memory o = operation(KEY, PAYEE, AMOUNT);
        PackedUserOperation memory op = userOp(o);
        op.callData = callData;
        signOperation(KEY, o.operation, SALT);
        op.signature = encode(o);
        vm.prank(address(account));
        (bool accepted, bytes memory reason) = address(module).call(abi.encodeCall(module.validateUserOp, (op, SALT)));
        assertFalse(accepted);
        // forge-lint: disable-next-line(unsafe-typecast)
        assertEq(bytes4(reason), selector);
    }

    function test_pitfall01_gasPricesCannotDrainEth() public {
        for (uint256 limit; limit < 3; ++limit) {
            Op memory o = operation(KEY, PAYEE, AMOUNT);
            PackedUserOperation memory op = userOp(o);
            op.gasFees = bytes32(uint256(1 gwei));
            op.accountGasLimits = bytes32(limit == 0 ? uint256(2e9) << 128 : limit == 1 ? 2e9 : 0);
            op.preVerificationGas = limit == 2 ? 2e9 : 0;
            expect(UserOpEntrance.GasBudgetExceeded.selector, 2 ether, GAS_BUDGET);
            validate(KEY, o, op);
        }
    }

    function test_pitfall02_onlyTheMandatesPaymaster() public {
        address paymaster = deploy("Paymaster", "");
        entryPoint.depositTo{value: 1 ether}(paymaster);
        Op memory o = operation(KEY, PAYEE, AMOUNT);
        PackedUserOperation[] memory ops = bundleOf(KEY, o);
        ops[0].paymasterAndData = abi.encodePacked(paymaster, uint128(100_000), uint128(0));
        seal(KEY, o, ops[0], 0);
        expectRejected(0, abi.encodeWithSelector(UserOpEntrance.PaymasterNotAllowed.selector, paymaster));
        handleOps(ops);
    }

    function test_pitfall03_failedExecutionStillUsesCap() public {
        token.blacklist(PAYEE);
        handleOps(bundleOf(KEY, operation(KEY, PAYEE, AMOUNT)));
        assertEq(outflow(), 0);
        assertEq(remaining(KEY), CAP - AMOUNT);
    }

    function test_pitfall04_operationsInOneBundleShareTheCap() public {
        PackedUserOperation[] memory ops = new PackedUserOperation[](2);
        for (uint32 i; i < 2; ++i) {
            Op memory o = operation(KEY, PAYEE, CAP);
            ops[i] = seal(KEY, o, userOp(o), i);
        }
        expectRejected(1, abi.encodeWithSelector(SessionKeys.CapExceeded.selector, CAP, 0));
        handleOps(ops);
    }

    /// @dev The guardian is an account on the same EntryPoint, whose operation comes first.
    function test_pitfall05_revokeInTheSameBundleComesTooLate() public {
        Terms memory t = terms();
        t.guardian = address(this);
        setMandate(t);
        entryPoint.depositTo{value: 1 ether}(address(this));

        Op memory o = operation(KEY, PAYEE, AMOUNT);
        PackedUserOperation[] memory ops = new PackedUserOperation[](2);
        (ops[0], ops[1]) = (userOp(o), seal(KEY, o, userOp(o), 0));
        (ops[0].sender, ops[0].callData) = (address(this), abi.encodeCall(this.revokeAsGuardian, ()));
        handleOps(ops);

        assertTrue(keyOf(KEY).status == KeyStatus.Revoked);
        assertEq(outflow(), AMOUNT);
        expect(SessionKeys.KeyRevoked.selector, vm.addr(KEY));
        pay(KEY, AMOUNT);
    }

    function test_pitfall06_oneExactCallShape() public {
        bytes memory transfer = abi.encodeCall(IERC20.transfer, (PAYEE, AMOUNT));
        bytes4 refused = UserOpEntrance.CallNotAllowed.selector;
        assertCallRefused(single(bytes32(uint256(1) << 240), address(token), 0, transfer), refused);
        assertCallRefused(single(bytes32(uint256(0xff) << 248), address(token), 0, transfer), refused);
        assertCallRefused(single(0, address(token), 1 wei, transfer), refused);
        assertCallRefused(abi.encodeCall(account.installModule, (2, STRANGER, "")), refused);

        refused = UserOpEntrance.FunctionNotAllowed.selector;
        bytes[3] memory calls = [
            abi.encodeCall(IERC20.approve, (PAYEE, AMOUNT)),
            abi.encodeCall(IERC20.transferFrom, (address(account), PAYEE, AMOUNT)),
            abi.encodeCall(IUsdc.permit, (address(account), PAYEE, AMOUNT, START, ""))
        ];
        for (uint256 i; i < calls.length; ++i) {
            assertCallRefused(single(0, address(token), 0, calls[i]), refused);
        }

        refused = UserOpEntrance.TargetNotAllowed.selector;
        assertCallRefused(single(0, address(account), 0, transfer), refused);
        assertCallRefused(single(0, address(module), 0, abi.encodeCall(module.endAll, ())), refused);
    }

    function test_pitfall07_nonCanonicalEncodingsAreRefused() public {
        bytes4 refused = UserOpEntrance.CallNotAllowed.selector;
        bytes memory good = paymentCall(payment(PAYEE, AMOUNT));
        assertCallRefused(bytes.concat(good, hex"00"), refused);
        assertCallRefused(batch(new Execution[](0)), refused);

        uint256 dirtyPayee = uint256(1) << 160 | uint160(PAYEE);
        bytes memory dirty = abi.encodeWithSelector(IERC20.transfer.selector, dirtyPayee, AMOUNT);
        assertCallRefused(single(0, address(token), 0, dirty), refused);

        // The offset points past an innocent call, at one that pays a stranger.
        bytes memory hidden = abi.encodePacked(token, uint256(0), abi.encodeCall(IERC20.transfer, (STRANGER, FUNDS)));
        good[67] = 0xe0;
        assertCallRefused(abi.encodePacked(good, hidden.length, hidden), refused);
    }

    function test_pitfall08_falseAndNoCodeAreNotSuccess() public {
        Terms memory t = terms();
        (t.token, t.target.to) = (STRANGER, STRANGER);
        expect(Mandates.NotAContract.selector, STRANGER);
        module.setMandate(id, t, payees(), SALT);

        useOddToken(OddToken.Quirk.ReturnsFalse);
        vm.expectRevert(abi.encodeWithSelector(DirectEntrance.TokenRefused.selector, abi.encode(false)));
        pay(KEY, AMOUNT);

        OddToken(address(token)).setQuirk(OddToken.Quirk.ReturnsNothing);
        pay(KEY, AMOUNT);
        assertEq(outflow(), AMOUNT);

        vm.etch(address(account), "");
        vm.expectRevert(bytes(""));
        pay(KEY, AMOUNT);
    }

    function test_pitfall09_sessionKeyCannotSignAPermit() public {
        Voucher memory v = voucher(KEY, stock(window(0, 1)), 0);
        bytes32 hash = typedHash(
            tokenDomain,
            "Permit(address owner,address spender,uint256 value,uint256 nonce,uint256 deadline)",
            abi.encode(account, PAYEE, FUNDS, 0, START)
        );
        (uint8 parity, bytes32 r, bytes32 s) = vm.sign(KEY, hash);
        bytes[3] memory signatures;
        (signatures[0], signatures[1]) = (abi.encodePacked(r, s, parity), abi.encode(v));
        signatures[2] = abi.encode(signVoucher(KEY, v, hash));
        for (uint256 i; i < signatures.length; ++i) {
            vm.expectRevert(bytes("EIP2612: invalid signature"));
            token.permit(address(account), PAYEE, FUNDS, START, abi.encodePacked(module, signatures[i]));
        }
    }

    function test_pitfall10_erc6492WrappersAreRefused() public {
        bytes32 magic = 0x6492649264926492649264926492649264926492649264926492649264926492;
        bytes memory prepare = abi.encodeCall(IERC20.transfer, (STRANGER, 1));
        Voucher memory v = voucher(KEY, stock(window(0, 1)), 0);
        bytes memory wrapped = abi.encodePacked(module, abi.encode(token, prepare, abi.encode(v)), magic);
        assertEq(account.isValidSignature(authorizationOf(v), wrapped), bytes4(0xffffffff));

        Op memory o = operation(KEY, PAYEE, AMOUNT);
        PackedUserOperation memory op = userOp(o);
        signOperation(KEY, o.operation, SALT);
        op.signature = abi.encodePacked(abi.encode(token, prepare, encode(o)), magic);
        expect(UserOpEntrance.OperationMalformed.selector);
        validate(op);
    }

    function test_pitfall11_nothingRevivesOrRefillsAKey() public {
        pay(KEY, CAP);
        expect(SessionKeys.CapExceeded.selector, 1, 0);
        pay(KEY, 1);

        revoke(OTHER_KEY);
        expect(SessionKeys.KeyRevoked.selector, vm.addr(OTHER_KEY));
        pay(OTHER_KEY, 1);

        Order memory signedBefore = order(THIRD_KEY, PAYEE, 1);
        vm.startPrank(OWNER);
        account.uninstallModule(1, address(module), "");
        account.uninstallModule(2, address(module), "");
        vm.stopPrank();
        install();
        setMandate(terms());

        expect(SessionKeys.GrantNotFromIssuer.selector);
        pay(signOrder(THIRD_KEY, signedBefore));
        expect(SessionKeys.KeyVoid.selector, vm.addr(KEY));
        pay(KEY, 1);
        expect(SessionKeys.KeyRevoked.selector, vm.addr(OTHER_KEY));
        pay(OTHER_KEY, 1);
    }

    /// @dev This contract is the payment contract, and the relayer of a second order that it submits from within.
    function test_pitfall12_reentryFindsTheCapAlreadyDebited() public {
        target = address(this);
        Terms memory t = terms();
        t.target.selector = this.reenter.selector;
        setMandate(t);
        Order memory outer = order(KEY, PAYEE, CAP);
        reentry =
            abi.encodeCall(module.pay, (address(account), id, signOrder(KEY, order(KEY, PAYEE, 1), address(this))));
        pay(outer);
        assertEq(reentryRefusal, abi.encodeWithSelector(SessionKeys.CapExceeded.selector, 1, 0));
    }

    /// @dev The longest path: a new key, an unlisted payee, a paymaster, and a payment contract with the most words.
    function test_pitfall13_validationKeepsToErc7562() public {
        target = deploy("Checkout", "");
        Terms memory t = terms();
        (t.target.words, t.paymaster, grantsAreOpen) = (new bytes32[](16), BUNDLER, true);
        setMandate(t);
        skip(1 hours);
        Op memory o = operation(KEY, STRANGER, AMOUNT);
        Execution[] memory calls = checkoutCalls(o.operation.payment);
        calls[1].callData = abi.encodePacked(Checkout.pay.selector, abi.encode(0, STRANGER, AMOUNT), new bytes(13 * 32));
        PackedUserOperation memory op = userOp(o);
        (op.callData, op.paymasterAndData) = (batch(calls), abi.encodePacked(BUNDLER, uint256(0)));

        // Neither the outcome nor the state may depend on the block's time.
        uint256 snapshot = NEWER_VM.snapshotState();
        vm.warp(1);
        uint256 atTheDawnOfTime = validate(KEY, o, op);
        vm.warp(START + 1 hours);
        bytes memory state = abi.encode(mandate(), keyOf(KEY));
        NEWER_VM.revertToState(snapshot);
        vm.record();
        assertEq(validate(KEY, o, op), atTheDawnOfTime);
        (bytes32[] memory reads,) = vm.accesses(address(module));
        assertEq(abi.encode(mandate(), keyOf(KEY)), state);

        assertGt(reads.length, 16);
        for (uint256 i; i < reads.length; ++i) {
            assertTrue(isAssociated(reads[i]));
        }
    }

    function test_pitfall14_validUntilIsNeverZeroNorFlagged() public {
        Op memory o = operation(KEY, PAYEE, AMOUNT);
        (o.operation.validAfter, o.operation.validUntil) = (0, 0);
        expect(UserOpEntrance.WindowInvalid.selector, 0, 0);
        validate(KEY, o, userOp(o));

        o = operation(KEY, PAYEE, AMOUNT);
        PackedUserOperation memory op = userOp(o);
        signOperation(KEY, o.operation, SALT);
        op.signature = encode(o);
        // Bit 47 of `validUntil`, the fifth word.
        op.signature[5 * 32 - 6] = 0x80;
        vm.expectRevert(bytes(""));
        validate(op);
    }

    /// @dev Keys need not queue behind one nonce, and the largest operation is far below 8,192 bytes.
    function test_pitfall15_operationsFitABundlersLimits() public {
        useCheckout("memo");
        PackedUserOperation[] memory ops = new PackedUserOperation[](4);
        for (uint32 i; i < 4; ++i) {
            Op memory o = operation(KEY + i, PAYEE, AMOUNT);
            ops[3 - i] = seal(KEY + i, o, userOp(o), i);
        }
        uint256 unusedWords = 12 * 32;
        assertLt(abi.encode(ops[0]).length + unusedWords, 8192 / 2);
        handleOps(ops);
        assertEq(outflow(), 4 * AMOUNT);
    }

    function test_pitfall16_malleableAndZeroSignaturesAreRefused() public {
        Order memory o = order(KEY, PAYEE, AMOUNT);
        // The compact form has 255 bits for `s`, so it can hold a high one only just above the half.
        o.signature.vs = bytes32(CURVE_ORDER / 2 + 1);
        o.key = ecrecover(digestOf(hashOf(o, RELAYER)), 27, o.signature.r, o.signature.vs);
        assertNotEq(o.key, address(0));
        o.grant[0] = signGrant(ISSUER, o.key, o.grant[0]);
        expect(SessionKeys.InvalidKeySignature.selector, o.key);
        pay(o);
        // Its twin with a low `s` passes.
        o.signature.vs = bytes32(2 ** 255 + CURVE_ORDER / 2);
        pay(o);

        (o.key, o.signature) = (address(0), noSignature());
        o.grant[0] = signGrant(ISSUER, address(0), o.grant[0]);
        expect(SessionKeys.InvalidKeySignature.selector, address(0));
        pay(o);

        // An account without a mandate has the zero address for an issuer.
        expect(SessionKeys.NotAllowedToRevoke.selector, address(this));
        module.revoke(STRANGER, id, only(vm.addr(KEY)), noSignature());
        expect(Rolls.StockNotFromIssuer.selector);
        module.stock(STRANGER, id, only(window(0, 0)), START, noSignature());
    }

    function test_pitfall17_atEveryGasLimitABatchPaysAllOrReverts() public {
        Order[] memory orders = new Order[](2);
        (orders[0], orders[1]) = (order(KEY, manyPayments(2)), order(OTHER_KEY, payee(2), AMOUNT));
        bytes memory call = abi.encodeCall(module.payBatch, (address(account), id, orders, 150_000));
        uint256[2] memory outcomes;
        for (uint256 limit = 20_000; limit < 700_000; limit += 997) {
            uint256 snapshot = NEWER_VM.snapshotState();
            vm.prank(RELAYER);
            (bool done,) = address(module).call{gas: limit}(call);
            require(outflow() == (done ? 3 * AMOUNT : 0), "a batch paid only in part");
            NEWER_VM.revertToState(snapshot);
            ++outcomes[done ? 1 : 0];
        }
        assertGt(outcomes[0], 0);
        assertGt(outcomes[1], 0);
    }

    // The parts that this contract plays in the tests above.

    function validateUserOp(PackedUserOperation calldata, bytes32, uint256) external pure returns (uint256) {
        return 0;
    }

    function revokeAsGuardian() external {
        require(outflow() == 0, "the payment came first");
        module.revoke(address(account), id, only(vm.addr(KEY)), noSignature());
    }

    function reenter() external {
        bool paid;
        (paid, reentryRefusal) = address(module).call(reentry);
        require(!paid, "paid twice");
    }

    /// @dev Whether `slot` is at most 128 past keccak(account, x), for an x that a mapping of the module would use.
    function isAssociated(bytes32 slot) private view returns (bool) {
        bytes32 byId = keccak256(abi.encode(id, 0));
        uint256 root = uint256(keccak256(abi.encode(account, byId)));
        if (uint256(slot) >= root && uint256(slot) - root <= 128) return true;
        for (uint256 field = root; field < root + 32; ++field) {
            if (slot == keccak256(abi.encode(account, keccak256(abi.encode(vm.addr(KEY), field))))) return true;
            if (slot == keccak256(abi.encode(account, keccak256(abi.encode(STRANGER, field))))) return true;
        }
        return false;
    }
}
