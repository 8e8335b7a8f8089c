// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {both, either, every, implies, low96} from "./Logic.sol";

/// @notice What one call does to a ceiling.
struct Flow {
    uint256 paid;
    /// @dev The value of the slots that it adds to live windows, and of those that it drops from them.
    uint256 stocked;
    uint256 dropped;
}

struct Level {
    uint256 used;
    uint256 held;
    uint256 limit;
}

// Each function's proof shows that a ceiling moves as `follows` says, which asks little of a solver. That this keeps
// the bound is a harder question, so `check_ceilingModel` asks it once.

/// @notice Whether `refill`, which stops at what is held, and then `f` take a ceiling from `was` to `c`.
function follows(Level memory was, uint256 refill, Flow memory f, Level memory c) pure returns (bool) {
    unchecked {
        bool stops = refill >= was.used - was.held;
        return both(
            implies(stops, followsFrom(was, was.held, f, c)), implies(!stops, followsFrom(was, was.used - refill, f, c))
        );
    }
}

/// @notice The same, once the refill has brought what is in use down to `used`.
/// @dev Each `either` says one thing in the two forms that the module computes, so that the solver need not work out
/// that they agree.
function followsFrom(Level memory was, uint256 used, Flow memory f, Level memory c) pure returns (bool) {
    unchecked {
        uint256 debited = f.paid + f.stocked;
        bool fits = either(leavesRoom(was.limit, used, debited), leavesRoom(was.limit, low96(used), debited));
        uint256 held = was.held - f.dropped;
        bool wasHeld = either(held <= type(uint96).max, held + f.stocked <= type(uint96).max);
        bool moved = both(c.used == low96(used + debited), c.held == low96(held + f.stocked));
        return every(implies(debited != 0, fits), moved, both(wasHeld, c.limit == was.limit));
    }
}

function leavesRoom(uint256 limit, uint256 used, uint256 amount) pure returns (bool) {
    unchecked {
        return both(limit - used <= limit, amount <= limit - used);
    }
}

function coherent(Level memory c) pure returns (bool) {
    return both(c.held <= c.used, c.held <= c.limit);
}

/// @notice The free part plus the value of all live slots.
function room(Level memory c) pure returns (uint256) {
    unchecked {
        return (c.limit > c.used ? c.limit - c.used : 0) + c.held;
    }
}
