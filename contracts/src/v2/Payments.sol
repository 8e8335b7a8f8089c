// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Execution} from "@openzeppelin/contracts/interfaces/draft-IERC7579.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SessionKeys} from "./SessionKeys.sol";
import {Mandate} from "./State.sol";
import {Payment, Route} from "./Types.sol";

/// @notice What the direct and ERC-4337 entrances share: the debit of a payment, and the one call that may follow it.
abstract contract Payments is SessionKeys {
    /// @dev ERC-7579 modes that revert on failure. Try modes and delegatecall are never used.
    bytes32 internal constant SINGLE = bytes32(0);
    bytes32 private constant BATCH = bytes32(bytes1(0x01));
    uint256 private constant DATA_OFFSET = 2 * 32;
    /// @dev The data of a single call: the token, no ETH, and `transfer` with its two arguments.
    uint256 private constant TRANSFER_SIZE = 20 + 32 + 4 + 2 * 32;

    /// @notice A payment was debited. Only the token's `Transfer` proves that it was paid: a user operation is
    /// debited in validation and may still fail in execution.
    event Spent(
        address indexed account, uint8 mandate, address key, bytes16 id, address payee, uint96 amount, uint40 serial
    );

    /// @dev The mandate's target rules this entrance out.
    error NotForThisTarget();

    function _spend(address account, uint8 id, address key, Payment calldata p, uint40 from, uint40 until)
        internal
        returns (Mandate storage m)
    {
        m = _mandates[id][account];
        (address payee, uint96 amount) = (p.payee, p.amount);
        _debit(m, account, key, payee, amount, from, until);
        emit Spent(account, id, key, p.id, payee, amount, _nextSerial(m));
    }

    /// @dev The call by which the account makes `p`. There is none for a payment by allowance.
    /// @param selector `execute` or `executeFromExecutor`, which both take a mode and data.
    function _execution(Mandate storage m, bytes4 selector, Payment calldata p) internal view returns (bytes memory) {
        (Route route, address token, address payee, uint96 amount) = (m.route, m.token, p.payee, p.amount);
        if (route == Route.Transfer) {
            // Encoded in one pass, which saves a copy. The last eight bytes pad the data to a whole word.
            return abi.encodePacked(
                selector,
                SINGLE,
                DATA_OFFSET,
                TRANSFER_SIZE,
                token,
                uint256(0),
                IERC20.transfer.selector,
                uint256(uint160(payee)),
                uint256(amount),
                bytes8(0)
            );
        }
        require(route == Route.PaymentContract, NotForThisTarget());
        return abi.encodeWithSelector(selector, BATCH, _contractCalls(m, payee, amount));
    }

    function _contractCalls(Mandate storage m, address payee, uint96 amount) private view returns (bytes memory) {
        bytes32[] memory words = _words(m);
        words[m.payeeWord] = bytes32(uint256(uint160(payee)));
        words[m.amountWord] = bytes32(uint256(amount));
        (address token, address target) = (m.token, m.target);
        Execution[] memory calls = new Execution[](3);
        calls[0] = Execution({target: token, value: 0, callData: abi.encodeCall(IERC20.approve, (target, amount))});
        calls[1] = Execution({target: target, value: 0, callData: abi.encodePacked(m.selector, words)});
        calls[2] = Execution({target: token, value: 0, callData: abi.encodeCall(IERC20.approve, (target, 0))});
        return abi.encode(calls);
    }
}
