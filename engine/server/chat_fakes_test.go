package server

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf16"
)

const (
	slackToken    = "xoxb-only-for-tests-hunter2"
	slackSecret   = "signing-secret-for-tests-hunter2"
	telegramToken = "123456:only-for-tests-hunter2"
)

// posted is a message as a chat's members see it.
type posted struct {
	channel string
	// live is the text in which the service would make links, mentions or markup, and inert is the rest.
	live, inert string
	// buttons has what each sends, by its label.
	buttons map[string]string
}

// fakeChat is what the two fakes share.
type fakeChat struct {
	t   *testing.T
	url string
	sync.Mutex
	messages []posted
	// replies are what those who pressed a button were told.
	replies chan string
	// trouble, if set, answers the calls that post.
	trouble http.HandlerFunc
}

func (f *fakeChat) serve(t *testing.T, h http.HandlerFunc) {
	server := httptest.NewServer(h)
	t.Cleanup(server.Close)
	f.t, f.url, f.replies = t, server.URL, make(chan string, 100)
}

func (f *fakeChat) setTrouble(h http.HandlerFunc) {
	f.Lock()
	defer f.Unlock()
	f.trouble = h
}

// about returns the messages of a channel about a hold.
func (f *fakeChat) about(channel, id string) []posted {
	f.Lock()
	defer f.Unlock()
	return slices.DeleteFunc(slices.Clone(f.messages), func(m posted) bool { return m.channel != channel || !strings.Contains(m.live, id) })
}

// shows waits for a message about a hold that has a title.
func (f *fakeChat) shows(channel, id, title string) (found posted) {
	f.t.Helper()
	eventually(f.t, channel+" shows "+title, func() bool {
		return slices.ContainsFunc(f.about(channel, id), func(m posted) bool {
			found = m
			return strings.HasPrefix(m.live, title)
		})
	})
	return found
}

func (f *fakeChat) reply() string {
	f.t.Helper()
	select {
	case said := <-f.replies:
		return said
	case <-time.After(patience):
		f.t.Fatal("a press got no reply")
		return ""
	}
}

type fakeSlack struct{ fakeChat }

func newFakeSlack(t *testing.T) *fakeSlack {
	f := &fakeSlack{}
	f.serve(t, func(w http.ResponseWriter, r *http.Request) {
		var call struct {
			Channel, TS, User, Text string
			Blocks                  []object
			UnfurlLinks             *bool `json:"unfurl_links"`
		}
		if r.Header.Get("Authorization") != "Bearer "+slackToken || json.NewDecoder(r.Body).Decode(&call) != nil {
			t.Errorf("not a call of Slack's: %s", r.URL)
		}
		m := posted{channel: call.Channel, live: call.Text, buttons: map[string]string{}}
		for _, b := range call.Blocks {
			f.read(&m, b)
		}
		f.Lock()
		defer f.Unlock()
		switch r.URL.Path {
		case "/chat.postMessage":
			if call.UnfurlLinks == nil || *call.UnfurlLinks {
				t.Error("links may unfurl")
			}
			if f.trouble != nil {
				f.trouble(w, r)
				return
			}
			f.messages = append(f.messages, m)
			call.TS = fmt.Sprintf("1700000000.%06d", len(f.messages)-1)
		case "/chat.update":
			i, _ := strconv.Atoi(strings.TrimPrefix(call.TS, "1700000000."))
			f.messages[i] = m
		case "/chat.postEphemeral":
			f.replies <- call.User + ": " + m.inert
		default:
			t.Errorf("Slack has no %s", r.URL)
		}
		fmt.Fprintf(w, `{"ok":true,"channel":%q,"ts":%q}`, call.Channel, call.TS)
	})
	return f
}

func (f *fakeSlack) read(m *posted, b object) {
	children, _ := b["elements"].([]any)
	switch b["type"] {
	case "header":
		if text := b["text"].(object); text["type"] != "plain_text" || len(text["text"].(string)) > 150 {
			f.t.Errorf("Slack refuses the header %v", b)
		}
	case "button":
		m.buttons[b["text"].(object)["text"].(string)] = b["action_id"].(string) + " " + b["value"].(string)
	case "rich_text_preformatted":
		for _, child := range children {
			m.inert += child.(object)["text"].(string) + "\n"
		}
		return
	case "mrkdwn", "plain_text", "text":
		m.live += "\n" + b["text"].(string)
	}
	for _, child := range children {
		f.read(m, child.(object))
	}
}

