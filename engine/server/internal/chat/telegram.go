package chat

import (
	"context"
	"encoding/ascii85"
	"encoding/hex"
	"encoding/json"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/retry"
)

const (
	longPoll = 25 * time.Second
	// longestAlert is Telegram's limit on the reply to a press.
	longestAlert = 200
	// A button's data is one of these letters, and then the hold's id and digest.
	approveLetter, rejectLetter = "a", "r"
	idBytes, digestBytes        = 16, 32
)

// Telegram is a Telegram bot. It fetches its answers, so nothing need reach the server, and only Telegram can give it one.
type Telegram struct {
	*bot
	apiURL, token string
}

// NewTelegram reads the bot's token from the environment.
func NewTelegram(ctx context.Context, c *config.Chat, o Options) (_ *Telegram, err error) {
	t := &Telegram{apiURL: strings.TrimSuffix(c.APIURL, "/")}
	if t.token, err = secretIn(c.BotTokenEnv, "the Telegram bot's token"); err != nil {
		return nil, err
	}
	t.bot, err = newBot(ctx, "telegram", c, t, o)
	return t, err
}

// Run posts and updates messages, and takes answers, until ctx ends.
func (t *Telegram) Run(ctx context.Context) { t.run(ctx, t.listen) }

type telegramID struct {
	ID int64 `json:"id"`
}

type telegramUpdate struct {
	ID    int64 `json:"update_id"`
	Press *struct {
		ID, Data string
		From     telegramID
	} `json:"callback_query"`
	Message *struct {
		Text       string
		From, Chat telegramID
	}
}

// listen confirms each update by asking for those after it. After a crash one may come twice, and its answer then changes nothing.
func (t *Telegram) listen(ctx context.Context) {
	var offset int64
	t.repeat(ctx, poll/10, "answers from Telegram are held up", func(ctx context.Context) error {
		waiting, cancel := context.WithTimeout(ctx, longPoll+callTimeout)
		defer cancel()
		updates, err := call[[]telegramUpdate](waiting, t, "getUpdates", fields{
			"offset": offset, "timeout": longPoll.Seconds(), "allowed_updates": []string{"callback_query", "message"},
		})
		if err != nil {
			return err
		}
		// An offset is sent only once, since after a quiet week the ids start anew, and maybe lower.
		offset = 0
		for _, u := range updates {
			if err := t.handle(ctx, u); err != nil && ctx.Err() == nil {
				t.Logger.Warn("a user could not be given a reply", "error", err)
			}
			offset = u.ID + 1
		}
		return nil
	})
}

func (t *Telegram) handle(ctx context.Context, u telegramUpdate) (err error) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	switch {
	case u.Press != nil:
		said := "Nothing was done: that is not a button of Purser's."
		// A client can send any data, so it says only what is asked. Who asks is Telegram's word.
		if reply, ok := decodeButton(u.Press.Data); ok {
			said = t.answer(ctx, strconv.FormatInt(u.Press.From.ID, 10), reply)
		}
		_, err = call[bool](ctx, t, "answerCallbackQuery", fields{"callback_query_id": u.Press.ID, "text": clip(said, longestAlert), "show_alert": true})
	case u.Message != nil && (u.Message.Text == "/start" || strings.HasPrefix(u.Message.Text, "/start@")):
		// Telegram's apps show neither id, and the config needs both. Anyone can ask, so this costs no call.
		t.Logger.Info("somebody sent /start", "user", u.Message.From.ID, "channel", u.Message.Chat.ID)
	}
	return err
}

// encodeButton fits an id and a whole digest into 61 of the 64 bytes that a button may carry. Base64 would leave no room for the letter.
func encodeButton(letter string, c card) string {
	raw, _ := hex.DecodeString(c.hold + c.digest) // Both are the engine's.
	text := make([]byte, ascii85.MaxEncodedLen(len(raw)))
	return letter + string(text[:ascii85.Encode(text, raw)])
}

func decodeButton(data string) (_ engine.Reply, ok bool) {
	approve := strings.HasPrefix(data, approveLetter)
	if !approve && !strings.HasPrefix(data, rejectLetter) {
		return engine.Reply{}, false
	}
	raw := make([]byte, 4*len(data))
	if n, _, err := ascii85.Decode(raw, []byte(data[1:]), true); err != nil || n != idBytes+digestBytes {
		return engine.Reply{}, false
	}
	answer := engine.Answer{ID: hex.EncodeToString(raw[:idBytes]), Digest: hex.EncodeToString(raw[idBytes : idBytes+digestBytes])}
	return engine.Reply{Answer: answer, Approve: approve}, true
}

// fields are a request's, or those of an object in one.
type fields map[string]any

// messageOf gives the formatting as entities, so that Telegram parses no markup.
func messageOf(channel string, c card) fields {
	var text string
	var entities []fields
	add := func(kind, part string) {
		entities = append(entities, fields{"type": kind, "offset": units(text), "length": units(part)})
		text += part + "\n"
	}
	add("bold", c.title)
	add("pre", c.facts)
	add("italic", untrustedLabel)
	add("pre", c.untrusted)

	var buttons []fields
	if c.approvable {
		buttons = append(buttons, fields{"text": "Approve", "callback_data": encodeButton(approveLetter, c)})
	}
	rows := [][]fields{}
	if c.rejectLabel != "" {
		rows = append(rows, append(buttons, fields{"text": c.rejectLabel, "callback_data": encodeButton(rejectLetter, c)}))
	}
	return fields{
		"chat_id": channel, "text": text + c.url, "entities": entities,
		"link_preview_options": fields{"is_disabled": true}, "reply_markup": fields{"inline_keyboard": rows},
	}
}

type telegramMessage struct {
	ID json.Number `json:"message_id"`
}

func (t *Telegram) post(ctx context.Context, channel string, c card) (string, error) {
	sent, err := call[telegramMessage](ctx, t, "sendMessage", messageOf(channel, c))
	return sent.ID.String(), err
}

func (t *Telegram) edit(ctx context.Context, channel, message string, c card) error {
	request := messageOf(channel, c)
	request["message_id"] = json.Number(message)
	_, err := call[telegramMessage](ctx, t, "editMessageText", request)
	return err
}

func call[Result any](ctx context.Context, t *Telegram, method string, request fields) (none Result, _ error) {
	// What follows the colon is the secret part, and a proxy may quote the URL with the colon escaped.
	endpoint, reply, err := send(ctx, t.apiURL+"/bot"+t.token+"/"+method, http.Header{}, request, t.token[strings.Index(t.token, ":")+1:])
	if err != nil {
		return none, err
	}
	var body struct {
		OK         bool
		Result     Result
		Parameters struct {
			RetryAfter int32 `json:"retry_after"`
		}
	}
	unread := json.Unmarshal(reply.Body, &body)
	switch err := endpoint.StatusError(reply, t.Clock.Now()); {
	case err != nil && body.Parameters.RetryAfter > 0:
		return none, retry.After(time.Duration(body.Parameters.RetryAfter)*time.Second, err)
	case err != nil:
		return none, err
	case unread != nil || !body.OK:
		return none, retry.Temporary(errors.New("the reply is not Telegram's"))
	}
	return body.Result, nil
}
