// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";

/// @notice Pays an operation's gas, and charges the account its greatest cost in a token, under an allowance.
contract TokenPaymaster {
    uint256 private constant MINOR_PER_ETHER = 3000e6;
    IERC20 private immutable TOKEN;

    constructor(IERC20 token) {
        TOKEN = token;
    }

    function validatePaymasterUserOp(PackedUserOperation calldata op, bytes32, uint256 maxCost)
        external
        returns (bytes memory context, uint256 validationData)
    {
        require(TOKEN.transferFrom(op.sender, address(this), maxCost * MINOR_PER_ETHER / 1 ether), "not paid");
        return ("", 0);
    }
}
