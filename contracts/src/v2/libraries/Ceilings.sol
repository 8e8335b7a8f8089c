// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Ceiling} from "../Types.sol";

/// @notice The arithmetic of a ceiling.
library Ceilings {
    /// @notice Brings `c` up to `time`, and returns what is then free. It must come before any change to `held` or to
    /// the terms, or the time that has passed would refill by the new ones.
    function refill(Ceiling storage c, uint40 time) internal returns (uint96) {
        // A clock that could run backwards would hand out the same refill twice.
        if (time > c.clock) {
            (c.used, c.remainder) = _usedAt(c, time);
            c.clock = time;
        }
        return _free(c.limit, c.used);
    }

    /// @notice What `refill` would return.
    function freeAt(Ceiling storage c, uint40 time) internal view returns (uint96) {
        uint96 used = c.used;
        if (time > c.clock) (used,) = _usedAt(c, time);
        return _free(c.limit, used);
    }

    /// @notice Gives `c` the terms of a new epoch, in which no window is live. What is in use stays in use.
    function renew(Ceiling storage c, uint96 limit, uint32 period, uint40 time) internal {
        refill(c, time);
        (c.limit, c.period, c.held, c.remainder) = (limit, period, 0, 0);
    }

    /// @dev The refill stops at what live windows hold, so their slots and the free part never add up to more than the
    /// limit. `time` is after the clock.
    function _usedAt(Ceiling storage c, uint40 time) private view returns (uint96 used, uint32 remainder) {
        uint96 held = c.held;
        used = c.used;
        // This also covers a ceiling that was never set, whose period is zero.
        if (used == held) return (held, 0);
        uint256 period = c.period;
        // `earned` has at most 137 bits, and each cast is of a number that was just shown to be smaller.
        unchecked {
            uint256 earned = uint256(time - c.clock) * c.limit + c.remainder;
            if (earned / period >= used - held) return (held, 0);
            // forge-lint: disable-next-line(unsafe-typecast)
            return (used - uint96(earned / period), uint32(earned % period));
        }
    }

    function _free(uint96 limit, uint96 used) private pure returns (uint96) {
        return limit > used ? limit - used : 0;
    }
}
