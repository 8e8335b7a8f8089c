// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SafeERC20} from "@openzeppelin/contracts/token/ERC20/utils/SafeERC20.sol";

/// @notice A payment contract. A `memo` that is one of the words below, as left-aligned ASCII, selects a behaviour;
/// any other forwards the whole amount.
contract Checkout {
    using SafeERC20 for IERC20;

    address public constant FEE_COLLECTOR = address(0xFEE);

    event Paid(address payer, address payee, uint256 amount, bytes32 memo);

    error Declined();

    function pay(IERC20 token, address payee, uint256 amount, bytes32 memo) external {
        uint256 tenth = amount / 10;
        if (memo == "less") {
            token.safeTransferFrom(msg.sender, payee, amount - tenth);
        } else if (memo == "more") {
            token.safeTransferFrom(msg.sender, payee, amount + 1);
        } else if (memo == "fee") {
            token.safeTransferFrom(msg.sender, payee, amount - tenth);
            token.safeTransferFrom(msg.sender, FEE_COLLECTOR, tenth);
        } else if (memo == "change") {
            token.safeTransferFrom(msg.sender, address(this), amount);
            token.safeTransfer(payee, amount - tenth);
            token.safeTransfer(msg.sender, tenth);
        } else if (memo == "revert") {
            revert Declined();
        } else if (memo != "nothing") {
            token.safeTransferFrom(msg.sender, payee, amount);
        }
        emit Paid(msg.sender, payee, amount, memo);
    }
}
