// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {
    Grant,
    KeyStatus,
    Kind,
    MandateStatus,
    MandateView,
    Order,
    SlotGrant,
    Terms,
    Voucher,
    Window
} from "../../../src/v2/Types.sol";
import {IEntryPoint} from "../../utils/Externals.sol";
import {WitnessV2} from "./Witness.sol";

/// @notice Holds the issuer's key for three mandates of one account, and as many session keys as it likes. It takes all
/// it can, while the owner now and then steps in.
contract HandlerV2 is WitnessV2 {
    /// @dev The ids. The first two keep their target; the third takes each target in turn.
    uint8 private constant BY_TRANSFER = 0;
    uint8 private constant BY_ALLOWANCE = 1;
    uint8 private constant BY_ANY = 2;
    uint32 private constant MOST_SLOTS = 3;
    /// @dev The seed for which `renew` sets a daily period and an open allowance.
    uint256 private constant DAILY_AND_OPEN = 1 << 8;

    uint256 public keysUsed;
    uint256 public epochsRaided;
    address private checkout;
    /// @dev For each id, the entrance that its orders count as, or `Direct` if the account transfers.
    mapping(uint8 id => Entrance) private routes;
    mapping(uint8 id => uint256[4]) private lastOrderKeys;

    constructor() {
        setUp();
        usePermit2();
        useAllowance();
        endMandate();
        (checkout, memo) = (deploy("Checkout", ""), "less");
        for (id = 0; id <= BY_ANY; ++id) {
            renew(0);
        }
    }

    // The thief's moves.

    /// @dev One try in four is for a unit more than the module has left, and one in three for a stranger.
    function spend(uint256 seed) external {
        seed = pick(seed);
        uint256 key = seed % 3 == 0 ? lastOrderKeys[id][(seed >> 8) % 4] : ++keysUsed;
        if (key == 0) key = ++keysUsed;
        lastOrderKeys[id][(seed >> 8) % 4] = key;
        address to = (seed >> 120) % 3 == 0 ? STRANGER : payee(seed >> 128);
        uint256 room = roomFor(to);
        uint256[4] memory amounts = [room, room + 1, (seed >> 16) % (room + 1), room / 16];
        grantsAreOpen = (seed >> 200) % 4 != 0;
        enter(Entrance((seed >> 136) % 3), key, to, amounts[(seed >> 144) % 4], seed >> 152);
    }

    /// @notice Moves a window in any way, allowed or not, and then tries its slots and the ones before.
    function restock(uint256 seed) external {
        seed = pick(seed);
        Window memory old = records[id].windows[seed % ROLLS];
        old.roll = SafeCast.toUint8(seed % ROLLS);
        Window memory w = abi.decode(abi.encode(old), (Window));
        if ((seed >> 8) % 2 == 0) w.kind = Kind((seed >> 16) % 4);
        if ((seed >> 24) % 2 == 0) w.unit = SafeCast.toUint96(roomFor(payeeOf(w)) / MOST_SLOTS + (seed >> 32) % 2);
        uint32[4] memory firsts = [old.first, old.first + 1, old.end, old.first / 2];
        w.first = firsts[(seed >> 40) % 4];
        w.end = w.first + SafeCast.toUint32((seed >> 48) % (MOST_SLOTS + 1));
        tryStock(w);
        if ((seed >> 56) % 2 == 0) return;
        trySlots(old, seed >> 64);
        trySlots(w, seed >> 64);
    }

    /// @notice Takes everything in one second: by back-dated operations, then by orders and by every live slot.
    function raid(uint256 seed) external {
        seed = pick(seed);
        if ((seed >> 8) % 2 == 0) skip(3 weeks);
        takeAll(seed);
    }

    /// @notice Puts all that is free into rolls of every kind, waits for a refill that must not come, and raids.
    function stockpile(uint256 seed) external {
        seed = pick(seed);
        skip((seed >> 16) % 2 == 0 ? 1 hours : 3 weeks);
        stockEveryKind(seed);
        skip((seed >> 8) % 2 == 0 ? 1 hours : 1 weeks);
        // It spends the slots first, since a payment would bring the ceiling's clock up to date.
        for (uint256 roll; roll < ROLLS; ++roll) {
            trySlots(records[id].windows[roll], 0);
        }
        // Neither a new epoch nor dropping the spent slots may free anything yet.
        if ((seed >> 24) % 3 == 0) renew(seed >> 32);
        for (uint8 roll; roll < ROLLS; ++roll) {
            Window memory w = records[id].windows[roll];
            (w.roll, w.first) = (roll, w.end);
            check(tryStock(w), "slots could not be dropped");
        }
        takeAll(seed);
    }

    function wait(uint256 seed) external {
        uint24[8] memory spans = [1, 7, 10 minutes, 1 hours - 1, 1 hours, 5 hours, 1 days, 3 weeks];
        skip(spans[mix(seed) % spans.length]);
    }

    // The owner's moves.

    /// @notice A new epoch with other ceilings and another rate, between two raids in one second.
    function changeTerms(uint256 seed) external {
        seed = pick(seed);
        takeAll(seed);
        Window memory old = records[id].windows[seed % ROLLS];
        renew(seed >> 8);
        trySlots(old, 0);
        takeAll(seed);
        ++epochsRaided;
    }

    /// @dev A key pays just before, and tries again just after, as do vouchers.
    function intervene(uint256 seed) external {
        seed = pick(seed);
        (uint256 key, address to, Record storage r) = (++keysUsed, payee(seed >> 8), records[id]);
        skip(10);
        grantsAreOpen = false;
        enter(Entrance.Direct, key, to, 10, 0);
        if (r.stopped) return;
        if (seed % 8 < 2) {
            if (seed % 8 == 0) freeze();
            else endMandate();
            r.stopped = true;
        } else if (seed % 2 == 0) {
            // The second key is the next to sign a voucher.
            for (uint256 k = key; k <= key + 1; ++k) {
                revoke(k);
                r.keys[k].revoked = true;
            }
        } else {
            if (r.listed[to]) updatePayees(nobody(), only(to));
            else updatePayees(only(to), nobody());
            r.listed[to] = !r.listed[to];
        }
        enter(Entrance((seed >> 16) % 3), key, to, 10, 0);
        trySlots(r.windows[(seed >> 32) % ROLLS], 0);
    }

    // What the invariants ask.

    /// @notice Compares the module's books with the windows that it accepted.
    function checkBooks() external {
        for (id = 0; id <= BY_ANY; ++id) {
            (uint256 held, uint256 heldOpen) = (0, 0);
            for (uint256 roll; roll < ROLLS; ++roll) {
                Window memory w = records[id].windows[roll];
                held += uint256(w.unit) * (w.end - w.first);
                if (isOpen(w.kind)) heldOpen += uint256(w.unit) * (w.end - w.first);
            }
            MandateView memory m = mandate();
            check(m.ceiling.held == held && m.open.held == heldOpen, "what is held is not the live windows' value");
            check(held <= m.ceiling.used && heldOpen <= m.open.used, "more is held than is in use");
            check(held + m.ceilingLeft <= m.ceiling.limit, "slots and the free ceiling exceed the ceiling");
            check(heldOpen + m.openLeft <= m.open.limit, "slots and the free open allowance exceed it");
        }
        check(outflow() == movedInAll, "money left unseen");
        check(token.allowance(address(account), checkout) == 0, "an allowance outlived its payment");
    }

    /// @notice Raids by every target, from whatever a run has left. So no seed decides whether a bound is reached.
    function raidEveryWay() external {
        for (uint8 turn; turn < 4; ++turn) {
            use(turn == 0 ? BY_TRANSFER : BY_ANY);
            renew(DAILY_AND_OPEN);
            skip(3 weeks);
            stockEveryKind(0);
            takeAll(turn);
        }
    }

    /// @return What the thief still gets after the owner's one call.
    function endAllAndRaid() external returns (uint256) {
        uint256 before = outflow();
        vm.prank(address(account));
        module.endAll();
        skip(1 weeks);
        for (uint8 i; i <= BY_ANY; ++i) {
            use(i);
            takeAll(0);
        }
        return outflow() - before;
    }

    function renew(uint256 seed) private {
        Entrance route = id == BY_ALLOWANCE ? Entrance.Allowance : Entrance.Direct;
        if (id == BY_ANY) {
            route = [Entrance.PaymentContract, Entrance.Direct, Entrance.Allowance][mandate().epochNumber % 3];
        }
        (routes[id], target) = (route, route == Entrance.PaymentContract ? checkout : address(0));
        Terms memory t = route == Entrance.Allowance ? allowanceTerms() : terms();
        t.ceiling = [CEILING, CEILING / 7, 3 * CEILING, CEILING / 2 + 1][seed % 4];
        t.openAllowance = (seed >> 8) % 8 == 0 ? 0 : t.ceiling / [10, 1, 3][(seed >> 12) % 3];
        t.period = [1 days, 1 hours, 1 weeks][(seed >> 16) % 3];
        t.maxKeyCap = t.ceiling / 2;
        if (statusOf(id) == MandateStatus.Frozen) thaw(t);
        else setMandate(t);
        noteEpoch(t);
    }

    function takeAll(uint256 seed) private {
        grantsAreOpen = true;
        enter(Entrance.UserOp, ++keysUsed, STRANGER, roomFor(STRANGER), 10 minutes - 1);
        for (uint256 i; i < 5; ++i) {
            address to = i == 0 ? STRANGER : payee(i);
            uint256 room = roomFor(to);
            if (room != 0) enter(Entrance(seed % 2), ++keysUsed, to, room, 0);
        }
        for (uint256 roll; roll < ROLLS; ++roll) {
            trySlots(records[id].windows[roll], 0);
        }
    }

    /// @dev Every attempt carries a fresh grant, which must not refill a key that is already minted.
    function enter(Entrance entrance, uint256 key, address to, uint256 amount, uint256 lag) private {
        Grant memory g = grant(key, records[id].maxKeyCap, time() - 1 hours, time() + 2 hours);
        Pledge memory offered = pledge(g.cap, g.validUntil, g.open);
        address callee = entrance == Entrance.UserOp ? address(entryPoint) : address(module);
        bytes memory call = entrance == Entrance.UserOp
            ? operationCall(key, g, to, SafeCast.toUint96(amount), lag)
            : orderCall(key, g, to, SafeCast.toUint96(amount), entrance == Entrance.Batch);
        if (entrance != Entrance.UserOp && routes[id] != Entrance.Direct) entrance = routes[id];
        attempt(entrance, key, offered, to, callee, call);
        // A batch mints the key even if its payment fails.
        if (keyOf(key).status == KeyStatus.Live) notePledge(key, offered);
    }

    function operationCall(uint256 key, Grant memory g, address to, uint96 amount, uint256 lag)
        private
        returns (bytes memory)
    {
        Op memory o = operation(key, to, amount);
        o.operation.validAfter = time() - SafeCast.toUint40(1 + lag % 10 minutes);
        (o.operation.validUntil, o.grant[0]) = (o.operation.validAfter + 10 minutes, g);
        return abi.encodeCall(IEntryPoint.handleOps, (bundleOf(key, o), BUNDLER));
    }

    function orderCall(uint256 key, Grant memory g, address to, uint96 amount, bool batched)
        private
        returns (bytes memory)
    {
        Order memory o = order(key, to, amount);
        o.grant[0] = g;
        if (batched) return abi.encodeCall(module.payBatch, (address(account), id, only(o), GAS_PER_STEP));
        return abi.encodeCall(module.pay, (address(account), id, o));
    }

    function stockEveryKind(uint256 seed) private {
        for (uint8 roll; roll < ROLLS; ++roll) {
            uint32 first = records[id].windows[roll].end;
            Window memory w =
                Window({roll: roll, kind: Kind((seed % 4 + roll) % 4), unit: 0, first: first, end: first + 2});
            w.unit = SafeCast.toUint96(roomFor(payeeOf(w)) / 4);
            tryStock(w);
        }
    }

    function tryStock(Window memory w) private returns (bool stocked) {
        vm.prank(RELAYER);
        try module.stock(address(account), id, only(w), time(), signStock(ISSUER, only(w), time())) {
            records[id].windows[w.roll] = w;
            return true;
        } catch {}
    }

    /// @dev Tries one slot past the end too. Some seeds ask for a unit too much, or pay a stranger from any kind.
    function trySlots(Window memory w, uint256 seed) private {
        if (w.unit == 0 || w.first == w.end) return;
        address to = seed % 8 == 1 ? STRANGER : payeeOf(w);
        for (uint32 slot = w.first; slot <= w.end; ++slot) {
            SlotGrant memory g =
                slotGrant(++keysUsed, Window({roll: w.roll, kind: w.kind, unit: w.unit, first: slot, end: slot + 1}));
            if (seed % 8 == 3) g.maxValue += 1;
            trySlot(voucher(keysUsed, signSlotGrant(ISSUER, g), slot, to));
        }
    }

    function trySlot(Voucher memory v) private {
        Window memory w = v.grant.slots;
        Pledge memory offered = pledge(v.grant.maxValue, v.grant.validUntil, isOpen(w.kind));
        Entrance entrance = Entrance(uint8(Entrance.ListedEip3009) + uint8(w.kind));
        (address registry, bytes memory call) = redemption(v, v.value);
        uint256 paid = attempt(entrance, keysUsed, offered, v.payee, registry, call);

        Window memory live = records[id].windows[w.roll];
        bool stocked = live.kind == w.kind && live.first <= v.slot && v.slot < live.end && paid <= live.unit;
        check(paid == 0 || stocked, "a voucher paid more than a live slot");
    }

    function pledge(uint96 cap, uint40 validUntil, bool open) private view returns (Pledge memory p) {
        (p.epochNumber, p.validUntil, p.open, p.cap) = (epochNumber, validUntil, open, cap);
    }

    function payeeOf(Window memory w) private pure returns (address) {
        return isOpen(w.kind) ? STRANGER : PAYEE;
    }

    /// @dev What the module would let a new key pay to `to`.
    function roomFor(address to) private view returns (uint256 room) {
        MandateView memory m = mandate();
        room = Math.min(m.ceilingLeft, m.terms.maxKeyCap);
        if (!records[id].listed[to]) room = Math.min(room, m.openLeft);
    }

    /// @dev Turns to one of the mandates, most often the one that always has rolls. The owner may renew it if it is stopped.
    function pick(uint256 seed) private returns (uint256) {
        seed = mix(seed);
        use([BY_TRANSFER, BY_TRANSFER, BY_ALLOWANCE, BY_ANY][seed >> 254]);
        target = routes[id] == Entrance.PaymentContract ? checkout : address(0);
        if (records[id].stopped && (seed >> 250) % 2 == 0) renew(seed >> 220);
        return seed;
    }

    /// @dev The fuzzer favours small and extreme numbers, whose bits are not independent.
    function mix(uint256 seed) private view returns (uint256) {
        return uint256(keccak256(abi.encode(seed, keysUsed, block.timestamp)));
    }
}
