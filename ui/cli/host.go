package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/table/script"
	"holoscreen/ui/leftrolls"
	"holoscreen/ui/phones"
)

// host is the GM's side of holoscreen serve.
type host struct {
	table  *table.Table
	server *phones.Server
	// out has the results of lines, and news what the phones do and what fails.
	out, news io.Writer
	asJSON    bool
	// poll, if set, gathers the players' dice for polled.
	poll   *table.Poll
	polled table.Command
	// told is the news that still holds, and has been printed.
	told []string
}

type hostVerb struct {
	usage, help string
	run         func(h *host, rest string) (table.Result, error)
}

var hostVerbs = []hostVerb{
	{"accept", "Applies the oldest waiting roll, and rolls any dice that are missing.", (*host).accept},
	{"reject", "Discards it.", (*host).reject},
	{"ask COMMAND", "Rolls for a table command with the players' own dice and reactions. It then waits.", (*host).ask},
	{"seat NUMBER NAME", "Seats one who has asked to join, as a character, a side or “screen”.", (*host).seat},
	{"unseat NAME", "Ends a seat, and prints the links with a new one for it.", (*host).unseat},
	{"tell NAME: TEXT", "Sends a player a private note.", (*host).tell},
}

func hostUsage() (usage string) {
	for _, verb := range hostVerbs {
		usage += fmt.Sprintf("\n  %s\n      %s", verb.usage, verb.help)
	}
	return usage
}

func (h *host) run(line string) {
	word, rest, _ := strings.Cut(line, " ")
	verb, own := lists.Find(hostVerbs, func(v hostVerb) bool { return match.Same(strings.Fields(v.usage)[0], word) })
	if !own {
		verb.run = func(h *host, _ string) (table.Result, error) { return script.Do(h.table, line) }
	}
	result, err := verb.run(h, strings.TrimSpace(rest))
	if err == nil {
		err = printResult(h.out, line, result, h.asJSON)
	}
	if err == nil {
		return
	}
	_ = writeLines(h.news, fmt.Sprintf("holoscreen: %.80s: %v", line, err)) // there is nowhere else to say it
	if h.asJSON {
		_ = writeJSON(h.out, struct {
			Command string `json:"command"`
			Error   string `json:"error"`
		}{line, err.Error()})
	}
}

func (h *host) printLinks() (err error) {
	links := struct {
		Screen string            `json:"screen"`
		Seats  map[string]string `json:"seats"`
		Join   string            `json:"join"`
	}{Seats: map[string]string{}, Join: h.server.URL()}
	if links.Screen, err = h.server.Link(phones.Screen); err != nil {
		return err
	}
	lines := []string{"Join: " + links.Join, "Player screen: " + links.Screen}
	for _, place := range phones.Places(h.table) {
		if links.Seats[place.Name], err = h.server.Link(place.Viewer); err != nil {
			return err
		}
		lines = append(lines, place.Name+": "+links.Seats[place.Name])
	}
	if h.asJSON {
		return writeJSON(h.out, links)
	}
	return writeLines(h.out, lines...)
}

// resumeRolls takes up those that were waiting when the campaign was last closed. Serving goes on if it cannot.
func (h *host) resumeRolls() {
	notice, err := leftrolls.Resume(h.table)
	if err != nil {
		notice = "holoscreen: " + err.Error()
	}
	if notice != "" {
		_ = writeLines(h.news, notice) // there is nowhere else to say it
	}
	h.report()
}

var errNothingWaits = errors.New("no roll is waiting")

func (h *host) accept(string) (table.Result, error) {
	if rolls := h.table.PendingRolls(); len(rolls) > 0 {
		for rolls[0].State().Awaited != nil {
			if err := rolls[0].Answer(rules.Call{}); err != nil {
				return table.Result{}, err
			}
		}
		return rolls[0].Apply()
	}
	if h.poll == nil {
		return table.Result{}, errNothingWaits
	}
	defer h.closePoll()
	return h.table.Do(h.poll.With(h.polled))
}

