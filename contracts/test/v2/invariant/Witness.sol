// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Terms, Window} from "../../../src/v2/Types.sol";
import {FixtureV2} from "../utils/Fixture.sol";

/// @notice Watches the token's balances around every attempt to pay, and names the first promise that was broken.
/// @dev It keeps its own account of what the owner and the issuer did, and asks the module nothing.
abstract contract WitnessV2 is FixtureV2 {
    uint8 internal constant ROLLS = 4;

    enum Entrance {
        Direct,
        Batch,
        UserOp,
        Allowance,
        PaymentContract,
        ListedEip3009,
        OpenEip3009,
        ListedPermit2,
        OpenPermit2
    }

    /// @dev What left under one ceiling in one second of one epoch, and that epoch's terms.
    struct Moment {
        uint40 time;
        uint96 limit;
        uint112 refillPerWeek;
        uint256 amount;
    }

    /// @dev What a key was first granted, and has paid.
    struct Pledge {
        uint24 epochNumber;
        uint40 validUntil;
        bool open;
        bool revoked;
        uint96 cap;
        uint256 paid;
    }

    struct Record {
        bool stopped;
        uint96 maxKeyCap;
        Moment[] ceiling;
        Moment[] open;
        Window[ROLLS] windows;
        mapping(address => bool) listed;
        mapping(uint256 key => Pledge) keys;
    }

    string public broken;
    mapping(Entrance => uint256) public moved;
    uint256 public movedInAll;
    /// @notice The most of its bound that the outflow of any span reached, in thousandths.
    uint256 public nearestToCeilingBound;
    uint256 public nearestToOpenBound;

    mapping(uint8 id => Record) internal records;

    function noteEpoch(Terms memory t) internal {
        Record storage r = records[id];
        (r.stopped, r.maxKeyCap) = (false, t.maxKeyCap);
        delete r.windows;
        for (uint256 i; i < PAYEES; ++i) {
            r.listed[payee(i)] = true;
        }
        // Every period divides a week.
        uint112 periods = 1 weeks / t.period;
        r.ceiling.push(Moment({time: time(), limit: t.ceiling, refillPerWeek: t.ceiling * periods, amount: 0}));
        r.open.push(Moment({time: time(), limit: t.openAllowance, refillPerWeek: t.openAllowance * periods, amount: 0}));
    }

    /// @notice Makes a call that tries to pay `to` from `key`, and may fail.
    /// @param offered The grant that comes with it, which counts only if it is the key's first.
    function attempt(
        Entrance entrance,
        uint256 key,
        Pledge memory offered,
        address to,
        address callee,
        bytes memory call
    ) internal returns (uint256 amount) {
        (uint256 before, uint256 received) = (outflow(), token.balanceOf(to));
        vm.prank(entrance >= Entrance.ListedEip3009 ? FACILITATOR : RELAYER, RELAYER);
        (bool done,) = callee.call(call);
        amount = outflow() - before;
        if (!done || amount == 0) return 0;

        moved[entrance] += amount;
        movedInAll += amount;
        check(token.balanceOf(to) - received == amount, "money went to someone other than the payee");
        notePayment(key, offered, to, amount);
    }

    function notePledge(uint256 key, Pledge memory offered) internal {
        if (records[id].keys[key].epochNumber == 0) records[id].keys[key] = offered;
    }

    function check(bool kept, string memory otherwise) internal {
        if (!kept && bytes(broken).length == 0) broken = otherwise;
    }

    function notePayment(uint256 key, Pledge memory offered, address to, uint256 amount) private {
        Record storage r = records[id];
        Pledge storage k = r.keys[key];
        check(!r.stopped && !k.revoked, "a payment survived a revocation, a freeze or the end");
        notePledge(key, offered);
        k.paid += amount;
        check(k.paid <= k.cap && k.cap <= r.maxKeyCap, "a key exceeded its cap");
        check(k.epochNumber == epochNumber && time() <= k.validUntil, "a key outlived its epoch or its grant");

        nearestToCeilingBound = Math.max(nearestToCeilingBound, noteOutflow(r.ceiling, amount));
        if (r.listed[to]) return;
        check(k.open, "an unlisted payee was paid without an open grant");
        nearestToOpenBound = Math.max(nearestToOpenBound, noteOutflow(r.open, amount));
    }

    /// @dev Holds every span that ends now to `ceiling + (t + 10 minutes) × rate`, at its largest ceiling and rate.
    function noteOutflow(Moment[] storage moments, uint256 amount) private returns (uint256 nearest) {
        Moment memory m = moments[moments.length - 1];
        if (m.time != time()) {
            (m.time, m.amount) = (time(), 0);
            moments.push(m);
        }
        moments[moments.length - 1].amount += amount;

        (uint256 total, uint256 limit, uint256 rate) = (0, 0, 0);
        for (uint256 i = moments.length; i > 0; --i) {
            m = moments[i - 1];
            if (m.limit > limit) limit = m.limit;
            if (m.refillPerWeek > rate) rate = m.refillPerWeek;
            if (m.amount == 0) continue;
            total += m.amount;
            uint256 bound = limit + (time() - m.time + 10 minutes) * rate / 1 weeks;
            if (total > bound) check(false, "the outflow of a span exceeded the bound");
            else if (1000 * total > nearest * bound) nearest = 1000 * total / bound;
        }
    }
}
