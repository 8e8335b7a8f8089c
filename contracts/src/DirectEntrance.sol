// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC7579Execution} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {LowLevelCall} from "@openzeppelin/contracts/utils/LowLevelCall.sol";
import {Messages} from "./libraries/Messages.sol";
import {Payments} from "./Payments.sol";
import {Grant, Order, Payment} from "./Types.sol";

/// @notice The relayer submits key-signed orders, and the module has the account execute them.
abstract contract DirectEntrance is Payments {
    /// @dev Covers making a call to ourselves, after the check of what gas is left.
    uint256 private constant CALL_OVERHEAD = 5_000;
    uint256 private constant PAYMENT_SIZE = 3 * 32;
    /// @dev Where an encoded `settleInBatch` holds the payment: after its length, the selector and two addresses.
    uint256 private constant STEP_PAYMENT_AT = 32 + 4 + 2 * 32;
    /// @dev The hash of an account's usual reply, a list of one answer that is `true`. It needs no decoding.
    bytes32 private constant PLAIN_SUCCESS = 0x2869d1d13a2a0ccf2871eb80e22ccbb88440c0fa55a8aa92d98d35a611876f60;

    /// @notice An order in a batch was refused whole. Its sequence number was not used.
    event OrderRefused(address indexed account, address key, uint40 sequence, bytes reason);
    /// @notice A payment in a batch failed. Nothing was debited, and its order's sequence number was used.
    event PaymentFailed(address indexed account, address key, bytes16 id, bytes reason);

    error NotSelf();
    error NotEnoughGas();
    error TokenRefused(bytes answer);

    /// @notice Makes all of an order's payments, or reverts. The caller must be the relayer that the key named.
    /// @dev An order without payments only uses its sequence number, which cancels the key's earlier orders.
    function pay(address account, Order calldata order) external {
        bytes32 message = Messages.order(account, msg.sender, order);
        _admit(account, order.key, order.sequence, order.deadline, message, order.signature, order.grant);
        Payment[] calldata payments = order.payments;
        for (uint256 i; i < payments.length; ++i) {
            _settle(account, order.key, payments[i]);
        }
    }

    /// @notice Makes every payment that can be made, and reports the others in events.
    /// @param gasPerStep The gas that each order's check and each payment gets. Each gets all of it or the whole batch
    /// reverts, so no gas limit, estimated or chosen, can make good payments fail.
    function payBatch(address account, Order[] calldata orders, uint256 gasPerStep) external {
        for (uint256 i; i < orders.length; ++i) {
            Order calldata order = orders[i];
            (bool admitted, bytes memory reason) = _step(_admission(account, order), gasPerStep);
            if (admitted) _settleEach(account, order.key, order.payments, gasPerStep);
            else emit OrderRefused(account, order.key, order.sequence, reason);
        }
    }

    /// @dev A step of `payBatch`, external only so that it can revert alone.
    function admitInBatch(
        address account,
        address key,
        uint40 sequence,
        uint40 deadline,
        bytes32 message,
        bytes calldata signature,
        Grant calldata grant
    ) external {
        require(msg.sender == address(this), NotSelf());
        _admit(account, key, sequence, deadline, message, signature, grant);
    }

    /// @dev A step of `payBatch`, external only so that it can revert alone.
    function settleInBatch(address account, address key, Payment calldata payment) external {
        require(msg.sender == address(this), NotSelf());
        _settle(account, key, payment);
    }

    /// @dev The order is hashed outside its step, so that `gasPerStep` need not grow with the order.
    function _admission(address account, Order calldata o) private view returns (bytes memory) {
        bytes32 message = Messages.order(account, msg.sender, o);
        return
            abi.encodeCall(this.admitInBatch, (account, o.key, o.sequence, o.deadline, message, o.signature, o.grant));
    }

    function _settleEach(address account, address key, Payment[] calldata payments, uint256 gasPerStep) private {
        // Only the payment differs from one call to the next, so the rest is encoded once.
        bytes memory data = abi.encodeWithSelector(this.settleInBatch.selector, account, key, 0, 0, 0);
        for (uint256 i; i < payments.length; ++i) {
            Payment calldata payment = payments[i];
            assembly ("memory-safe") {
                calldatacopy(add(data, STEP_PAYMENT_AT), payment, PAYMENT_SIZE)
            }
            (bool paid, bytes memory reason) = _step(data, gasPerStep);
            if (!paid) emit PaymentFailed(account, key, payment.id, reason);
        }
    }

    function _step(bytes memory data, uint256 gasPerStep) private returns (bool done, bytes memory reason) {
        // A call passes on at most 63/64 of what is left.
        require(gasleft() / 64 * 63 >= gasPerStep + CALL_OVERHEAD, NotEnoughGas());
        assembly ("memory-safe") {
            done := call(gasPerStep, address(), 0, add(data, 32), mload(data), 0, 0)
        }
        if (!done) reason = LowLevelCall.returnData();
    }

    function _settle(address account, address key, Payment calldata payment) private {
        (bytes32 mode, bytes memory data) =
            _spend(account, key, payment, uint40(block.timestamp), uint40(block.timestamp));
        bytes memory call = abi.encodeCall(IERC7579Execution.executeFromExecutor, (mode, data));
        if (!LowLevelCall.callNoReturn(account, call)) LowLevelCall.bubbleRevert();
        bytes memory reply = LowLevelCall.returnData();
        if (keccak256(reply) == PLAIN_SUCCESS) return;

        bytes[] memory answers = abi.decode(reply, (bytes[]));
        // The token answers first and, after a payment contract, last.
        _requireAccepted(answers[0]);
        _requireAccepted(answers[answers.length - 1]);
    }

    /// @dev Some tokens return false in place of reverting, and some, such as USDT, return nothing.
    function _requireAccepted(bytes memory answer) private pure {
        // Only the first word is the answer.
        // forge-lint: disable-next-line(unsafe-typecast)
        require(answer.length == 0 || bytes32(answer) == bytes32(uint256(1)), TokenRefused(answer));
    }
}
