package engine

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/internal/retry"
	"github.com/purserhq/purser/internal/secret"
)

// clearPayee asks config.yaml's payeeScreening, if it names one. It follows edits to the file, so that
// an engine that was started before the service was named does not go on paying without it.
func (e *Engine) clearPayee(ctx context.Context, q screen.Inquiry) (_ screen.Clearance, err error) {
	current := e.options.Config
	if current == nil {
		if current, err = e.configFile.load(); err != nil {
			e.options.Logger.Error("could not read which screening service to ask", "error", err.Error())
			return screen.Clearance{}, errors.New("config.yaml cannot be read")
		}
	}
	if current.PayeeScreening == nil {
		return screen.Clearance{Allow: true}, nil
	}
	return askAboutPayee(ctx, current.PayeeScreening, q, e.clock.Now())
}

func askAboutPayee(ctx context.Context, service *config.PayeeScreening, q screen.Inquiry, now time.Time) (none screen.Clearance, _ error) {
	const maxReplyBytes, defaultTimeout = 64 << 10, 5 * time.Second
	header, token := http.Header{"Content-Type": {"application/json"}}, ""
	if service.SecretEnv != "" {
		var err error
		if token, err = secret.Require(service.SecretEnv); err != nil {
			return none, err
		}
		header.Set("Authorization", "Bearer "+token)
	}
	endpoint, err := retry.NewEndpoint(service.URL, nil, maxReplyBytes, token)
	if err != nil {
		return none, err
	}
	question, err := json.Marshal(struct {
		Address     string `json:"address"`
		ChainID     uint64 `json:"chainId"`
		Token       string `json:"token"`
		AmountMinor string `json:"amountMinor"`
		Origin      string `json:"origin,omitempty"`
	}{q.Payee.Hex(), q.Purse.ChainID, q.Purse.Token.Address.Hex(), q.AmountMinor.String(), money.OriginOf(q.Resource)})
	if err != nil {
		return none, err
	}

	ctx, cancel := context.WithTimeout(ctx, cmp.Or(service.Timeout, defaultTimeout))
	defer cancel()
	reply, err := endpoint.Send(ctx, http.MethodPost, header, question)
	if err == nil {
		err = endpoint.StatusError(reply, now)
	}
	if err != nil {
		return none, err
	}
	var answer struct {
		Allow  *bool  `json:"allow"`
		Reason string `json:"reason"`
	}
	// This decoder refuses a repeated name, so no reply can say both.
	if json.Unmarshal(reply.Body, &answer) != nil || answer.Allow == nil {
		return none, errors.New(`its reply is not a JSON object with "allow": true or false`)
	}
	return screen.Clearance{Allow: *answer.Allow, Reason: endpoint.Excerpt(answer.Reason)}, nil
}
