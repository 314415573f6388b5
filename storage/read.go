package storage

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"holoscreen/model"
)

// ErrNoCharacter is the error for an ID whose character was deleted, or whose making was undone.
var ErrNoCharacter = errors.New("that character is no longer in the campaign")

// Campaign reads the campaign's own record.
func (f *File) Campaign() (*model.Campaign, error) {
	campaign, err := campaigns.readOne(f, onlyCampaign)
	if err == nil && campaign == nil {
		err = f.explain(damageError("the campaign's record is missing"))
	}
	return campaign, err
}

// Character reads one character.
func (f *File) Character(id model.ID) (*model.Character, error) {
	c, err := characters.readOne(f, id)
	if err == nil && c == nil {
		err = ErrNoCharacter
	}
	return c, err
}

// Roster lists every character but the copies, without decoding any.
func (f *File) Roster() (roster []model.Listing, err error) {
	err = eachRow(f.db, func(rows *sql.Rows) error {
		var listing model.Listing
		var tags string
		err := rows.Scan(&listing.ID, &listing.Name, &listing.Kind, &tags, &listing.Alias, &listing.Presence, &listing.Unsettled, &listing.Vehicle, &listing.Ours)
		if tags != "" {
			listing.Tags = strings.Split(tags, tagSeparator)
		}
		roster = append(roster, listing)
		return err
	}, "SELECT id, name, kind, tags, alias, presence, unsettled, vehicle, ours FROM characters WHERE kind <> ?", model.Copy)
	return roster, f.explain(err)
}

// Scenes reads every scene.
func (f *File) Scenes() ([]*model.Scene, error) {
	return scenes.read(f, "true")
}

// Combatants reads a scene's combatants, in no order.
func (f *File) Combatants(scene model.ID) ([]*model.Combatant, error) {
	return combatants.read(f, "encounter = ?", scene)
}

// Appearances reads a character's places in all scenes.
func (f *File) Appearances(character model.ID) ([]*model.Combatant, error) {
	return combatants.read(f, "character = ?", character)
}

// Pages reads every page of notes.
func (f *File) Pages() ([]*model.Page, error) {
	return pages.read(f, "true")
}

// Handouts reads every handout, without its picture.
func (f *File) Handouts() ([]*model.Handout, error) {
	return handouts.read(f, "true")
}

// Portrayed reads the characters of the roster who have a portrait, and for each other portrait in a scene one of the copies that have it.
func (f *File) Portrayed(scene model.ID) ([]*model.Character, error) {
	return characters.read(f, `portrait IS NOT NULL AND (kind <> ?1 OR id IN (
		SELECT id FROM (SELECT id, min(name) FROM characters
			WHERE id IN (SELECT character FROM combatants WHERE encounter = ?2)
			AND portrait NOT IN (SELECT portrait FROM characters WHERE portrait IS NOT NULL AND kind <> ?1)
			GROUP BY portrait)))`, model.Copy, scene)
}

// Maps reads every map, without its picture or its marks.
func (f *File) Maps() ([]*model.Map, error) {
	return battleMaps.read(f, "true")
}

// Marks reads all that is drawn on a map, in no order.
func (f *File) Marks(of model.ID) ([]*model.Mark, error) {
	return marks.read(f, "map = ?", of)
}

// Fog reads a scene's fog. It is nil if there is none.
func (f *File) Fog(scene model.ID) (*model.Fog, error) {
	return fog.readOne(f, scene)
}

// Check reads the whole file, and returns the first thing wrong with it.
func (f *File) Check() error {
	for _, check := range []func() error{
		func() error { return checkPages(f.db, "integrity_check") },
		func() error { return checkReferences(f.db) },
		campaigns.readable(f), characters.readable(f), scenes.readable(f), combatants.readable(f), entries.readable(f), pages.readable(f),
		handouts.readable(f), battleMaps.readable(f), marks.readable(f), fog.readable(f),
		table[int64, undoStep]{name: "undo"}.readable(f),
	} {
		if err := check(); err != nil {
			return f.explain(err)
		}
	}
	return nil
}

func (t table[K, V]) readable(f *File) func() error {
	return func() error { return t.visit(f.db, func(*V) {}, "true") }
}

func checkReferences(db querier) error {
	return eachRow(db, func(*sql.Rows) error { return damageError("a row refers to one that is missing") }, "PRAGMA foreign_key_check")
}

func checkPages(db *sql.DB, pragma string) error {
	var verdict string
	if err := db.QueryRow(fmt.Sprintf("PRAGMA %s(1)", pragma)).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return damageError(strings.Join(strings.Fields(strings.TrimPrefix(verdict, "*** in database main ***")), " "))
	}
	return nil
}

// CharactersMentioning reads the characters, copies included, whose records have any of the texts anywhere.
func (f *File) CharactersMentioning(texts []string) ([]*model.Character, error) {
	return characters.mentioning(f, texts)
}

// LinesMentioning is CharactersMentioning for the log.
func (f *File) LinesMentioning(texts []string) ([]*model.Entry, error) {
	return entries.mentioning(f, texts)
}

func (t table[K, V]) mentioning(f *File, texts []string) ([]*V, error) {
	var args []any
	for _, text := range texts {
		quoted, err := json.Marshal(text)
		if err != nil {
			return nil, err
		}
		args = append(args, string(quoted[1:len(quoted)-1]))
	}
	found, err := t.where(f.db, "false"+strings.Repeat(" OR instr(data, ?)", len(args)), args...)
	return found, f.explain(err)
}
