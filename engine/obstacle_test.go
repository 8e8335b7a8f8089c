package engine

import (
	"errors"
	"fmt"
	"testing"
)

func TestAnObstacleDoesNotShowTheDatabasesWords(t *testing.T) {
	t.Parallel()
	storage := fmt.Errorf("sign: %w: %w", ErrStorage, errors.New("user=purser host=db.internal"))
	for obstacle, want := range map[error]string{
		storage: "the database failed",
		errors.Join(errors.New("no fee"), storage): "the database failed",
		errors.New("the node is down"):             "the node is down",
	} {
		got := withObstacle(Decision{Status: StatusPending, Message: "reserved"}, obstacle).Message
		if got != "reserved; held up because: "+want {
			t.Errorf("%q is shown as %q", obstacle, got)
		}
	}
}
