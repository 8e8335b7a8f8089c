// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {Grant, Operation, Order, Payment, Signature, SlotGrant, Window} from "../Types.sol";

/// @notice EIP-712 struct hashes of everything that an issuer or a session key signs.
/// @dev The domain binds each to a chain and a module, and each names its account, its mandate and its epoch. The issuer
/// names the epoch by its hash, which nobody knows in advance. A key names it by its number, which is cheaper to read.
library Messages {
    bytes32 private constant DOMAIN =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
    bytes32 private constant GRANT = keccak256(
        "Grant(address account,uint8 mandate,bytes32 epoch,address key,uint96 cap,uint40 validAfter,uint40 validUntil,"
        "bool open,bytes32 taskHash)"
    );
    bytes32 private constant REVOCATION =
        keccak256("Revocation(address account,uint8 mandate,bytes32 epoch,address[] keys)");
    bytes32 private constant WINDOW = keccak256("Window(uint8 roll,uint8 kind,uint96 unit,uint32 first,uint32 end)");
    bytes32 private constant STOCK = keccak256(
        "Stock(address account,uint8 mandate,bytes32 epoch,address relayer,uint40 deadline,Window[] windows)"
        "Window(uint8 roll,uint8 kind,uint96 unit,uint32 first,uint32 end)"
    );
    bytes32 private constant SLOT_GRANT = keccak256(
        "SlotGrant(address account,uint8 mandate,bytes32 epoch,address key,Window slots,uint96 maxValue,"
        "uint40 validAfter,uint40 validUntil,bytes32 taskHash)"
        "Window(uint8 roll,uint8 kind,uint96 unit,uint32 first,uint32 end)"
    );
    bytes32 private constant PAYMENT = keccak256("Payment(bytes16 id,address payee,uint96 amount)");
    bytes32 private constant ORDER = keccak256(
        "Order(address account,uint8 mandate,uint24 epochNumber,address relayer,uint40 sequence,uint40 deadline,"
        "Payment[] payments)Payment(bytes16 id,address payee,uint96 amount)"
    );
    bytes32 private constant OPERATION = keccak256(
        "Operation(address account,uint8 mandate,uint24 epochNumber,bytes32 userOpHash,bytes16 paymentId,"
        "uint40 sequence,uint40 validAfter,uint40 validUntil)"
    );
    bytes32 private constant VOUCHER =
        keccak256("Voucher(address account,uint8 mandate,uint24 epochNumber,bytes32 grant,bytes32 authorization)");

    /// @dev The separator of an EIP-712 domain on this chain, given the hashes of its name and its version.
    function domain(bytes32 name, bytes32 version, address verifier) internal view returns (bytes32) {
        return keccak256(abi.encode(DOMAIN, name, version, block.chainid, verifier));
    }

    /// @dev False for a malleable or malformed signature, and so for the zero address.
    function signedBy(bytes32 message, address module, address signer, Signature calldata s)
        internal
        view
        returns (bool)
    {
        bytes32 digest = MessageHashUtils.toTypedDataHash(domain(keccak256("Purser"), keccak256("2"), module), message);
        (address recovered, ECDSA.RecoverError failure,) = ECDSA.tryRecover(digest, s.r, s.vs);
        return failure == ECDSA.RecoverError.NoError && recovered == signer;
    }

    function grant(address account, uint8 id, bytes32 epoch, address key, Grant calldata g)
        internal
        pure
        returns (bytes32)
    {
        bytes memory terms = abi.encode(g.cap, g.validAfter, g.validUntil, g.open, g.taskHash);
        return keccak256(bytes.concat(abi.encode(GRANT, account, id, epoch, key), terms));
    }

    function revocation(address account, uint8 id, bytes32 epoch, address[] calldata keys)
        internal
        pure
        returns (bytes32)
    {
        return keccak256(abi.encode(REVOCATION, account, id, epoch, keccak256(abi.encodePacked(keys))));
    }

    function stock(
        address account,
        uint8 id,
        bytes32 epoch,
        address relayer,
        uint40 deadline,
        Window[] calldata windows
    ) internal pure returns (bytes32) {
        bytes32 hashed = _hashEach(WINDOW, _offset(windows), windows.length, 5 * 32);
        return keccak256(abi.encode(STOCK, account, id, epoch, relayer, deadline, hashed));
    }

    function slotGrant(address account, uint8 id, bytes32 epoch, SlotGrant calldata g) internal pure returns (bytes32) {
        bytes memory terms =
            abi.encode(keccak256(abi.encode(WINDOW, g.slots)), g.maxValue, g.validAfter, g.validUntil, g.taskHash);
        return keccak256(bytes.concat(abi.encode(SLOT_GRANT, account, id, epoch, g.key), terms));
    }

    function order(address account, uint8 id, uint24 epochNumber, address relayer, Order calldata o)
        internal
        pure
        returns (bytes32)
    {
        Payment[] calldata payments = o.payments;
        bytes32 hashed = _hashEach(PAYMENT, _offset(payments), payments.length, 3 * 32);
        return keccak256(abi.encode(ORDER, account, id, epochNumber, relayer, o.sequence, o.deadline, hashed));
    }

    function operation(address account, uint24 epochNumber, bytes32 userOpHash, Operation calldata o)
        internal
        pure
        returns (bytes32)
    {
        return keccak256(
            abi.encode(
                OPERATION,
                account,
                o.mandate,
                epochNumber,
                userOpHash,
                o.payment.id,
                o.sequence,
                o.validAfter,
                o.validUntil
            )
        );
    }

    /// @param grantHash The struct hash of the key's `SlotGrant`.
    function voucher(address account, uint8 id, uint24 epochNumber, bytes32 grantHash, bytes32 authorization)
        internal
        pure
        returns (bytes32)
    {
        return keccak256(abi.encode(VOUCHER, account, id, epochNumber, grantHash, authorization));
    }

    /// @dev Hashes an array of flat structs, whose calldata words are already their EIP-712 encoding. Each is hashed in
    /// free memory, where its hash then stays, so the hashes end up side by side.
    function _hashEach(bytes32 typeHash, uint256 offset, uint256 count, uint256 size)
        private
        pure
        returns (bytes32 hash)
    {
        assembly ("memory-safe") {
            let hashes := mload(0x40)
            for { let i := 0 } lt(i, count) { i := add(i, 1) } {
                let next := add(hashes, mul(i, 32))
                mstore(next, typeHash)
                calldatacopy(add(next, 32), add(offset, mul(i, size)), size)
                mstore(next, keccak256(next, add(size, 32)))
            }
            hash := keccak256(hashes, mul(count, 32))
        }
    }

    function _offset(Payment[] calldata payments) private pure returns (uint256 offset) {
        assembly ("memory-safe") {
            offset := payments.offset
        }
    }

    function _offset(Window[] calldata windows) private pure returns (uint256 offset) {
        assembly ("memory-safe") {
            offset := windows.offset
        }
    }
}
