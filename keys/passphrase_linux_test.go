package keys_test

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/keys"
)

func TestPassphrasePrompt(t *testing.T) {
	for want, typed := range map[string][]string{
		"hunter2":                    {"hunter2\r", "hunter2\r"},
		"the two passphrases differ": {"hunter2\r", "hunter3\r"},
		"no passphrase was entered":  {"hunter2\x03"},
	} {
		t.Run(want, func(t *testing.T) {
			keyboard := must(os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0))
			defer keyboard.Close()
			fd := int(keyboard.Fd())
			testkit.Check(t, unix.IoctlSetPointerInt(fd, unix.TIOCSPTLCK, 0))
			tty := must(os.OpenFile(fmt.Sprint("/dev/pts/", must(unix.IoctlGetInt(fd, unix.TIOCGPTN))), os.O_RDWR|unix.O_NOCTTY, 0))
			useTerminal(t, tty)

			shown := make(chan string, 1)
			go func() {
				screen, text := bufio.NewReader(keyboard), ""
				for _, line := range typed {
					text += must(screen.ReadString(':'))
					must(keyboard.WriteString(line))
				}
				shown <- text
			}()
			got, err := keys.NewPassphrase()
			if err != nil {
				got = err.Error()
			}
			if screen := <-shown; got != want || strings.Contains(screen, "hunter") {
				t.Errorf("got %q, with %q on the screen", got, screen)
			}
			if must(unix.IoctlGetTermios(int(tty.Fd()), unix.TCGETS)).Lflag&unix.ECHO == 0 {
				t.Error("the terminal was left without echo")
			}
		})
	}
}
