// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC7579Execution, IERC7579Validator} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {Messages} from "./libraries/Messages.sol";
import {Payments} from "./Payments.sol";
import {Operation} from "./Types.sol";

/// @notice ERC-4337 validation of one payment per user operation, within ERC-7562.
/// @dev It debits in validation, so that several operations in a bundle cannot each pass alone. So a payment whose
/// execution fails still uses cap, and a revocation anywhere in the same bundle comes too late to stop it.
abstract contract UserOpEntrance is Payments, IERC7579Validator {
    /// @notice The longest validity window, in seconds. The window stands in for the clock, so with a long one a thief
    /// could date operations in the past and collect every idle day's refill at once.
    uint256 public constant MAX_OPERATION_WINDOW = 10 minutes;

    /// @dev Where `execute(mode, data)` holds the target and the selector of a single call.
    uint256 private constant TARGET_AT = 4 + 3 * 32;
    uint256 private constant SELECTOR_AT = TARGET_AT + 20 + 32;

    error WindowInvalid(uint40 validAfter, uint40 validUntil);
    error InitCodeNotAllowed();
    error PaymasterNotAllowed(address paymaster);
    error GasBudgetExceeded(uint256 wanted, uint256 remaining);
    error TargetNotAllowed(address target);
    error FunctionNotAllowed(bytes4 selector);
    error CallNotAllowed();

    /// @inheritdoc IERC7579Validator
    /// @dev A bad key signature is reported and not thrown, after the same work as a good one, so that bundlers can
    /// estimate gas with a placeholder. The EntryPoint then reverts that work.
    function validateUserOp(PackedUserOperation calldata userOp, bytes32 userOpHash) external returns (uint256) {
        Operation calldata op = _operation(userOp.signature);
        (uint40 from, uint40 until) = (op.validAfter, op.validUntil);
        require(from < until && until - from <= MAX_OPERATION_WINDOW, WindowInvalid(from, until));
        // For an EIP-7702 account, the EntryPoint would run init code as a call to the account.
        require(userOp.initCode.length == 0, InitCodeNotAllowed());

        _useSequence(msg.sender, op.key, op.sequence, op.grant);
        (bytes32 mode, bytes memory data) = _spend(msg.sender, op.key, op.payment, from, until);
        _requireExactCall(userOp.callData, mode, data);
        _chargeGas(userOp);

        bool signed = _signedBy(op.key, Messages.operation(msg.sender, userOpHash, op), op.signature);
        return (signed ? 0 : 1) | uint256(until) << 160 | uint256(from) << 208;
    }

    /// @dev Reads in place, which is cheaper than `abi.decode`. The compiler still checks each field when it is used,
    /// and nothing but the module reads these bytes, so an odd offset cannot give them two meanings.
    function _operation(bytes calldata encoded) private pure returns (Operation calldata op) {
        assembly ("memory-safe") {
            op := add(encoded.offset, calldataload(encoded.offset))
        }
    }

    /// @dev Compares with our own encoding, so that the account cannot read a different call from the same bytes.
    function _requireExactCall(bytes calldata callData, bytes32 mode, bytes memory data) private view {
        if (keccak256(callData) == keccak256(abi.encodeCall(IERC7579Execution.execute, (mode, data)))) return;

        // The call is refused either way; the rest only names the cause.
        Mandate storage m = _mandates[msg.sender];
        if (!m.paysContract && callData.length >= SELECTOR_AT + 4 && bytes32(callData[4:]) == mode) {
            address target = address(bytes20(callData[TARGET_AT:]));
            require(target == m.target, TargetNotAllowed(target));
            bytes4 selector = bytes4(callData[SELECTOR_AT:]);
            require(selector == m.selector, FunctionNotAllowed(selector));
        }
        revert CallNotAllowed();
    }

    /// @dev Without these, a key could drain the account's ETH through gas prices, or tokens through a paymaster.
    function _chargeGas(PackedUserOperation calldata userOp) private {
        Mandate storage m = _mandates[msg.sender];
        if (userOp.paymasterAndData.length != 0) {
            address paymaster = address(bytes20(userOp.paymasterAndData));
            require(paymaster != address(0) && paymaster == m.paymaster, PaymasterNotAllowed(paymaster));
            return;
        }
        uint256 limits = uint256(userOp.accountGasLimits);
        uint256 gas = (limits >> 128) + (limits & type(uint128).max) + userOp.preVerificationGas;
        uint256 maxCost = gas * (uint256(userOp.gasFees) & type(uint128).max);
        require(maxCost <= m.gasLeft, GasBudgetExceeded(maxCost, m.gasLeft));
        // The check above keeps the cost within 96 bits.
        // forge-lint: disable-next-line(unsafe-typecast)
        m.gasLeft -= uint96(maxCost);
    }
}
