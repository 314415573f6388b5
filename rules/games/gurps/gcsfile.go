package gurps

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math"
	"regexp"
	"strconv"
	"strings"

	"holoscreen/rules/book"
)

// The versions of GURPS Character Sheet's format that are read.
const (
	oldestGCS = 2
	newestGCS = 5
)

// gcsFile is what we read of a GURPS Character Sheet. It leaves out values that are zero or false.
type gcsFile struct {
	Points  gcsNumber `json:"total_points"`
	Profile struct {
		Name, Title, Portrait string
		Player                string `json:"player_name"`
		SM                    gcsNumber
	}
	Settings struct {
		Body         gcsBody `json:"body_type"`
		HitLocations gcsBody `json:"hit_locations"`
	}
	Attributes                                           []gcsAttribute
	Traits, Advantages, Skills, Spells, Equipment, Notes []gcsRow
	Other                                                []gcsRow `json:"other_equipment"`
	Calc                                                 struct {
		Dodge      []gcsNumber
		DodgeBonus gcsNumber `json:"dodge_bonus"`
	}
}

type gcsAttribute struct {
	ID     string `json:"attr_id"`
	Damage gcsNumber
	Calc   *struct {
		Value, Points, Current gcsNumber
	}
}

type gcsBody struct {
	Locations []struct {
		ID   string
		Calc struct{ DR gcsArmor }
	}
}

// gcsRow is a trait, a skill, a spell, an item or a note, or a container of them.
type gcsRow struct {
	ID, Type, Name, Description, Specialization, Difficulty, Notes, Text, Markdown string

	LocalNotes         string `json:"local_notes"`
	Disabled, Equipped bool
	Levels, Points     gcsNumber
	Quantity           gcsNumber
	Replacements       map[string]string
	Children           []gcsRow
	Weapons            []gcsWeapon
	Calc               struct {
		Level, Points gcsNumber
		Weight        gcsNumber `json:"extended_weight"`
	}
}

type gcsWeapon struct {
	ID, Type, Usage string
	Accuracy        gcsNumber
	Hide            bool
	Defaults        []struct{ Name gcsText }
	Calc            struct {
		Level, Parry, Block gcsNumber
		Damage              string
		// Accuracy is there if a bonus changes the weapon's own.
		Accuracy gcsNumber
	}
}

// gcsNumber is a number, or the one that a text such as "11U" or "3+1" begins with. Other text, such as "No", is 0.
type gcsNumber struct {
	value float64
	// given is unset if the file leaves it out, or has a flaw in its place: null, or something else that is no number or text.
	given bool
	flaw  string
}

var leadingNumber = regexp.MustCompile(`^"?([+-]?\d+(?:\.\d+)?)`)

func (n *gcsNumber) UnmarshalJSON(data []byte) error {
	const largest = 1e9
	switch found := leadingNumber.FindSubmatch(data); {
	case found != nil:
		value, _ := strconv.ParseFloat(string(found[1]), 64) // too large a number comes out as infinity
		*n = gcsNumber{value: max(-largest, min(largest, value)), given: true}
	case data[0] == '"':
		*n = gcsNumber{given: true}
	case data[0] == 'n':
		*n = gcsNumber{flaw: "null"}
	default:
		*n = gcsNumber{flaw: "not a number"}
	}
	return nil
}

func floor(n float64) int { return int(math.Floor(n)) }

func (n gcsNumber) whole() int { return floor(n.value) }

// gcsText is a text or, as the newest files have it, the one in {"compare": "is", "qualifier": "Brawling"}. Any other shape is empty.
type gcsText string

func (t *gcsText) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(t))
	case '{':
		return json.Unmarshal(data, &struct{ Qualifier *gcsText }{t})
	default:
		return nil
	}
}

// gcsArmor is DR against everything: {"all": 2}, or in early files just 2.
type gcsArmor struct{ All gcsNumber }

func (a *gcsArmor) UnmarshalJSON(data []byte) error {
	type fields gcsArmor
	if data[0] == '{' {
		return json.Unmarshal(data, (*fields)(a))
	}
	return a.All.UnmarshalJSON(data)
}

var (
	gcsXML  = regexp.MustCompile(`^\s*(<\?xml[^>]*>\s*)?(<!--(?s:.*?)-->\s*)*<(character|template|\w+_list)\b`)
	gcsJSON = regexp.MustCompile(`"(attr_id|total_points)"\s*:|"type"\s*:\s*"(character|template|\w+_list)"|"version"\s*:\s*\d+,\s*("rows"\s*:\s*\[\s*\{\s*)?"id"\s*:\s*"[A-Za-z][\w-]{16}"`)
)

