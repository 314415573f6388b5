package formats

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"holoscreen/internal/charset"
	"holoscreen/internal/filename"
	"holoscreen/internal/match"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/table/notes"
)

// The limits of one folder of notes. Its text counts toward MaxBytes.
const (
	maxPages        = 5000
	maxFiles        = 50_000
	maxPageBytes    = 1 << 20
	maxPictureBytes = 200 << 20
)

// PageEncodingError says which file of a folder is not text in the Reader's encoding.
type PageEncodingError struct {
	File  string
	Cause *charset.Error
	Data  []byte
}

func (e *PageEncodingError) Error() string { return e.File + ": " + e.Cause.Error() }
func (e *PageEncodingError) Unwrap() error { return e.Cause }

// pageReader reads Markdown files as pages.
type pageReader struct {
	Reader
	Found
	folder fs.FS
	// others are the files that are not pages, by their folded names.
	others map[string][]string
	// stored has the pictures that have been read, by path.
	stored                  map[string]model.Picture
	textBytes, pictureBytes int
}

func (reader Reader) pageReader(folder fs.FS) *pageReader {
	r := &pageReader{Reader: reader, folder: folder, others: map[string][]string{}, stored: map[string]model.Picture{}}
	r.Bundle = model.Bundle{Rules: reader.Set.About().ID, Pictures: map[model.Picture][]byte{}}
	return r
}

func isMarkdown(file string) bool {
	ending := strings.ToLower(path.Ext(file))
	return ending == ".md" || ending == ".markdown"
}

// ReadPages makes a page of each Markdown file in a folder and those inside it.
func (reader Reader) ReadPages(folder fs.FS) (Found, error) {
	r := reader.pageReader(folder)
	files, err := r.list()
	if err != nil {
		return Found{}, err
	}
	if len(files) == 0 {
		return Found{}, errors.New("it is a folder with no Markdown (.md) files. To import anything else, choose the files in it")
	}
	return r.read(files)
}

// ReadPage is ReadPages for one file. Its pictures have to be where its text says.
func (reader Reader) ReadPage(folder fs.FS, file string) (Found, error) {
	return reader.pageReader(folder).read([]string{file})
}

// list passes over what is hidden, as Obsidian's settings and its bin are.
func (r *pageReader) list() (pages []string, err error) {
	count := 0
	err = fs.WalkDir(r.folder, ".", func(file string, entry fs.DirEntry, err error) error {
		hidden := file != "." && (strings.HasPrefix(path.Base(file), ".") || path.Base(file) == "__MACOSX")
		switch count++; {
		case err != nil:
			return err
		case count > maxFiles:
			return errors.New("it holds over 50,000 files, which is too many to look through. Choose a folder inside it")
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
		case entry.Type()&fs.ModeSymlink != 0:
			r.warn("%s is a link to somewhere else, and is left out", file)
		case !isMarkdown(file):
			name := match.Fold(entry.Name())
			r.others[name] = append(r.others[name], file)
		case len(pages) == maxPages:
			return errors.New("it holds over 5,000 pages, which is too many to import. Choose a folder inside it")
		default:
			pages = append(pages, file)
		}
		return nil
	})
	return pages, err
}

// pageTitles tells files of one name apart by their folders, since no two pages can share a title.
func pageTitles(files []string) []string {
	titles, count := make([]string, len(files)), map[string]int{}
	for i, file := range files {
		titles[i] = strings.ReplaceAll(norm.NFC.String(strings.TrimSuffix(path.Base(file), path.Ext(file))), "=", "-")
		count[match.Fold(titles[i])]++
	}
	for i, file := range files {
		if count[match.Fold(titles[i])] > 1 && path.Dir(file) != "." {
			titles[i] = notes.TitleIn(titles[i], strings.ReplaceAll(path.Dir(file), "=", "-"))
		}
	}
	return titles
}

