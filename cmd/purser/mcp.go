package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"sync"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server"
	"github.com/purserhq/purser/internal/secret"
)

const envToken = "PURSER_TOKEN"

func mcpCommand() *cli.Command {
	return &cli.Command{
		Name: "mcp", Usage: "give an agent its payment tools over MCP",
		Description: examples("It speaks on standard input and output, for the task whose token is in "+envToken+".\n"+
			"With --url it is a client of `purser serve`, and needs no home and no key.",
			envToken+"=purser_task_... purser mcp --url https://purser.example.com"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "url", EnvVars: []string{"PURSER_URL"}, Usage: "use the server at `URL`, and not the home"},
			&cli.BoolFlag{Name: "read-only", Usage: "leave out the tools that spend"},
			&cli.StringFlag{Name: "listen", Usage: "speak streamable HTTP at /mcp on the loopback `ADDR`, where each request brings its token"},
		},
		Action: action(0, 0, runMCP),
	}
}

func runMCP(s *session) error {
	if !s.IsSet("listen") && !secret.IsSet(envToken) {
		return usagef("set %s to the access token that `purser task open` printed", envToken)
	}
	if url := s.String("url"); url != "" {
		return s.speakMCP(func(token string) (*client.Client, error) { return client.New(url, token, nil) })
	}
	return s.withServer(server.Options{Logger: s.logger(slog.LevelWarn)}, func(e *engine.Engine, srv *server.Server) error {
		ctx, cancel := context.WithCancel(s.Context.Context)
		var running sync.WaitGroup
		defer running.Wait()
		defer cancel()
		running.Go(func() { e.Run(ctx) })
		return s.speakMCP(srv.Client)
	})
}

func (s *session) speakMCP(connect func(token string) (*client.Client, error)) error {
	ctx, tools := s.Context.Context, server.MCP{ReadOnly: s.Bool("read-only"), Version: buildVersion()}
	if s.IsSet("listen") {
		// Only the URL can be wrong, and it is better to hear so now.
		if _, err := connect("unused"); err != nil {
			return err
		}
		l, err := listen(s.String("listen"), false, "use the /mcp route of `purser serve`, which has TLS")
		if err != nil {
			return err
		}
		s.note("MCP is at http://%s/mcp", l.Addr())
		return tools.Serve(ctx, l, connect)
	}

	token, err := secret.Require(envToken)
	if err != nil {
		return err
	}
	c, err := connect(token)
	if err != nil {
		return err
	}
	// A wrong token is for the operator to hear of now. A server that is down may be back before it is needed.
	if _, err := c.Budget(ctx); err != nil {
		refused, _ := errors.AsType[*client.Error](err)
		if refused != nil && (refused.HTTPStatus == http.StatusUnauthorized || refused.HTTPStatus == http.StatusForbidden) {
			return fmt.Errorf("%s was refused, and must be an open task's token: %w", envToken, err)
		}
		s.warn("the server is not answering yet: " + err.Error())
	}
	return tools.Run(ctx, c, os.Stdin, os.Stdout)
}
