// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Key, Listing, Mandate, Roll} from "../../../src/v2/State.sol";
import {Ceiling, Kind, MandateStatus, Payment, Window} from "../../../src/v2/Types.sol";
import {Bench, Snapshot, Witness} from "./Bench.sol";
import {Flow, follows, followsFrom, Level} from "./CeilingModel.sol";
import {both, divide, either, every, implies, low96, times, when} from "./Logic.sol";

/// @notice What a function is for. It may do nothing else.
enum Power {
    Renew,
    EditPayees,
    End,
    Freeze,
    Revoke,
    Spend
}

/// @notice What is known of one call, from its arguments and from what the account or the token was asked to do.
struct Step {
    Power power;
    address caller;
    /// @dev Whether it may change the status of all the account's mandates.
    bool sweeps;
    /// @dev Whether it carries the issuer's signature.
    bool fromIssuer;
    /// @dev The present lies in [from, until].
    uint256 from;
    uint256 until;
    /// @dev The key that the call names. If it names none, this is the witness's, and so any key.
    address key;
    bool hasGrant;
    uint256 grantedCap;
    /// @dev What the ceiling must bear, and the part of it that the open allowance must bear too.
    Flow all;
    Flow open;
    bool chargesGas;
    bool stocksWitness;
    /// @dev Whether one of its windows would bring back a dead slot, or change a live one.
    bool revives;
}

