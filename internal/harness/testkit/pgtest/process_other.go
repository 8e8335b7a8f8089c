//go:build !linux

package pgtest

import "syscall"

// unprivileged starts the server as the current user, who must not be root.
func unprivileged(...string) (*syscall.SysProcAttr, error) { return &syscall.SysProcAttr{}, nil }
