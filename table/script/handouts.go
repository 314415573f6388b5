package script

import (
	"cmp"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/table"
)

var handoutVerbs = []Verb{
	{Name: "handout", Usage: "handout NAME [file=PICTURE] [text=TEXT] [name=NEW]", Help: "Make or change a handout",
		Details: "It is a picture, Markdown with \\n for a line break, or both. An empty file= removes the picture.",
		read:    readHandout},
	{Name: "unhandout", Usage: "unhandout HANDOUT", Help: "Delete a handout",
		read: func(p *parser) table.Command { return table.DeleteHandout{ID: p.handout()} }},
	{Name: "show", Usage: "show HANDOUT, show portrait=NAME, or show off", Help: "Show the players a handout or a portrait, or take it down",
		Details: "Going live on another scene takes it down too.",
		read:    readShow},
}

func readHandout(p *parser) table.Command {
	given := p.options(p.pairs(), nil, "file", "text", keyName)
	name := p.remainder("the name")
	write := table.WriteHandout{Name: &name}
	for _, handout := range p.table.Handouts().All() {
		if match.Same(handout.Name, name) {
			write.ID, name = handout.ID, handout.Name
		}
	}
	if renamed, ok := given[keyName]; ok {
		name = renamed
	}
	if text, ok := given["text"]; ok {
		write.Text = new(strings.ReplaceAll(text, `\n`, "\n"))
	}
	if path, ok := given["file"]; ok {
		write.Slide = new(p.slide(path))
	}
	return write
}

// slide reads the picture of a scene or a handout. With no path it is empty.
func (p *parser) slide(path string) picture.Slide {
	if path == "" || p.err != nil {
		return picture.Slide{}
	}
	slide, err := p.files.slide(path)
	p.fail(err)
	return slide
}

func readShow(p *parser) table.Command {
	if name, ok := p.options(p.pairs(), nil, "portrait")["portrait"]; ok {
		return table.ShowPortrait{ID: p.characterCalled(name)}
	}
	if len(p.words) == 1 && p.flag("off") {
		return table.TakeDown{}
	}
	return table.ShowHandout{ID: p.handout()}
}

// handout takes the rest of the line as a handout's name.
func (p *parser) handout() model.ID {
	found := pick(p, "handout", p.remainder("the handout"), p.table.Handouts().All(), func(h *model.Handout) []string { return []string{h.Name} })
	return cmp.Or(found, &model.Handout{}).ID
}
