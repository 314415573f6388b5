package phones

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/json"
	"html/template"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"sync"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/table/view"
)

//go:embed web
var web embed.FS

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(templateFuncs).ParseFS(web, "web/*.html"))
})

// page is all that one seat is shown. It does not change once it is made.
type page struct {
	// Seated is unset on the player screen.
	Seated bool
	Title  string
	Step   string
	// Parts are the page's sections, by the name of their template. The script replaces those that change.
	Parts map[string]template.HTML
	// own is what the seat's own parts were made from.
	own ownParts
	// pictures and layers are what the seat may fetch.
	pictures []model.Picture
	layers   map[string]func() ([]byte, error)
	// event is the page as it is sent on a stream.
	event string
}

// ownParts has a field for each part that differs from seat to seat.
type ownParts struct {
	status   status
	prompt   prompt
	actions  actions
	sheets   []view.Character
	vehicle  *view.Character
	gear     gear
	notes    []view.Character
	handouts []view.Handout
	messages []Message
}

type status struct {
	Name, Title string
	Round       int
	// Me is the player's own character in the turn order, and Turn whose turn it is.
	Me            *view.Member
	Turn          string
	Up, Next      bool
	Time          []bool
	Names, Movers []string
}

type prompt struct {
	Prompt   *view.Prompt
	Waiting  *view.Waiting
	EndsTurn bool
	// Acting is set while one of the player's characters is up, and Several if they have more than one.
	Acting, Several bool
}

type actions struct {
	// Menus are by name. They are kept while a character cannot act, since drawing a whole side's anew each turn is slow.
	Menus      map[string]menu
	Characters []view.Character
	Targets    []view.Target
	Several    bool
}

type menu struct {
	of   []view.Action
	HTML template.HTML
}

func drawMenus(own ownParts, last map[string]menu) map[string]menu {
	menus := map[string]menu{}
	for _, name := range own.status.Names {
		menus[name] = last[name]
	}
	for _, c := range own.actions.Characters {
		if !reflect.DeepEqual(menus[c.Name].of, c.Actions) {
			menus[c.Name] = menu{c.Actions, render("menu", c)}
		}
	}
	return menus
}

type gear struct {
	Characters []view.Character
	Companions []string
	Stash      []view.Item
	Funds      string
}

func render[T any](name string, data T) template.HTML {
	var html strings.Builder
	if err := templates().ExecuteTemplate(&html, name, data); err != nil {
		panic(err) // a mistake in a template, since they are given only plain values
	}
	return template.HTML(html.String())
}

func writeHTML[T any](w http.ResponseWriter, status int, name string, data T) {
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write([]byte(render(name, data))) // the phone has gone
}

// roomPage has the parts that are the same for everyone.
func roomPage(room view.View, layers *layers) *page {
	p := &page{Title: room.Campaign, layers: layers.byName(), pictures: []model.Picture{room.Picture, room.Handout.Picture}}
	for _, member := range room.Members {
		p.pictures = append(p.pictures, member.Portrait)
	}
	p.Parts = map[string]template.HTML{
		"scene": render("scene", room), "order": render("order", room), "roll": render("roll", room), "log": render("log", room),
		"clocks": render("clocks", room.Clocks), "map": render("map", newMapDrawing(room, layers)), "track": render("track", newTrackDrawing(room)),
	}
	return p
}

