// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {AccountERC7579} from "@openzeppelin/contracts/account/extensions/draft-AccountERC7579.sol";
import {IEntryPoint} from "@openzeppelin/contracts/interfaces/IERC4337.sol";

/// @notice OpenZeppelin's ERC-7579 account with one fixed owner, who calls it directly. For dev chains and tests.
contract ReferenceAccount is AccountERC7579 {
    address private immutable OWNER;
    IEntryPoint private immutable ENTRY_POINT;

    constructor(address owner_, IEntryPoint entryPoint_) {
        OWNER = owner_;
        ENTRY_POINT = entryPoint_;
    }

    function owner() external view returns (address) {
        return OWNER;
    }

    function entryPoint() public view override returns (IEntryPoint) {
        return ENTRY_POINT;
    }

    function accountId() public pure override returns (string memory) {
        return "purser.reference.1.0.0";
    }

    function _checkEntryPointOrSelf() internal view override {
        if (msg.sender != OWNER) super._checkEntryPointOrSelf();
    }
}
