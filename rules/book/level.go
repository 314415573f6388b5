package book

import (
	"holoscreen/model"
	"holoscreen/rules"
)

// NoteShortfall tells of a hero who takes a level with less experience than it needs.
func NoteShortfall(r *rules.Resolution, f *rules.Figure, needed int) {
	if xp := f.Choices.Int(KeyXP); f.Kind == model.PC && xp < needed {
		r.Remark(f, r.Sprintf("with only %d of the %d XP that it takes", xp, needed))
	}
}
