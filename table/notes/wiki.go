package notes

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"holoscreen/internal/match"
	"holoscreen/model"
)

// wikiLink is [[Target#Section|Label]]. With ! before it, it embeds its target.
type wikiLink struct {
	ast.BaseInline
	target, label string
	embeds        bool
}

var wikiKind = ast.NewNodeKind("WikiLink")

func (*wikiLink) Kind() ast.NodeKind              { return wikiKind }
func (w *wikiLink) Dump(source []byte, level int) { ast.DumpHelper(w, source, level, nil, nil) }

// In a table, the bar before the label has a backslash.
var wikiPattern = regexp.MustCompile(`^(!?)\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]*))?\]\]`)

type wikiLinks struct{}

func (wikiLinks) Trigger() []byte { return []byte{'!', '['} }

func (wikiLinks) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	const longest = 1000
	line, _ := block.PeekLine()
	found := wikiPattern.FindSubmatch(line[:min(len(line), longest)])
	if found == nil {
		return nil
	}
	block.Advance(len(found[0]))
	return &wikiLink{embeds: len(found[1]) > 0, target: strings.TrimSpace(string(found[2])), label: strings.TrimSpace(string(found[3]))}
}

func (w *wikiLink) text() string {
	if w.label != "" {
		return w.label
	}
	name, section, _ := strings.Cut(w.target, "#")
	name = strings.TrimSuffix(name[strings.LastIndex(name, "/")+1:], ".md")
	if section == "" || section[0] == '^' { // the code of a paragraph
		return cmp.Or(name, w.target)
	}
	return strings.TrimPrefix(name+" › "+section, " › ")
}

func isPicture(name string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".svg", ".avif"}, strings.ToLower(path.Ext(name)))
}

// unescaped is the file that an ordinary Markdown link names.
func unescaped(destination []byte) string {
	if name, err := url.PathUnescape(string(destination)); err == nil {
		return name
	}
	return string(destination)
}

// AddPage lets a [[link]] find a page by its title or an alias, with or without its folder.
func (x *Index) AddPage(page *model.Page) {
	if x.pages == nil {
		x.pages = map[string]model.ID{}
	}
	x.pages[match.Fold(page.Title)] = page.ID
	for _, name := range append([]string{path.Join(page.Folder, BareTitle(page.Title, page.Folder))}, page.Aliases...) {
		if key := match.Fold(name); x.pages[key] == "" {
			x.pages[key] = page.ID
		}
	}
}

// TitleIn tells a page from those of the same name in other folders.
func TitleIn(name, folder string) string { return name + " (" + path.Base(folder) + ")" }

// BareTitle undoes TitleIn.
func BareTitle(title, folder string) string { return strings.TrimSuffix(title, TitleIn("", folder)) }

// resolve finds what a written link leads to. A page wins over a character or a scene of the same name.
func (x *Index) resolve(target string) Link {
	name, section, _ := strings.Cut(target, "#")
	if section = section[strings.LastIndex(section, "#")+1:]; strings.HasPrefix(section, "^") {
		section = ""
	}
	if name == "" && section != "" {
		return Link{Kind: ToSection, Section: section}
	}
	if id := x.pages[match.Fold(target)]; id != "" { // a title can have a # in it
		return Link{Kind: ToPage, ID: id}
	}
	for rest, more := strings.TrimSuffix(name, ".md"), true; more; _, rest, more = strings.Cut(rest, "/") {
		if id := x.pages[match.Fold(rest)]; id != "" {
			return Link{Kind: ToPage, ID: id, Section: section}
		}
		if link := x.names[match.Fold(rest)].Link; link != (Link{}) {
			link.Section = section
			return link
		}
	}
	return Link{}
}
