// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC5267} from "@openzeppelin/contracts/interfaces/IERC5267.sol";
import {ERC7739Utils} from "@openzeppelin/contracts/utils/cryptography/draft-ERC7739Utils.sol";
import {Vm} from "@prb/test/Vm.sol";
import {Kind, SlotGrant, Voucher, Window} from "../../src/v2/Types.sol";
import {OddToken} from "../mocks/OddToken.sol";
import {IUsdc} from "../utils/Externals.sol";
import {FixtureV2} from "./utils/Fixture.sol";

contract IsValidSignatureV2Test is FixtureV2 {
    /// @dev The live window, which is slots 10 to 19. The keys' grants are for 12 to 14.
    Window private stocked;
    Kind private kind;

    /// @dev Runs the test for each kind of roll, under a new mandate.
    modifier eachKind() {
        for (uint8 i; i < 4; ++i) {
            useNewMandate(4 + i);
            kind = Kind(i);
            stocked = stock(window(kind, AMOUNT, 10, 20));
            _;
        }
    }

    function setUp() public override {
        super.setUp();
        usePermit2();
    }

    function granted() private view returns (SlotGrant memory) {
        return slotGrant(KEY, window(kind, AMOUNT, 12, 15));
    }

    function good() private view returns (Voucher memory) {
        return under(granted(), 12);
    }

    /// @dev The issuer signs `g` as it now is.
    function under(SlotGrant memory g, uint32 slot) private view returns (Voucher memory) {
        return voucher(KEY, signSlotGrant(ISSUER, g), slot, PAYEE);
    }

    function assertAccepted(Voucher memory v) private {
        assertEq(ask(authorizationOf(v), abi.encode(v)), ACCEPTED);
    }

    function kernelHash(bytes memory version, address verifier, bytes32 inner) private view returns (bytes32) {
        return typedHash(domainOf("Kernel", version, verifier), "Kernel(bytes32 hash)", abi.encode(inner));
    }

    /// @dev Kernel 4 follows ERC-7739, so OpenZeppelin's library for that standard gives its wrapper.
    function kernel4Hash(bytes32 domain, bytes32 inner) private pure returns (bytes32) {
        return keccak256(abi.encodePacked(hex"1901", domain, ERC7739Utils.personalSignStructHash(inner)));
    }

    function giveTheAccountAKernelDomain(string memory version) private {
        vm.mockCall(
            address(account),
            abi.encodeCall(IERC5267.eip712Domain, ()),
            abi.encode(bytes1(0x0f), "Kernel", version, block.chainid, account, 0, new uint256[](0))
        );
    }

    function test_voucher_paysOncePerSlotWithNoTransactionOrEventOfOurs() public eachKind {
        (uint256 before, bytes memory state) = (token.balanceOf(PAYEE), abi.encode(mandate(), keyOf(KEY)));
        vm.recordLogs();
        redeem(under(granted(), 14));
        redeem(good());
        Vm.Log[] memory logs = vm.getRecordedLogs();
        for (uint256 i; i < logs.length; ++i) {
            assertNotEq(logs[i].emitter, address(module));
        }
        assertEq(token.balanceOf(PAYEE) - before, 2 * AMOUNT);
        assertEq(abi.encode(mandate(), keyOf(KEY)), state);

        assertEq(
            tryRedeem(voucher(OTHER_KEY, slotGrant(OTHER_KEY, stocked), 12, payee(1))),
            isPermit2(kind)
                ? abi.encodeWithSignature("InvalidNonce()")
                : abi.encodeWithSignature("Error(string)", "FiatTokenV2: authorization is used or canceled")
        );
    }

    function test_voucher_mayPayLessThanTheUnit() public eachKind {
        (uint256 before, Voucher memory v) = (outflow(), good());
        v.value = 7;
        redeem(signVoucher(KEY, v));
        assertEq(outflow() - before, 7);
    }

    function test_voucher_paysAnUnlistedPayeeOnlyFromAnOpenRoll() public eachKind {
        (uint256 before, Voucher memory v) = (token.balanceOf(STRANGER), voucher(KEY, granted(), 12, STRANGER));
        if (isOpen(kind)) redeem(v);
        else assertRefused(v);
        assertEq(token.balanceOf(STRANGER) - before, isOpen(kind) ? AMOUNT : 0);
    }

    function test_voucher_payeeRemovedStopsOnlyAListedRoll() public eachKind {
        updatePayees(nobody(), only(PAYEE));
        if (isOpen(kind)) redeem(good());
        else assertRefused(good());
    }

    function test_voucher_worksOnTheDevToken() public {
        token = IUsdc(deploy("DevToken", abi.encode(6)));
        tokenDomain = token.DOMAIN_SEPARATOR();
        token.mint(address(account), FUNDS);
        useNewMandate(OTHER_ID);
        Voucher memory v = voucher(KEY, stock(window(0, 1)), 0);
        v.tokenName = keccak256("USDC");
        redeem(v);
        assertEq(outflow(), AMOUNT);
    }

    function test_voucher_acceptedWhoeverAsks() public eachKind {
        Voucher memory v = good();
        assertEq(account.isValidSignature(authorizationOf(v), abi.encodePacked(module, abi.encode(v))), ACCEPTED);
    }

    function test_voucher_acceptedInsideKernelsWrapper() public eachKind {
        giveTheAccountAKernelDomain("0.3.1");
        Voucher memory v = good();
        assertEq(ask(kernelHash("0.3.1", address(account), authorizationOf(v)), abi.encode(v)), ACCEPTED);
    }

    function test_voucher_refused_inAnyOtherWrapper() public {
        Voucher memory v = voucher(KEY, stock(window(0, 1)), 0);
        assertEq(ask(kernelHash("0.3.1", address(account), authorizationOf(v)), abi.encode(v)), REFUSED);
        giveTheAccountAKernelDomain("0.3.1");
        assertEq(ask(kernelHash("0.3.2", address(account), authorizationOf(v)), abi.encode(v)), REFUSED);
        assertEq(ask(kernelHash("0.3.1", STRANGER, authorizationOf(v)), abi.encode(v)), REFUSED);
        assertEq(ask(kernelHash("0.3.1", address(account), SALT), abi.encode(v)), REFUSED);
    }

    function test_voucher_acceptedInsideKernel4sWrapper() public eachKind {
        giveTheAccountAKernelDomain("0.4.0");
        Voucher memory v = good();
        bytes32 domain = domainOf("Kernel", "0.4.0", address(account));
        assertEq(ask(kernel4Hash(domain, authorizationOf(v)), abi.encode(v)), ACCEPTED);
    }

    function test_voucher_refused_inAnyOtherErc7739Wrapper() public {
        Voucher memory v = voucher(KEY, stock(window(0, 1)), 0);
        (bytes32 inner, bytes memory encoded) = (authorizationOf(v), abi.encode(v));
        bytes32 domain = domainOf("Kernel", "0.4.0", address(account));
        assertEq(ask(kernel4Hash(domain, inner), encoded), REFUSED);
        giveTheAccountAKernelDomain("0.4.0");
        assertEq(ask(kernel4Hash(domain, SALT), encoded), REFUSED);
        assertEq(ask(kernel4Hash(domain, kernel4Hash(domain, inner)), encoded), REFUSED);
        assertEq(ask(kernel4Hash(domainOf("Kernel", "0.4.1", address(account)), inner), encoded), REFUSED);
        assertEq(ask(kernel4Hash(domainOf("Kernel", "0.4.0", STRANGER), inner), encoded), REFUSED);
        assertEq(ask(kernel4Hash(tokenDomain, inner), encoded), REFUSED);
    }

    function test_voucher_refused_forAnyOtherHash() public eachKind {
        assertEq(ask(SALT, abi.encode(good())), REFUSED);
        assertEq(ask(SALT, abi.encode(signVoucher(KEY, good(), SALT))), REFUSED);
    }

    function test_voucher_refused_inTheOtherRegistry() public eachKind {
        Voucher memory v = good();
        (v.tokenName, v.tokenVersion, v.facilitator) = (keccak256("USD Coin"), keccak256("2"), FACILITATOR);
        assertAccepted(signVoucher(KEY, v));
        bytes32 other = isPermit2(kind) ? transferOf(v) : permitOf(v, address(token), SPENDER);
        assertEq(ask(other, abi.encode(v)), REFUSED);
        assertEq(ask(other, abi.encode(signVoucher(KEY, v, other))), REFUSED);
    }

    function test_voucher_refused_forAnotherToken() public eachKind {
        (IUsdc first, bytes32 firstDomain) = (token, tokenDomain);
        token = deployUsdc();
        tokenDomain = token.DOMAIN_SEPARATOR();
        token.mint(address(account), FUNDS);
        assertRefused(good());
        (token, tokenDomain) = (first, firstDomain);
    }

    /// @dev The mandate is for a worthless token, which answers every question about its domain as USDC does.
    function test_voucher_refused_tokenBorrowsAnothersDomain() public {
        IUsdc usdc = token;
        useOddToken(OddToken.Quirk.None);
        vm.mockCall(address(token), abi.encodeCall(usdc.DOMAIN_SEPARATOR, ()), abi.encode(tokenDomain));
        vm.mockCall(
            address(token),
            abi.encodeCall(IERC5267.eip712Domain, ()),
            abi.encode(bytes1(0x0f), "USD Coin", "2", block.chainid, usdc, 0, new uint256[](0))
        );
        token = usdc;
        assertRefused(voucher(KEY, stock(window(0, 1)), 0));
    }

    function test_voucher_refused_wrongLength() public {
        Voucher memory v = voucher(KEY, stock(window(0, 1)), 0);
        assertEq(ask(authorizationOf(v), bytes.concat(abi.encode(v), hex"00")), REFUSED);
        assertEq(ask(authorizationOf(v), ""), REFUSED);
    }

    function test_voucher_refused_signedByAnotherKey() public eachKind {
        assertRefused(signVoucher(OTHER_KEY, good()));
        assertRefused(signVoucher(ISSUER, good()));
    }

    function test_voucher_refused_grantNotFromTheIssuer() public eachKind {
        assertRefused(voucher(KEY, signSlotGrant(KEY, granted()), 12, PAYEE));
    }

    function test_voucher_refused_grantAlteredByTheKey() public eachKind {
        Window memory next = window(kind, AMOUNT, 10, 20);
        next.roll += 1;
        stock(next);
        for (uint256 field; field < 8; ++field) {
            SlotGrant memory g = granted();
            if (field == 0) g.slots.roll += 1;
            if (field == 1) g.slots.first -= 1;
            if (field == 2) g.slots.end += 1;
            if (field == 3) g.maxValue -= 1;
            if (field == 4) g.validAfter -= 1;
            if (field == 5) g.validUntil += 1;
            if (field == 6) g.taskHash = 0;
            if (field == 7) g.key = vm.addr(OTHER_KEY);
            assertRefused(voucher(field == 7 ? OTHER_KEY : KEY, g, 12, PAYEE));
        }
    }

    function test_voucher_refused_alteredByTheSeller() public eachKind {
        for (uint256 field; field < 4; ++field) {
            Voucher memory v = good();
            if (field == 0) v.slot += 1;
            if (field == 1) v.payee = payee(1);
            if (field == 2) v.value -= 1;
            if (field == 3) v.expiry -= 1;
            assertRefused(v);
        }
    }

    function test_voucher_refused_movedToALaterGrantOfTheSameKey() public eachKind {
        (Voucher memory v, SlotGrant memory later) = (good(), granted());
        later.validUntil += 1 days;
        v.grant = signSlotGrant(ISSUER, later);
        assertRefused(v);
    }

    function test_voucher_refused_slotOutsideTheGrant() public eachKind {
        assertRefused(under(granted(), 11));
        assertRefused(under(granted(), 15));
        assertRefused(under(slotGrant(KEY, window(kind, AMOUNT, 13, 12)), 12));
    }

    function test_voucher_refused_slotOutsideTheWindow() public eachKind {
        SlotGrant memory wide = slotGrant(KEY, window(kind, AMOUNT, 0, 30));
        assertRefused(under(wide, 9));
        assertAccepted(under(wide, 10));
        assertAccepted(under(wide, 19));
        assertRefused(under(wide, 20));
    }

    function test_voucher_refused_slotDropped() public eachKind {
        stock(window(kind, AMOUNT, 13, 20));
        assertRefused(good());
        redeem(under(granted(), 13));
    }

    function test_voucher_refused_rollNeverStocked() public eachKind {
        SlotGrant memory g = granted();
        g.slots.roll = 200;
        assertRefused(under(g, 12));
    }

    function test_voucher_refused_grantNamesAnotherUnitOrKind() public eachKind {
        assertRefused(under(slotGrant(KEY, window(kind, AMOUNT - 1, 12, 15)), 12));
        assertRefused(under(slotGrant(KEY, window(Kind(uint8(kind) ^ 1), AMOUNT, 12, 15)), 12));
        assertRefused(under(slotGrant(KEY, window(Kind(uint8(kind) ^ 2), AMOUNT, 12, 15)), 12));
    }

    function test_voucher_refused_valueZeroOrOneOverTheGrants() public eachKind {
        SlotGrant memory g = granted();
        g.maxValue = 7;
        Voucher memory v = under(g, 12);
        v.value = 8;
        assertRefused(signVoucher(KEY, v));
        v.value = 0;
        assertEq(ask(authorizationOf(v), abi.encode(signVoucher(KEY, v))), REFUSED);
    }

    function test_voucher_refused_oneOverTheUnitEvenIfGranted() public eachKind {
        SlotGrant memory g = granted();
        g.maxValue += 1;
        assertRefused(under(g, 12));
    }

    function test_voucher_refused_payeeThatWouldLoseTheMoney() public eachKind {
        address[4] memory sinks = [address(0), address(account), address(module), address(token)];
        for (uint256 i; i < sinks.length; ++i) {
            Voucher memory v = voucher(KEY, granted(), 12, sinks[i]);
            assertEq(ask(authorizationOf(v), abi.encode(v)), REFUSED);
        }
    }

    function test_voucher_refused_rangeWorthMoreThanTheLargestCap() public eachKind {
        SlotGrant memory g = slotGrant(KEY, window(kind, AMOUNT, 0, 432));
        g.maxValue = CAP / 432;
        assertAccepted(under(g, 12));
        g.maxValue += 1;
        assertRefused(under(g, 12));
    }

    function test_voucher_refused_lifetimeOneSecondTooLong() public eachKind {
        SlotGrant memory g = granted();
        g.validUntil = g.validAfter + 7 days;
        assertAccepted(under(g, 12));
        g.validUntil += 1;
        assertRefused(under(g, 12));
    }

    function test_voucher_refused_oneSecondEarlyOrLate() public eachKind {
        Voucher memory v = good();
        vm.warp(v.grant.validAfter - 1);
        assertRefused(v);
        vm.warp(v.grant.validUntil);
        assertAccepted(v);
        skip(1);
        assertRefused(v);
    }

    function test_voucher_refused_keyOutlivesTheMandate() public eachKind {
        vm.warp(terms().validUntil - 1 hours);
        assertAccepted(good());
        skip(1);
        assertRefused(good());
    }

    function test_voucher_refused_keyRevoked() public eachKind {
        revoke(KEY);
        assertRefused(good());
    }

    function test_voucher_refused_keyHasAMintedCap() public eachKind {
        mint(KEY, grant(KEY));
        assertRefused(good());
    }

    function test_voucher_refused_frozenAndAfterTheThaw() public eachKind {
        freeze();
        assertRefused(good());
        thaw(terms());
        assertRefused(good());
    }

    function test_voucher_refused_mandateEnded() public eachKind {
        endMandate();
        assertRefused(good());
    }

    function test_voucher_refused_grantOfAnEarlierEpochOnRestockedSlots() public eachKind {
        SlotGrant memory old = granted();
        setMandate(terms());
        stock(stocked);
        assertRefused(voucher(KEY, old, 12, PAYEE));
        redeem(good());
    }
}
