package sql

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
)

// text stores a field as a string.
type text struct {
	encode func() (string, error)
	decode func(string) error
}

func (t text) Value() (driver.Value, error) { return t.encode() }

func (t text) Scan(stored any) error {
	s, ok := stored.(string)
	if !ok {
		return fmt.Errorf("stored %T where text belongs", stored)
	}
	return t.decode(s)
}

func address(a *common.Address) text { return fixedBytes(a[:]) }
func hash(h *common.Hash) text       { return fixedBytes(h[:]) }

func fixedBytes(field []byte) text {
	return text{
		encode: func() (string, error) {
			if !slices.ContainsFunc(field, func(b byte) bool { return b != 0 }) {
				return "", nil
			}
			return hexutil.Encode(field), nil
		},
		decode: func(s string) error {
			if s == "" {
				return nil
			}
			return hexutil.UnmarshalFixedText("bytes", []byte(s), field)
		},
	}
}

func bytesInHex(field *[]byte) text {
	return text{
		encode: func() (string, error) { return hexutil.Encode(*field), nil },
		decode: func(s string) (err error) {
			if s != "0x" {
				*field, err = hexutil.Decode(s)
			}
			return err
		},
	}
}

// integer stores nil as the empty string.
func integer(field **big.Int) text {
	return text{
		encode: func() (string, error) {
			if *field == nil {
				return "", nil
			}
			return (*field).String(), nil
		},
		decode: func(s string) error {
			if s == "" {
				return nil
			}
			*field = new(big.Int)
			return (*field).UnmarshalText([]byte(s))
		},
	}
}

func inJSON[T any](field *T) text {
	return text{
		encode: func() (string, error) {
			encoded, err := json.Marshal(field)
			return string(encoded), err
		},
		decode: func(s string) error { return json.Unmarshal([]byte(s), field) },
	}
}

// instant stores a time in microseconds, and the zero time as 0.
type instant struct{ *time.Time }

func (t instant) Value() (driver.Value, error) {
	if t.IsZero() {
		return int64(0), nil
	}
	return t.UnixMicro(), nil
}

func (t instant) Scan(stored any) error {
	micros, ok := stored.(int64)
	if !ok {
		return fmt.Errorf("stored %T where a time belongs", stored)
	}
	if micros != 0 {
		*t.Time = time.UnixMicro(micros).UTC()
	}
	return nil
}
