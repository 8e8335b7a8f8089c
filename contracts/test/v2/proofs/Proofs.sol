// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Execution, IERC7579Execution} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Messages} from "../../../src/v2/libraries/Messages.sol";
import {Mandate, MAX_MANDATES, Roll} from "../../../src/v2/State.sol";
import {Grant, Kind, Operation, Order, Payment, Route, Signature, Terms, Window} from "../../../src/v2/Types.sol";
import {Witness} from "./Bench.sol";
import {coherent, Flow, follows, Level, room} from "./CeilingModel.sol";
import {both, either, every, implies} from "./Logic.sol";
import {Power, Properties, Step} from "./Properties.sol";
import {Recorder} from "./Recorder.sol";

/// @notice The circumstances of a call.
struct Scene {
    uint40 time;
    /// @dev Ignored where the function acts on its caller's own mandates, for which the account calls.
    address caller;
    Witness witness;
    /// @dev Each ceiling's refill has three cases. To add them to a function's other cases, and not multiply the two,
    /// halmos tries them all with the plainest call, and tries the fullest call with no refill due.
    bool refills;
}

/// @notice One proof for each function that can change the module's state. Each makes one call from whatever state the
/// module is in, and returns whether the module took it.
abstract contract Proofs is Properties {
    /// @dev The shape of a payment contract's call: the payee, one fixed word, and the amount.
    uint8 internal constant WORD_COUNT = 3;

    /// @dev `follows` keeps the bound and the invariant. A refill has at most 137 bits.
    function check_ceilingModel(uint96[3] calldata a, uint96[3] calldata b, uint144 refill, uint96[3] calldata flow)
        external
        returns (bool)
    {
        (Level memory was, Level memory c) = (Level(a[0], a[1], a[2]), Level(b[0], b[1], b[2]));
        Flow memory f = Flow(flow[0], flow[1], flow[2]);
        given(both(coherent(was), follows(was, refill, f, c)), "the model");
        unchecked {
            claim(REFILL, room(c) + f.paid <= room(was) + refill, "room rises only by the refill");
            claim(REFILL, was.used + f.paid + f.stocked <= c.used + refill, "use falls only by the refill");
            claim(REFILL, c.held + f.dropped == was.held + f.stocked, "held counts the live slots");
        }
        claim(INVARIANT, coherent(c), "the invariant");
        return conclude();
    }

    /// @custom:halmos --array-lengths t.target.words={0,3},payees={0,1}
    function check_setMandate(Scene calldata c, Terms memory t, address[] calldata payees, bytes32 salt)
        external
        returns (bool)
    {
        return run(beginEpoch(c, t, payees), c, abi.encodeCall(M.setMandate, (ID, t, payees, salt)));
    }

    /// @custom:halmos --array-lengths t.target.words={0,3},payees={0,1}
    function check_thaw(Scene calldata c, Terms memory t, address[] calldata payees, bytes32 salt)
        external
        returns (bool)
    {
        return run(beginEpoch(c, t, payees), c, abi.encodeCall(M.thaw, (ID, t, payees, salt)));
    }

    /// @custom:halmos --default-array-lengths 0,1
    function check_updatePayees(Scene calldata c, address[] calldata add, address[] calldata remove)
        external
        returns (bool)
    {
        return run(begin(c, Power.EditPayees, ACCOUNT), c, abi.encodeCall(M.updatePayees, (ID, add, remove)));
    }

    function check_endMandate(Scene calldata c) external returns (bool) {
        return run(begin(c, Power.End, ACCOUNT), c, abi.encodeCall(M.endMandate, (ID)));
    }

    function check_endAll(Scene calldata c) external returns (bool) {
        return run(beginSweep(c, Power.End, ACCOUNT), c, abi.encodeCall(M.endAll, ()));
    }

    function check_onInstall(Scene calldata c, bytes calldata data) external returns (bool) {
        return run(beginSweep(c, Power.End, ACCOUNT), c, abi.encodeCall(M.onInstall, (data)));
    }

    /// @custom:halmos --default-bytes-lengths 32
    function check_onUninstall(Scene calldata c, bytes calldata data) external returns (bool) {
        return run(beginSweep(c, Power.End, ACCOUNT), c, abi.encodeCall(M.onUninstall, (data)));
    }

    function check_freeze(Scene calldata c) external returns (bool) {
        return run(begin(c, Power.Freeze, c.caller), c, abi.encodeCall(M.freeze, (ACCOUNT, ID)));
    }

    function check_freezeAll(Scene calldata c) external returns (bool) {
        return run(beginSweep(c, Power.Freeze, c.caller), c, abi.encodeCall(M.freezeAll, (ACCOUNT)));
    }

    /// @custom:halmos --default-array-lengths 0,1,2
    function check_revoke(Scene calldata c, address[] calldata keys, Signature calldata signature)
        external
        returns (bool)
    {
        Step memory s = begin(c, Power.Revoke, c.caller);
        s.fromIssuer = signerOf(Messages.revocation(ACCOUNT, ID, pre.m.epoch, keys), signature) == pre.m.issuer;
        return run(s, c, abi.encodeCall(M.revoke, (ACCOUNT, ID, keys, signature)));
    }

    function check_mint(Scene calldata c, address key, Grant calldata grant) external returns (bool) {
        Step memory s = begin(c, Power.Spend, c.caller, key);
        (s.hasGrant, s.grantedCap) = (true, grant.cap);
        return run(s, c, abi.encodeCall(M.mint, (ACCOUNT, ID, key, grant)));
    }

    /// @custom:halmos --array-lengths order.grant={0,1}
    function check_admitInBatch(Scene calldata c, Order calldata order, bytes32 message) external returns (bool) {
        Step memory s = begin(c, Power.Spend, c.caller, order.key);
        attach(s, order.grant);
        if (!call(s, abi.encodeCall(M.admitInBatch, (ACCOUNT, ID, order, message)))) return false;
        claim(CAP, c.caller == module, "only a batch admits");
        return claimNoCalls(s, c);
    }

    function check_settleInBatch(Scene calldata c, address key, Payment calldata payment) external returns (bool) {
        Step memory s = beginPayment(c, c.caller, key, c.time);
        if (!call(s, abi.encodeCall(M.settleInBatch, (ACCOUNT, ID, key, payment)))) return false;
        claim(CAP, c.caller == module, "only a batch settles");
        Payment[] memory payments = new Payment[](1);
        payments[0] = payment;
        return claimPaid(s, c, payments);
    }

    /// @custom:halmos --default-array-lengths 0,1
    function check_pay(Scene calldata c, Order calldata order) external returns (bool) {
        if (NARROW) require(order.grant.length == (c.refills ? 0 : 1));
        Step memory s = beginPayment(c, c.caller, order.key, c.time);
        attach(s, order.grant);
        if (!call(s, abi.encodeCall(M.pay, (ACCOUNT, ID, order)))) return false;
        return claimPaid(s, c, order.payments);
    }

    function check_payBatch(Scene calldata c, Order calldata order, bool tokenRefuses) external returns (bool) {
        Recorder(ACCOUNT).refuse(tokenRefuses);
        Recorder(TOKEN).refuse(tokenRefuses);
        Step memory s = beginPayment(c, c.caller, order.key, c.time);
        // Each way in which a step can fail is a path here.
        if (NARROW) require(!c.refills && pre.m.route == Route.Transfer);
        attach(s, order.grant);
        Order[] memory orders = new Order[](1);
        orders[0] = order;
        if (!call(s, abi.encodeCall(M.payBatch, (ACCOUNT, ID, orders, 1_000_000)))) return false;
        return claimPaid(s, c, order.payments);
    }

    /// @param userOp Its signature is made of `op` and `grant`.
    /// @custom:halmos --array-lengths grant={0,1},userOp.callData={228,964},userOp.paymasterAndData={0,52}
    function check_validateUserOp(
        Scene calldata c,
        PackedUserOperation memory userOp,
        bytes32 hash,
        Operation calldata op,
        Grant[] calldata grant
    ) external returns (bool) {
        Step memory s = beginPayment(c, ACCOUNT, op.key, op.validAfter);
        if (NARROW) {
            require(grant.length == (c.refills ? 0 : 1) && userOp.paymasterAndData.length == (c.refills ? 0 : 52));
            require(userOp.callData.length == execution(0, op.payment).length);
        }
        attach(s, grant);
        (s.from, s.until, s.chargesGas) = (op.validAfter, op.validUntil, true);
        Operation memory named = op;
        named.mandate = ID;
        userOp.signature = grant.length == 0 ? abi.encode(named) : abi.encode(named, grant[0]);
        return validate(s, userOp, hash, op.payment) && claimNoCalls(s, c);
    }

    function check_stock(Scene calldata c, Window[] memory windows, uint40 deadline, Signature calldata signature)
        external
        returns (bool)
    {
        Step memory s = beginStock(c, windows);
        for (uint256 i; i < windows.length; ++i) {
            Window memory w = windows[i];
            Window memory was = liveWindow(w.roll);
            for (uint256 j; j < i; ++j) {
                if (windows[j].roll == w.roll) was = windows[j];
            }
            s.revives = either(s.revives, !countWindow(s, was, w));
            s.stocksWitness = either(s.stocksWitness, both(isOwn(c.witness), c.witness.roll == w.roll));
        }
        if (!call(s, abi.encodeCall(M.stock, (ACCOUNT, ID, windows, deadline, signature)))) return false;
        claim(REFILL, !s.revives, "no slot lives twice");
        claim(REFILL, implies(s.all.stocked != 0, number(pre.m.status) == ACTIVE), "stocked while active");
        claimStored(windows);
        return claimNoCalls(s, c);
    }

    function beginStock(Scene calldata c, Window[] memory windows) private returns (Step memory) {
        readMandate(pre.m);
        bool plainest = plain(c, c.time);
        writeMandate(pre.m, ACCOUNT, ID);
        if (SYMBOLIC) {
            Window memory w = windows[0];
            uint256 slot = slotOf(mandate().rolls[w.roll]);
            put(slotOf(someRoll), peek(slot));
            w.kind = plainest ? Kind.OpenEip3009 : settled(w.kind);
            if (plainest) {
                (someRoll.epochNumber, someRoll.unit, someRoll.kind) = (pre.m.epochNumber, w.unit, w.kind);
            } else if (someRoll.epochNumber == pre.m.epochNumber) {
                given(sound(someRoll), "the invariant");
                someRoll.epochNumber = pre.m.epochNumber;
                someRoll.kind = settled(someRoll.kind);
            }
            poke(slot, get(slotOf(someRoll)));
        }
        return begin(c, Power.Spend, c.caller);
    }

    /// @dev Each roll holds the last window that named it.
    function claimStored(Window[] memory windows) private {
        for (uint256 i; i < windows.length; ++i) {
            Window memory w = windows[i];
            for (uint256 j = i + 1; j < windows.length; ++j) {
                if (windows[j].roll == w.roll) w = windows[j];
            }
            Roll storage r = someRoll;
            put(slotOf(r), peek(slotOf(mandate().rolls[w.roll])));
            bool same = every(r.unit == w.unit, number(r.kind) == number(w.kind), r.epochNumber == pre.m.epochNumber);
            claim(REFILL, every(same, r.first == w.first, r.end == w.end), "the window is stored");
        }
    }

    function begin(Scene calldata c, Power power, address caller) private returns (Step memory) {
        return begin(c, power, caller, c.witness.who);
    }

    function begin(Scene calldata c, Power power, address caller, address key) private returns (Step memory s) {
        VM.warp(c.time);
        snapshot(pre, key, c.witness);
        given(
            every(sound(pre, c.witness), coherent(level(pre.m.ceiling)), coherent(level(pre.m.open))), "the invariant"
        );
        (s.power, s.caller, s.key, s.from, s.until) = (power, caller, key, c.time, c.time);
    }

    /// @dev Sixteen arbitrary mandates would give 2^16 paths or more. So only `ID` and the last exist.
    function beginSweep(Scene calldata c, Power power, address caller) private returns (Step memory s) {
        for (uint8 id; SYMBOLIC && id < MAX_MANDATES - 1; ++id) {
            if (id != ID) poke(slotOf(mandateAt(ACCOUNT, id)) + statusWord, 0);
        }
        s = begin(c, power, caller);
        s.sweeps = true;
    }

    function beginEpoch(Scene calldata c, Terms memory t, address[] calldata payees) private returns (Step memory) {
        // Halmos would try every deployed contract wherever the module asks for one.
        t.token = TOKEN;
        t.spender = t.spender == address(0) ? address(0) : CHECKOUT;
        t.target.to = t.target.words.length == 0 ? TOKEN : CHECKOUT;
        readMandate(pre.m);
        if (plain(c, c.time)) {
            require(payees.length == 0 && t.spender == address(0) && t.target.to == TOKEN);
            (pre.m.token, t.target.selector) = (TOKEN, IERC20.transfer.selector);
        } else if (NARROW) {
            require(payees.length != 0 && t.spender != address(0));
        }
        writeMandate(pre.m, ACCOUNT, ID);
        return begin(c, Power.Renew, ACCOUNT);
    }

    function beginPayment(Scene calldata c, address caller, address key, uint40 time) private returns (Step memory) {
        Mandate storage m = pre.m;
        readMandate(m);
        // Halmos needs to know whom the module calls, and how long the call is.
        (m.token, m.wordCount, m.payeeWord, m.amountWord) = (TOKEN, WORD_COUNT, 0, 2);
        if (plain(c, time)) {
            m.route = Route.Transfer;
        } else {
            given(number(m.route) <= uint256(type(Route).max), "the invariant");
            m.route = Route(settled(number(m.route), uint256(type(Route).max)));
        }
        writeMandate(m, ACCOUNT, ID);
        return begin(c, Power.Spend, caller, key);
    }

    /// @dev Whether the call must be of the plainest sort. If it need not, this leaves no refill due in `pre`.
    function plain(Scene calldata c, uint40 time) private returns (bool) {
        if (!NARROW) return false;
        if (c.refills) return true;
        (pre.m.ceiling.clock, pre.m.open.clock) = (time, time);
        return false;
    }

    /// @dev Returns `n`, having split the path on its value. That spares halmos branches that cannot be taken.
    function settled(uint256 n, uint256 most) private pure returns (uint256 known) {
        while (known < most && known != n) ++known;
    }

    /// @dev Two kinds that differ in both ways stand for the four.
    function settled(Kind kind) private view returns (Kind) {
        if (NARROW) return number(kind) == 0 ? Kind.ListedEip3009 : Kind.OpenPermit2;
        return Kind(settled(number(kind), uint256(type(Kind).max)));
    }

    function validate(Step memory s, PackedUserOperation memory userOp, bytes32 hash, Payment memory p)
        private
        returns (bool)
    {
        (bool taken, bytes memory answer) = this.relay(ACCOUNT, abi.encodeCall(M.validateUserOp, (userOp, hash)));
        if (!taken) return false;

        // The EntryPoint holds the block's time to the window in the answer.
        bool dated = abi.decode(answer, (uint256)) >> 160 == s.from << 48 | s.until;
        unchecked {
            claim(REFILL, every(dated, s.from < s.until, s.until - s.from <= 10 minutes), "a short window");
        }
        bytes32 exact = keccak256(execution(IERC7579Execution.execute.selector, p));
        bool byAccount = number(pre.m.route) != uint256(Route.Allowance);
        claim(PAYEES, both(byAccount, keccak256(userOp.callData) == exact), "the call is the payment");
        countPayment(s, p);
        return true;
    }

    function run(Step memory s, Scene calldata c, bytes memory data) private returns (bool) {
        return call(s, data) && claimNoCalls(s, c);
    }

    function call(Step memory s, bytes memory data) private returns (bool taken) {
        (taken,) = this.relay(s.caller, data);
    }

    function claimNoCalls(Step memory s, Scene calldata c) private returns (bool) {
        claim(PAYEES, callCount(ACCOUNT) + callCount(TOKEN) == 0, "calls nobody");
        return claimAll(s, c.witness);
    }

    /// @dev Every call that the module made must be one of `payments`, in order. Those are what was paid.
    function claimPaid(Step memory s, Scene calldata c, Payment[] memory payments) private returns (bool) {
        bool byAllowance = callCount(TOKEN) != 0;
        address called = byAllowance ? TOKEN : ACCOUNT;
        uint256 count = callCount(ACCOUNT) + callCount(TOKEN);
        uint256 matched;
        for (uint256 i; i < payments.length && matched < count; ++i) {
            Payment memory p = payments[i];
            bytes memory exact = byAllowance
                ? abi.encodeCall(IERC20.transferFrom, (ACCOUNT, p.payee, p.amount))
                : execution(IERC7579Execution.executeFromExecutor.selector, p);
            bool same = uint256(VM.load(called, bytes32(matched + 1))) == uint256(keccak256(exact));
            // A batch may skip a payment, unless the calls that are left need all the payments that are left.
            if (payments.length - i > count - matched && !same) continue;
            claim(
                PAYEES,
                both(same, byAllowance == (number(pre.m.route) == uint256(Route.Allowance))),
                "the call is the payment"
            );
            countPayment(s, p);
            ++matched;
        }
        claim(PAYEES, matched == count, "no other call");
        return claimAll(s, c.witness);
    }

    function callCount(address recorder) private view returns (uint256) {
        return uint256(VM.load(recorder, 0));
    }

    /// @dev How the account is asked to make `p`.
    function execution(bytes4 selector, Payment memory p) internal view returns (bytes memory) {
        if (number(pre.m.route) != uint256(Route.PaymentContract)) {
            bytes memory transfer = abi.encodeCall(IERC20.transfer, (p.payee, p.amount));
            return abi.encodeWithSelector(selector, 0, abi.encodePacked(TOKEN, uint256(0), transfer));
        }
        address target = pre.m.target;
        uint256 fixedWord = peek(slotOf(mandate()) + fieldWords() + 1);
        Execution[] memory calls = new Execution[](3);
        calls[0] = Execution(TOKEN, 0, abi.encodeCall(IERC20.approve, (target, p.amount)));
        calls[1] = Execution(target, 0, abi.encodeWithSelector(pre.m.selector, p.payee, fixedWord, p.amount));
        calls[2] = Execution(TOKEN, 0, abi.encodeCall(IERC20.approve, (target, 0)));
        return abi.encodeWithSelector(selector, bytes1(0x01), abi.encode(calls));
    }

    function attach(Step memory s, Grant[] calldata grant) private pure {
        if (grant.length != 0) (s.hasGrant, s.grantedCap) = (true, grant[0].cap);
    }

    function signerOf(bytes32 message, Signature calldata s) private view returns (address) {
        unchecked {
            return ecrecover(digestOf(message), uint8(uint256(s.vs) >> 255) + 27, s.r, s.vs << 1 >> 1);
        }
    }

    function digestOf(bytes32 message) internal view returns (bytes32) {
        return typed(Messages.domain(keccak256("Purser"), keccak256("2"), module), message);
    }
}
