package engine_test

import (
	"errors"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

func TestATokenHasItsStoredRoleUntilItExpires(t *testing.T) {
	t.Parallel()
	now := clock.NewManual(time.Now().Truncate(time.Second))
	r := rigOn(t, devhome.New(t, plainPolicy), engine.Options{Clock: now})
	for _, wrong := range []engine.TokenRequest{
		{Name: "agent", Role: engine.RoleTask}, {Name: "no role"}, {Role: engine.RoleReader}, {Name: "brief", Role: engine.RoleReader, TTL: -time.Hour},
	} {
		if _, err := r.CreateToken(r.ctx, wrong); !errors.Is(err, engine.ErrInvalid) {
			t.Errorf("%+v gave %v", wrong, err)
		}
	}

	token, err := r.CreateToken(r.ctx, engine.TokenRequest{Name: "grafana", Role: engine.RoleReader, TTL: time.Hour})
	check(t, err)
	now.Advance(time.Hour - time.Second)
	who, err := r.Authenticate(r.ctx, token.AccessToken)
	if err != nil || who != (engine.Principal{Caller: engine.Caller{Name: "reader:grafana"}, Role: engine.RoleReader}) {
		t.Errorf("got %+v, %v", who, err)
	}
	now.Advance(time.Second)
	if _, err := r.Authenticate(r.ctx, token.AccessToken); !errors.Is(err, engine.ErrUnauthorized) {
		t.Errorf("an expired token gave %v", err)
	}
}
