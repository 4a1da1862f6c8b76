package outfile

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/durable"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// writers is how many files are synced at once.
const writers = 64

// dataFile finds the files that our Terraform reads.
var dataFile = regexp.MustCompile(`"\$\{path\.module\}/(data/[^"/]+)"`)

// Folder is a change to a Terraform folder that its user has files in too. It keeps no record:
// a .tf file is the cluster's if its first line says so, and a data file if one of those reads it.
type Folder struct {
	dir   string
	files []terraform.File
	// stale are the cluster's files that are to go, each before the file that makes it known.
	stale []string
}

// FileChange is a file of a Folder that was written or deleted.
type FileChange struct {
	Name    string
	Deleted bool
}

// PlanFolder works out how dir comes to hold the files. It refuses to replace one that isn't the cluster's.
func PlanFolder(dir, cluster string, files []terraform.File) (*Folder, error) {
	owned, err := ownedFiles(dir, cluster)
	if err != nil {
		return nil, err
	}
	leftover := map[string]bool{}
	for _, name := range owned {
		leftover[name] = true
	}
	var problems strict.Problems
	for _, file := range files {
		if leftover[file.Name] {
			delete(leftover, file.Name)
			continue
		}
		name := filepath.Join(dir, file.Name)
		if err := Check(name); err != nil {
			return nil, err
		}
		old, err := existing(name)
		if err != nil {
			return nil, err
		}
		if len(old) > 0 && !bytes.Equal(old, file.Content) {
			problems = append(problems, strict.Problem{File: name,
				Message: "slipway didn't write this file, and would replace it: rename it, or choose another --out"})
		}
	}
	stale := slices.DeleteFunc(owned, func(name string) bool {
		gone := leftover[name]
		delete(leftover, name)
		return !gone
	})
	return &Folder{dir: dir, files: files, stale: stale}, problems.Err()
}

// ownedFiles lists what an earlier run wrote for the cluster.
func ownedFiles(dir, cluster string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, cli.Invalidf("--out: %w", err)
	}
	var owned []string
	for _, entry := range entries {
		// Terraform skips hidden files, such as an editor's lock.
		if entry.IsDir() || filepath.Ext(entry.Name()) != ".tf" || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		text, err := existing(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		first, _, _ := bytes.Cut(bytes.TrimPrefix(text, []byte("\ufeff")), []byte("\n"))
		switch owner, ours := strings.CutPrefix(string(bytes.TrimSpace(first)), terraform.HeaderPrefix); {
		case ours && owner != cluster:
			return nil, cli.Invalidf("--out: %s holds the Terraform of the cluster %s, which the next apply would destroy: give each cluster a folder of its own", dir, owner)
		case ours:
			for _, match := range dataFile.FindAllSubmatch(text, -1) {
				owned = append(owned, string(match[1]))
			}
			owned = append(owned, entry.Name())
		}
	}
	return owned, nil
}

// Write makes the change. Wherever it is stopped, the next run still knows every file as its own.
func (f *Folder) Write() ([]FileChange, error) {
	var changes []FileChange
	for _, name := range f.stale {
		if err := durable.Remove(filepath.Join(f.dir, name)); err != nil {
			return nil, err
		}
		changes = append(changes, FileChange{Name: name, Deleted: true})
	}
	written := make([]bool, len(f.files))
	for _, terraformFirst := range []bool{true, false} {
		var batch errgroup.Group
		batch.SetLimit(writers)
		for i, file := range f.files {
			if (filepath.Ext(file.Name) == ".tf") == terraformFirst {
				batch.Go(func() (err error) {
					written[i], err = Write(filepath.Join(f.dir, file.Name), file.Content, Mode(file.Private))
					return err
				})
			}
		}
		if err := batch.Wait(); err != nil {
			return nil, err
		}
	}
	for i, file := range f.files {
		if written[i] {
			changes = append(changes, FileChange{Name: file.Name})
		}
	}
	return changes, nil
}