// request sends a press of a button to a server, signed with a secret at a time.
func (f *fakeSlack) request(r *rig, user, button, note, secret string, at time.Time) reply {
	r.t.Helper()
	action, value, _ := strings.Cut(button, " ")
	body := url.Values{"payload": {encode(object{
		"type": "block_actions", "user": object{"id": user, "username": "someone"}, "channel": object{"id": "C0ALL"},
		"actions": []object{{"type": "button", "action_id": action, "value": value}},
		"state":   object{"values": object{"note": object{"note": object{"type": "plain_text_input", "value": note}}}},
	})}}.Encode()
	timestamp, mac := strconv.FormatInt(at.Unix(), 10), hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte("v0:" + timestamp + ":" + body))
	return r.send("", "POST /chat/slack", body, "Content-Type", "application/x-www-form-urlencoded",
		"X-Slack-Request-Timestamp", timestamp, "X-Slack-Signature", fmt.Sprintf("v0=%x", mac.Sum(nil)))
}

func (f *fakeSlack) press(r *rig, user, button, note, want string) {
	r.t.Helper()
	f.request(r, user, button, note, slackSecret, time.Now()).want(http.StatusOK)
	wantIn(r.t, f.reply(), user+": ", want)
}

type fakeTelegram struct {
	fakeChat
	// updates are those that no offset has confirmed.
	updates []object
	lastID  int64
}

type telegramCall struct {
	Chat      string `json:"chat_id"`
	Message   int    `json:"message_id"`
	ParseMode string `json:"parse_mode"`
	Text      string
	Offset    int64
	Entities  []struct {
		Type           string
		Offset, Length int
	}
	Preview struct {
		Disabled bool `json:"is_disabled"`
	} `json:"link_preview_options"`
	Markup struct {
		Rows [][]struct {
			Text string
			Data string `json:"callback_data"`
		} `json:"inline_keyboard"`
	} `json:"reply_markup"`
}

func newFakeTelegram(t *testing.T) *fakeTelegram {
	f := &fakeTelegram{lastID: 1000}
	f.serve(t, func(w http.ResponseWriter, r *http.Request) {
		var call telegramCall
		method, known := strings.CutPrefix(r.URL.Path, "/bot"+telegramToken+"/")
		if body, err := io.ReadAll(r.Body); err != nil {
			return // The server is stopping.
		} else if !known || json.Unmarshal(body, &call) != nil {
			t.Errorf("not a call of Telegram's: %s %s", r.URL, body)
		}
		f.Lock()
		defer f.Unlock()
		result := "true"
		switch method {
		case "getUpdates":
			f.updates = slices.DeleteFunc(f.updates, func(u object) bool { return u["update_id"].(int64) < call.Offset })
			result = encode(append([]object{}, f.updates...))
		case "sendMessage":
			if f.trouble != nil {
				f.trouble(w, r)
				return
			}
			f.messages = append(f.messages, f.read(call))
			result = fmt.Sprintf(`{"message_id":%d}`, len(f.messages))
		case "editMessageText":
			f.messages[call.Message-1], result = f.read(call), fmt.Sprintf(`{"message_id":%d}`, call.Message)
		case "answerCallbackQuery":
			if len([]rune(call.Text)) > 200 {
				t.Errorf("Telegram refuses the reply %q", call.Text)
			}
			f.replies <- call.Text
		default:
			t.Errorf("Telegram has no %s", method)
		}
		fmt.Fprintf(w, `{"ok":true,"result":%s}`, result)
	})
	return f
}

func (f *fakeTelegram) read(call telegramCall) posted {
	m, text, at := posted{channel: call.Chat, buttons: map[string]string{}}, utf16.Encode([]rune(call.Text)), 0
	if len(text) > 4096 || call.ParseMode != "" || !call.Preview.Disabled {
		f.t.Errorf("a bad message: %+v", call)
	}
	for _, e := range call.Entities {
		if e.Type == "pre" {
			m.live += string(utf16.Decode(text[at:e.Offset]))
			at = e.Offset + e.Length
			m.inert += string(utf16.Decode(text[e.Offset:at])) + "\n"
		}
	}
	m.live += string(utf16.Decode(text[at:]))
	for _, button := range slices.Concat(call.Markup.Rows...) {
		if m.buttons[button.Text] = button.Data; len(button.Data) > 64 {
			f.t.Errorf("Telegram refuses the data %q", button.Data)
		}
	}
	return m
}

func (f *fakeTelegram) press(user int64, button, want string) {
	f.t.Helper()
	f.Lock()
	f.lastID++
	f.updates = append(f.updates, object{"update_id": f.lastID, "callback_query": object{"id": "7", "from": object{"id": user}, "data": button}})
	f.Unlock()
	wantIn(f.t, f.reply(), want)
}

// beginIDsAnew is what Telegram may do after a week with no update.
func (f *fakeTelegram) beginIDsAnew() {
	eventually(f.t, "every update is confirmed", func() bool {
		f.Lock()
		defer f.Unlock()
		if len(f.updates) == 0 {
			f.lastID = 0
		}
		return f.lastID == 0
	})
}
