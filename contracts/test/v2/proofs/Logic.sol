// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

// Logic and arithmetic without a branch. Halmos follows both sides of every `&&`, `?:` and overflow check, so claims
// that used them would multiply the paths to explore.

function both(bool a, bool b) pure returns (bool c) {
    assembly {
        c := iszero(or(iszero(a), iszero(b)))
    }
}

function every(bool a, bool b, bool c) pure returns (bool d) {
    assembly {
        d := iszero(or(or(iszero(a), iszero(b)), iszero(c)))
    }
}

function either(bool a, bool b) pure returns (bool c) {
    assembly {
        c := iszero(and(iszero(a), iszero(b)))
    }
}

function implies(bool a, bool b) pure returns (bool c) {
    assembly {
        c := or(iszero(a), iszero(iszero(b)))
    }
}

/// @dev `amount` if `condition` holds, and otherwise zero. scripts/prove-solver.js turns the product into a choice.
function when(bool condition, uint256 amount) pure returns (uint256 c) {
    assembly {
        c := mul(iszero(iszero(condition)), amount)
    }
}

function low96(uint256 a) pure returns (uint256) {
    return a & type(uint96).max;
}

/// @dev The EVM's own operations, modulo 2^256, in which division by zero gives zero.
function times(uint256 a, uint256 b) pure returns (uint256 c) {
    assembly {
        c := mul(a, b)
    }
}

function divide(uint256 a, uint256 b) pure returns (uint256 quotient, uint256 rest) {
    assembly {
        quotient := div(a, b)
        rest := mod(a, b)
    }
}
