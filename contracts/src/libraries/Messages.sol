// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Grant, Operation, Order, Payment} from "../Types.sol";

/// @notice EIP-712 struct hashes of everything that an issuer or a session key signs.
/// @dev The domain binds each to a chain and a module. A key is minted once and dies with its epoch, so only the
/// grant needs to name the epoch.
library Messages {
    bytes32 private constant GRANT = keccak256(
        "Grant(address account,bytes32 epoch,address key,uint96 cap,uint40 validAfter,uint40 validUntil,bytes32 taskHash)"
    );
    bytes32 private constant REVOCATION = keccak256("Revocation(address account,address[] keys)");
    bytes32 private constant PAYMENT = keccak256("Payment(bytes16 id,address payee,uint96 amount)");
    bytes32 private constant ORDER = keccak256(
        "Order(address account,address relayer,uint40 sequence,uint40 deadline,Payment[] payments)"
        "Payment(bytes16 id,address payee,uint96 amount)"
    );
    bytes32 private constant OPERATION = keccak256(
        "Operation(address account,bytes32 userOpHash,bytes16 paymentId,uint40 sequence,uint40 validAfter,uint40 validUntil)"
    );
    bytes32 private constant OPEN_BOOK =
        keccak256("OpenBook(address account,address relayer,bytes32 bookId,uint40 deadline)");
    bytes32 private constant CLOSE_BOOK = keccak256("CloseBook(address account,bytes32 bookId,uint16 firstSlot)");
    bytes32 private constant VOUCHER = keccak256("Voucher(address account,bytes32 authorization)");

    function grant(address account, bytes32 epoch, address key, Grant calldata g) internal pure returns (bytes32) {
        return keccak256(abi.encode(GRANT, account, epoch, key, g.cap, g.validAfter, g.validUntil, g.taskHash));
    }

    function revocation(address account, address[] calldata keys) internal pure returns (bytes32) {
        return keccak256(abi.encode(REVOCATION, account, keccak256(abi.encodePacked(keys))));
    }

    function order(address account, address relayer, Order calldata o) internal pure returns (bytes32) {
        return keccak256(abi.encode(ORDER, account, relayer, o.sequence, o.deadline, _payments(o.payments)));
    }

    function operation(address account, bytes32 userOpHash, Operation calldata o) internal pure returns (bytes32) {
        return
            keccak256(abi.encode(OPERATION, account, userOpHash, o.payment.id, o.sequence, o.validAfter, o.validUntil));
    }

    function openBook(address account, address relayer, bytes32 bookId, uint40 deadline)
        internal
        pure
        returns (bytes32)
    {
        return keccak256(abi.encode(OPEN_BOOK, account, relayer, bookId, deadline));
    }

    function closeBook(address account, bytes32 bookId, uint16 firstSlot) internal pure returns (bytes32) {
        return keccak256(abi.encode(CLOSE_BOOK, account, bookId, firstSlot));
    }

    function voucher(address account, bytes32 authorization) internal pure returns (bytes32) {
        return keccak256(abi.encode(VOUCHER, account, authorization));
    }

    /// @dev A payment's three calldata words are already its EIP-712 encoding. Each is hashed in free memory, where
    /// its hash then stays, so the hashes end up side by side.
    function _payments(Payment[] calldata payments) private pure returns (bytes32 hash) {
        bytes32 typeHash = PAYMENT;
        assembly ("memory-safe") {
            let hashes := mload(0x40)
            for { let i := 0 } lt(i, payments.length) { i := add(i, 1) } {
                let next := add(hashes, mul(i, 32))
                mstore(next, typeHash)
                calldatacopy(add(next, 32), add(payments.offset, mul(i, 96)), 96)
                mstore(next, keccak256(next, 128))
            }
            hash := keccak256(hashes, mul(payments.length, 32))
        }
    }
}
