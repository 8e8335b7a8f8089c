package console

import "testing"

func TestReadableKeepsWritingAndShowsWhatHides(t *testing.T) {
	t.Parallel()
	for _, kept := range []string{
		"two\nlines\n", "می\u200cخواهم", "क्\u200dष", "👩\u200d💻", "👩🏽\u200d💻", "❤\ufe0f", "❤\ufe0f\u200d🔥", "1\ufe0f\u20e3", "🇩🇪", "10\u00a0€", "\ufffd",
	} {
		if got := readable(kept); got != kept {
			t.Errorf("%+q became %+q", kept, got)
		}
	}
	for text, want := range map[string]string{
		"a\r\nb": "a\nb", "a\rb": `a\rb`, "pay\u200dpal": `pay\u200dpal`, "\u202egpj.exe": `\u202egpj.exe`, "a\ufe0f": `a\ufe0f`, "\xff": `\xff`,
		"❤\ufe0f\ufe0f": "❤\ufe0f" + `\ufe0f`, "م\u200c\u200cم": `م\u200c\u200cم`, "👩\U000e0041": `👩\U000e0041`,
	} {
		if got := readable(text); got != want {
			t.Errorf("%+q became %+q, want %+q", text, got, want)
		}
	}
}

func TestSentencesFitAPageWithButtons(t *testing.T) {
	t.Parallel()
	for message, want := range map[string]string{
		"stopped by ana, until an operator runs `purser resume --team a`":        "Stopped by ana, until an operator resumes them.",
		"too little; an operator can run `purser task rotate t`":                 "Too little; an operator can rotate the task's key.",
		"nothing can be paid: read the head: RPC unavailable: dial tcp: refused": "Nothing can be paid: the chain's node does not answer.",
		"maxPerTx is 5": "maxPerTx is 5.",
	} {
		if got := sentence(message); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
