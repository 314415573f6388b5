package script

import (
	"errors"
	"fmt"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

var lightVerbs = []Verb{
	{Name: "dark", Usage: "dark on|off", Help: "Make the map dark, so that only what is lit is seen", read: func(p *parser) table.Command {
		return table.SetDark{Dark: p.name("setting", p.remainder("on or off"), []string{"on", "off"}) == "on"}
	}},
	{Name: "light", Usage: "light X,Y|NAME… [radius=N] [colour=COLOUR] [saber=yes|no] [off]", Help: "Light a lamp in a cell or on a token, or put it out",
		Details: "The radius is in cells, and 4 unless given. A colour is warm, white, red, yellow, green, blue, violet or six hex digits. saber= ignites a lightsaber or switches it off. radius=0 puts out the lamp, and off the lightsaber too.",
		read:    readLight},
}

var (
	lightColour = rules.Field{Key: "colour", Aliases: []string{"color"}}
	lightSaber  = rules.Field{Key: "saber", Label: "Saber", Kind: rules.SwitchField}
)

func readLight(p *parser) table.Command {
	given := p.options(p.pairs(), []rules.Field{lightColour, lightSaber}, "radius")
	light, off, places := model.Light{Colour: p.colour(given)}, p.flag("off"), p.points()
	p.flag("on")
	if text, ok := given["radius"]; ok {
		light.Radius = p.decimal("radius", text)
		off = off || light.Radius == 0
	}
	_, saber := given[lightSaber.Key]
	switch {
	case len(places) == 0 && len(p.words) == 0:
		p.missing("a place or a name")
	case len(places) == 0:
		return p.carriedLight(given, light, off)
	case len(places) > 1 || len(p.words) > 0 || saber:
		p.fail(errors.New("give one place, or else those who carry the light: " + p.verb.Usage))
	case off:
		return table.RemoveLamp{At: places[0].Plus(model.Pt(0.5, 0.5))}
	default:
		return table.SetLamp{At: places[0].Plus(model.Pt(0.5, 0.5)), Light: light}
	}
	return nil
}

// carriedLight takes a bare "off" for both the lamp and the lightsaber.
func (p *parser) carriedLight(given options, light model.Light, off bool) table.Command {
	carry := table.CarryLight{IDs: p.combatants(), Out: off}
	_, saber := given[lightSaber.Key]
	switch {
	case saber && p.values(given, []rules.Field{lightSaber}).On(lightSaber.Key):
		carry.Blade = model.LitBlade
	case saber || (off && len(given) == 0):
		carry.Blade = model.UnlitBlade
	}
	if !off && (!saber || len(given) > 1) {
		carry.Lamp = &light
	}
	return carry
}

// colour reads a name, or hexadecimal digits.
func (p *parser) colour(given options) (colour model.Colour) {
	text, ok := given[lightColour.Key]
	if !ok {
		return colour
	}
	if named, found := lists.Find(model.Colours, func(c model.NamedColour) bool { return strings.EqualFold(c.Name, text) }); found {
		return named.Colour
	}
	if colour.UnmarshalText([]byte(text)) != nil {
		names := lists.Map(model.Colours, func(c model.NamedColour) string { return c.Name })
		p.fail(fmt.Errorf("the colour must be %s, or six digits like ffd696, not %.20q", strings.Join(names, ", "), text))
	}
	return colour
}
