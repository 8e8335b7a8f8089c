// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC7579Execution} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {Messages} from "./libraries/Messages.sol";
import {Payments} from "./Payments.sol";
import {Order, Payment} from "./Types.sol";

/// @notice The relayer submits key-signed orders, and the module has the account execute them.
abstract contract DirectEntrance is Payments {
    /// @dev Covers encoding and making a call to ourselves, after the check of what gas is left.
    uint256 private constant CALL_OVERHEAD = 20_000;

    /// @notice An order in a batch was refused whole. Its sequence number was not used.
    event OrderRefused(address indexed account, address key, uint40 sequence, bytes reason);
    /// @notice A payment in a batch failed. Nothing was debited, and its order's sequence number was used.
    event PaymentFailed(address indexed account, address key, bytes16 id, bytes reason);

    error NotSelf();
    error NotEnoughGas();
    error TokenRefused(bytes answer);

    /// @notice Makes all of an order's payments, or reverts. The caller must be the relayer that the key named.
    function pay(address account, Order calldata order) external {
        _admit(account, msg.sender, order);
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
            _requireGas(gasPerStep);
            try this.admitInBatch{gas: gasPerStep}(account, msg.sender, order) {
                _settleEach(account, order.key, order.payments, gasPerStep);
            } catch (bytes memory reason) {
                emit OrderRefused(account, order.key, order.sequence, reason);
            }
        }
    }

    /// @dev A step of `payBatch`, external only so that it can revert alone.
    function admitInBatch(address account, address relayer, Order calldata order) external {
        require(msg.sender == address(this), NotSelf());
        _admit(account, relayer, order);
    }

    /// @dev A step of `payBatch`, external only so that it can revert alone.
    function settleInBatch(address account, address key, Payment calldata payment) external {
        require(msg.sender == address(this), NotSelf());
        _settle(account, key, payment);
    }

    function _settleEach(address account, address key, Payment[] calldata payments, uint256 gasPerStep) private {
        for (uint256 i; i < payments.length; ++i) {
            _requireGas(gasPerStep);
            try this.settleInBatch{gas: gasPerStep}(account, key, payments[i]) {}
            catch (bytes memory reason) {
                emit PaymentFailed(account, key, payments[i].id, reason);
            }
        }
    }

    function _admit(address account, address relayer, Order calldata order) private {
        require(block.timestamp <= order.deadline, DeadlinePassed(order.deadline));
        require(
            _signedBy(order.key, Messages.order(account, relayer, order), order.signature),
            InvalidKeySignature(order.key)
        );
        _useSequence(account, order.key, order.sequence, order.grant);
    }

    function _settle(address account, address key, Payment memory payment) private {
        _spend(account, key, payment, uint40(block.timestamp), uint40(block.timestamp));

        (bytes32 mode, bytes memory data) = _execution(_mandates[account], payment);
        bytes[] memory answers = IERC7579Execution(account).executeFromExecutor(mode, data);
        // The token answers first and, after a payment contract, last.
        _requireAccepted(answers[0]);
        if (answers.length > 1) _requireAccepted(answers[answers.length - 1]);
    }

    /// @dev Some tokens return false in place of reverting, and some, such as USDT, return nothing.
    function _requireAccepted(bytes memory answer) private pure {
        require(answer.length == 0 || bytes32(answer) == bytes32(uint256(1)), TokenRefused(answer));
    }

    /// @dev A call passes on at most 63/64 of what is left.
    function _requireGas(uint256 gasPerStep) private view {
        require(gasleft() >= gasPerStep * 64 / 63 + CALL_OVERHEAD, NotEnoughGas());
    }
}
