// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Kind} from "../Types.sol";

/// @notice The two things that a roll's kind says.
library Kinds {
    function isOpen(Kind kind) internal pure returns (bool) {
        return kind == Kind.OpenEip3009 || kind == Kind.OpenPermit2;
    }

    function isPermit2(Kind kind) internal pure returns (bool) {
        return kind == Kind.ListedPermit2 || kind == Kind.OpenPermit2;
    }
}
