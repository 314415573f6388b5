// Package papertest reads a PDF back with pdftotext, for tests.
package papertest

import (
	"bytes"
	"encoding/xml"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Document is what can be drawn as a PDF.
type Document interface{ PDF() ([]byte, error) }

// Page is a page as pdftotext reads it back.
type Page struct {
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	Words  []Word  `xml:"word"`
}

// Word is a word and its place.
type Word struct {
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
	Text   string  `xml:",chardata"`
}

func pdftotext(t *testing.T, document Document, mode string) []byte {
	t.Helper()
	pdf, err := document.PDF()
	require.NoError(t, err)
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "pdftotext", mode, "-enc", "UTF-8", "-", "-")
	cmd.Stdin, cmd.Stderr = bytes.NewReader(pdf), &complaints
	out, err := cmd.Output()
	require.NoError(t, err, "these tests need pdftotext, from poppler-utils")
	require.Empty(t, complaints.String())
	return out
}

// Text returns the text row by row, with single spaces between words.
func Text(t *testing.T, document Document) string {
	t.Helper()
	return strings.Join(strings.Fields(string(pdftotext(t, document, "-layout"))), " ")
}

// Pages returns every word with its place.
func Pages(t *testing.T, document Document) []Page {
	t.Helper()
	var html struct {
		Pages []Page `xml:"body>doc>page"`
	}
	require.NoError(t, xml.Unmarshal(pdftotext(t, document, "-bbox"), &html))
	return html.Pages
}

// Has reports whether a word is on the page.
func (p Page) Has(word string) bool {
	return slices.ContainsFunc(p.Words, func(w Word) bool { return w.Text == word })
}

// Find returns the first place of a word, which has to be on the page.
func (p Page) Find(t *testing.T, words string) Word {
	t.Helper()
	for _, word := range p.Words {
		if word.Text == words {
			return word
		}
	}
	require.Failf(t, "missing word", "%q is not on the page", words)
	return Word{}
}

// AssertTidy checks that no page has only its footer, and that no word is outside the 40-point margins or on top of another.
func AssertTidy(t *testing.T, pages []Page) {
	t.Helper()
	const edge, slack = 40, 0.5
	for n, p := range pages {
		assert.True(t, slices.ContainsFunc(p.Words, func(w Word) bool { return w.Top < p.Height/2 }), "page %d is blank", n+1)
		for i, a := range p.Words {
			inside := min(a.Left, a.Top, p.Width-a.Right, p.Height-a.Bottom) >= edge-slack
			assert.True(t, inside, "page %d: %v is outside the margins", n+1, a)
			for _, b := range p.Words[:i] {
				if min(a.Right, b.Right)-max(a.Left, b.Left) > slack && min(a.Bottom, b.Bottom)-max(a.Top, b.Top) > slack {
					assert.Failf(t, "overlap", "page %d: %v and %v", n+1, a, b)
				}
			}
		}
	}
}
