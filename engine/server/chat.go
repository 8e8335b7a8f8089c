package server

import (
	"context"
	"net/http"

	"github.com/purserhq/purser/engine/server/internal/chat"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

// maxSlackBody has room for the message, which Slack sends back with each press of a button.
const maxSlackBody = 256 << 10

// chatRoutes need no token, since Slack signs its requests.
func (s *Server) chatRoutes() []gate.Route {
	if s.engine.Config().Slack == nil {
		return nil
	}
	return []gate.Route{{Pattern: "POST /chat/slack", Public: true, MaxBody: maxSlackBody, Handle: func(r *gate.Request) error {
		if app := s.slack.Load(); app != nil {
			return app.Handle(r)
		}
		return gate.Refuse(http.StatusServiceUnavailable, "this server is not running the Slack app")
	}}}
}

// bots returns what runs the config's chat bots. Only Serve asks, so that nothing else needs their secrets.
func (s *Server) bots(ctx context.Context, consoleURL string) (runs []func(context.Context), _ error) {
	c := s.engine.Config()
	o := chat.Options{Engine: s.engine, ConsoleURL: consoleURL, Clock: s.options.Clock, Logger: s.options.Logger}
	if c.Slack != nil {
		app, err := chat.NewSlack(ctx, c.Slack, o)
		if err != nil {
			return nil, err
		}
		s.slack.Store(app)
		runs = append(runs, app.Run)
	}
	if c.Telegram != nil {
		bot, err := chat.NewTelegram(ctx, c.Telegram, o)
		if err != nil {
			return nil, err
		}
		runs = append(runs, bot.Run)
	}
	return runs, nil
}
