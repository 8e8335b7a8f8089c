package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/keys"
)

func newKeyFlags() []cli.Flag {
	return []cli.Flag{
		textFlag("kms", "the new key is `NAME`, in AWS KMS or Google Cloud KMS"),
		&cli.BoolFlag{Name: "local", Usage: "make the new key on this disk, although the old one was kept elsewhere", DisableDefaultText: true},
	}
}

func (s *session) newKey() deploy.NewKey {
	return deploy.NewKey{KMS: s.String("kms"), Local: s.Bool("local"), Passphrase: sync.OnceValues(keys.Passphrase), NewPassphrase: newPassphrase}
}

func remoteSignerFlags() []cli.Flag {
	return []cli.Flag{
		textFlag("remote-signer", "have the signer at `URL` sign grants"),
		textFlag("issuer", "the `ADDRESS` of the remote signer's key"),
		textFlag("signer-token-env", "send the remote signer the bearer token in the variable `NAME`"),
		&cli.StringFlag{Name: "signer-cert", TakesFile: true, Usage: "show the remote signer the client certificate in `FILE`"},
		&cli.StringFlag{Name: "signer-key", TakesFile: true, Usage: "that certificate's private key, in `FILE`"},
		&cli.StringFlag{Name: "signer-ca", TakesFile: true, Usage: "trust only the authority in `FILE` to vouch for the remote signer"},
	}
}

// remoteSigner reads remoteSignerFlags. With none of them, the result is zero.
func (s *session) remoteSigner() (issuer config.IssuerKey, err error) {
	issuer.RemoteSigner, issuer.TokenEnv = s.String("remote-signer"), s.String("signer-token-env")
	for name, path := range map[string]*string{"signer-cert": &issuer.ClientCert, "signer-key": &issuer.ClientKey, "signer-ca": &issuer.ServerCA} {
		if *path, err = parsed(s, name, "", filepath.Abs); err != nil {
			return issuer, err
		}
	}
	switch {
	case issuer.RemoteSigner == "" && issuer != config.IssuerKey{}:
		return issuer, usagef("the --signer flags need --remote-signer")
	case (issuer.ClientCert == "") != (issuer.ClientKey == ""):
		return issuer, usagef("--signer-cert and --signer-key go together")
	}
	issuer.Address, err = parsed(s, "issuer", common.Address{}, literal.Address)
	return issuer, err
}

func rotateCommand() *cli.Command {
	return &cli.Command{
		Name: "rotate", Usage: "replace the issuer or the relayer, while tasks go on", Description: examples("", "purser key rotate relayer"),
		Subcommands: []*cli.Command{
			{
				Name: "issuer", Usage: "replace the key that authorises session keys",
				Description: examples("It writes the owner's calls for each purse, or makes them on a dev chain. The old issuer goes on working until the owner has signed. "+
					"If the old key is stolen, freeze first.",
					"purser key rotate issuer", "purser key rotate issuer --kms arn:aws:kms:eu-west-1:111122223333:key/…"),
				Flags:  slices.Concat(newKeyFlags(), remoteSignerFlags()),
				Action: action(0, 0, runRotateIssuer),
			},
			{
				Name: "relayer", Usage: "replace the key that pays for gas, and move its ETH",
				Description: examples("Payments wait for a few blocks, until the old relayer's transactions are mined and the new one has ETH. The owner signs nothing.",
					"purser key rotate relayer", "purser key rotate relayer --kms arn:aws:kms:eu-west-1:111122223333:key/…"),
				Flags: append(newKeyFlags(),
					&cli.BoolFlag{Name: "abandon", Usage: "leave the old relayer's transactions and ETH behind, as when its key is lost", DisableDefaultText: true},
					&cli.StringFlag{Name: "timeout", DefaultText: "5m", Usage: "give up, and keep the old relayer, after `DURATION`"}),
				Action: action(0, 0, runRotateRelayer),
			},
		},
	}
}

func runRotateIssuer(s *session) error {
	remote, err := s.remoteSigner()
	if err != nil {
		return err
	}
	choice, err := s.choosePurses()
	if err != nil {
		return err
	}
	rotation, err := deploy.RotateIssuer(s.Context.Context, s.home, deploy.IssuerOptions{NewKey: s.newKey(), Remote: remote})
	if err != nil {
		return err
	}
	s.rotation(rotation)
	// A server must know the new issuer before a mandate names it, which on a dev chain is at once.
	if err := (clock.System{}).Sleep(s.Context.Context, 2*configPoll); err != nil {
		return fmt.Errorf("run `purser mandate sync` to finish: %w", err)
	}
	s.settleDevPayments()
	return s.followIssuer(choice.names)
}

func runRotateRelayer(s *session) error {
	timeout, err := parsed(s, "timeout", 0, positiveDuration)
	if err != nil {
		return err
	}
	o := deploy.RelayerOptions{NewKey: s.newKey(), Abandon: s.Bool("abandon"), Timeout: timeout, By: operator()}
	// The engine shares the answer, so that nobody is asked again while payments wait.
	e, err := s.openEngine(engine.Options{Passphrase: o.Passphrase})
	if err != nil {
		return err
	}
	rotation, err := deploy.RotateRelayer(s.Context.Context, s.home, e, o)
	if rotation != nil {
		s.rotation(rotation)
	}
	return errors.Join(err, e.Close())
}

func (s *session) rotation(r *deploy.Rotation) {
	s.result(r, func() {
		s.line("The %s is now %s, in place of %s.", r.Role, r.New, r.Old)
		for _, t := range r.Transfers {
			s.transfer(t)
		}
		s.line("A server on this home changes over by itself. Give any other server the new %s and keystore now, and make a new backup.", config.FileName)
	})
	s.warn(r.Warnings...)
}

func (s *session) transfer(t deploy.Transfer) {
	s.line("Moved %s from %s on chain %d, in transaction %s.", weiText(t.AmountWei), t.From, t.ChainID, t.TxHash)
}

func sweepCommand() *cli.Command {
	return &cli.Command{
		Name: "sweep", Usage: "move the ETH of former relayers to the present one",
		Description: examples("Rotating does this by itself. Run it if an old relayer was topped up later, or after --abandon.", "purser key sweep"),
		Flags:       []cli.Flag{timeoutFlag("wait up to `DURATION` for the transfers to be mined")},
		Action: action(0, 0, func(s *session) error {
			timeout, err := s.timeout()
			if err != nil {
				return err
			}
			ctx, cancel := context.WithTimeout(s.Context.Context, timeout)
			defer cancel()
			transfers, err := deploy.SweepRelayers(ctx, s.home, keys.Passphrase)
			for _, t := range transfers {
				s.result(t, func() { s.transfer(t) })
			}
			if len(transfers) == 0 && err == nil {
				s.note("No former relayer has ETH to move.")
			}
			return err
		}),
	}
}