func (p *page) forSeat(seen view.View, to addressee) *page {
	made := &page{Seated: to.seat.Viewer != Screen, Title: p.Title, Step: to.step, Parts: maps.Clone(p.Parts), pictures: slices.Clone(p.pictures), layers: p.layers}
	made.own = newOwnParts(seen, to.messages)
	for _, handout := range made.own.handouts {
		made.pictures = append(made.pictures, handout.Picture)
	}
	last := cmp.Or(to.last, &page{})
	update(made, last, "status", made.own.status, last.own.status)
	if made.Seated {
		update(made, last, "prompt", made.own.prompt, last.own.prompt)
		made.own.actions.Menus = drawMenus(made.own, last.own.actions.Menus)
		update(made, last, "actions", made.own.actions, last.own.actions)
		update(made, last, "sheets", made.own.sheets, last.own.sheets)
		update(made, last, "vehicle", made.own.vehicle, last.own.vehicle)
		update(made, last, "gear", made.own.gear, last.own.gear)
		update(made, last, "notes", made.own.notes, last.own.notes)
		update(made, last, "handouts", made.own.handouts, last.own.handouts)
		update(made, last, "messages", made.own.messages, last.own.messages)
	}
	if made.event = last.event; made.Step != last.Step || !maps.Equal(made.Parts, last.Parts) {
		made.event = made.asEvent()
	}
	return made
}

// update renders a part only if it has changed, since a sheet takes longer than all else and seldom does.
func update[T any](made, last *page, name string, now, was T) {
	if html, had := last.Parts[name]; had && reflect.DeepEqual(now, was) {
		made.Parts[name] = html
	} else {
		made.Parts[name] = render(name, now)
	}
}

func (p *page) asEvent() string {
	event := bytes.NewBufferString("event: state\ndata: ")
	encoder := json.NewEncoder(event)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(struct { // strings always encode
		Step  string                   `json:"step"`
		Parts map[string]template.HTML `json:"parts"`
	}{p.Step, p.Parts})
	return event.String() + "\n"
}

func newOwnParts(seen view.View, messages []Message) ownParts {
	own := cmp.Or(seen.Own, &view.Own{})
	several := len(own.Characters) > 1
	parts := ownParts{
		status: status{Name: own.Name, Title: cmp.Or(seen.Title, seen.Campaign), Round: seen.Round, Up: own.Up, Time: own.Time, Turn: cmp.Or(seen.Warband, seen.Side.Title())},
		prompt: prompt{own.Prompt, own.Waiting, own.EndsTurn, len(own.Time) > 0, several}, actions: actions{Several: several},
		gear: gear{Companions: own.Companions, Stash: own.Stash, Funds: own.Funds}, handouts: own.Handouts, messages: messages,
	}
	if own.Vehicle != nil {
		parts.vehicle = new(*own.Vehicle)
		parts.vehicle.Attacks = nil // it has a section of weapons
	}
	if seen.Side == "" {
		up, _ := lists.Find(seen.Members, func(m view.Member) bool { return m.Up })
		parts.status.Turn = up.Name
	}
	if me, found := lists.Find(seen.Members, func(m view.Member) bool { return m.Name == own.Name }); found {
		parts.status.Me, parts.status.Next = &me, me.Next
	}
	for _, c := range own.Characters {
		parts.status.Names = append(parts.status.Names, c.Name)
		if c.Moves {
			parts.status.Movers = append(parts.status.Movers, c.Name)
		}
		if len(c.Actions) > 0 {
			parts.actions.Characters, parts.actions.Targets = append(parts.actions.Characters, view.Character{Name: c.Name, Actions: c.Actions}), own.Targets
		}
		parts.sheets = append(parts.sheets, view.Character{Name: c.Name, Summary: c.Summary, Choices: c.Choices, Attacks: attacksApart(c), Sections: c.Sections})
		parts.gear.Characters = append(parts.gear.Characters, view.Character{Name: c.Name, Gear: c.Gear})
		parts.notes = append(parts.notes, view.Character{Name: c.Name, Notes: c.Notes})
	}
	return parts
}

// attacksApart is empty for a sheet that lists its attacks in one of its sections.
func attacksApart(c view.Character) []view.Row {
	for _, section := range c.Sections {
		for _, block := range section.Blocks {
			if len(c.Attacks) > 0 && slices.ContainsFunc(block.Rows, func(row view.Row) bool { return row.Name == c.Attacks[0].Name && len(row.Values) > 1 }) {
				return nil
			}
		}
	}
	return c.Attacks
}