func isGCS(text string) bool {
	return gcsXML.MatchString(text) || (strings.HasPrefix(strings.TrimSpace(text), "{") && gcsJSON.MatchString(text))
}

// gcsHead is as much of a file as tells which of GCS's kinds it is.
type gcsHead struct {
	Version  gcsNumber
	ID, Type gcsText
	Rows     []struct{ ID gcsText }
}

// gcsLibraries name a library by the letter that begins its rows' IDs.
var gcsLibraries = map[string]string{
	"t": "trait", "s": "skill", "q": "skill", "p": "spell", "r": "spell", "e": "equipment", "n": "note", "m": "trait modifier", "f": "equipment modifier",
}

// other names the kind of a file that is no character. The type tells it up to version 4, and then an ID's first letter.
func (h gcsHead) other() string {
	first := func(id gcsText) string { return fmt.Sprintf("%.1s", id) }
	library, isLibrary := strings.CutSuffix(string(h.Type), "_list")
	switch {
	case h.Type == "character":
		return ""
	case isLibrary:
		return strings.ReplaceAll(library, "_", " ") + " library"
	case h.Type == "template", first(h.ID) == "B":
		return "template"
	case first(h.ID) == "L":
		return "loot sheet"
	case len(h.Rows) > 0:
		return book.JoinGiven(" ", gcsLibraries[strings.ToLower(first(h.Rows[0].ID))], "library")
	default:
		return ""
	}
}

func notACharacter(kind string) error {
	return fmt.Errorf("it is a GCS %s, not a character. In GCS, put what it holds on a character sheet, and import that .gcs file", kind)
}

func parseGCS(text string) (*gcsFile, error) {
	tooOld := errors.New("it is from an old GURPS Character Sheet, and needs saving in a current GCS first")
	var head gcsHead
	if root := gcsXML.FindStringSubmatch(text); root != nil {
		head.Type = gcsText(root[3])
		if head.other() != "" {
			return nil, notACharacter(head.other())
		}
		return nil, tooOld
	}
	file := &gcsFile{}
	err := json.Unmarshal([]byte(text), &head)
	switch version := head.Version.whole(); {
	case err != nil:
	case head.other() != "":
		return nil, notACharacter(head.other())
	case head.Version.flaw != "":
		return nil, fmt.Errorf("the GCS file is damaged: its version is %s", head.Version.flaw)
	case version < oldestGCS:
		return nil, tooOld
	case version > newestGCS:
		return nil, fmt.Errorf("it is in version %d of GCS's format, and Holoscreen reads versions %d to %d", version, oldestGCS, newestGCS)
	default:
		err = json.Unmarshal([]byte(text), file)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, fmt.Errorf("the GCS file is damaged: %s cannot be a JSON %s", wrong.Field, wrong.Value)
	}
	if err != nil {
		return nil, fmt.Errorf("the GCS file is damaged: %w", err)
	}
	return file, nil
}

// enabled yields rows and their children, but nothing that is disabled. What is inside an unequipped item is unequipped too.
func enabled(rows []gcsRow) iter.Seq[gcsRow] {
	return func(yield func(gcsRow) bool) {
		for _, row := range rows {
			if row.Disabled {
				continue
			}
			if !yield(row) {
				return
			}
			for child := range enabled(row.Children) {
				child.Equipped = child.Equipped && row.Equipped
				if !yield(child) {
					return
				}
			}
		}
	}
}

// container is told by the type up to version 4, and then by the capital that begins its ID.
func (r gcsRow) container() bool {
	return len(r.Children) > 0 || strings.HasSuffix(r.Type, "_container") || (r.Type == "" && strings.IndexAny(r.ID, "TSP") == 0)
}

// quantity is left out when it is 0, and by old containers, which have none.
func (r gcsRow) quantity() int {
	switch {
	case r.Quantity.given:
		return int(math.Ceil(r.Quantity.value))
	case r.Calc.Weight.given && r.Calc.Weight.value == 0 && !r.container():
		return 0
	default:
		return 1
	}
}

func (w gcsWeapon) ranged() bool {
	return w.Type == "ranged_weapon" || (w.Type == "" && strings.HasPrefix(w.ID, "W"))
}

var placeholder = regexp.MustCompile(`@[^@]+@`)

// filled puts the row's replacements in place of each @Key@.
func (r gcsRow) filled(text string) string {
	return placeholder.ReplaceAllStringFunc(text, func(key string) string {
		if value, ok := r.Replacements[strings.Trim(key, "@")]; ok {
			return value
		}
		return key
	})
}

func (r gcsRow) title() string {
	return fitName(r.filled(r.Name + r.Description + book.If(r.Specialization != "", " ("+r.Specialization+")")))
}
