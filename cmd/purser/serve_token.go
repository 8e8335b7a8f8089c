package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/secret"
)

const (
	// firstOperator is the token that the first start makes, and firstTokenFile where in the home it is left.
	firstOperator, firstTokenFile = "admin", "admin.token"
	envAdminToken                 = "PURSER_ADMIN_TOKEN"
)

// adminName fits the names of the tokens that serve makes.
var adminName = regexp.MustCompile(`^` + firstOperator + `(-env-[0-9a-f]{8})?$`)

// adminToken sees to it that an operator can sign in, and says how. file is set if the token is in the home.
func (s *session) adminToken(e *engine.Engine) (file, signIn string, err error) {
	const byHand = "with an operator's token, from `purser token create NAME --role operator`"
	given, err := secret.Get(envAdminToken)
	if err != nil {
		return "", "", err
	}
	if given == "" {
		if file, err = s.firstToken(e); file != "" {
			return file, "with the token in " + file, err
		}
		return "", byHand, err
	}
	// A restore revokes every token, and a replica may restart with an old one. Neither must keep it from settling payments.
	if err = s.adoptToken(e, given); errors.Is(err, engine.ErrUnauthorized) {
		s.warn(fmt.Sprintf("%s does not work, as %v: give it a new value", envAdminToken, err))
		return "", byHand, nil
	} else if err != nil {
		return "", "", fmt.Errorf("%s: %w", envAdminToken, err)
	}
	return "", "with the token that " + envAdminToken + " gives", nil
}

// adminRequest is for whoever runs the commands here, who must not approve once with them and once with the token.
func adminRequest(name, accessToken string) engine.TokenRequest {
	return engine.TokenRequest{Name: name, Role: engine.RoleOperator, Person: strings.TrimPrefix(operator(), "cli:"), By: operator(), AccessToken: accessToken}
}

// adoptToken makes given an operator's token unless it is one, and revokes those that serve made before it.
func (s *session) adoptToken(e *engine.Engine, given string) error {
	// Names are never reused, and replicas that start together must agree on one.
	ctx, digest := s.Context.Context, sha256.Sum256([]byte("name of "+given))
	if _, err := e.CreateToken(ctx, adminRequest(fmt.Sprintf("%s-env-%x", firstOperator, digest[:4]), given)); err != nil && !errors.Is(err, engine.ErrConflict) {
		return err
	}
	who, err := e.Authenticate(ctx, given)
	if err != nil {
		return err
	}
	tokens, err := e.Tokens(ctx)
	if err != nil {
		return err
	}
	own := slices.IndexFunc(tokens, func(t engine.Token) bool { return who.Name == string(engine.RoleOperator)+":"+t.Name && t.Team == "" })
	if own < 0 {
		return fmt.Errorf("it is the token of %s, and not of an operator of the whole home", who.Name)
	}
	for _, t := range tokens[:own] {
		if adminName.MatchString(t.Name) && t.Role == engine.RoleOperator && t.Team == "" && t.State == "active" {
			if _, err := e.RevokeToken(ctx, t.Name, operator()); err != nil {
				return err
			}
			s.warn(fmt.Sprintf("the token %s is revoked, since %s takes its place", t.Name, envAdminToken))
		}
	}
	return nil
}

// firstToken makes an operator's token if the whole home has never had one. It returns its file, for as long as that is there.
func (s *session) firstToken(e *engine.Engine) (file string, err error) {
	ctx, file := s.Context.Context, filepath.Join(s.home, firstTokenFile)
	tokens, err := e.Tokens(ctx)
	if err != nil {
		return "", err
	}
	for _, t := range tokens {
		if (t.Role != engine.RoleOperator || t.Team != "") && t.Name != firstOperator {
			continue
		}
		if _, err := os.Stat(file); err != nil || t.Name != firstOperator || t.State != "active" {
			file = ""
		}
		return file, nil
	}
	// The file comes first, so that a read-only home does not use up the token's name.
	draft, err := os.CreateTemp(s.home, "."+firstTokenFile)
	if err != nil {
		s.warn(fmt.Sprintf("no operator's token was made, as the home cannot hold one (%v): set %s", err, envAdminToken))
		return "", nil
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	t, err := e.CreateToken(ctx, adminRequest(firstOperator, ""))
	if errors.Is(err, engine.ErrConflict) {
		return "", nil // Another replica was first.
	} else if err != nil {
		return "", err
	}
	if _, err = fmt.Fprintln(draft, t.AccessToken); err == nil {
		err = errors.Join(draft.Close(), os.Rename(draft.Name(), file))
	}
	if err != nil {
		s.warn("the first operator's token could not be saved, so it is revoked: " + err.Error())
		_, err = e.RevokeToken(ctx, firstOperator, operator())
		return "", err
	}
	return file, nil
}
