// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SessionKeyValidator} from "../../src/SessionKeyValidator.sol";
import {Book, Grant, Operation, Order, Voucher} from "../../src/Types.sol";
import {Common} from "./Common.sol";

/// @notice Signs the module's messages. It shares no code with the module, so that the two check each other.
/// @dev A `secret` is a private key. Nothing here calls a contract, so it may follow `expectRevert` or `prank`.
abstract contract Signer is Common {
    SessionKeyValidator internal module;
    bytes32 internal epoch;

    function signGrant(uint256 secret, address key, Grant memory g) internal view returns (Grant memory) {
        g.signature = sign(
            secret,
            "Grant(address account,bytes32 epoch,address key,uint96 cap,uint40 validAfter,uint40 validUntil,bytes32 taskHash)",
            abi.encode(epoch, key, g.cap, g.validAfter, g.validUntil, g.taskHash)
        );
        return g;
    }

    function signRevocation(uint256 secret, address[] memory keys) internal view returns (bytes memory) {
        return sign(secret, "Revocation(address account,address[] keys)", abi.encode(keccak256(abi.encodePacked(keys))));
    }

    function signOrder(uint256 secret, Order memory o) internal view returns (Order memory) {
        return signOrder(secret, o, RELAYER);
    }

    function signOrder(uint256 secret, Order memory o, address relayer) internal view returns (Order memory) {
        bytes32[] memory hashes = new bytes32[](o.payments.length);
        for (uint256 i; i < hashes.length; ++i) {
            hashes[i] =
                keccak256(abi.encode(keccak256("Payment(bytes16 id,address payee,uint96 amount)"), o.payments[i]));
        }
        o.signature = sign(
            secret,
            "Order(address account,address relayer,uint40 sequence,uint40 deadline,Payment[] payments)"
            "Payment(bytes16 id,address payee,uint96 amount)",
            abi.encode(relayer, o.sequence, o.deadline, keccak256(abi.encodePacked(hashes)))
        );
        return o;
    }

    /// @return The user operation's `signature` field.
    function signOperation(uint256 secret, Operation memory o, bytes32 userOpHash)
        internal
        view
        returns (bytes memory)
    {
        o.signature = sign(
            secret,
            "Operation(address account,bytes32 userOpHash,bytes16 paymentId,uint40 sequence,uint40 validAfter,uint40 validUntil)",
            abi.encode(userOpHash, o.payment.id, o.sequence, o.validAfter, o.validUntil)
        );
        return abi.encode(o);
    }

    function signOpenBook(uint256 secret, Book memory b, uint40 deadline) internal view returns (bytes memory) {
        return sign(
            secret,
            "OpenBook(address account,address relayer,bytes32 bookId,uint40 deadline)",
            abi.encode(RELAYER, idOf(b), deadline)
        );
    }

    function signCloseBook(uint256 secret, Book memory b, uint16 firstSlot) internal view returns (bytes memory) {
        return
            sign(secret, "CloseBook(address account,bytes32 bookId,uint16 firstSlot)", abi.encode(idOf(b), firstSlot));
    }

    function signVoucher(uint256 secret, Voucher memory v, bytes32 hash) internal view returns (Voucher memory) {
        (v.v, v.r, v.s) = vm.sign(secret, digest("Voucher(address account,bytes32 authorization)", abi.encode(hash)));
        return v;
    }

    /// @notice The digest that the token asks the account about.
    function authorizationOf(Voucher memory v) internal view returns (bytes32) {
        return typedHash(
            tokenDomain,
            "TransferWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)",
            abi.encode(account, v.book.payee, v.value, 0, v.validBefore, nonceOf(v))
        );
    }

    function nonceOf(Voucher memory v) internal view returns (bytes32) {
        return keccak256(abi.encode(module, idOf(v.book), v.slot));
    }

    function idOf(Book memory b) internal pure returns (bytes32) {
        return keccak256(abi.encode(b));
    }

    function digest(bytes memory kind, bytes memory fields) private view returns (bytes32) {
        return typedHash(domainOf("Purser", "1", address(module)), kind, bytes.concat(abi.encode(account), fields));
    }

    function sign(uint256 secret, bytes memory kind, bytes memory fields) private view returns (bytes memory) {
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(secret, digest(kind, fields));
        return abi.encodePacked(r, s, v);
    }
}
