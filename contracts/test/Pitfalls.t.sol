// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Execution} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {DirectEntrance} from "../src/DirectEntrance.sol";
import {Mandates} from "../src/Mandates.sol";
import {SessionKeys} from "../src/SessionKeys.sol";
import {KeyStatus, Operation, Order, Terms, Voucher} from "../src/Types.sol";
import {UserOpEntrance} from "../src/UserOpEntrance.sol";
import {Checkout} from "./mocks/Checkout.sol";
import {OddToken} from "./mocks/OddToken.sol";
import {IUsdc} from "./utils/Externals.sol";
import {Fixture} from "./utils/Fixture.sol";

/// @notice Ways in which session-key modules have gone wrong, from the public audits of similar ones.
contract PitfallsTest is Fixture {
    uint256 private constant CURVE_ORDER = 0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFEBAAEDCE6AF48A03BBFD25E8CD0364141;

    bytes private reentry;
    bytes private reentryRefusal;

    function assertCallRefused(bytes memory callData, bytes4 selector) private {
        Operation memory o = operation(KEY, PAYEE, AMOUNT);
        PackedUserOperation memory op = userOp(o);
        op.callData = callData;
        op.signature = signOperation(KEY, o, SALT);
        vm.prank(address(account));
        (bool accepted, bytes memory reason) = address(module).call(abi.encodeCall(module.validateUserOp, (op, SALT)));
        assertFalse(accepted);
        // forge-lint: disable-next-line(unsafe-typecast)
        assertEq(bytes4(reason), selector);
    }

    function test_pitfall01_gasPricesCannotDrainEth() public {
        for (uint256 limit; limit < 3; ++limit) {
            Operation memory o = operation(KEY, PAYEE, AMOUNT);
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
        Operation memory o = operation(KEY, PAYEE, AMOUNT);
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
            Operation memory o = operation(KEY, PAYEE, CAP);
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

        Operation memory o = operation(KEY, PAYEE, AMOUNT);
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
        assertCallRefused(single(0, address(module), 0, abi.encodeCall(module.endMandate, ())), refused);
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
        module.setMandate(t, payees(), SALT);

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
        Voucher memory v = voucher(KEY, open(KEY, book(KEY, AMOUNT, 1)), 0);
        bytes32 permit = typedHash(
            tokenDomain,
            "Permit(address owner,address spender,uint256 value,uint256 nonce,uint256 deadline)",
            abi.encode(account, PAYEE, FUNDS, 0, START)
        );
        (uint8 parity, bytes32 r, bytes32 s) = vm.sign(KEY, permit);
        bytes[3] memory signatures;
        (signatures[0], signatures[1]) = (abi.encodePacked(r, s, parity), abi.encode(v));
        signatures[2] = abi.encode(signVoucher(KEY, v, permit));
        for (uint256 i; i < signatures.length; ++i) {
            vm.expectRevert(bytes("EIP2612: invalid signature"));
            token.permit(address(account), PAYEE, FUNDS, START, abi.encodePacked(module, signatures[i]));
        }
    }

    function test_pitfall10_erc6492WrappersAreRefused() public {
        bytes32 magic = 0x6492649264926492649264926492649264926492649264926492649264926492;
        bytes memory prepare = abi.encodeCall(IERC20.transfer, (STRANGER, 1));
        Voucher memory v = voucher(KEY, open(KEY, book(KEY, AMOUNT, 1)), 0);
        bytes memory wrapped = abi.encodePacked(module, abi.encode(token, prepare, abi.encode(v)), magic);
        assertEq(account.isValidSignature(authorizationOf(v), wrapped), bytes4(0xffffffff));

        Order memory o = order(KEY, PAYEE, AMOUNT);
        o.signature = abi.encodePacked(abi.encode(token, prepare, o.signature), magic);
        expect(SessionKeys.InvalidKeySignature.selector, o.key);
        pay(o);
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
        pay(signedBefore);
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
        reentry = abi.encodeCall(module.pay, (address(account), signOrder(KEY, order(KEY, PAYEE, 1), address(this))));
        pay(outer);
        assertEq(reentryRefusal, abi.encodeWithSelector(SessionKeys.CapExceeded.selector, 1, 0));
    }

    /// @dev The longest path: a new key, and a payment contract with the most words.
    function test_pitfall13_validationKeepsToErc7562() public {
        target = deploy("Checkout", "");
        Terms memory t = terms();
        t.target.words = new bytes32[](16);
        setMandate(t);
        Operation memory o = operation(KEY, PAYEE, AMOUNT);
        Execution[] memory calls = checkoutCalls(o.payment);
        calls[1].callData = abi.encodePacked(Checkout.pay.selector, abi.encode(0, PAYEE, AMOUNT), new bytes(13 * 32));
        PackedUserOperation memory op = userOp(o);
        op.callData = batch(calls);

        // Neither the outcome nor the state may depend on the block's time.
        uint256 snapshot = NEWER_VM.snapshotState();
        vm.warp(1);
        uint256 atTheDawnOfTime = validate(KEY, o, op);
        vm.warp(START);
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
        Operation memory o = operation(KEY, PAYEE, AMOUNT);
        (o.validAfter, o.validUntil) = (0, 0);
        expect(UserOpEntrance.WindowInvalid.selector, 0, 0);
        validate(KEY, o, userOp(o));

        o = operation(KEY, PAYEE, AMOUNT);
        PackedUserOperation memory op = userOp(o);
        op.signature = signOperation(KEY, o, SALT);
        // Bit 47 of `validUntil`, the fifth word.
        op.signature[5 * 32 - 6] = 0x80;
        vm.expectRevert(bytes(""));
        vm.prank(address(account));
        module.validateUserOp(op, SALT);
    }

    /// @dev Keys need not queue behind one nonce, and the largest operation is far below 8,192 bytes.
    function test_pitfall15_operationsFitABundlersLimits() public {
        useCheckout("memo");
        PackedUserOperation[] memory ops = new PackedUserOperation[](4);
        for (uint32 i; i < 4; ++i) {
            Operation memory o = operation(KEY + i, PAYEE, AMOUNT);
            ops[3 - i] = seal(KEY + i, o, userOp(o), i);
        }
        uint256 unusedWords = 12 * 32;
        assertLt(abi.encode(ops[0]).length + unusedWords, 8192 / 2);
        handleOps(ops);
        assertEq(outflow(), 4 * AMOUNT);
    }

    function test_pitfall16_malleableAndZeroSignaturesAreRefused() public {
        Order memory o = order(KEY, PAYEE, AMOUNT);
        (bytes32 r, uint256 s) = abi.decode(o.signature, (bytes32, uint256));
        o.signature = abi.encodePacked(r, CURVE_ORDER - s, 55 - uint8(o.signature[64]));
        expect(SessionKeys.InvalidKeySignature.selector, o.key);
        pay(o);

        (o.key, o.signature) = (address(0), new bytes(65));
        o.grant = signGrant(ISSUER, address(0), o.grant);
        expect(SessionKeys.InvalidKeySignature.selector, address(0));
        pay(o);

        // An account without a mandate has the zero address for an issuer.
        expect(SessionKeys.NotAllowedToRevoke.selector, address(this));
        module.revoke(STRANGER, only(vm.addr(KEY)), new bytes(65));
    }

    function test_pitfall17_atEveryGasLimitABatchPaysAllOrReverts() public {
        Order[] memory orders = new Order[](2);
        (orders[0], orders[1]) = (order(KEY, manyPayments(2)), order(OTHER_KEY, payee(2), AMOUNT));
        bytes memory call = abi.encodeCall(module.payBatch, (address(account), orders, 150_000));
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
        module.revoke(address(account), only(vm.addr(KEY)), "");
    }

    function reenter() external {
        bool paid;
        (paid, reentryRefusal) = address(module).call(reentry);
        require(!paid, "paid twice");
    }

    /// @dev Whether `slot` is at most 128 past keccak(account, x), for an x that a mapping of the module would use.
    function isAssociated(bytes32 slot) private view returns (bool) {
        for (uint256 root; root < 8; ++root) {
            bytes32[3] memory parents =
                [bytes32(root), keccak256(abi.encode(vm.addr(KEY), root)), keccak256(abi.encode(PAYEE, root))];
            for (uint256 i; i < parents.length; ++i) {
                bytes32 base = keccak256(abi.encode(account, parents[i]));
                if (slot >= base && uint256(slot) - uint256(base) <= 128) return true;
            }
        }
        return false;
    }
}
