// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";

/// @notice The arithmetic of an allowance that refills continuously.
library Ceiling {
    /// @dev What open books hold, by the clock hour that they were opened in. A book lives at most an hour, so two
    /// buckets cover every live one.
    struct Held {
        uint112 thisHour;
        uint112 lastHour;
        uint32 hour;
    }

    /// @notice How much is still in use at `time`. The refill rounds down, and a `time` before `clock` refills nothing.
    function usedAt(uint96 used, uint40 clock, uint40 time, uint96 ceiling, uint32 period)
        internal
        pure
        returns (uint96)
    {
        if (time <= clock) return used;
        return uint96(Math.saturatingSub(used, uint256(time - clock) * ceiling / period));
    }

    function hold(Held storage held, uint96 amount) internal {
        _roll(held);
        held.thisHour += amount;
    }

    /// @return others What the remaining books of this hour and the last still hold.
    function release(Held storage held, uint96 amount, uint256 openedAt) internal returns (uint256 others) {
        _roll(held);
        uint256 age = held.hour - openedAt / 1 hours;
        if (age == 0) held.thisHour -= amount;
        else if (age == 1) held.lastHour -= amount;
        return uint256(held.thisHour) + held.lastHour;
    }

    function _roll(Held storage held) private {
        uint32 hour = uint32(block.timestamp / 1 hours);
        if (hour == held.hour) return;
        held.lastHour = hour == held.hour + 1 ? held.thisHour : 0;
        held.thisHour = 0;
        held.hour = hour;
    }
}
