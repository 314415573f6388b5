package script_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"holoscreen/table/script"
)

func TestCompletion(t *testing.T) {
	g := cantina(t, "effect Ana Dazzled")
	for typed, want := range map[string][]string{
		"HEA":                         {"heal "},
		"hurt an":                     {"hurt Ana ", "hurt Anakin "},
		"hurt padm":                   {"hurt Padmé "},
		`hurt "Kira V`:                {"hurt Kira Voss "},
		"remove Ana ki":               {"remove Ana Kira Voss "},
		"move Ana b":                  {"move Ana before "},
		"move Ana before k":           {"move Ana before Kira Voss "},
		"award Ana cr":                {"award Ana credits="},
		"add ranc":                    {"add Rancor "},
		"fight c":                     {"fight Cantina "},
		"use Kira Voss Force P":       {"use Kira Voss Force Push "},
		"use Kira Voss Force L":       nil, // not learned
		"use Ana Blaster Pistol o":    {"use Ana Blaster Pistol on "},
		"use Ana Blaster Pistol on k": {"use Ana Blaster Pistol on Kira Voss "},
		"use Ana Blaster on Padmé ch": {"use Ana Blaster on Padmé check=", "use Ana Blaster on Padmé check_total="},
		"pc Zed cl":                   {"pc Zed class="},
		"set Ana species=Mon C":       {"set Ana species=Mon Calamari "},
		"clear Ana ":                  {"clear Ana Dazzled "},
		"stow Ana ":                   {"stow Ana Blaster Pistol "},
		"note an":                     nil,
		"frobnicate a":                nil,
	} {
		var lines []string
		for _, completion := range script.Complete(g.Table, typed) {
			lines = append(lines, completion.Line)
		}
		assert.Equal(t, want, lines, typed)
	}
}

func TestAnEmptyLineOffersEveryVerb(t *testing.T) {
	assert.Len(t, script.Complete(cantina(t).Table, ""), len(script.Verbs()))
}
