// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20Permit} from "@openzeppelin/contracts/token/ERC20/extensions/IERC20Permit.sol";

interface IWitnessTransfer {
    struct Permitted {
        address token;
        uint256 amount;
    }

    struct Permit {
        Permitted permitted;
        uint256 nonce;
        uint256 deadline;
    }

    struct Transfer {
        address to;
        uint256 amount;
    }

    function permitWitnessTransferFrom(
        Permit calldata,
        Transfer calldata,
        address,
        bytes32,
        string calldata,
        bytes calldata
    ) external;
}

/// @notice Stands in for the spender of x402's scheme `upto`, whose bytecode no package ships. It has no storage and
/// no immutables, so its runtime code works at the real one's address.
contract UptoProxy {
    struct Witness {
        address to;
        address facilitator;
        uint256 validAfter;
    }

    struct Approval {
        uint256 value;
        uint256 deadline;
        bytes32 r;
        bytes32 s;
        uint8 v;
    }

    IWitnessTransfer public constant PERMIT2 = IWitnessTransfer(0x000000000022D473030F116dDEE9F6B43aC78BA3);
    bytes32 public constant WITNESS_TYPEHASH = keccak256("Witness(address to,address facilitator,uint256 validAfter)");
    string public constant WITNESS_TYPE_STRING = "Witness witness)TokenPermissions(address token,uint256 amount)"
        "Witness(address to,address facilitator,uint256 validAfter)";

    event Settled();
    event SettledWithPermit();

    error AmountExceedsPermitted();
    error UnauthorizedFacilitator();
    error InvalidAmount();
    error InvalidOwner();
    error InvalidDestination();
    error PaymentTooEarly();
    error Permit2612AmountMismatch();

    function settle(
        IWitnessTransfer.Permit memory permit,
        uint256 amount,
        address owner,
        Witness memory witness,
        bytes memory signature
    ) external {
        _charge(permit, amount, owner, witness, signature);
        emit Settled();
    }

    /// @notice First tries an EIP-2612 approval of Permit2. It may fail, since the owner may have approved already.
    function settleWithPermit(
        Approval memory a,
        IWitnessTransfer.Permit memory permit,
        uint256 amount,
        address owner,
        Witness memory witness,
        bytes memory signature
    ) external {
        require(a.value == permit.permitted.amount, Permit2612AmountMismatch());
        _tryApproval(IERC20Permit(permit.permitted.token), owner, a);
        _charge(permit, amount, owner, witness, signature);
        emit SettledWithPermit();
    }

    function _tryApproval(IERC20Permit token, address owner, Approval memory a) private {
        try token.permit(owner, address(PERMIT2), a.value, a.deadline, a.v, a.r, a.s) {} catch {}
    }

    function _charge(
        IWitnessTransfer.Permit memory permit,
        uint256 amount,
        address owner,
        Witness memory witness,
        bytes memory signature
    ) private {
        require(amount <= permit.permitted.amount, AmountExceedsPermitted());
        require(msg.sender == witness.facilitator, UnauthorizedFacilitator());
        require(amount != 0, InvalidAmount());
        require(owner != address(0), InvalidOwner());
        require(witness.to != address(0), InvalidDestination());
        require(block.timestamp >= witness.validAfter, PaymentTooEarly());
        bytes32 witnessHash = keccak256(abi.encode(WITNESS_TYPEHASH, witness));
        IWitnessTransfer.Transfer memory transfer = IWitnessTransfer.Transfer({to: witness.to, amount: amount});
        PERMIT2.permitWitnessTransferFrom(permit, transfer, owner, witnessHash, WITNESS_TYPE_STRING, signature);
    }
}
