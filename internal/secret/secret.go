// Package secret reads a secret from the environment variable NAME, or from the file that NAME_FILE names.
// Errors name the variable and the file, and never what they hold.
package secret

import (
	"fmt"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/purserhq/purser/internal/textfile"
)

// FileSuffix turns a secret's variable into the one that names its file.
const FileSuffix = "_FILE"

// IsSet reports whether either variable is set. One that is empty counts as not set.
func IsSet(name string) bool {
	return name != "" && (strings.TrimSpace(os.Getenv(name)) != "" || os.Getenv(name+FileSuffix) != "")
}

// Get returns the secret without the white space around it, or "" if neither variable is set.
// An empty file is an error, so that a secret that failed to mount is not taken for a wish for the default.
func Get(name string) (string, error) {
	value, set, err := Exact(name)
	if value = strings.TrimSpace(value); set && value == "" {
		return "", fmt.Errorf("%s%s names %s, which is empty", name, FileSuffix, os.Getenv(name+FileSuffix))
	}
	return value, err
}

// Require is Get for a secret that must be set.
func Require(name string) (string, error) {
	value, err := Get(name)
	if value == "" && err == nil {
		err = fmt.Errorf("$%s is not set, nor is $%[1]s%s", name, FileSuffix)
	}
	return value, err
}

// Exact is for passphrases, in which spaces count. It drops only a file's byte order mark, and line breaks at the end.
func Exact(name string) (value string, set bool, err error) {
	if !IsSet(name) {
		return "", false, nil
	}
	value, path := os.Getenv(name), os.Getenv(name+FileSuffix)
	if path != "" {
		if strings.TrimSpace(value) != "" {
			return "", false, fmt.Errorf("both %s and %[1]s%s are set: unset one", name, FileSuffix)
		}
		if value, err = readFile(path); err != nil {
			return "", false, fmt.Errorf("read %s%s: %w", name, FileSuffix, err)
		}
	}
	return strings.TrimRight(value, "\r\n"), true, nil
}

func readFile(path string) (string, error) {
	content, err := textfile.Read(path)
	if err != nil {
		return "", err
	}
	if len(content) > textfile.MaxBytes {
		return "", textfile.ErrTooLarge
	}
	// Windows tools add a byte order mark, and some write UTF-16. Other bytes must stay as they are.
	content, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	return string(content), err
}
