// Package assets holds the files that are built into the program.
package assets

import "embed"

// Rules holds each rule set's data as rules/ID/*.toml.
//
//go:embed rules
var Rules embed.FS

// Demos holds each rule set's demo campaign as table commands, in demos/ID.txt, with the maps and
// pictures that they share. art/render makes those from the drawings in art.
//
//go:embed demos
var Demos embed.FS

// Emblems holds a drawing of each emblem, in emblems/NAME.svg. Black is ink, and white cuts it away.
//
//go:embed emblems
var Emblems embed.FS

// Icon is the application's icon, as PNG.
//
//go:embed icon.png
var Icon []byte

// Tables holds the random tables that a GM can copy into the notes, in tables/TITLE.md.
//
//go:embed tables
var Tables embed.FS

// People holds the generator's syllables, quirks and motives, in people/*.toml.
//
//go:embed people
var People embed.FS

// Tactics holds the manners, and each rule set's list of what to do in a turn, in tactics/*.toml.
//
//go:embed tactics
var Tactics embed.FS
