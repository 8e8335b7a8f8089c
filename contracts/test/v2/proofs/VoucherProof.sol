// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC1271} from "@openzeppelin/contracts/interfaces/IERC1271.sol";
import {Messages} from "../../../src/v2/libraries/Messages.sol";
import {Kind, SlotGrant, Voucher, Window} from "../../../src/v2/Types.sol";
import {both, either, every, implies} from "./Logic.sol";
import {Properties} from "./Properties.sol";

/// @notice What it means that the module accepts a voucher.
abstract contract VoucherProof is Properties {
    address private constant PERMIT2 = 0x000000000022D473030F116dDEE9F6B43aC78BA3;
    bytes32 private constant PERMIT2_DOMAIN =
        keccak256("EIP712Domain(string name,uint256 chainId,address verifyingContract)");
    string private constant PERMIT =
        "PermitWitnessTransferFrom(TokenPermissions permitted,address spender,uint256 nonce,uint256 deadline,Witness witness)";
    string private constant PERMITTED = "TokenPermissions(address token,uint256 amount)";
    string private constant WITNESS = "Witness(address to,address facilitator,uint256 validAfter)";
    bytes32 private constant EIP3009 = keccak256(
        "TransferWithAuthorization(address from,address to,uint256 value,uint256 validAfter,uint256 validBefore,bytes32 nonce)"
    );
    bytes32 internal constant KERNEL_3 = keccak256("Kernel(bytes32 hash)");
    bytes32 internal constant KERNEL_4 = keccak256("PersonalSign(bytes prefixed)");

    function check_voucher(uint40 time, Voucher memory v, bytes32 hash) external returns (bool) {
        VM.warp(time);
        v.mandate = ID;
        readMandate(pre.m);
        Window memory live = liveWindow(v.grant.slots.roll);
        bool listed = isListed(v.payee);
        put(slotOf(pre.key), peek(slotOf(mandate().keys[v.grant.key][ACCOUNT])));
        if (!accepts(v, hash)) return false;

        claim(
            PAYEES,
            both(implies(isOpen(live.kind), isPayable(v.payee)), either(isOpen(live.kind), listed)),
            "listed, or an open slot"
        );
        bytes32 transfer = transferOf(v, live.kind);
        bool wrapped = either(hash == wrappedIn(KERNEL_3, transfer), hash == wrappedIn(KERNEL_4, transfer));
        claim(PAYEES, either(hash == transfer, wrapped), "the hash is this transfer");

        bool stocked = every(live.first <= v.slot, v.slot < live.end, v.value <= live.unit);
        claim(REFILL, both(stocked, number(pre.m.status) == ACTIVE), "a live slot that covers it");
        claimGranted(v, v.grant, time);
        return conclude();
    }

    function claimGranted(Voucher memory v, SlotGrant memory g, uint256 time) private {
        claim(CAP, every(g.slots.first <= v.slot, v.slot < g.slots.end, v.value <= g.maxValue), "within the grant");
        claim(CAP, both(pre.key.epochNumber == 0, !pre.key.revoked), "neither minted nor revoked");
        claim(CAP, every(g.validAfter <= time, time <= g.validUntil, g.validUntil <= pre.m.validUntil), "valid now");
        unchecked {
            claim(CAP, product(g.maxValue, g.slots.end - g.slots.first) <= pre.m.maxKeyCap, "within maxKeyCap");
            claim(CAP, g.validUntil - g.validAfter <= pre.m.maxKeyLifetime, "within maxKeyLifetime");
        }
    }

    function accepts(Voucher memory v, bytes32 hash) private returns (bool) {
        bytes memory data = abi.encodeCall(M.isValidSignatureWithSender, (address(0), hash, abi.encode(v)));
        (bool answered, bytes memory answer) = this.relay(ACCOUNT, data);
        bool accepted = answered && abi.decode(answer, (bytes4)) == IERC1271.isValidSignature.selector;
        require(accepted || !SYMBOLIC);
        return accepted;
    }

    /// @dev The digest that the token or Permit2 asks the account about. Its nonce is the slot's alone.
    function transferOf(Voucher memory v, Kind kind) internal view returns (bytes32) {
        bytes24 prefix = bytes24(keccak256(abi.encode(block.chainid, module, ACCOUNT, ID)));
        bytes32 nonce = bytes32(abi.encodePacked(prefix, pre.m.epochNumber, v.grant.slots.roll, v.slot));
        if (number(kind) < uint256(Kind.ListedPermit2)) {
            bytes32 domain = Messages.domain(v.tokenName, v.tokenVersion, pre.m.token);
            return typed(domain, keccak256(abi.encode(EIP3009, ACCOUNT, v.payee, v.value, 0, v.expiry, nonce)));
        }
        bytes32 permitted = keccak256(abi.encode(keccak256(bytes(PERMITTED)), pre.m.token, v.value));
        bytes32 witness = keccak256(abi.encode(keccak256(bytes(WITNESS)), v.payee, v.facilitator, 0));
        bytes32 kindOfPermit = keccak256(abi.encodePacked(PERMIT, PERMITTED, WITNESS));
        return typed(
            keccak256(abi.encode(PERMIT2_DOMAIN, keccak256("Permit2"), block.chainid, PERMIT2)),
            keccak256(abi.encode(kindOfPermit, permitted, pre.m.spender, nonce, v.expiry, witness))
        );
    }

    function wrappedIn(bytes32 wrapper, bytes32 hash) internal view returns (bytes32) {
        bytes32 domain = Messages.domain(keccak256("Kernel"), keccak256("0.3.1"), ACCOUNT);
        return typed(domain, keccak256(abi.encode(wrapper, hash)));
    }
}
