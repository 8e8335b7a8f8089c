// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {SessionKeyValidatorV2} from "../../../src/v2/SessionKeyValidatorV2.sol";
import {Grant, Kind, Operation, Order, Signature, SlotGrant, Voucher, Window} from "../../../src/v2/Types.sol";
import {Common} from "../../utils/Common.sol";

/// @notice Signs version 2's messages. It shares no code with the module, so that the two check each other.
/// @dev A `secret` is a private key. Nothing here calls a contract, so it may follow `expectRevert` or `prank`.
abstract contract SignerV2 is Common {
    address internal constant PERMIT2 = 0x000000000022D473030F116dDEE9F6B43aC78BA3;
    /// @dev x402's `upto` proxy.
    address internal constant SPENDER = 0x4020A4f3b7b90ccA423B9fabCc0CE57C6C240002;
    string private constant WINDOW = "Window(uint8 roll,uint8 kind,uint96 unit,uint32 first,uint32 end)";

    SessionKeyValidatorV2 internal module;
    /// @dev The mandate that every helper signs for and acts on.
    uint8 internal id;
    bytes32 internal epoch;
    uint24 internal epochNumber;

    function signGrant(uint256 secret, address key, Grant memory g) internal view returns (Grant memory) {
        g.signature = sign(
            secret,
            hashOf(
                "Grant(address account,uint8 mandate,bytes32 epoch,address key,uint96 cap,uint40 validAfter,"
                "uint40 validUntil,bool open,bytes32 taskHash)",
                abi.encode(epoch, key, g.cap, g.validAfter, g.validUntil, g.open, g.taskHash)
            )
        );
        return g;
    }

    function signRevocation(uint256 secret, address[] memory keys) internal view returns (Signature memory) {
        bytes memory fields = abi.encode(epoch, keccak256(abi.encodePacked(keys)));
        return sign(secret, hashOf("Revocation(address account,uint8 mandate,bytes32 epoch,address[] keys)", fields));
    }

    function signStock(uint256 secret, Window[] memory windows, uint40 deadline)
        internal
        view
        returns (Signature memory)
    {
        bytes32[] memory hashes = new bytes32[](windows.length);
        for (uint256 i; i < hashes.length; ++i) {
            hashes[i] = hashOf(windows[i]);
        }
        string memory kind =
            "Stock(address account,uint8 mandate,bytes32 epoch,address relayer,uint40 deadline,Window[] windows)";
        bytes memory fields = abi.encode(epoch, RELAYER, deadline, keccak256(abi.encodePacked(hashes)));
        return sign(secret, hashOf(string.concat(kind, WINDOW), fields));
    }

    function signSlotGrant(uint256 secret, SlotGrant memory g) internal view returns (SlotGrant memory) {
        g.signature = sign(secret, hashOf(g));
        return g;
    }

    function signOrder(uint256 secret, Order memory o) internal view returns (Order memory) {
        return signOrder(secret, o, RELAYER);
    }

    function signOrder(uint256 secret, Order memory o, address relayer) internal view returns (Order memory) {
        o.signature = sign(secret, hashOf(o, relayer));
        return o;
    }

    function signOperation(uint256 secret, Operation memory o, bytes32 userOpHash)
        internal
        view
        returns (Operation memory)
    {
        o.signature = sign(
            secret,
            hashOf(
                "Operation(address account,uint8 mandate,uint24 epochNumber,bytes32 userOpHash,bytes16 paymentId,"
                "uint40 sequence,uint40 validAfter,uint40 validUntil)",
                abi.encode(epochNumber, userOpHash, o.payment.id, o.sequence, o.validAfter, o.validUntil)
            )
        );
        return o;
    }

    function signVoucher(uint256 secret, Voucher memory v) internal view returns (Voucher memory) {
        return signVoucher(secret, v, authorizationOf(v));
    }

    function signVoucher(uint256 secret, Voucher memory v, bytes32 hash) internal view returns (Voucher memory) {
        v.signature = sign(
            secret,
            hashOf(
                "Voucher(address account,uint8 mandate,uint24 epochNumber,bytes32 grant,bytes32 authorization)",
                abi.encode(epochNumber, hashOf(v.grant), hash)
            )
        );
        return v;
    }

    /// @notice The digest that the registry of the voucher's kind asks the account about.
    function authorizationOf(Voucher memory v) internal view returns (bytes32) {
        return isPermit2(v.grant.slots.kind) ? permitOf(v, address(token), SPENDER) : transferOf(v);
    }

    function transferOf(Voucher memory v) internal view returns (bytes32) {
        return typedHash(
            tokenDomain,
            "TransferWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)",
            abi.encode(account, v.payee, v.value, 0, v.expiry, nonceOf(v))
        );
    }

    function permitOf(Voucher memory v, address token_, address spender_) internal view returns (bytes32) {
        bytes32 kind = keccak256("EIP712Domain(string name,uint256 chainId,address verifyingContract)");
        bytes32 domain = keccak256(abi.encode(kind, keccak256("Permit2"), block.chainid, PERMIT2));
        kind = keccak256("TokenPermissions(address token,uint256 amount)");
        bytes32 permitted = keccak256(abi.encode(kind, token_, v.value));
        kind = keccak256("Witness(address to,address facilitator,uint256 validAfter)");
        bytes32 witness = keccak256(abi.encode(kind, v.payee, v.facilitator, 0));
        return typedHash(
            domain,
            "PermitWitnessTransferFrom(TokenPermissions permitted,address spender,uint256 nonce,uint256 deadline,"
            "Witness witness)TokenPermissions(address token,uint256 amount)"
            "Witness(address to,address facilitator,uint256 validAfter)",
            abi.encode(permitted, spender_, nonceOf(v), v.expiry, witness)
        );
    }

    function nonceOf(Voucher memory v) internal view returns (bytes32) {
        uint256 prefix = uint256(keccak256(abi.encode(block.chainid, module, account, id))) >> 64 << 64;
        return bytes32(prefix | uint256(epochNumber) << 40 | uint256(v.grant.slots.roll) << 32 | v.slot);
    }

    function isPermit2(Kind kind) internal pure returns (bool) {
        return uint8(kind) >= 2;
    }

    function isOpen(Kind kind) internal pure returns (bool) {
        return uint8(kind) % 2 == 1;
    }

    function noSignature() internal pure returns (Signature memory) {}

    function digestOf(bytes32 message) internal view returns (bytes32) {
        return keccak256(abi.encodePacked(hex"1901", domainOf("Purser", "2", address(module)), message));
    }

    function hashOf(Order memory o, address relayer) internal view returns (bytes32) {
        bytes32[] memory hashes = new bytes32[](o.payments.length);
        for (uint256 i; i < hashes.length; ++i) {
            hashes[i] =
                keccak256(abi.encode(keccak256("Payment(bytes16 id,address payee,uint96 amount)"), o.payments[i]));
        }
        return hashOf(
            "Order(address account,uint8 mandate,uint24 epochNumber,address relayer,uint40 sequence,uint40 deadline,"
            "Payment[] payments)Payment(bytes16 id,address payee,uint96 amount)",
            abi.encode(epochNumber, relayer, o.sequence, o.deadline, keccak256(abi.encodePacked(hashes)))
        );
    }

    function hashOf(Window memory w) private pure returns (bytes32) {
        return keccak256(abi.encode(keccak256(bytes(WINDOW)), w));
    }

    function hashOf(SlotGrant memory g) private view returns (bytes32) {
        string memory kind = "SlotGrant(address account,uint8 mandate,bytes32 epoch,address key,Window slots,"
            "uint96 maxValue,uint40 validAfter,uint40 validUntil,bytes32 taskHash)";
        return hashOf(
            string.concat(kind, WINDOW),
            abi.encode(epoch, g.key, hashOf(g.slots), g.maxValue, g.validAfter, g.validUntil, g.taskHash)
        );
    }

    function hashOf(string memory kind, bytes memory fields) private view returns (bytes32) {
        return keccak256(bytes.concat(abi.encode(keccak256(bytes(kind)), account, id), fields));
    }

    function sign(uint256 secret, bytes32 message) private view returns (Signature memory) {
        (uint8 v, bytes32 r, bytes32 s) = vm.sign(secret, digestOf(message));
        return Signature({r: r, vs: bytes32(uint256(v - 27) << 255) | s});
    }
}
