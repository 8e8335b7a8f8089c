// Command generate writes the SDKs' types from openapi.yaml. Run it in the project's root.
package main

import (
	"log"
	"os"
	"path/filepath"
)

const specFile = "engine/server/openapi.yaml"

func main() {
	log.SetFlags(0)
	files, err := generate(".")
	if err != nil {
		log.Fatal(err)
	}
	for path, content := range files {
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil { //nolint:gosec // Source code is for anyone to read.
			log.Fatal(err)
		}
	}
}

// generate returns the content of each file by its path.
func generate(root string) (map[string]string, error) {
	spec, err := os.ReadFile(filepath.Join(root, specFile))
	if err != nil {
		return nil, err
	}
	records, err := recordsOf(spec)
	return map[string]string{
		filepath.Join(root, "sdk/typescript/src/types.ts"):     inTypeScript(records),
		filepath.Join(root, "sdk/python/src/purser/models.py"): inPython(records),
	}, err
}
