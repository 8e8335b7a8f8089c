// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC5267} from "@openzeppelin/contracts/interfaces/IERC5267.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {Kinds} from "./libraries/Kinds.sol";
import {Messages} from "./libraries/Messages.sol";
import {Roll} from "./State.sol";
import {Kind, SlotGrant, Voucher} from "./Types.sol";

interface IEip3009 {
    function authorizationState(address authorizer, bytes32 nonce) external view returns (bool);
}

interface IPermit2 {
    function nonceBitmap(address owner, uint256 word) external view returns (uint256);
}

/// @notice What the module knows that bears on one voucher of an active mandate.
struct Standing {
    address account;
    address token;
    address spender;
    address issuer;
    bytes32 epoch;
    uint24 epochNumber;
    uint96 maxKeyCap;
    uint32 maxKeyLifetime;
    uint40 validUntil;
    bool payeeListed;
    bool payeePayable;
    Roll roll;
}

/// @notice The checks of a voucher. The module deploys it, and it has no state and no authority.
contract VoucherVerifier {
    using Kinds for Kind;

    address public constant PERMIT2 = 0x000000000022D473030F116dDEE9F6B43aC78BA3;

    bytes32 private constant TRANSFER_WITH_AUTHORIZATION = keccak256(
        "TransferWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)"
    );
    bytes32 private constant PERMIT2_DOMAIN =
        keccak256("EIP712Domain(string name,uint256 chainId,address verifyingContract)");
    bytes32 private constant PERMIT = keccak256(
        "PermitWitnessTransferFrom(TokenPermissions permitted,address spender,uint256 nonce,uint256 deadline,Witness witness)"
        "TokenPermissions(address token,uint256 amount)Witness(address to,address facilitator,uint256 validAfter)"
    );
    bytes32 private constant TOKEN_PERMISSIONS = keccak256("TokenPermissions(address token,uint256 amount)");
    bytes32 private constant WITNESS = keccak256("Witness(address to,address facilitator,uint256 validAfter)");
    bytes32 private constant KERNEL_3_WRAPPER = keccak256("Kernel(bytes32 hash)");
    /// @dev What ERC-7739 puts a hash in when the signature does not spell out its type.
    bytes32 private constant KERNEL_4_WRAPPER = keccak256("PersonalSign(bytes prefixed)");

    address private immutable MODULE = msg.sender;

    /// @notice Whether `encoded` is a good voucher, and `hash` the transfer that it describes.
    /// @param encoded An ABI-encoded `Voucher`, whose length the module has checked.
    function verify(Standing calldata s, bytes32 hash, bytes calldata encoded) external view returns (bool) {
        Voucher calldata v;
        assembly ("memory-safe") {
            v := encoded.offset
        }
        if (!_grantAllowed(s, v.grant) || !_spendsLiveSlot(s, v)) return false;
        bytes32 grant = Messages.slotGrant(s.account, v.mandate, s.epoch, v.grant);
        if (!Messages.signedBy(grant, MODULE, s.issuer, v.grant.signature)) return false;

        bytes32 authorization = _authorization(s, v);
        bytes32 message = Messages.voucher(s.account, v.mandate, s.epochNumber, grant, authorization);
        if (!Messages.signedBy(message, MODULE, v.grant.key, v.signature)) return false;
        return hash == authorization || _isKernelWrapping(s.account, hash, authorization);
    }

    /// @notice A slot's nonce: 24 bytes that stand for the chain, the module, the account and the mandate, and then
    /// the epoch's number, the roll and the slot in the clear. So a reader of the token's logs can tell a voucher from
    /// the owner's own transfer, with no event of the module's, and books that span chains meet no nonce twice.
    function nonceOf(address account, uint8 id, uint24 epochNumber, uint8 roll, uint32 slot)
        public
        view
        returns (bytes32)
    {
        bytes24 prefix = bytes24(keccak256(abi.encode(block.chainid, MODULE, account, id)));
        return bytes32(abi.encodePacked(prefix, epochNumber, roll, slot));
    }

    /// @notice For readers: bit `i` is set if the registry of `kind` has spent the nonce `first + i`, for up to 256.
    function spent(address token, address account, Kind kind, bytes32 first, uint256 count)
        external
        view
        returns (uint256 bits)
    {
        for (uint256 i; i < count; ++i) {
            uint256 nonce = uint256(first) + i;
            bool used = kind.isPermit2()
                ? IPermit2(PERMIT2).nonceBitmap(account, nonce >> 8) >> (nonce & 0xff) & 1 == 1
                : IEip3009(token).authorizationState(account, bytes32(nonce));
            if (used) bits |= 2 ** i;
        }
    }

    /// @dev What the module asks of a grant that it mints, and that the key is valid now.
    function _grantAllowed(Standing calldata s, SlotGrant calldata g) private view returns (bool) {
        return g.validAfter <= block.timestamp && block.timestamp <= g.validUntil && g.validUntil <= s.validUntil
            && g.validUntil - g.validAfter <= s.maxKeyLifetime && g.slots.first < g.slots.end
            && uint256(g.maxValue) * (g.slots.end - g.slots.first) <= s.maxKeyCap;
    }

    function _spendsLiveSlot(Standing calldata s, Voucher calldata v) private pure returns (bool) {
        (Roll calldata roll, SlotGrant calldata g) = (s.roll, v.grant);
        bool granted = g.slots.first <= v.slot && v.slot < g.slots.end && v.value != 0 && v.value <= g.maxValue;
        bool stocked = g.slots.unit == roll.unit && g.slots.kind == roll.kind && roll.first <= v.slot
            && v.slot < roll.end && v.value <= roll.unit;
        return granted && stocked && (roll.kind.isOpen() ? s.payeePayable : s.payeeListed);
    }

    /// @dev The digest that the registry asks the account about. Its domain is built here, around the registry's
    /// address, and not asked of the token: a token that gave another's domain could spend that other token.
    function _authorization(Standing calldata s, Voucher calldata v) private view returns (bytes32) {
        bytes32 nonce = nonceOf(s.account, v.mandate, s.epochNumber, v.grant.slots.roll, v.slot);
        if (s.roll.kind.isPermit2()) {
            bytes32 permitted = keccak256(abi.encode(TOKEN_PERMISSIONS, s.token, v.value));
            bytes32 witness = keccak256(abi.encode(WITNESS, v.payee, v.facilitator, 0));
            return MessageHashUtils.toTypedDataHash(
                keccak256(abi.encode(PERMIT2_DOMAIN, keccak256("Permit2"), block.chainid, PERMIT2)),
                keccak256(abi.encode(PERMIT, permitted, s.spender, nonce, v.expiry, witness))
            );
        }
        return MessageHashUtils.toTypedDataHash(
            Messages.domain(v.tokenName, v.tokenVersion, s.token),
            keccak256(abi.encode(TRANSFER_WITH_AUTHORIZATION, s.account, v.payee, v.value, 0, v.expiry, nonce))
        );
    }

    /// @dev Kernel shows its validators a hash only inside a message of its own. The domain is the account's, and
    /// no part of it comes from the signature, so the result can stand for nothing but `inner` on this account.
    function _isKernelWrapping(address account, bytes32 hash, bytes32 inner) private view returns (bool) {
        try IERC5267(account).eip712Domain() returns (
            bytes1, string memory, string memory version, uint256, address, bytes32, uint256[] memory
        ) {
            bytes32 domain = Messages.domain(keccak256("Kernel"), keccak256(bytes(version)), account);
            return hash == MessageHashUtils.toTypedDataHash(domain, keccak256(abi.encode(KERNEL_3_WRAPPER, inner)))
                || hash == MessageHashUtils.toTypedDataHash(domain, keccak256(abi.encode(KERNEL_4_WRAPPER, inner)));
        } catch {
            return false;
        }
    }
}
