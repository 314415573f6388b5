// Package manual reads the GM's pages of the documentation, and searches them.
package manual

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/table/notes"
)

// Contents is the page that lists the others, in reading order.
const Contents = "README.md"

// developers is the anchor in the contents from which on nothing is for the GM.
const developers = "for-developers"

// Manual is the pages, beginning with the contents.
type Manual struct {
	Pages []*Page
	files fs.FS
}

// Page is one file of the manual. The ID of a link in it is the File of another.
type Page struct {
	File, Title string
	Blocks      []notes.Block
	Sections    []Section
	passages    []passage
}

// Section is a heading and all up to the next.
type Section struct {
	Title, Anchor string
	Level         int
	// From is the heading's block, and To the one after the section's last.
	From, To int
}

// Read reads the contents and each page that it lists. A link to anything else is left as plain text.
func Read(files fs.FS) (*Manual, error) {
	contents, err := readPage(files, Contents, func(file string) bool { return !strings.Contains(file, "/") && strings.HasSuffix(file, ".md") })
	if err != nil {
		return nil, err
	}
	contents.endAt(developers)
	listed := []string{Contents}
	for _, link := range notes.Links(contents.Blocks) {
		if link.ID != Contents {
			listed = append(listed, string(link.ID))
		}
	}
	m := &Manual{Pages: []*Page{contents}, files: files}
	for _, file := range listed[1:] {
		page, err := readPage(files, file, func(file string) bool { return slices.Contains(listed, file) })
		if err != nil {
			return nil, err
		}
		m.Pages = append(m.Pages, page)
	}
	return m, nil
}

func readPage(files fs.FS, file string, inManual func(file string) bool) (*Page, error) {
	markdown, err := fs.ReadFile(files, file)
	if err != nil {
		return nil, fmt.Errorf("cannot read the manual: %w", err)
	}
	page := &Page{File: file, Title: file}
	page.Blocks = notes.ReadDocument(string(markdown), func(target string) notes.Link {
		to, anchor, _ := strings.Cut(target, "#")
		if to == "" {
			to = file
		}
		if !inManual(to) {
			return notes.Link{}
		}
		return notes.Link{Kind: notes.ToPage, ID: model.ID(to), Section: anchor}
	})
	page.passages = passagesOf(page.Blocks)
	if page.Sections = sectionsOf(page.Blocks); len(page.Sections) > 0 {
		page.Title = page.Sections[0].Title
	}
	return page, nil
}

func sectionsOf(blocks []notes.Block) (sections []Section) {
	used := map[string]int{}
	for i, block := range blocks {
		if block.Heading == 0 {
			continue
		}
		if last := len(sections) - 1; last >= 0 {
			sections[last].To = i
		}
		title := notes.Plain(block.Spans)
		anchor := anchorOf(title)
		if used[anchor]++; used[anchor] > 1 {
			anchor = fmt.Sprint(anchor, "-", used[anchor]-1)
		}
		sections = append(sections, Section{Title: title, Anchor: anchor, Level: block.Heading, From: i, To: len(blocks)})
	}
	return sections
}

// anchorOf names a heading as GitHub does, so that one link serves there and here.
func anchorOf(title string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ' || r == '-':
			return '-'
		case r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r):
			return unicode.ToLower(r)
		default:
			return -1
		}
	}, title)
}

func (p *Page) endAt(anchor string) {
	if section, found := p.Section(anchor); found {
		p.Blocks = p.Blocks[:section.From]
		p.Sections = sectionsOf(p.Blocks)
	}
}

// Section finds one by its anchor.
func (p *Page) Section(anchor string) (Section, bool) {
	return lists.Find(p.Sections, func(s Section) bool { return s.Anchor == anchor })
}

// Page returns the page in a file, or the contents if the manual has no such page.
func (m *Manual) Page(file string) *Page {
	return m.Pages[max(0, slices.IndexFunc(m.Pages, func(p *Page) bool { return p.File == file }))]
}

// Picture returns the file of a picture, by the name that a page has for it.
func (m *Manual) Picture(name string) ([]byte, error) { return fs.ReadFile(m.files, name) }
