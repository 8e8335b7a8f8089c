package main

import (
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/keys"
)

// realPurseFlags are those of init and purse add that mean nothing with --dev.
func realPurseFlags() []cli.Flag {
	return []cli.Flag{
		textFlag("guardian", "the `ADDRESS` that may freeze the mandate"),
		textFlag("token", "pay in the token at `ADDRESS`, in place of the chain's USDC"),
		textFlag("price-feed", "the `ADDRESS` of the token's Chainlink feed"),
		textFlag("heartbeat", "the longest `DURATION` between the feed's updates (default: 24h)"),
		textFlag("sequencer-feed", "the `ADDRESS` of an L2's uptime feed"),
	}
}

// realInitFlags adds those that only init has.
func realInitFlags() []cli.Flag {
	return slices.Concat(realPurseFlags(), remoteSignerFlags(), []cli.Flag{
		textFlag("issuer-kms", "the issuer is the signing key `NAME`, in AWS KMS or Google Cloud KMS"),
		textFlag("relayer-kms", "the relayer is the signing key `NAME`, in either KMS"),
		textFlag("sealing-kms", "encrypt the sealing key with the symmetric key `NAME`, in either KMS"),
	})
}

func initRealChain(s *session, rpc string, policyText []byte, moduleVersion uint8) (err error) {
	o := deploy.InitOptions{
		RPC: rpc, Home: s.home, Policy: policyText, Force: s.Bool("force"), Passphrase: keys.NewPassphrase,
		IssuerKMS: s.String("issuer-kms"), RelayerKMS: s.String("relayer-kms"), SealingKMS: s.String("sealing-kms"), ModuleVersion: moduleVersion,
	}
	remote, err := s.remoteSigner()
	if err != nil {
		return err
	}
	o.Issuer, o.IssuerAuth = remote.Issuer, remote.SignerAuth
	if s.IsSet("remote-signer") != s.IsSet("issuer") {
		return usagef("--remote-signer and --issuer go together")
	}
	if o.Heartbeat, err = parsed(s, "heartbeat", 0, positiveDuration); err != nil {
		return err
	}
	if err := s.addresses(map[string]*common.Address{
		"guardian": &o.Guardian, "token": &o.Token, "price-feed": &o.PriceFeed, "sequencer-feed": &o.SequencerFeed,
	}); err != nil {
		return err
	}
	setup, err := deploy.Init(s.Context.Context, o)
	if err != nil {
		return err
	}
	s.result(setup, func() {
		s.line("Made a home in %s. Back up its keystore, and the passphrase if it has one.", setup.Home)
		s.fields("chainId", fmt.Sprint(setup.ChainID), "module", setup.Module.Hex(), "token", setup.Token.Hex(), "priceFeed", setup.PriceFeed.Hex(),
			"issuer", setup.Issuer.Hex(), "relayer", setup.Relayer.Hex(), "old home", setup.MovedAside)
		s.line("Next: send ETH to the relayer, then run purser deploy and purser attach --account ADDRESS")
	})
	s.warn(setup.Warnings...)
	return nil
}
