package rules

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"holoscreen/internal/lists"
	"holoscreen/model"
)

// Workshop is how a game's lightsabers are built. In one without Hilts they have only a name and a colour.
type Workshop struct {
	// Items are the gear that counts as a lightsaber, the usual one first.
	Items []string
	// Hilts has the usual one first.
	Hilts []Option
	Slots []string
	Parts []Part
	// Columns name the numbers that a part can change.
	Columns []string
	// Appraise says what a lightsaber would be in c's hand, as the only one there.
	Appraise func(c *model.Character, item string, saber model.Saber) Appraisal
}

// Part is gear that can be fitted in a lightsaber. Its summary has no numbers but those that Effects cannot show.
type Part struct {
	Option
	Slot   string
	Points int
	// Effects has a text for each of the Columns, which is empty for no change.
	Effects []string
}

// Appraisal is a lightsaber, added up.
type Appraisal struct {
	// Stats are the bearer's numbers, in the order of the Columns.
	Stats []Stat
	// Points say what is left to spend, and Room how full each of the Slots is.
	Points   []Badge
	Room     []Badge
	Problems []string
}

// Builds reports whether an item is a lightsaber.
func (w Workshop) Builds(item string) bool { return slices.Contains(w.Items, item) }

// Part finds a part by its name.
func (w Workshop) Part(name string) (Part, bool) {
	return lists.Find(w.Parts, func(p Part) bool { return p.Name == name })
}

// Loose names the parts that c carries in use, outside any lightsaber. They count as fitted in each of them.
func (w Workshop) Loose(c *model.Character) (parts []string) {
	for _, item := range c.Gear {
		if _, is := w.Part(item.Name); is && !item.Stowed && c.Kind != model.Stash {
			parts = append(parts, item.Name)
		}
	}
	return parts
}

// Signed returns a plain lightsaber of a player character's with their name on it, and any other as it is.
func (w Workshop) Signed(c *model.Character, saber model.Saber) model.Saber {
	if saber.IsZero() && c.Kind == model.PC && len(w.Hilts) > 0 {
		saber.Maker = c.Name
	}
	return saber
}

// Assemble moves c's loose parts into their lightsabers, which changes none of their numbers.
// It returns what that makes of any one of them.
func (w Workshop) Assemble(c *model.Character) (became func(model.Particulars) model.Particulars) {
	var fitted []model.Stack
	became = func(p model.Particulars) model.Particulars {
		for _, part := range fitted {
			p.Saber = w.Signed(c, p.Saber)
			p = Fitted(p, part)
		}
		return p
	}
	if !slices.ContainsFunc(c.Gear, func(item model.Item) bool { return w.Builds(item.Name) }) {
		return became
	}
	for _, name := range w.Loose(c) {
		item := c.Item(name)
		item.Stowed = true // any more of it are spares
		fitted = append(fitted, item.First(1)[0])
		c.Drop(name, 1)
	}
	for i := range c.Gear {
		if len(fitted) > 0 && w.Builds(c.Gear[i].Name) {
			c.Gear[i].Remake(became)
		}
	}
	return became
}

// Fitted returns a lightsaber with a part in it. What was written on the part is added to its own, as far as there is room.
func Fitted(saber model.Particulars, part model.Stack) model.Particulars {
	add := func(text, more string) string {
		if more == "" {
			return text
		}
		text = strings.TrimPrefix(text+" · "+part.Name+": "+more, " · ")
		return strings.TrimSpace(string([]rune(text)[:min(utf8.RuneCountInString(text), model.MaxItemText)]))
	}
	return model.Particulars{Description: add(saber.Description, part.Description), Secret: add(saber.Secret, part.Secret), Saber: saber.Saber.With(part.Name)}
}

// Hilt is the name of a lightsaber's, or empty in a game that has none.
func (w Workshop) Hilt(saber model.Saber) string {
	if len(w.Hilts) == 0 {
		return ""
	}
	return cmp.Or(saber.Hilt, w.Hilts[0].Name)
}
