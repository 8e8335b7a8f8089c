// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC7579Execution, IERC7579Validator} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {PackedUserOperation} from "@openzeppelin/contracts/interfaces/IERC4337.sol";
import {Messages} from "./libraries/Messages.sol";
import {Payments} from "./Payments.sol";
import {Mandate} from "./State.sol";
import {Grant, Operation, Route} from "./Types.sol";

/// @notice ERC-4337 validation of one payment per user operation, within ERC-7562.
/// @dev It debits in validation, so that several operations in a bundle cannot each pass alone. So a payment whose
/// execution fails still uses cap, and a revocation anywhere in the same bundle comes too late to stop it.
abstract contract UserOpEntrance is Payments, IERC7579Validator {
    /// @notice The longest validity window, in seconds. The window stands in for the clock, so with a long one a thief
    /// could date operations in the past and collect every idle day's refill at once.
    uint256 public constant MAX_OPERATION_WINDOW = 10 minutes;

    uint256 private constant OPERATION_SIZE = 10 * 32;
    uint256 private constant GRANT_SIZE = 7 * 32;
    /// @dev Where `execute(mode, data)` holds the target and the selector of a single call.
    uint256 private constant TARGET_AT = 4 + 3 * 32;
    uint256 private constant SELECTOR_AT = TARGET_AT + 20 + 32;
    /// @dev `paymasterAndData` starts with the address and two gas limits of 16 bytes each.
    uint256 private constant PAYMASTER_LIMITS_AT = 20;

    error OperationMalformed();
    error WindowInvalid(uint40 validAfter, uint40 validUntil);
    error InitCodeNotAllowed();
    error PaymasterNotAllowed(address paymaster);
    error GasBudgetExceeded(uint256 wantedWei, uint256 remainingWei);
    error TargetNotAllowed(address target);
    error FunctionNotAllowed(bytes4 selector);
    error CallNotAllowed();

    /// @inheritdoc IERC7579Validator
    /// @dev A bad key signature is reported and not thrown, after the same work as a good one, so that bundlers can
    /// estimate gas with a placeholder. The EntryPoint then reverts that work.
    function validateUserOp(PackedUserOperation calldata userOp, bytes32 userOpHash) external returns (uint256) {
        Operation calldata op = _admitOperation(userOp.signature);
        (uint40 from, uint40 until) = (op.validAfter, op.validUntil);
        require(from < until && until - from <= MAX_OPERATION_WINDOW, WindowInvalid(from, until));
        // For an EIP-7702 account, the EntryPoint would run init code as a call to the account.
        require(userOp.initCode.length == 0, InitCodeNotAllowed());

        Mandate storage m = _spend(msg.sender, op.mandate, op.key, op.payment, from, until);
        _requireExactCall(m, op, userOp.callData);
        _chargeGas(m, userOp);

        bool signed = _signedBy(op.key, Messages.operation(msg.sender, m.epochNumber, userOpHash, op), op.signature);
        return (signed ? 0 : 1) | uint256(until) << 160 | uint256(from) << 208;
    }

    /// @dev Reads in place, which is cheaper than `abi.decode`. The compiler still checks each field when it is used.
    function _admitOperation(bytes calldata encoded) private returns (Operation calldata op) {
        bool granted = encoded.length == OPERATION_SIZE + GRANT_SIZE;
        require(granted || encoded.length == OPERATION_SIZE, OperationMalformed());
        Grant[] calldata grant;
        assembly ("memory-safe") {
            op := encoded.offset
            grant.offset := add(encoded.offset, OPERATION_SIZE)
            grant.length := granted
        }
        _useSequence(msg.sender, op.mandate, op.key, op.sequence, grant);
    }

    /// @dev Compares with our own encoding, so that the account cannot read a different call from the same bytes.
    function _requireExactCall(Mandate storage m, Operation calldata op, bytes calldata callData) private view {
        if (keccak256(callData) == keccak256(_execution(m, IERC7579Execution.execute.selector, op.payment))) return;

        // The call is refused either way; the rest only names the cause.
        if (m.route == Route.Transfer && callData.length >= SELECTOR_AT + 4 && bytes32(callData[4:]) == SINGLE) {
            address target = address(bytes20(callData[TARGET_AT:]));
            require(target == m.target, TargetNotAllowed(target));
            bytes4 selector = bytes4(callData[SELECTOR_AT:]);
            require(selector == m.selector, FunctionNotAllowed(selector));
        }
        revert CallNotAllowed();
    }

    /// @dev Charges the most that the EntryPoint can take. Without this, a key could drain the account's ETH through
    /// gas prices, or whatever a paymaster bills for that gas.
    function _chargeGas(Mandate storage m, PackedUserOperation calldata userOp) private {
        uint256 gas = _sumOfHalves(userOp.accountGasLimits) + userOp.preVerificationGas;
        bytes calldata sponsor = userOp.paymasterAndData;
        if (sponsor.length != 0) {
            // forge-lint: disable-next-line(unsafe-typecast)
            address paymaster = address(bytes20(sponsor));
            require(paymaster != address(0) && paymaster == m.paymaster, PaymasterNotAllowed(paymaster));
            gas += _sumOfHalves(bytes32(sponsor[PAYMASTER_LIMITS_AT:]));
        }
        uint256 maxCost = gas * (uint256(userOp.gasFees) & type(uint128).max);
        // The budget has 78 bits in wei, and the cost is no more.
        unchecked {
            uint256 left = uint256(m.ceiling.gasLeftGwei) * 1 gwei;
            // With no budget this entrance is shut, even to an operation whose fee is zero.
            require(left != 0 && maxCost <= left, GasBudgetExceeded(maxCost, left));
            // forge-lint: disable-next-line(unsafe-typecast)
            m.ceiling.gasLeftGwei = uint48((left - maxCost) / 1 gwei);
        }
    }

    function _sumOfHalves(bytes32 packed) private pure returns (uint256) {
        return (uint256(packed) >> 128) + (uint256(packed) & type(uint128).max);
    }
}
