// Package docs builds the manual into the program.
package docs

import "embed"

// Files holds the pages as NAME.md, and their pictures in images.
//
//go:embed *.md images
var Files embed.FS
