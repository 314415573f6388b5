package parts

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// Question is a dialog with one box, whose answer makes a command.
type Question struct {
	Title, Advice, Confirm string
	Field                  rules.Field
	Command                func(model.Value) table.Command
}

// Ask opens the dialog, with the field's default in its box.
func (q Question) Ask(d *desk.Desk) {
	answers := Answers{q.Field.Key: q.Field.Format(q.Field.Default)}
	d.Stage.Show(kit.Dialog{
		Title: q.Title, Width: 400, Focus: "question/" + q.Field.Key, Confirm: q.Confirm,
		Body: func() kit.Node {
			return kit.Column(kit.Gap, Captioned(answers.Input(d.Stage, "question/", q.Field)), kit.If(q.Advice != "", kit.Note(q.Advice)))
		},
		Do: func() error {
			value, err := q.Field.Parse(answers[q.Field.Key])
			if err != nil {
				return err
			}
			return d.Confirm(q.Command(value))
		},
	})
}

// AskNote asks for a line to write in the log.
func AskNote(d *desk.Desk) {
	var note table.Note
	d.Stage.Show(kit.Dialog{
		Title: "Note in the log", Width: 560, Focus: "note/text", Confirm: "Write", Do: func() error { return d.Confirm(note) },
		Body: func() kit.Node {
			return kit.Column(kit.Gap, kit.Entry{Key: "note/text", Text: note.Text, Hint: "What happened", Changed: func(text string) { note.Text = text }},
				kit.Row(0, kit.Toggle("note/secret", "Secret: leave it out of the recap", note.Secret, func(on bool) { note.Secret = on })))
		},
	})
}
