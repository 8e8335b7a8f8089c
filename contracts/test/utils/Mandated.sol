// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {SessionKeyValidator} from "../../src/SessionKeyValidator.sol";
import {KeyView, MandateView, Target, Terms} from "../../src/Types.sol";
import {Checkout} from "../mocks/Checkout.sol";
import {OddToken} from "../mocks/OddToken.sol";
import {IAccount, IEntryPoint, IUsdc} from "./Externals.sol";
import {Signer} from "./Signer.sol";

/// @notice A reference account on EntryPoint 0.7 that holds real USDC and has a mandate with ten payees.
abstract contract Mandated is Signer {
    address internal constant OWNER = address(0x0E4);
    address internal constant GUARDIAN = address(0x6A4D);
    address internal constant STRANGER = address(0xBAD);
    address internal constant BUNDLER = address(0xB0D1);
    address internal constant PAYEE = 0x1111111111111111111111111111111111111110;
    uint256 internal constant PAYEES = 10;

    uint256 internal constant ISSUER = 0x155;
    uint256 internal constant KEY = 0xA1;
    uint256 internal constant OTHER_KEY = 0xA2;
    uint256 internal constant THIRD_KEY = 0xA3;

    /// @dev Half past a clock hour.
    uint40 internal constant START = 1_800_001_800;
    uint96 internal constant REFILL_PER_SECOND = 1_000;
    uint96 internal constant CEILING = REFILL_PER_SECOND * 1 days;
    uint96 internal constant CAP = CEILING / 2;
    uint96 internal constant GAS_BUDGET = 1 ether;
    uint96 internal constant AMOUNT = 250_000;
    uint256 internal constant FUNDS = 1e15;
    uint256 internal constant GAS_PER_STEP = 300_000;
    bytes32 internal constant SALT = keccak256("salt");

    IUsdc internal token;
    IEntryPoint internal entryPoint;
    address internal target;
    bytes32 internal memo;

    function setUp() public virtual {
        vm.warp(START);
        module = SessionKeyValidator(deployModule());
        token = deployUsdc();
        tokenDomain = token.DOMAIN_SEPARATOR();
        useNewAccount("v07");
    }

    // The owner's side.

    function useNewAccount(string memory entryPointVersion) internal {
        entryPoint = deployEntryPoint(entryPointVersion);
        account = IAccount(deploy("ReferenceAccount", abi.encode(OWNER, entryPoint)));
        token.mint(address(account), FUNDS);
        vm.deal(address(account), 10 ether);
        install();
        setMandate(terms());
    }

    function install() internal {
        vm.startPrank(OWNER);
        account.installModule(1, address(module), "");
        account.installModule(2, address(module), "");
        vm.stopPrank();
    }

    function terms() internal view returns (Terms memory t) {
        (t.issuer, t.guardian, t.token) = (vm.addr(ISSUER), GUARDIAN, address(token));
        (t.maxKeyCap, t.maxKeyLifetime, t.ceiling, t.period) = (CAP, 7 days, CEILING, 1 days);
        (t.validUntil, t.gasBudget) = (time() + 3650 days, GAS_BUDGET);
        (t.target.to, t.target.selector) = (address(token), IERC20.transfer.selector);
        if (target == address(0)) return t;

        bytes32[] memory words = new bytes32[](4);
        (words[0], words[3]) = (bytes32(uint256(uint160(address(token)))), memo);
        t.target = Target({to: target, selector: Checkout.pay.selector, payeeWord: 1, amountWord: 2, words: words});
    }

    function payee(uint256 i) internal pure returns (address) {
        // forge-lint: disable-next-line(unsafe-typecast)
        return address(uint160(PAYEE) + uint160(i % PAYEES));
    }

    function payees() internal pure returns (address[] memory all) {
        all = new address[](PAYEES);
        for (uint256 i; i < PAYEES; ++i) {
            all[i] = payee(i);
        }
    }

    function asOwner(bytes memory moduleCall) internal {
        vm.prank(OWNER);
        account.execute(0, abi.encodePacked(module, uint256(0), moduleCall));
    }

    function setMandate(Terms memory t) internal {
        asOwner(abi.encodeCall(module.setMandate, (t, payees(), SALT)));
        epoch = mandate().epoch;
    }

    function thaw() internal {
        asOwner(abi.encodeCall(module.thaw, (terms(), payees(), SALT)));
        epoch = mandate().epoch;
    }

    function updatePayees(address[] memory add, address[] memory remove) internal {
        asOwner(abi.encodeCall(module.updatePayees, (add, remove)));
    }

    function endMandate() internal {
        asOwner(abi.encodeCall(module.endMandate, ()));
    }

    function freeze() internal {
        vm.prank(GUARDIAN);
        module.freeze(address(account));
    }

    function revoke(uint256 key) internal {
        vm.prank(vm.addr(ISSUER));
        module.revoke(address(account), only(vm.addr(key)), "");
    }

    function useCheckout(bytes32 memo_) internal {
        (target, memo) = (deploy("Checkout", ""), memo_);
        setMandate(terms());
    }

    function useOddToken(OddToken.Quirk quirk) internal {
        token = IUsdc(deploy("OddToken", abi.encode(6)));
        token.mint(address(account), FUNDS);
        OddToken(address(token)).setQuirk(quirk);
        setMandate(terms());
    }

    // Reading.

    function mandate() internal view returns (MandateView memory) {
        return module.mandateOf(address(account));
    }

    function keyOf(uint256 key) internal view returns (KeyView memory) {
        return module.keyOf(address(account), vm.addr(key));
    }

    function remaining(uint256 key) internal view returns (uint256) {
        return keyOf(key).remaining;
    }

    function ceilingLeft() internal view returns (uint256) {
        return mandate().ceilingLeft;
    }

    function outflow() internal view returns (uint256) {
        return FUNDS - token.balanceOf(address(account));
    }

    function time() internal view returns (uint40) {
        return uint40(block.timestamp);
    }

    function skip(uint256 duration) internal {
        vm.warp(block.timestamp + duration);
    }

    function only(address a) internal pure returns (address[] memory list) {
        list = new address[](1);
        list[0] = a;
    }

    function nobody() internal pure returns (address[] memory) {}
}
