package rules

import "holoscreen/model"

// Importer reads characters in a game's own format.
type Importer interface {
	// Format names what is read, in the plural: "stat blocks".
	Format() string
	// Recognises reports whether text is meant to be in the format, even if it then cannot be read.
	Recognises(text string) bool
	// Import fails only if nothing in the text can be used. Lines end in "\n".
	Import(text string) (Imported, error)
}

// Imported is what an Importer made of a text.
type Imported struct {
	Characters []ImportedCharacter
	// Warnings tell of details that were left out or changed, and Faults of whole characters that were.
	Warnings, Faults []string
	// Reasons are those of all the modifiers that the Importer ever makes, to tell them from the GM's.
	Reasons []string
}

// ImportedCharacter is an imported character, without an ID and perhaps without a name.
type ImportedCharacter struct {
	*model.Character
	// Image is the portrait, in any size.
	Image []byte
}
