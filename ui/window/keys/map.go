package keys

import (
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
)

// Default is an action's key until the GM chooses another.
type Default struct {
	Action Action
	Chord  Chord
	// Also is a second key that habit reaches for. It works while the action has its default and no other action wants it.
	Also Chord
}

// Map holds every action's key. No two actions have the same one.
type Map struct {
	defaults []Default
	// chosen has only what differs from the defaults. The zero Chord there is a choice of no key.
	chosen map[Action]Chord
	// chords and actions follow from those two.
	chords  map[Action]Chord
	actions map[Chord]Action
}

// NewMap lays what Stored once returned over the defaults. It passes over whatever it cannot use,
// such as an action that is gone or a chord that is refused, which leaves that action its default.
func NewMap(defaults []Default, stored string) *Map {
	m := &Map{defaults: defaults, chosen: map[Action]Chord{}}
	for _, entry := range strings.Fields(stored) {
		name, text, whole := strings.Cut(entry, "=")
		action, chord := Action(name), parse(text)
		usual, known := m.find(action)
		repeated := chord != Chord{} && slices.Contains(slices.Collect(maps.Values(m.chosen)), chord)
		if whole && known && chord != usual.Chord && !repeated && m.Refusal(action, chord) == nil {
			m.chosen[action] = chord
		}
	}
	m.settle()
	return m
}

// Stored is the GM's choices as a line of text.
func (m *Map) Stored() string {
	var entries []string
	for _, action := range slices.Sorted(maps.Keys(m.chosen)) {
		entries = append(entries, string(action)+"="+m.chosen[action].stored())
	}
	return strings.Join(entries, " ")
}

// settle gives out the keys: first the GM's choices, so that a newer release's default takes none away.
func (m *Map) settle() {
	m.chords, m.actions = map[Action]Chord{}, map[Chord]Action{}
	claim := func(action Action, chord Chord) bool {
		free := chord != Chord{} && m.actions[chord] == ""
		if free {
			m.actions[chord] = action
		}
		return free
	}
	for action, chord := range m.chosen {
		if claim(action, chord) {
			m.chords[action] = chord
		}
	}
	for _, d := range m.defaults {
		if _, changed := m.chosen[d.Action]; !changed && claim(d.Action, d.Chord) {
			m.chords[d.Action] = d.Chord
		}
	}
	for _, d := range m.defaults {
		chord := m.chords[d.Action]
		if chord == d.Chord {
			claim(d.Action, d.Also)
		}
		if chord.Key >= fyne.Key0 && chord.Key <= fyne.Key9 { // French keyboards have their digits under Shift
			claim(d.Action, Chord{chord.Held | Shift, chord.Key})
		}
	}
}

func (m *Map) find(action Action) (Default, bool) {
	if at := slices.IndexFunc(m.defaults, func(d Default) bool { return d.Action == action }); at >= 0 {
		return m.defaults[at], true
	}
	return Default{}, false
}

// Chord is an action's key.
func (m *Map) Chord(action Action) Chord { return m.chords[action] }

// Name is an action's key for a hint or a message, or empty if it has none.
func (m *Map) Name(action Action) string { return m.chords[action].String() }

// Default is the key that an action starts with.
func (m *Map) Default(action Action) Chord {
	d, _ := m.find(action)
	return d.Chord
}

// Action is what a chord does, if anything.
func (m *Map) Action(chord Chord) (Action, bool) {
	action, bound := m.actions[chord]
	return action, bound
}

// Chords lists all that do something.
func (m *Map) Chords() []Chord { return slices.Collect(maps.Keys(m.actions)) }

// Refusal says why an action cannot have a chord, or is nil if it can.
func (m *Map) Refusal(action Action, chord Chord) error {
	if chord == (Chord{}) || chord == m.Default(action) {
		return nil
	}
	return chord.refusal(onMac)
}

// Clash returns the other action that would be left without a key, if this one took a chord.
func (m *Map) Clash(action Action, chord Chord) (Action, bool) {
	other, bound := m.actions[chord]
	return other, bound && other != action && m.chords[other] == chord
}

// Set gives an action a chord that is not refused, or no key. It takes the chord from any other action.
func (m *Map) Set(action Action, chord Chord) {
	// One that loses its default needs no record: it has the key again as soon as that is free.
	if other, clash := m.Clash(action, chord); clash && chord != m.Default(other) {
		m.choose(other, Chord{})
	}
	m.choose(action, chord)
	m.settle()
}

func (m *Map) choose(action Action, chord Chord) {
	if m.chosen[action] = chord; chord == m.Default(action) {
		delete(m.chosen, action)
	}
}

// Changed reports whether any key is not its default.
func (m *Map) Changed() bool { return len(m.chosen) > 0 }

// Reset gives every action its default.
func (m *Map) Reset() {
	clear(m.chosen)
	m.settle()
}
