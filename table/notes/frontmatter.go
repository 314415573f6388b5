package notes

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// property is one entry of the YAML between two lines of dashes that can begin a page.
type property struct {
	key    string
	values []string
}

var frontMatterPattern = regexp.MustCompile(`(?s)^---[ \t]*\n(.*?\n)(?:---|\.\.\.)[ \t]*(?:\n|$)`)

// frontMatter also returns how many bytes it takes. Anything but keys with values is ordinary text between two rules.
func frontMatter(markdown string) (properties []property, length int) {
	const longest = 10_000
	found := frontMatterPattern.FindStringSubmatch(markdown[:min(len(markdown), longest)])
	var document yaml.Node
	if found == nil || yaml.Unmarshal([]byte(found[1]), &document) != nil || len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode {
		return nil, 0
	}
	for pair := range slices.Chunk(document.Content[0].Content, 2) {
		properties = append(properties, property{pair[0].Value, scalars(pair[1])})
	}
	return properties, len(found[0])
}

func scalars(node *yaml.Node) (values []string) {
	if node.Kind == yaml.ScalarNode && node.Tag != "!!null" && node.Value != "" {
		return []string{node.Value}
	}
	for _, inner := range node.Content {
		values = append(values, scalars(inner)...)
	}
	return values
}

// HasFrontMatter reports whether a text begins with properties.
func HasFrontMatter(markdown string) bool {
	_, length := frontMatter(markdown)
	return length > 0
}

// Aliases lists the other names that a page's front matter gives it.
func Aliases(markdown string) (names []string) {
	properties, _ := frontMatter(markdown)
	for _, p := range properties {
		if strings.EqualFold(p.key, "aliases") || strings.EqualFold(p.key, "alias") {
			names = append(names, p.values...)
		}
	}
	return names
}

// addProperties adds the front matter as small print.
func (r *reader) addProperties(properties []property) {
	var lines []string
	for _, p := range properties {
		if len(p.values) > 0 {
			lines = append(lines, p.key+": "+strings.Join(p.values, ", "))
		}
	}
	for _, block := range Read(strings.Join(lines, "\n"), r.index) {
		r.read = append(r.read, Block{Spans: block.Spans, Aside: true})
	}
}
