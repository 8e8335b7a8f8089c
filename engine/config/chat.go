package config

import (
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/yamlfile"
)

// Chat is a Slack app or a Telegram bot, through which people answer holds.
type Chat struct {
	// APIURL is where the service's API is. Parse fills in the real one.
	APIURL string
	// BotTokenEnv and SigningSecretEnv name the environment variables that hold the secrets. Only Slack has the second.
	BotTokenEnv, SigningSecretEnv string
	Channels                      []Channel
	// Users maps the id of a chat user to the name of the token as which they answer.
	Users map[string]string
}

// Channel is where holds are posted.
type Channel struct {
	ID string
	// Teams are those whose holds it gets. With none, it gets every hold.
	Teams []string
}

// Names can change hands, so only ids are taken.
var (
	slackChannel    = matching(`^[CGD][A-Z0-9]{2,}$`, "must be a channel's id, such as C012AB3CD, and not its name")
	slackUser       = matching(`^[UW][A-Z0-9]{2,}$`, "must be a member's id, such as U012AB3CD, and not a name")
	telegramChannel = matching(`^-?[1-9][0-9]*$`, "must be a chat's numeric id, such as -1001234567890, and not its name")
	telegramUser    = matching(`^[1-9][0-9]*$`, "must be a user's numeric id, and not a name")
)

func matching(pattern, problem string) func(string) (string, error) {
	valid := regexp.MustCompile(pattern)
	return func(s string) (string, error) {
		if !valid.MatchString(s) {
			return "", errors.New(problem)
		}
		return s, nil
	}
}

func (c *Config) readSlack(v yamlfile.Value) {
	c.Slack = &Chat{APIURL: "https://slack.com/api"}
	fields := c.Slack.fields(slackChannel, slackUser)
	fields["signingSecretEnv"] = yamlfile.Into(&c.Slack.SigningSecretEnv, parseEnvName)
	v.Decode(fields, "botTokenEnv", "signingSecretEnv", "channels")
}

func (c *Config) readTelegram(v yamlfile.Value) {
	c.Telegram = &Chat{APIURL: "https://api.telegram.org"}
	v.Decode(c.Telegram.fields(telegramChannel, telegramUser), "botTokenEnv", "channels")
}

func (c *Chat) fields(channelID, userID func(string) (string, error)) yamlfile.Fields {
	return yamlfile.Fields{
		"apiUrl":      yamlfile.Into(&c.APIURL, parseURL),
		"botTokenEnv": yamlfile.Into(&c.BotTokenEnv, parseEnvName),
		"channels": func(list yamlfile.Value) {
			if list.IsEmptyCollection() {
				list.Errorf("needs at least one channel")
			}
			for _, entry := range list.Items() {
				c.readChannel(entry, channelID)
			}
		},
		"users": func(users yamlfile.Value) {
			c.Users = map[string]string{}
			users.Each(func(id string, token yamlfile.Value) {
				if _, err := userID(id); err != nil {
					token.Errorf("%v", err)
				}
				c.Users[id], _ = yamlfile.Read(token, parseTokenName)
			})
		},
	}
}

func (c *Chat) readChannel(entry yamlfile.Value, channelID func(string) (string, error)) {
	var channel Channel
	entry.Decode(yamlfile.Fields{
		"id": yamlfile.Into(&channel.ID, channelID),
		"teams": func(list yamlfile.Value) {
			if list.IsEmptyCollection() {
				list.Errorf("needs at least one team: leave it out for a channel that gets every hold")
			}
			for _, item := range list.OneOrMore() {
				team, _ := yamlfile.Read(item, func(s string) (string, error) { return s, literal.CheckID(s) })
				channel.Teams = append(channel.Teams, team)
			}
		},
	}, "id")
	if channel.ID != "" && slices.ContainsFunc(c.Channels, func(earlier Channel) bool { return earlier.ID == channel.ID }) {
		entry.Errorf("repeats the id of an earlier channel")
	}
	c.Channels = append(c.Channels, channel)
}

// accessToken matches what `purser token create` shows once.
var accessToken = regexp.MustCompile(`^purser_[a-z]+_[A-Z2-7]{26}$`)

func parseTokenName(s string) (string, error) {
	if accessToken.MatchString(s) {
		return "", errors.New("must be a token's name, and not the token itself")
	}
	return s, literal.CheckID(s)
}

func (c *Chat) write(w *writer, key, service string) {
	if c == nil {
		return
	}
	w.section(key, "Who answers holds in "+service+", and where.")
	w.set("  apiUrl", text(c.APIURL), "")
	w.set("  botTokenEnv", text(c.BotTokenEnv), "")
	w.set("  signingSecretEnv", text(c.SigningSecretEnv), "")
	w.line("  channels:")
	for _, channel := range c.Channels {
		w.set("    - id", text(channel.ID), "")
		if len(channel.Teams) > 0 {
			w.set("      teams", `["`+strings.Join(channel.Teams, `", "`)+`"]`, "")
		}
	}
	if len(c.Users) > 0 {
		w.line("  users: # each answers as the token of this name")
	}
	for _, id := range slices.Sorted(maps.Keys(c.Users)) {
		w.set("    "+text(id), text(c.Users[id]), "")
	}
}
