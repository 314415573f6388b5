package phones

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"holoscreen/model"
	"holoscreen/table"
)

// inputPrefix sets an action's inputs apart from the form's other fields.
const inputPrefix = "input."

// intents are all that a phone can have the table do.
var intents = map[string]func(table.Player, url.Values) error{
	"act": func(p table.Player, form url.Values) error {
		intent := table.Intent{Actor: form.Get("who"), Action: form.Get("action"), Targets: form["target"], Inputs: map[string]string{}, OwnDice: form.Get("dice") == "own"}
		for name, values := range form {
			if key, isInput := strings.CutPrefix(name, inputPrefix); isInput {
				intent.Inputs[key] = values[len(values)-1] // a ticked box follows the hidden field that says no
			}
		}
		if form.Has("x") {
			intent.Toward = new(place(form))
		}
		return p.Act(intent)
	},
	"answer": func(p table.Player, form url.Values) error {
		answer := table.Answer{Prompt: number(form, "prompt"), Take: form.Get("take") == "yes"}
		if form.Get("dice") == "own" {
			if answer.Dice = strings.TrimSpace(form.Get("typed")); answer.Dice == "" {
				return table.Denial("type what the dice show, or tap Roll")
			}
		}
		return p.Answer(answer)
	},
	"go":       func(p table.Player, form url.Values) error { return p.Go(form.Get("who"), place(form)) },
	"ping":     func(p table.Player, form url.Values) error { return p.Ping(place(form)) },
	"end-turn": func(p table.Player, _ url.Values) error { return p.EndTurn() },
	"stow": func(p table.Player, form url.Values) error {
		return p.Stow(form.Get("who"), form.Get("item"), form.Get("stowed") == "yes")
	},
	"hand": func(p table.Player, form url.Values) error {
		return p.HandOver(form.Get("who"), form.Get("item"), number(form, "quantity"), form.Get("to"))
	},
	notesIntent: func(p table.Player, form url.Values) error {
		if !utf8.ValidString(form.Get("notes")) {
			return table.Denial("that cannot be read")
		}
		return p.WriteNotes(form.Get("who"), strings.ReplaceAll(form.Get("notes"), "\r\n", "\n"))
	},
}

const (
	notesIntent = "notes"
	// tellIntent is a private note to the GM, which the campaign has no part in.
	tellIntent = "tell"
)

// number is 0, which no intent takes, for a field that is not one.
func number(form url.Values, name string) int {
	n, _ := strconv.Atoi(form.Get(name))
	return n
}

// place is off the map if it cannot be read.
func place(form url.Values) model.Point {
	x, xErr := strconv.ParseFloat(form.Get("x"), 64)
	y, yErr := strconv.ParseFloat(form.Get("y"), 64)
	if xErr != nil || yErr != nil || math.IsNaN(x+y) || math.IsInf(x+y, 0) {
		return model.Pt(-1, -1)
	}
	return model.Pt(x, y)
}

var (
	errRepeated = errors.New("sent already")
	errSeatGone = errors.New("the seat has ended")
)

// stepOf is what a seat's next intent has to bring. It needs mu.
func (s *Server) stepOf(seat *seat) string { return fmt.Sprint(s.run, ".", seat.step) }

func (s *Server) serveIntent(w http.ResponseWriter, r *http.Request, g guest) {
	name, limit := r.PathValue("intent"), int64(maxFormBytes)
	switch {
	case g.seat.Viewer == Screen:
		refuse(w, http.StatusForbidden, "This screen only shows the game.")
		return
	case intents[name] == nil && name != tellIntent:
		refuse(w, http.StatusNotFound, "There is no such page.")
		return
	case name == notesIntent || name == tellIntent:
		limit = maxNotesBytes
	}
	if !readForm(w, r, limit) {
		return
	}
	ctx, cancel := context.WithTimeout(r.Context(), requestTimeout/2)
	defer cancel()
	form := r.PostForm
	err := s.onTable(ctx, func() error { return s.carryOut(g, name, form) })
	if err == nil && name == tellIntent {
		_ = s.save() // the GM has it all the same
		s.changed()
	}
	if denial, denied := errors.AsType[table.Denial](err); denied {
		refuse(w, http.StatusUnprocessableEntity, sentence(string(denial)))
		return
	}
	switch {
	case err == nil:
		s.publish(ctx) // so that the page has moved on before it takes another tap
		w.WriteHeader(http.StatusNoContent)
	case errors.Is(err, errRepeated):
		refuse(w, http.StatusConflict, "The game has moved on. Look again.")
	case errors.Is(err, errSeatGone):
		refuse(w, http.StatusForbidden, "You have no seat at this table.")
	case errors.Is(err, errClosed):
		refuse(w, http.StatusServiceUnavailable, "The table did not answer. Try again.")
	default: // its words may tell a secret
		refuse(w, http.StatusUnprocessableEntity, "That cannot be done just now. Ask the GM.")
	}
}

// carryOut runs on the table's goroutine, so that of two requests from one page only the first is carried out.
func (s *Server) carryOut(g guest, name string, form url.Values) (err error) {
	s.mu.Lock()
	switch {
	case s.findGuest(g.key).seat != g.seat:
		err = errSeatGone
	case form.Get("step") != s.stepOf(g.seat):
		err = errRepeated
	case name == tellIntent:
		err = g.seat.add(Message{Text: form.Get("text")})
	}
	s.mu.Unlock()
	if err == nil && name != tellIntent {
		err = intents[name](s.table.As(g.seat.Viewer), form)
	}
	if err == nil {
		s.mu.Lock()
		g.seat.step++
		s.mu.Unlock()
		s.outdate()
	}
	return err
}

func sentence(text string) string { return model.Capitalised(strings.TrimSuffix(text, ".")) + "." }
