//go:build unix

package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/disk"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/fulldisk"
)

func TestDoctorFindsAFullDisk(t *testing.T) {
	if !fulldisk.Alone(t) {
		return
	}
	home := devhome.New(t, "")
	database := filepath.Join(home.Dir, home.Config.Database)
	if runInProcess(t, 0, "doctor --home %s", home.Dir); disk.Exists(database) {
		t.Fatal("doctor made a database")
	}
	e, err := engine.Open(t.Context(), home.Dir, engine.Options{})
	testkit.Check(t, err)
	defer e.Close()

	free := fulldisk.Fill(t, database)
	if out, _ := runInProcess(t, exitFailed, "doctor --home %s", home.Dir); !strings.Contains(out, "problem  database") {
		t.Errorf("doctor said:\n%s", out)
	}
	free()
	runInProcess(t, 0, "doctor --home %s", home.Dir)
}
