// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC7579Execution} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {LowLevelCall} from "@openzeppelin/contracts/utils/LowLevelCall.sol";
import {Messages} from "./libraries/Messages.sol";
import {Payments} from "./Payments.sol";
import {Mandate} from "./State.sol";
import {Order, Payment, Route} from "./Types.sol";

/// @notice The relayer submits key-signed orders, and the module has the account pay, or pays from its allowance.
abstract contract DirectEntrance is Payments {
    /// @dev Covers making a call to ourselves, after the check of what gas is left.
    uint256 private constant CALL_OVERHEAD = 5_000;
    uint256 private constant PAYMENT_SIZE = 3 * 32;
    /// @dev Where an encoded `settleInBatch` holds the payment: after its length, the selector and three arguments.
    uint256 private constant STEP_PAYMENT_AT = 32 + 4 + 3 * 32;
    /// @dev The hash of an account's usual reply, a list of one answer that is `true`. It needs no decoding.
    bytes32 private constant PLAIN_SUCCESS = 0x2869d1d13a2a0ccf2871eb80e22ccbb88440c0fa55a8aa92d98d35a611876f60;

    /// @notice An order in a batch was refused whole. Its sequence number was not used.
    event OrderRefused(address indexed account, uint8 mandate, address key, uint40 sequence, bytes reason);
    /// @notice A payment in a batch failed. Nothing was debited, and its order's sequence number was used.
    event PaymentFailed(address indexed account, uint8 mandate, address key, bytes16 id, bytes reason);

    error NotSelf();
    error NotEnoughGas();
    error TokenRefused(bytes answer);

    /// @notice Makes all of an order's payments, or reverts. The caller must be the relayer that the key named.
    /// @dev An order without payments only uses its sequence number, which cancels the key's earlier orders.
    function pay(address account, uint8 id, Order calldata order) external {
        _admit(account, id, order, _messageOf(account, id, order));
        Payment[] calldata payments = order.payments;
        for (uint256 i; i < payments.length; ++i) {
            _settle(account, id, order.key, payments[i]);
        }
    }

    /// @notice Makes every payment that can be made, and reports the others in events.
    /// @param gasPerStep The gas that each order's check and each payment gets. Each gets all of it or the whole batch
    /// reverts, so no gas limit, estimated or chosen, can make good payments fail.
    function payBatch(address account, uint8 id, Order[] calldata orders, uint256 gasPerStep) external {
        for (uint256 i; i < orders.length; ++i) {
            _payEach(account, id, orders[i], gasPerStep);
        }
    }

    /// @dev A step of `payBatch`, external only so that it can revert alone.
    function admitInBatch(address account, uint8 id, Order calldata order, bytes32 message) external {
        require(msg.sender == address(this), NotSelf());
        _admit(account, id, order, message);
    }

    /// @dev A step of `payBatch`, external only so that it can revert alone.
    function settleInBatch(address account, uint8 id, address key, Payment calldata payment) external {
        require(msg.sender == address(this), NotSelf());
        _settle(account, id, key, payment);
    }

    function _messageOf(address account, uint8 id, Order calldata o) private view returns (bytes32) {
        return Messages.order(account, id, _mandates[id][account].epochNumber, msg.sender, o);
    }

    /// @dev Checks an order's signature, and makes sure that it works only once.
    function _admit(address account, uint8 id, Order calldata o, bytes32 message) private {
        (address key, uint40 deadline) = (o.key, o.deadline);
        require(block.timestamp <= deadline, DeadlinePassed(deadline));
        require(_signedBy(key, message, o.signature), InvalidKeySignature(key));
        _useSequence(account, id, key, o.sequence, o.grant);
    }

    function _payEach(address account, uint8 id, Order calldata o, uint256 gasPerStep) private {
        // The order is hashed outside its step, so that `gasPerStep` need not grow with the order.
        bytes memory data = abi.encodeCall(this.admitInBatch, (account, id, o, _messageOf(account, id, o)));
        if (!_step(data, gasPerStep)) {
            emit OrderRefused(account, id, o.key, o.sequence, LowLevelCall.returnData());
            return;
        }
        // Only the payment differs from one call to the next, so the rest is encoded once.
        data = abi.encodeWithSelector(this.settleInBatch.selector, account, id, o.key, 0, 0, 0);
        Payment[] calldata payments = o.payments;
        for (uint256 i; i < payments.length; ++i) {
            Payment calldata p = payments[i];
            assembly ("memory-safe") {
                calldatacopy(add(data, STEP_PAYMENT_AT), p, PAYMENT_SIZE)
            }
            if (!_step(data, gasPerStep)) emit PaymentFailed(account, id, o.key, p.id, LowLevelCall.returnData());
        }
    }

    function _step(bytes memory data, uint256 gasPerStep) private returns (bool done) {
        // A call passes on at most 63/64 of what is left.
        require(gasleft() / 64 * 63 >= gasPerStep + CALL_OVERHEAD, NotEnoughGas());
        assembly ("memory-safe") {
            done := call(gasPerStep, address(), 0, add(data, 32), mload(data), 0, 0)
        }
    }

    function _settle(address account, uint8 id, address key, Payment calldata p) private {
        Mandate storage m = _spend(account, id, key, p, uint40(block.timestamp), uint40(block.timestamp));
        if (m.route == Route.Allowance) {
            // The module holds every user's allowance. So this is the only call that it ever makes to an address that
            // a mandate chose, and it can take from nobody but that mandate's own account.
            _requireAccepted(_call(m.token, abi.encodeCall(IERC20.transferFrom, (account, p.payee, p.amount))));
            return;
        }
        bytes memory reply = _call(account, _execution(m, IERC7579Execution.executeFromExecutor.selector, p));
        if (keccak256(reply) == PLAIN_SUCCESS) return;

        bytes[] memory answers = abi.decode(reply, (bytes[]));
        // The token answers first and, after a payment contract, last.
        _requireAccepted(answers[0]);
        _requireAccepted(answers[answers.length - 1]);
    }

    function _call(address to, bytes memory data) private returns (bytes memory) {
        if (!LowLevelCall.callNoReturn(to, data)) LowLevelCall.bubbleRevert();
        return LowLevelCall.returnData();
    }

    /// @dev Some tokens return false in place of reverting, and some, such as USDT, return nothing.
    function _requireAccepted(bytes memory answer) private pure {
        // Only the first word is the answer.
        // forge-lint: disable-next-line(unsafe-typecast)
        require(answer.length == 0 || bytes32(answer) == bytes32(uint256(1)), TokenRefused(answer));
    }
}
