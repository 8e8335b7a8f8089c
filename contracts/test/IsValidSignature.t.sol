// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC5267} from "@openzeppelin/contracts/interfaces/IERC5267.sol";
import {Book, Voucher} from "../src/Types.sol";
import {IUsdc} from "./utils/Externals.sol";
import {Fixture} from "./utils/Fixture.sol";

contract IsValidSignatureTest is Fixture {
    bytes4 private constant ACCEPTED = 0x1626ba7e;
    bytes4 private constant REFUSED = 0xffffffff;

    Book private opened;

    function setUp() public override {
        super.setUp();
        opened = open(KEY, book(KEY, AMOUNT, 2));
    }

    function resign(Voucher memory v) private view returns (Voucher memory) {
        return signVoucher(KEY, v, authorizationOf(v));
    }

    function ask(bytes32 hash, bytes memory signature) private returns (bytes4) {
        vm.prank(address(account));
        return module.isValidSignatureWithSender(STRANGER, hash, signature);
    }

    function kernelHash(bytes memory version, address verifier, bytes32 inner) private view returns (bytes32) {
        return typedHash(domainOf("Kernel", version, verifier), "Kernel(bytes32 hash)", abi.encode(inner));
    }

    function giveTheAccountAKernelDomain() private {
        vm.mockCall(
            address(account),
            abi.encodeCall(IERC5267.eip712Domain, ()),
            abi.encode(bytes1(0x0f), "Kernel", "0.3.1", block.chainid, account, 0, new uint256[](0))
        );
    }

    function test_voucher_paysOncePerSlot() public {
        redeem(voucher(KEY, opened, 1));
        redeem(voucher(KEY, opened, 0));
        assertEq(token.balanceOf(PAYEE), 2 * AMOUNT);
        assertEq(nonceOf(voucher(KEY, opened, 1)), module.voucherNonce(idOf(opened), 1));

        Voucher memory again = voucher(KEY, opened, 0);
        again.value = 1;
        assertEq(
            tryRedeem(resign(again)),
            abi.encodeWithSignature("Error(string)", "FiatTokenV2: authorization is used or canceled")
        );
    }

    function test_voucher_mayPayLessThanTheUnit() public {
        Voucher memory v = voucher(KEY, opened, 0);
        v.value = 7;
        redeem(resign(v));
        assertEq(outflow(), 7);
    }

    function test_voucher_worksOnTheDevToken() public {
        token = IUsdc(deploy("DevToken", abi.encode(6)));
        tokenDomain = token.DOMAIN_SEPARATOR();
        token.mint(address(account), FUNDS);
        setMandate(terms());
        Book memory b = open(OTHER_KEY, book(OTHER_KEY, AMOUNT, 2));
        redeem(voucher(OTHER_KEY, b, 1));
        close(OTHER_KEY, b);
        assertEq(outflow(), AMOUNT);
        assertEq(remaining(OTHER_KEY), CAP - AMOUNT);
    }

    function test_voucher_acceptedWhoeverAsks() public {
        Voucher memory v = voucher(KEY, opened, 0);
        assertEq(account.isValidSignature(authorizationOf(v), abi.encodePacked(module, abi.encode(v))), ACCEPTED);
    }

    function test_voucher_acceptedInsideKernelsWrapper() public {
        giveTheAccountAKernelDomain();
        Voucher memory v = voucher(KEY, opened, 0);
        assertEq(ask(kernelHash("0.3.1", address(account), authorizationOf(v)), abi.encode(v)), ACCEPTED);
    }

    function test_voucher_refused_inAnyOtherWrapper() public {
        Voucher memory v = voucher(KEY, opened, 0);
        assertEq(ask(kernelHash("0.3.1", address(account), authorizationOf(v)), abi.encode(v)), REFUSED);
        giveTheAccountAKernelDomain();
        assertEq(ask(kernelHash("0.3.2", address(account), authorizationOf(v)), abi.encode(v)), REFUSED);
        assertEq(ask(kernelHash("0.3.1", STRANGER, authorizationOf(v)), abi.encode(v)), REFUSED);
        assertEq(ask(kernelHash("0.3.1", address(account), SALT), abi.encode(v)), REFUSED);
    }

    function test_voucher_refused_forAnyOtherHash(bytes32 hash) public {
        Voucher memory v = voucher(KEY, opened, 0);
        vm.assume(hash != authorizationOf(v));
        assertEq(ask(hash, abi.encode(v)), REFUSED);
        assertEq(ask(hash, abi.encode(signVoucher(KEY, v, hash))), REFUSED);
    }

    function test_voucher_refused_forAnotherToken() public {
        token = deployUsdc();
        tokenDomain = token.DOMAIN_SEPARATOR();
        token.mint(address(account), FUNDS);
        assertRefused(voucher(KEY, opened, 0));
    }

    function test_voucher_refused_wrongLength() public {
        Voucher memory v = voucher(KEY, opened, 0);
        assertEq(ask(authorizationOf(v), bytes.concat(abi.encode(v), hex"00")), REFUSED);
        assertEq(ask(authorizationOf(v), ""), REFUSED);
    }

    function test_voucher_refused_signedByAnotherKey() public {
        assertRefused(voucher(OTHER_KEY, opened, 0));
    }

    function test_voucher_refused_slotPastTheEnd() public {
        assertRefused(voucher(KEY, opened, 2));
    }

    function test_voucher_refused_oneOverTheUnit() public {
        Voucher memory v = voucher(KEY, opened, 0);
        v.value += 1;
        assertRefused(resign(v));
    }

    function test_voucher_refused_outlivesTheBook() public {
        Voucher memory v = voucher(KEY, opened, 0);
        v.validBefore += 1;
        assertRefused(resign(v));
    }

    function test_voucher_refused_expired() public {
        vm.warp(opened.validUntil);
        assertEq(
            tryRedeem(voucher(KEY, opened, 0)),
            abi.encodeWithSignature("Error(string)", "FiatTokenV2: authorization is expired")
        );
    }

    function test_voucher_refused_bookNeverOpened() public {
        assertRefused(voucher(KEY, book(KEY, AMOUNT, 2), 0));
    }

    function test_voucher_refused_bookClosed() public {
        close(KEY, opened);
        assertRefused(voucher(KEY, opened, 0));
    }

    function test_voucher_refused_keyRevoked() public {
        revoke(KEY);
        assertRefused(voucher(KEY, opened, 0));
    }

    function test_voucher_refused_frozenAndAfterTheThaw() public {
        freeze();
        assertRefused(voucher(KEY, opened, 0));
        thaw();
        assertRefused(voucher(KEY, opened, 0));
    }

    function test_voucher_refused_payeeRemoved() public {
        updatePayees(nobody(), only(PAYEE));
        assertRefused(voucher(KEY, opened, 0));
    }

    function test_voucher_refused_mandateEnded() public {
        endMandate();
        assertRefused(voucher(KEY, opened, 0));
    }
}
