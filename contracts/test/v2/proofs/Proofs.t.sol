// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC7579Execution} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Messages} from "../../../src/v2/libraries/Messages.sol";
import {
    Grant,
    Kind,
    MandateStatus,
    Operation,
    Order,
    Payment,
    SlotGrant,
    Terms,
    Voucher,
    Window
} from "../../../src/v2/Types.sol";
import {Scene} from "./Proofs.sol";
import {Seeded} from "./Seeded.sol";

/// @dev Cheatcodes that are newer than PRBTest's interface.
interface MoreCheats {
    function snapshotState() external returns (uint256);
    function revertToState(uint256 snapshot) external returns (bool);
    function keyExistsJson(string calldata json, string calldata key) external view returns (bool);
}

/// @notice Runs each proof as a fuzz test. A run tries seeded states and calls until the module takes one, and fails if
/// it never does, so no proof passes on reverts alone.
contract ProofsTest is Seeded {
    uint256 private constant ATTEMPTS = 200;
    MoreCheats private constant CHEATS = MoreCheats(address(VM));

    function test_everyFunctionThatChangesStateHasAProof() public view {
        string memory artifact = VM.readFile(ARTIFACT);
        string memory proofs = VM.readFile("build/forge/out/Proofs.t.sol/ProofsTest.json");
        string memory changes =
            "$.abi[?(@.type == 'function' && @.stateMutability != 'view' && @.stateMutability != 'pure')]";
        string[] memory names = abi.decode(VM.parseJson(artifact, string.concat(changes, ".name")), (string[]));
        require(names.length > 1, "found no functions");
        for (uint256 i; i < names.length; ++i) {
            require(has(proofs, string.concat("check_", names[i])), string.concat("no proof of ", names[i]));
            require(has(proofs, string.concat("test_", names[i])), string.concat("no fuzz test of ", names[i]));
            for (uint256 j; j < i; ++j) {
                require(keccak256(bytes(names[i])) != keccak256(bytes(names[j])), "one proof for two overloads");
            }
        }
        string memory unnamed = "$.abi[?(@.type == 'fallback' || @.type == 'receive')]";
        require(!CHEATS.keyExistsJson(artifact, unnamed), "no proof of the fallback");
    }

    function has(string memory artifact, string memory name) private view returns (bool) {
        return CHEATS.keyExistsJson(artifact, string.concat("$.abi[?(@.name == '", name, "')].name"));
    }

    /// @dev Every proof fails under forge if the invariant does not hold before its call.
    function test_emptyStorageKeepsTheInvariant(Scene calldata c) public {
        require(this.check_endMandate(c));
    }

    function test_ceilingModel(uint256 start) public {
        fuzz(start, tryCeilingModel);
    }

    function test_setMandate(uint256 start) public {
        fuzz(start, trySetMandate);
    }

    function test_thaw(uint256 start) public {
        fuzz(start, tryThaw);
    }

    function test_updatePayees(uint256 start) public {
        fuzz(start, tryUpdatePayees);
    }

    function test_endMandate(uint256 start) public {
        fuzz(start, tryEndMandate);
    }

    function test_endAll(uint256 start) public {
        fuzz(start, tryEndAll);
    }

    function test_onInstall(uint256 start) public {
        fuzz(start, tryOnInstall);
    }

    function test_onUninstall(uint256 start) public {
        fuzz(start, tryOnUninstall);
    }

    function test_freeze(uint256 start) public {
        fuzz(start, tryFreeze);
    }

    function test_freezeAll(uint256 start) public {
        fuzz(start, tryFreezeAll);
    }

    function test_revoke(uint256 start) public {
        fuzz(start, tryRevoke);
    }

    function test_mint(uint256 start) public {
        fuzz(start, tryMint);
    }

    function test_admitInBatch(uint256 start) public {
        fuzz(start, tryAdmitInBatch);
    }

    function test_settleInBatch(uint256 start) public {
        fuzz(start, trySettleInBatch);
    }

    function test_pay(uint256 start) public {
        fuzz(start, tryPay);
    }

    function test_payBatch(uint256 start) public {
        fuzz(start, tryPayBatch);
    }

    function test_validateUserOp(uint256 start) public {
        fuzz(start, tryValidateUserOp);
    }

    function test_stock(uint256 start) public {
        fuzz(start, tryStock);
    }

    function test_voucher(uint256 start) public {
        fuzz(start, tryVoucher);
    }

    function fuzz(uint256 start, function(Scene memory) returns (bool) attempt) private {
        uint256 clean = CHEATS.snapshotState();
        for (uint256 i; i < ATTEMPTS; ++i) {
            seed = uint256(keccak256(abi.encode(start, i)));
            if (attempt(seedScene())) return;
            require(CHEATS.revertToState(clean));
        }
        revert("the module took no call");
    }

    function tryCeilingModel(Scene memory) private returns (bool) {
        (uint96 used, uint96 held, uint96 limit) = (seeded.ceiling.used, seeded.ceiling.held, seeded.ceiling.limit);
        (uint96 refill, uint96[3] memory flow) = (amount(8), [amount(8), amount(8), amount(8)]);
        uint96 next = (used - held > refill ? used - refill : held) + flow[0] + flow[1];
        if (next > limit || flow[2] > held) return false;
        return this.check_ceilingModel([used, held, limit], [next, held - flow[2] + flow[1], limit], refill, flow);
    }

    function trySetMandate(Scene memory c) private returns (bool) {
        return this.check_setMandate(c, terms(), payees(), bytes32(seed));
    }

    function tryThaw(Scene memory c) private returns (bool) {
        if (!oneIn(4)) seeded.status = MandateStatus.Frozen;
        writeMandate(seeded, ACCOUNT, ID);
        return this.check_thaw(c, terms(), payees(), bytes32(seed));
    }

    function tryUpdatePayees(Scene memory c) private returns (bool) {
        return this.check_updatePayees(c, payees(), payees());
    }

    function tryEndMandate(Scene memory c) private returns (bool) {
        return this.check_endMandate(c);
    }

    function tryEndAll(Scene memory c) private returns (bool) {
        return this.check_endAll(c);
    }

    function tryOnInstall(Scene memory c) private returns (bool) {
        return this.check_onInstall(c, new bytes(below(2)));
    }

    function tryOnUninstall(Scene memory c) private returns (bool) {
        return this.check_onUninstall(c, new bytes(below(2)));
    }

    function tryFreeze(Scene memory c) private returns (bool) {
        return this.check_freeze(c);
    }

    function tryFreezeAll(Scene memory c) private returns (bool) {
        return this.check_freezeAll(c);
    }

    function tryRevoke(Scene memory c) private returns (bool) {
        address[] memory keys = payees();
        if (keys.length != 0) keys[0] = KEY;
        return this.check_revoke(c, keys, sign(ISSUER_SECRET + 4 * below(2), this.revocationHash(keys)));
    }

    function tryMint(Scene memory c) private returns (bool) {
        return this.check_mint(c, KEY, grant());
    }

    function tryAdmitInBatch(Scene memory c) private returns (bool) {
        if (!oneIn(4)) c.caller = module;
        Order memory o = order(c.caller);
        return this.check_admitInBatch(c, o, this.orderHash(c.caller, o));
    }

    function trySettleInBatch(Scene memory c) private returns (bool) {
        if (!oneIn(4)) c.caller = module;
        return this.check_settleInBatch(c, KEY, payment());
    }

    function tryPay(Scene memory c) private returns (bool) {
        return this.check_pay(c, order(c.caller)) && paid();
    }

    /// @dev A batch succeeds even if it pays nothing.
    function tryPayBatch(Scene memory c) private returns (bool) {
        return this.check_payBatch(c, order(c.caller), oneIn(8)) && paid();
    }

    function tryValidateUserOp(Scene memory c) private returns (bool) {
        Operation memory op;
        (op.mandate, op.key, op.sequence, op.payment) = (ID, KEY, uint40(below(32)), payment());
        (op.validAfter, op.validUntil) = (time, time + uint40(below(650)));
        op.signature = sign(KEY_SECRET, this.operationHash(op));

        PackedUserOperation memory userOp;
        readMandate(pre.m);
        userOp.callData = execution(IERC7579Execution.execute.selector, oneIn(8) ? payment() : op.payment);
        (userOp.preVerificationGas, userOp.gasFees) = (below(1e6), bytes32(below(1e10)));
        if (oneIn(2)) userOp.paymasterAndData = abi.encodePacked(PAYMASTER, below(1e6));
        return this.check_validateUserOp(c, userOp, 0, op, grants());
    }

    function tryStock(Scene memory c) private returns (bool) {
        readMandate(pre.m);
        Window[] memory windows = new Window[](1 + below(3));
        for (uint256 i; i < windows.length; ++i) {
            Window memory w = liveWindow(uint8(below(ROLLS)));
            for (uint256 j; j < i; ++j) {
                if (windows[j].roll == w.roll) w = abi.decode(abi.encode(windows[j]), (Window));
            }
            if (oneIn(3)) (w.unit, w.kind, w.first) = (amount(64), Kind(below(4)), oneIn(8) ? w.first : w.end);
            w.first = oneIn(16) ? 0 : w.first + uint32(below(4));
            w.end += uint32(below(6));
            windows[i] = w;
        }
        return this.check_stock(c, windows, time, sign(ISSUER_SECRET, this.stockHash(c.caller, windows)));
    }

    function tryVoucher(Scene memory) private returns (bool) {
        if (!oneIn(4)) poke(slotOf(mandate().keys[KEY][ACCOUNT]), 0);
        readMandate(pre.m);
        Voucher memory v;
        SlotGrant memory g = v.grant;
        Window memory w = g.slots = liveWindow(uint8(below(ROLLS)));
        (v.mandate, v.slot, v.payee, v.expiry) = (ID, w.first + uint32(below(3)), payee(), time + 60);
        (v.value, v.tokenName, v.facilitator) = (amount(128), bytes32(seed), STRANGER);
        if (oneIn(4)) w.end += 2;
        (g.key, g.maxValue) = (KEY, amount(16));
        (g.validAfter, g.validUntil) = (time + 50 - uint40(below(2000)), time - 50 + uint40(below(2000)));

        bytes32 granted = this.slotGrantHash(g);
        bytes32 transfer = transferOf(v, w.kind);
        g.signature = sign(ISSUER_SECRET, granted);
        v.signature = sign(KEY_SECRET, Messages.voucher(ACCOUNT, ID, seeded.epochNumber, granted, transfer));
        if (oneIn(4)) transfer = wrappedIn(oneIn(2) ? KERNEL_3 : KERNEL_4, transfer);
        return this.check_voucher(time, v, oneIn(8) ? granted : transfer);
    }

    function paid() private view returns (bool) {
        return post.m.ceiling.debitCount != pre.m.ceiling.debitCount;
    }

    function terms() private returns (Terms memory t) {
        (t.issuer, t.guardian, t.spender) = (STRANGER, ISSUER, oneIn(2) ? address(0) : CHECKOUT);
        (t.ceiling, t.maxKeyCap, t.openAllowance) = (amount(1), amount(4), amount(4));
        // forge-lint: disable-next-line(unsafe-typecast)
        (t.period, t.validUntil, t.gasBudgetGwei) = (uint32(below(5000)), time + 1, uint48(seed));
        t.target.selector = oneIn(2) ? IERC20.transfer.selector : IERC20.transferFrom.selector;
        if (oneIn(3)) (t.target.words, t.target.amountWord) = (new bytes32[](WORD_COUNT), 2);
    }

    function payees() private returns (address[] memory list) {
        list = new address[](below(4));
        for (uint256 i; i < list.length; ++i) {
            list[i] = payee();
        }
    }

    function payment() private returns (Payment memory) {
        return Payment(bytes16(bytes32(seed)), payee(), amount(oneIn(2) ? 2 : 16));
    }

    function grant() private returns (Grant memory g) {
        (g.cap, g.open) = (amount(2), !oneIn(4));
        (g.validAfter, g.validUntil) = (time + 50 - uint40(below(2000)), time - 50 + uint40(below(2000)));
        g.signature = sign(ISSUER_SECRET, this.grantHash(g));
    }

    function grants() private returns (Grant[] memory list) {
        list = new Grant[](oneIn(4) ? 0 : 1);
        if (list.length != 0) list[0] = grant();
    }

    function order(address relayer) private returns (Order memory o) {
        (o.key, o.sequence, o.deadline, o.grant) = (KEY, uint40(below(32)), time, grants());
        o.payments = new Payment[](below(4));
        for (uint256 i; i < o.payments.length; ++i) {
            o.payments[i] = payment();
        }
        o.signature = sign(KEY_SECRET, this.orderHash(relayer, o));
    }

    // The module's library hashes only calldata.

    function revocationHash(address[] calldata keys) external view returns (bytes32) {
        return Messages.revocation(ACCOUNT, ID, seeded.epoch, keys);
    }

    function grantHash(Grant calldata g) external view returns (bytes32) {
        return Messages.grant(ACCOUNT, ID, seeded.epoch, KEY, g);
    }

    function orderHash(address relayer, Order calldata o) external view returns (bytes32) {
        return Messages.order(ACCOUNT, ID, seeded.epochNumber, relayer, o);
    }

    function operationHash(Operation calldata op) external view returns (bytes32) {
        return Messages.operation(ACCOUNT, seeded.epochNumber, 0, op);
    }

    function stockHash(address relayer, Window[] calldata windows) external view returns (bytes32) {
        return Messages.stock(ACCOUNT, ID, seeded.epoch, relayer, time, windows);
    }

    function slotGrantHash(SlotGrant calldata g) external view returns (bytes32) {
        return Messages.slotGrant(ACCOUNT, ID, seeded.epoch, g);
    }
}