func (h *host) reject(string) (table.Result, error) {
	switch rolls := h.table.PendingRolls(); {
	case len(rolls) > 0:
		rolls[0].Discard()
	case h.poll != nil:
		h.closePoll()
	default:
		return table.Result{}, errNothingWaits
	}
	return table.Result{Label: "Discarded"}, nil
}

func (h *host) closePoll() {
	if h.poll != nil {
		h.poll.Close()
		h.poll = nil
	}
}

func (h *host) ask(line string) (table.Result, error) {
	command, err := script.Parse(h.table, line)
	if err != nil {
		return table.Result{}, err
	}
	switch c := command.(type) {
	case table.GroupCheck:
		err = h.openPoll(c.Action, c, c.IDs)
	case table.Start:
		f, _ := h.table.Scenes().OpenWithParty() // the poll fails alike
		if f != nil {
			err = h.openPoll("Initiative", c, lists.Map(f.Combatants(), func(who *rules.Figure) model.ID { return who.ID }))
		}
	case table.Use:
		_, err = h.table.Begin(c, table.RollOptions{Typed: c.Dice.Calls.ByRole})
	default:
		_, err = h.table.Begin(c, table.RollOptions{Ask: table.AskPlayers})
	}
	return table.Result{Label: "Waiting"}, script.WithHint(err)
}

func (h *host) openPoll(title string, command table.Command, ids []model.ID) (err error) {
	h.closePoll()
	h.polled = command
	h.poll, err = h.table.Poll(title, command, ids)
	return err
}

func (h *host) place(name string) (phones.Place, error) {
	places := append(phones.Places(h.table), phones.Place{Viewer: phones.Screen, Name: "screen"})
	return match.Find("seat", strings.Trim(name, `" `), places, func(p phones.Place) []string { return []string{p.Name} })
}

func (h *host) seat(rest string) (table.Result, error) {
	word, name, _ := strings.Cut(rest, " ")
	number, err := strconv.Atoi(word)
	if err != nil {
		return table.Result{}, errors.New("the form is: seat NUMBER NAME")
	}
	place, err := h.place(name)
	if err == nil {
		err = h.server.Admit(number, place.Viewer)
	}
	return table.Result{Label: "Seated as " + place.Name}, err
}

func (h *host) unseat(name string) (table.Result, error) {
	place, err := h.place(name)
	if err == nil {
		err = h.server.End(place.Viewer)
	}
	if err == nil {
		err = h.printLinks()
	}
	return table.Result{Label: "Ended the seat of " + place.Name}, err
}

func (h *host) tell(rest string) (table.Result, error) {
	name, text, _ := strings.Cut(rest, ":")
	place, err := h.place(name)
	if err == nil {
		err = h.server.Tell(place.Viewer, text)
	}
	return table.Result{Label: "Told " + place.Name}, err
}

// report prints what has newly come from the phones. Their text is quoted, so that it cannot steer a terminal.
func (h *host) report() {
	var news []string
	for _, join := range h.server.Joins() {
		news = append(news, fmt.Sprintf("%q asks to join: seat %d NAME", join.Player, join.Number))
	}
	for _, roll := range h.table.PendingRolls() {
		if state := roll.State(); roll.Sender() != "" && state.Awaited == nil && len(state.Log) > 0 {
			news = append(news, strings.TrimSuffix("Waiting: "+narrate.Headlines(&state.Log[0])+". Against the rules: "+roll.Objection(), ". Against the rules: "))
		}
	}
	for _, seat := range h.server.Seats() {
		if seat.Unread == 0 {
			continue
		}
		place, _ := lists.Find(phones.Places(h.table), func(p phones.Place) bool { return p.Viewer == seat.Viewer })
		notes := slices.DeleteFunc(seat.Messages, func(m phones.Message) bool { return m.FromGM })
		for _, note := range notes[max(0, len(notes)-seat.Unread):] {
			_ = writeLines(h.news, fmt.Sprintf("%s writes: %q", place.Name, note.Text))
		}
		_ = h.server.MarkRead(seat.Viewer) // at worst they are printed again
	}
	_ = writeLines(h.news, slices.DeleteFunc(slices.Clone(news), func(line string) bool { return slices.Contains(h.told, line) })...)
	h.told = news
}
