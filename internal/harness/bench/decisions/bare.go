package main

import (
	"database/sql"
	"fmt"
	"io"
	"net"
	"net/http"

	_ "modernc.org/sqlite" // registers the driver
)

// serveBare is the baseline: a handler that commits each request as one row, as durably as Purser does.
// One connection and a prepared statement are the fastest way to do that.
func serveBare(path string) error {
	db, err := sql.Open("sqlite", "file:"+path+"?_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)")
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(1)
	if _, err := db.Exec("CREATE TABLE requests (id INTEGER PRIMARY KEY, body TEXT NOT NULL)"); err != nil {
		return err
	}
	insert, err := db.Prepare("INSERT INTO requests (body) VALUES (?)")
	if err != nil {
		return err
	}
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf(`{"url":"http://%s"}`+"\n", l.Addr())
	return http.Serve(l, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err == nil {
			_, err = insert.Exec(string(body))
		}
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		fmt.Fprint(w, `{"status": "stored"}`)
	}))
}
