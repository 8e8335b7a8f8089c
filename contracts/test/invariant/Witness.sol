// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {Voucher} from "../../src/Types.sol";
import {Fixture} from "../utils/Fixture.sol";

/// @notice Watches the token's balances around every attempt to pay, and records each promise that was broken.
/// @dev It keeps its own account of what the owner did, and asks the module nothing.
abstract contract Witness is Fixture {
    enum Entrance {
        Direct,
        Batch,
        UserOp,
        Voucher
    }

    mapping(Entrance => uint256) public moved;
    /// @notice The most by which the outflow of any span of one epoch exceeded that span's refill.
    uint256 public peakOverRefill;
    uint256 public overCap;
    uint256 public toUnlisted;
    /// @notice What was paid under a revoked key, a key of an earlier epoch, or a frozen or ended mandate.
    uint256 public afterStop;

    bool internal stopped;
    mapping(address => bool) internal listed;
    mapping(uint256 key => bool) internal revoked;

    mapping(uint256 key => uint256) private spent;
    mapping(uint256 key => bytes32) private firstUsedIn;
    /// @dev As `peakOverRefill`, for the spans that end at `lastOutflowAt`.
    uint256 private overRefill;
    uint256 private lastOutflowAt;

    function capOf(uint256 key) internal pure returns (uint96) {
        return SafeCast.toUint96(CAP / (1 + key % 4));
    }

    function beginEpoch() internal {
        (stopped, overRefill) = (false, 0);
        for (uint256 i; i < PAYEES; ++i) {
            listed[payee(i)] = true;
        }
    }

    function noteUse(uint256 key) internal {
        if (firstUsedIn[key] == 0) firstUsedIn[key] = epoch;
    }

    /// @notice Makes a call that tries to pay `to` from `key`, and may fail.
    function attempt(Entrance entrance, uint256 key, address to, address callee, bytes memory call) internal {
        (uint256 before, uint256 received) = (outflow(), token.balanceOf(to));
        vm.prank(RELAYER, RELAYER);
        (bool done,) = callee.call(call);
        uint256 amount = outflow() - before;
        if (!done || amount == 0) return;

        moved[entrance] += amount;
        noteUse(key);
        spent[key] += amount;
        overCap += Math.saturatingSub(spent[key], capOf(key));
        toUnlisted += listed[to] ? amount - (token.balanceOf(to) - received) : amount;
        if (stopped || revoked[key] || firstUsedIn[key] != epoch) afterStop += amount;

        overRefill = Math.saturatingSub(overRefill, (block.timestamp - lastOutflowAt) * REFILL_PER_SECOND) + amount;
        lastOutflowAt = block.timestamp;
        peakOverRefill = Math.max(peakOverRefill, overRefill);
    }
}
