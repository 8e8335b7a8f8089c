// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {Ceiling} from "../Types.sol";

/// @notice The arithmetic of a ceiling.
library Ceilings {
    /// @notice Brings `c` up to `time`, and puts `amount` in use if that much is free.
    /// @return What was free for it. The caller must refuse an amount above that.
    function debit(Ceiling storage c, uint96 amount, uint40 time) internal returns (uint256) {
        (uint256 used, uint256 remainder, uint40 clock, uint256 limit) = _at(c, time);
        uint256 free = Math.saturatingSub(limit, used);
        if (amount <= free) used += amount;
        _store(c, used, remainder, clock);
        return free;
    }

    /// @notice Brings `c` up to `time`. It must come before any change to `held`, or the time that has passed would
    /// refill down to the new value.
    function refill(Ceiling storage c, uint40 time) internal {
        debit(c, 0, time);
    }

    function freeAt(Ceiling storage c, uint40 time) internal view returns (uint96) {
        (uint256 used,,, uint256 limit) = _at(c, time);
        // forge-lint: disable-next-line(unsafe-typecast)
        return uint96(Math.saturatingSub(limit, used));
    }

    /// @notice Brings `c` up to `time` under its old terms, and gives it those of a new epoch, in which no window is
    /// live. What is in use stays in use.
    function renew(Ceiling storage c, uint96 limit, uint32 period, uint40 time) internal {
        (uint256 used,, uint40 clock,) = _at(c, time);
        _store(c, used, 0, clock);
        (c.limit, c.period, c.held) = (limit, period, 0);
    }

    /// @dev The refill stops at what live windows hold, so their slots and the free part never add up to more than the
    /// limit.
    function _at(Ceiling storage c, uint40 time)
        private
        view
        returns (uint256 used, uint256 remainder, uint40 clock, uint256 limit)
    {
        (used, remainder, clock) = (c.used, c.remainder, c.clock);
        (uint256 held, uint256 period) = (c.held, c.period);
        limit = c.limit;
        // A clock that could run backwards would hand out the same refill twice.
        if (time <= clock) return (used, remainder, clock, limit);
        // No number here has more than 137 bits, and `used` is never below `held`.
        unchecked {
            uint256 earned = (time - clock) * limit + remainder;
            // This also covers a ceiling that was never set, whose period is zero.
            if (earned >= (used - held) * period) return (held, 0, time, limit);
            return (used - earned / period, earned % period, time, limit);
        }
    }

    /// @dev `used` only rises as far as the limit, and `remainder` is below the period, so both fit.
    function _store(Ceiling storage c, uint256 used, uint256 remainder, uint40 clock) private {
        // forge-lint: disable-next-line(unsafe-typecast)
        (c.clock, c.remainder, c.used) = (clock, uint32(remainder), uint96(used));
    }
}