/// @notice The invariant and the four properties, as claims on the snapshots before and after one call.
abstract contract Properties is Bench {
    uint256 internal constant CAP = 1;
    uint256 internal constant PAYEES = 2;
    uint256 internal constant REFILL = 3;
    uint256 internal constant TERMS = 4;
    uint256 internal constant INVARIANT = 5;

    uint256 internal constant NONE = uint256(MandateStatus.None);
    uint256 internal constant ACTIVE = uint256(MandateStatus.Active);
    uint256 internal constant FROZEN = uint256(MandateStatus.Frozen);

    /// @dev Every bit of a `Mandate` is a term, but for those set here. So a new field is a term unless it is added.
    Mandate private notTerms;
    uint256 internal statusWord;
    uint256 private statusBits;

    Listing private someListing;
    Roll internal someRoll;

    function setUp() public virtual override {
        super.setUp();
        notTerms.status = MandateStatus.Active;
        while (get(slotOf(notTerms) + statusWord) == 0) ++statusWord;
        statusBits = get(slotOf(notTerms) + statusWord) * 0xff;
        put(slotOf(notTerms) + statusWord, statusBits);
        markUse(notTerms.ceiling);
        markUse(notTerms.open);
        (notTerms.ceiling.debitCount, notTerms.ceiling.gasLeftGwei) = (type(uint40).max, type(uint48).max);
    }

    function markUse(Ceiling storage c) private {
        (c.used, c.held) = (type(uint96).max, type(uint96).max);
        (c.clock, c.remainder) = (type(uint40).max, type(uint32).max);
    }

    /// @dev With `coherent`, which the ceiling's model keeps, this is the invariant. It holds of empty storage, each
    /// proof assumes it before its call, and each proves it afterwards.
    function sound(Snapshot storage s, Witness calldata w) internal view returns (bool) {
        Mandate storage m = s.m;
        uint256 epoch = m.epochNumber;
        bool fields =
            every(number(m.status) <= FROZEN, number(m.route) <= 2, implies(epoch == 0, number(m.status) == NONE));
        // Nothing is dated in a later epoch, so a new one starts with no key, payee or slot.
        bool dated = every(s.listing.epochNumber <= epoch, s.roll.epochNumber <= epoch, sound(s.roll));
        dated = both(s.key.epochNumber <= epoch, implies(isOwn(w), dated));
        return every(fields, both(sound(m.ceiling), sound(m.open)), dated);
    }

    function sound(Ceiling storage c) private view returns (bool) {
        bool neverSet = every(c.used == 0, c.limit == 0, c.remainder == 0);
        return either(c.remainder < c.period, neverSet);
    }

    function level(Ceiling storage c) internal view returns (Level memory) {
        return Level(c.used, c.held, c.limit);
    }

    function claimAll(Step memory s, Witness calldata w) internal returns (bool) {
        snapshot(post, s.key, w);
        claim(INVARIANT, sound(post, w), "the invariant");
        keyStaysWithinCap(s);
        onlyLiveKeyPays(s);
        onlyRefillFrees(pre.m.ceiling, post.m.ceiling, s, s.all);
        bool debited = onlyRefillFrees(pre.m.open, post.m.open, s, s.open);
        claim(PAYEES, implies(s.open.paid != 0, debited), "listed, or the open allowance");
        claim(REFILL, either(s.stocksWitness, get(slotOf(post.roll)) == get(slotOf(pre.roll))), "other rolls stay");
        onlyAccountSetsTerms(s, w);
        staysInItsMandate(s, w);
        return conclude();
    }

    function keyStaysWithinCap(Step memory s) private {
        (Key storage was, Key storage k) = (pre.key, post.key);
        bool old = was.epochNumber != 0;
        claim(CAP, implies(old, fallsBy(was.remaining, s.all.paid)), "falls by what is paid");
        bool same = every(k.validAfter == was.validAfter, k.validUntil == was.validUntil, k.open == was.open);
        same = every(same, k.epochNumber == was.epochNumber, k.sequence >= was.sequence);
        claim(CAP, implies(old, same), "minted once");
        claim(CAP, implies(was.revoked, k.revoked), "revoked for good");

        bool allowed = both(s.grantedCap <= pre.m.maxKeyCap, k.validUntil <= pre.m.validUntil);
        allowed = both(allowed, fallsBy(s.grantedCap, s.all.paid));
        allowed = every(allowed, s.hasGrant, k.epochNumber == pre.m.epochNumber);
        claim(CAP, implies(both(!old, k.epochNumber != 0), allowed), "minted within the terms");
    }

    function fallsBy(uint256 cap, uint256 paid) private view returns (bool) {
        unchecked {
            return both(paid <= cap, post.key.remaining == low96(cap - paid));
        }
    }

    function onlyLiveKeyPays(Step memory s) private {
        Key storage k = post.key;
        bool live = every(number(pre.m.status) == ACTIVE, k.epochNumber == pre.m.epochNumber, !k.revoked);
        live = every(live, k.validAfter <= s.from, s.until <= k.validUntil);
        claim(CAP, implies(s.all.paid != 0, live), "only a live key pays");
        claim(PAYEES, implies(s.open.paid != 0, k.open), "only an open key pays others");
    }

    function onlyRefillFrees(Ceiling storage was, Ceiling storage c, Step memory s, Flow memory f)
        private
        returns (bool modelled)
    {
        bool renews = s.power == Power.Renew;
        uint256 refill = clockKeepsTime(was, c, s.from, either(renews, f.paid | f.stocked | f.dropped != 0));
        (Level memory from, Level memory to) = (level(was), level(c));
        if (renews) {
            // A new epoch is a refill under the old terms, after which all slots die and the limit changes.
            claim(REFILL, to.held == 0, "a new epoch has no slots");
            (to.held, to.limit) = (from.held, from.limit);
        }
        bool moved = c.clock != was.clock;
        modelled = implies(moved, follows(from, refill, f, to));
        bool unmoved = followsFrom(from, from.used, f, to);
        modelled = both(modelled, either(moved, unmoved));
        claim(REFILL, modelled, "only the refill frees");
    }

    /// @dev Returns the refill that is due if the clock has moved.
    function clockKeepsTime(Ceiling storage was, Ceiling storage c, uint256 time, bool changed)
        private
        returns (uint256)
    {
        (uint256 refill, uint256 fraction) = refillOf(was, time);
        bool moved = c.clock != was.clock;
        bool holds = implies(moved, both(time > was.clock, c.clock == time));
        claim(REFILL, holds, "the clock never runs back");
        // A clock that lagged would later hand out a refill for time in which the ceiling was full.
        holds = implies(both(changed, time > was.clock), moved);
        claim(REFILL, holds, "the clock is brought up to date");
        holds = either(both(moved, c.remainder == fraction), both(!moved, c.remainder == was.remainder));
        claim(REFILL, either(holds, c.remainder == 0), "no fraction counts twice");
        return refill;
    }

    /// @dev What the terms of `c` earn from its clock until `time`: whole units, and a fraction of one times `period`.
    function refillOf(Ceiling storage c, uint256 time) private view returns (uint256 units, uint256 fraction) {
        uint256 period = c.period;
        unchecked {
            // forge-lint: disable-next-line(unsafe-typecast)
            uint256 earned = product(uint40(time - c.clock), c.limit) + c.remainder;
            (units, fraction) = divide(earned, period);
            // Two lemmas on division. The second is true because its product cannot overflow.
            uint256 spent = uint256(c.used) - c.held;
            bool ordered = implies(c.held <= c.used, (earned >= product(spent, period)) == (units >= spent));
            given(implies(period != 0, both(fraction < period, ordered)), "division");
        }
    }

    function onlyAccountSetsTerms(Step memory s, Witness calldata w) private {
        (uint256 was, uint256 status) = (number(pre.m.status), number(post.m.status));
        bool byAccount = s.caller == ACCOUNT;
        bool byKeeper = either(byAccount, s.caller == pre.m.guardian);

        if (s.power == Power.Renew) {
            unchecked {
                claim(TERMS, both(byAccount, post.m.epochNumber == uint256(pre.m.epochNumber) + 1), "a new epoch");
            }
            claim(TERMS, either(pre.m.token == address(0), post.m.token == pre.m.token), "an id keeps its token");
        } else {
            claim(TERMS, termsKept(), "terms stay");
            // The solver does not know enough of division to follow the charge for gas.
            if (!(SYMBOLIC && s.chargesGas)) {
                claim(TERMS, post.m.ceiling.gasLeftGwei <= pre.m.ceiling.gasLeftGwei, "the gas budget never rises");
            }
            bool ended = every(s.power == Power.End, byAccount, status == NONE);
            bool frozen = every(s.power == Power.Freeze, byKeeper, both(was != NONE, status == FROZEN));
            claim(TERMS, either(status == was, either(ended, frozen)), "who may end or freeze");
        }

        bool mayRevoke = both(s.power == Power.Revoke, either(either(byKeeper, s.caller == pre.m.issuer), s.fromIssuer));
        claim(TERMS, either(post.key.revoked == pre.key.revoked, mayRevoke), "who may revoke");

        bool mayList = every(byAccount, isOwn(w), either(s.power == Power.Renew, s.power == Power.EditPayees));
        bool listsKept = every(
            get(slotOf(post.listing)) == get(slotOf(pre.listing)),
            post.listLength == pre.listLength,
            post.listEntry == pre.listEntry
        );
        claim(TERMS, either(listsKept, mayList), "who may edit payees");
    }

    function termsKept() private view returns (bool) {
        (uint256 was, uint256 current, uint256 loose) = (slotOf(pre.m), slotOf(post.m), slotOf(notTerms));
        uint256 changed;
        unchecked {
            for (uint256 i = fieldWords(); i != 0;) {
                --i;
                changed |= (get(was + i) ^ get(current + i)) & ~get(loose + i);
            }
        }
        return changed == 0;
    }

    /// @dev Other mandates' payees and rolls are covered above.
    function staysInItsMandate(Step memory s, Witness calldata w) private {
        bool own = isOwn(w);
        bool mayChange = both(own, either(w.word < fieldWords(), s.power == Power.Renew));
        if (s.sweeps) {
            bool onlyStatus = (pre.word ^ post.word) & ~statusBits == 0;
            mayChange = either(mayChange, every(w.account == ACCOUNT, w.word == statusWord, onlyStatus));
        }
        claim(TERMS, either(mayChange, pre.word == post.word), "other mandates stay");
        bool keyKept = get(slotOf(post.otherKey)) == get(slotOf(pre.otherKey));
        claim(TERMS, either(own, keyKept), "other mandates' keys stay");
        claim(CAP, either(w.who == s.key, keyKept), "other keys stay");
    }

    /// @dev Adds a payment that was made to `s`. No function that pays may edit payees, so the list is as it was.
    function countPayment(Step memory s, Payment memory p) internal {
        bool listed = isListed(p.payee);
        claim(PAYEES, either(listed, isPayable(p.payee)), "a payee who can be paid");
        unchecked {
            s.all.paid += p.amount;
            s.open.paid += when(!listed, p.amount);
        }
    }

    /// @dev Adds to `s` the move of a roll from `was` to `w`, and returns whether no slot came back to life or changed.
    function countWindow(Step memory s, Window memory was, Window memory w) internal view returns (bool proper) {
        bool overlaps = w.first < was.end;
        // The lesser and the greater of `w.first` and `was.end`, in the form that the module's code gives them.
        uint256 firstKept = was.end ^ times(w.first ^ was.end, when(overlaps, 1));
        uint256 firstNew = was.end ^ times(w.first ^ was.end, when(w.first > was.end, 1));
        unchecked {
            uint256 dropped = product(firstKept - was.first, was.unit);
            uint256 stocked = product(w.end - firstNew, w.unit);
            proper = both(dropped <= type(uint96).max, stocked <= type(uint96).max);
            (dropped, stocked) = (low96(dropped), low96(stocked));
            s.all.dropped += dropped;
            s.all.stocked += stocked;
            s.open.dropped += when(isOpen(was.kind), dropped);
            s.open.stocked += when(isOpen(w.kind), stocked);
        }
        bool alike = both(w.unit == was.unit, number(w.kind) == number(was.kind));
        proper = both(proper, implies(overlaps, alike));
        proper = both(proper, every(w.first >= was.first, w.end >= was.end, w.first <= w.end));
    }

    /// @dev Empty if the roll was last stocked in another epoch.
    function liveWindow(uint8 roll) internal returns (Window memory w) {
        uint256 stored = peek(slotOf(mandate().rolls[roll]));
        put(slotOf(someRoll), stored);
        put(slotOf(someRoll), someRoll.epochNumber == pre.m.epochNumber ? stored : 0);
        given(sound(someRoll), "the roll's invariant");
        return Window(roll, someRoll.kind, someRoll.unit, someRoll.first, someRoll.end);
    }

    function sound(Roll storage r) internal view returns (bool) {
        return both(r.first <= r.end, number(r.kind) <= uint256(type(Kind).max));
    }

    function isListed(address payee) internal returns (bool) {
        put(slotOf(someListing), peek(slotOf(mandate().listings[payee][ACCOUNT])));
        return someListing.epochNumber == pre.m.epochNumber;
    }

    function isPayable(address payee) internal view returns (bool) {
        return both(every(payee != address(0), payee != ACCOUNT, payee != module), payee != pre.m.token);
    }

    function isOpen(Kind kind) internal pure returns (bool) {
        return either(number(kind) == uint256(Kind.OpenEip3009), number(kind) == uint256(Kind.OpenPermit2));
    }

    function isOwn(Witness calldata w) internal pure returns (bool) {
        return both(w.account == ACCOUNT, w.id == ID);
    }
}