func (r *pageReader) read(files []string) (Found, error) {
	taken := map[string]bool{}
	for i, title := range pageTitles(files) {
		if r.Progress != nil {
			if err := r.Progress(float64(i) / float64(len(files))); err != nil {
				return Found{}, err
			}
		}
		page, err := r.page(files[i], title)
		if _, undecoded := errors.AsType[*PageEncodingError](err); undecoded {
			return Found{}, err
		}
		switch {
		case r.textBytes > MaxBytes:
			return Found{}, ErrTooLarge
		case r.pictureBytes > maxPictureBytes:
			return Found{}, fmt.Errorf("its pictures come to over %d MB, which is too much to import at once", maxPictureBytes>>20)
		case err != nil:
			r.Faults = append(r.Faults, files[i]+": "+err.Error())
			continue
		}
		for n, name := 2, page.Title; taken[match.Fold(page.Title)]; n++ {
			page.Title = fmt.Sprintf("%.90s (%d)", name, n)
		}
		r.Pages, taken[match.Fold(page.Title)] = append(r.Pages, page), true
	}
	return r.Found, nil
}

func (r *pageReader) page(file, title string) (page model.BundledPage, err error) {
	data, err := r.bytes(file, maxPageBytes)
	if err != nil {
		return page, err
	}
	r.textBytes += len(data)
	// A folder's files come from many hands, so the encoding is only for those that need it.
	text, err := charset.Encoding{}.Decode(data)
	if err != nil {
		text, err = r.Encoding.Decode(data)
	}
	if cause, ok := errors.AsType[*charset.Error](err); ok {
		return page, &PageEncodingError{file, cause, data}
	} else if err != nil {
		return page, err
	}
	page = model.BundledPage{Title: title, Folder: norm.NFC.String(strings.TrimSuffix(file, path.Base(file))), Text: text}
	takeKeys(&page)
	if err := r.ValidatePage(&page); err != nil {
		return page, err
	}
	for _, name := range notes.Pictures(page.Text) {
		stored, err := r.picture(path.Dir(file), name)
		if err != nil {
			r.warn("%s: the picture %.80s is left out: %v", file, name, err)
			continue
		}
		if page.Pictures == nil {
			page.Pictures = map[string]model.Picture{}
		}
		page.Pictures[name] = stored
	}
	return page, nil
}

// bytes never opens what is not a plain file, which could wait for ever.
func (r *pageReader) bytes(file string, most int64) ([]byte, error) {
	switch info, err := fs.Stat(r.folder, file); {
	case err != nil:
		return nil, err
	case !filename.IsFile(info):
		return nil, errors.New("it is not a file")
	case info.Size() > most:
		return nil, fmt.Errorf("it is over %d MB", most>>20)
	}
	return fs.ReadFile(r.folder, file)
}

var ownKeys = regexp.MustCompile(`^---\n(?:` + titleKey + `(.*)\n)?(?:` + folderKey + `(.*)\n)?(---\n)?`)

// takeKeys undoes withKeys. Obsidian may have taken the quotes off.
func takeKeys(page *model.BundledPage) {
	found := ownKeys.FindStringSubmatch(page.Text)
	if found == nil || found[1]+found[2] == "" {
		return
	}
	unquoted := func(value string) string {
		inner, _ := strconv.Unquote(value)
		return cmp.Or(inner, value)
	}
	page.Title, page.Folder, page.Text = cmp.Or(unquoted(found[1]), page.Title), cmp.Or(unquoted(found[2]), page.Folder), page.Text[len(found[0]):]
	if found[3] == "" {
		page.Text = "---\n" + page.Text
	}
}

// picture looks beside the page, then from the top, and then for the name anywhere, as Obsidian does.
func (r *pageReader) picture(folder, name string) (model.Picture, error) {
	if strings.Contains(name, "://") || strings.HasPrefix(name, "data:") {
		return "", errors.New("it is not a file. Save it beside the page")
	}
	name = strings.ReplaceAll(name, `\`, "/")
	namesakes := r.others[match.Fold(path.Base(name))]
	closer := slices.DeleteFunc(slices.Clone(namesakes), func(file string) bool { return !strings.HasSuffix(match.Fold(file), match.Fold("/"+name)) })
	for _, file := range slices.Concat([]string{path.Join(folder, name), path.Join(".", name)}, closer, namesakes) {
		if stored := r.stored[file]; stored != "" {
			return stored, nil
		}
		data, err := r.bytes(file, MaxBytes)
		if !fs.ValidPath(file) || errors.Is(err, fs.ErrNotExist) {
			continue
		}
		var slide picture.Slide
		if err == nil {
			slide, err = picture.NewSlide(data)
		}
		if err != nil {
			return "", err
		}
		r.stored[file], r.pictureBytes = r.addPicture(slide.Whole), r.pictureBytes+len(slide.Whole)
		return r.stored[file], nil
	}
	return "", errors.New("it is not in the folder")
}
