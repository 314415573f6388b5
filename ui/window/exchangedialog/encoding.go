package exchangedialog

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"holoscreen/exchange"
	"holoscreen/internal/charset"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// encodingDialog is the state of the dialog that asks how a file's text was saved.
type encodingDialog struct {
	undecoded *exchange.EncodingError
	// chosen is a place in charset.Choices. preview is the file in that encoding, and err what is wrong with it.
	chosen   int
	encoding charset.Encoding
	preview  []string
	err      error
}

// askEncoding has the GM pick the encoding of one of some inputs, and then imports them all again.
func askEncoding(d *desk.Desk, inputs []exchange.Input, undecoded *exchange.EncodingError) {
	m := &encodingDialog{undecoded: undecoded}
	m.choose(0)
	d.Notice = desk.Notice{}
	d.Stage.Show(kit.Dialog{
		Title: "How was " + inputs[undecoded.Input].Name + " saved?", Manual: "import-export.md", Width: 820, Body: m.body, Confirm: "Continue",
		Keys: func(key fyne.KeyName) { m.list().Step(key) },
		Do:   func() error { return m.err },
		Then: func() {
			inputs = slices.Clone(inputs)
			inputs[undecoded.Input].Encoding = m.encoding
			Import(d, inputs...)
		},
	})
}

func (m *encodingDialog) choose(i int) {
	m.chosen, m.preview = i, nil
	m.encoding, m.err = charset.Find(charset.Choices[i].Name)
	if m.err != nil {
		return
	}
	var text string
	text, m.err = m.encoding.Decode(m.undecoded.Data)
	m.preview = differingLines(text)
}

func beyondASCII(r rune) bool { return r > unicode.MaxASCII }

// differingLines are the first few lines in which encodings differ, each from shortly before it does, or else the first of all.
func differingLines(text string) []string {
	const most, leadIn = 12, 40
	var telling, first []string
	for line := range strings.Lines(text) {
		at := strings.IndexFunc(line, beyondASCII)
		shown := printable(fmt.Sprintf("%.200s", line[max(0, at-leadIn):]))
		if at >= 0 {
			telling = append(telling, shown)
		} else if len(first) < most {
			first = append(first, shown)
		}
		if len(telling) == most {
			break
		}
	}
	if len(telling) == 0 {
		return first
	}
	return telling
}

func printable(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, line)
}

func (m *encodingDialog) list() kit.List {
	return kit.List{
		Key: "import/encodings", Count: len(charset.Choices), Height: kit.Even(26), Cursor: m.chosen, Choose: m.choose,
		Row: func(i int) kit.Node {
			choice := charset.Choices[i]
			return kit.Item(i == m.chosen, kit.Row(kit.Gap, kit.Grow(kit.Text(choice.Label)), kit.Caption(choice.Name)))
		},
	}
}

func (m *encodingDialog) body() kit.Node {
	lines := kit.Each(m.preview, func(line string) kit.Node { return kit.Text(line) })
	misfit := kit.If(m.err != nil, kit.Text("The file cannot be in this encoding.").In(kit.Danger))
	preview := kit.Card(kit.Column(kit.Tight, kit.Heading("As it reads"), kit.Column(kit.Tight, lines...), misfit))
	return kit.Column(kit.Gap,
		kit.Note(kit.Sentence(m.undecoded.Error())+" Choose the encoding in which the names read right."),
		kit.Tall(340, kit.Abreast(kit.Gap, kit.Wide(290, m.list()), kit.Grow(preview))))
}
