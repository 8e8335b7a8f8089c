// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";

/// @notice A token that anyone can mint, pause or make misbehave.
contract OddToken is ERC20 {
    enum Quirk {
        None,
        // Moves nothing and returns false.
        ReturnsFalse,
        // Works, and returns no data, like USDT.
        ReturnsNothing,
        // Moves nothing and returns true.
        SilentNoOp,
        // A tenth of the amount goes to THIRD_PARTY.
        FeeOnTransfer,
        // The whole amount goes to THIRD_PARTY.
        Redirects,
        // `approve` changes nothing and returns false, unless the amount is zero.
        RefusesApproval,
        // `approve` changes nothing and returns false if the amount is zero.
        KeepsApproval,
        // A transfer uses up all the gas that it is given.
        BurnsGas
    }

    address public constant THIRD_PARTY = address(0xFEE);
    uint8 private immutable DECIMALS;

    Quirk public quirk;
    bool public paused;
    mapping(address holder => bool) public blocked;

    constructor(uint8 decimals_) ERC20("Odd", "ODD") {
        DECIMALS = decimals_;
    }

    function mint(address to, uint256 amount) external {
        _mint(to, amount);
    }

    function setQuirk(Quirk quirk_) external {
        quirk = quirk_;
    }

    function setPaused(bool paused_) external {
        paused = paused_;
    }

    function setBlocked(address holder, bool blocked_) external {
        blocked[holder] = blocked_;
    }

    function decimals() public view override returns (uint8) {
        return DECIMALS;
    }

    function approve(address spender, uint256 amount) public override returns (bool) {
        if (quirk == (amount == 0 ? Quirk.KeepsApproval : Quirk.RefusesApproval)) return false;
        _approve(msg.sender, spender, amount);
        return _answer();
    }

    function transfer(address to, uint256 amount) public override returns (bool) {
        return _move(msg.sender, to, amount);
    }

    function transferFrom(address from, address to, uint256 amount) public override returns (bool) {
        _spendAllowance(from, msg.sender, amount);
        return _move(from, to, amount);
    }

    function _move(address from, address to, uint256 amount) private returns (bool) {
        require(!paused, "token is paused");
        require(!blocked[from] && !blocked[to], "address is blocked");
        if (quirk == Quirk.ReturnsFalse) return false;
        if (quirk == Quirk.SilentNoOp) return true;
        if (quirk == Quirk.BurnsGas) {
            assembly {
                invalid()
            }
        }

        uint256 diverted = quirk == Quirk.Redirects ? amount : quirk == Quirk.FeeOnTransfer ? amount / 10 : 0;
        if (diverted != 0) _transfer(from, THIRD_PARTY, diverted);
        if (quirk != Quirk.Redirects) _transfer(from, to, amount - diverted);
        return _answer();
    }

    function _answer() private view returns (bool) {
        if (quirk == Quirk.ReturnsNothing) {
            assembly {
                return(0, 0)
            }
        }
        return true;
    }
}
