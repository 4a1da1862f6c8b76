package host

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"syscall"
)

func usersOf(c *Component) []User { return c.Users }

// Account is a line of /etc/passwd.
type Account struct {
	UID, GID int
	Home     string
}

// Account looks a user up in the host's own /etc/passwd.
func (r Root) Account(name string) (Account, bool) {
	passwd, _ := r.ReadFile("/etc/passwd") // without it, there are no users
	for line := range strings.Lines(string(passwd)) {
		if fields := strings.Split(line, ":"); len(fields) == 7 && fields[0] == name {
			uid, uidErr := strconv.Atoi(fields[2])
			gid, gidErr := strconv.Atoi(fields[3])
			return Account{UID: uid, GID: gid, Home: fields[5]}, uidErr == nil && gidErr == nil
		}
	}
	return Account{}, false
}

// diffUsers leaves a host that isn't running to make its users when it boots.
func (p *Plan) diffUsers(context.Context) error {
	for component, user := range each(p.description, usersOf) {
		if _, exists := p.host.Root.Account(user.Name); !exists && p.host.System != nil {
			p.add(Change{Kind: KindUser, Name: user.Name, Action: Create, Component: component})
		}
	}
	return nil
}

func (p *Plan) createUsers(ctx context.Context) error {
	for _, user := range each(p.description, usersOf) {
		if p.has(KindUser, user.Name) {
			if err := p.host.System.Run(ctx, Command{Args: []string{"systemd-sysusers", user.File}}); err != nil {
				return fmt.Errorf("creating the user %s: %w", user.Name, err)
			}
		}
	}
	return nil
}

// owner gives the ids for a name: the host's, or those that the user will be created with.
func (p *Plan) owner(name string) Account {
	if name == "" {
		return Account{}
	}
	if account, exists := p.host.Root.Account(name); exists {
		return account
	}
	for _, user := range each(p.description, usersOf) {
		if user.Name == name {
			return Account{UID: user.UID, GID: user.UID}
		}
	}
	return Account{}
}

// ownersMatter is false for an ordinary user's own directory, where nothing can be given away.
func (p *Plan) ownersMatter() bool { return p.host.Root == "/" || os.Geteuid() == 0 }

// attributesDiffer says what is wrong with a mode or owner, or "" if nothing.
func (p *Plan) attributesDiffer(info fs.FileInfo, mode fs.FileMode, owner string) string {
	if info.Mode().Perm() != mode {
		return "its mode is " + octal(info.Mode())
	}
	if stat, ok := info.Sys().(*syscall.Stat_t); ok && p.ownersMatter() && int(stat.Uid) != p.owner(owner).UID {
		return fmt.Sprintf("its owner is uid %d", stat.Uid)
	}
	return ""
}

func (p *Plan) setAttributes(local string, mode fs.FileMode, owner string) error {
	if account := p.owner(owner); p.ownersMatter() {
		if err := os.Lchown(local, account.UID, account.GID); err != nil {
			return err
		}
	}
	return os.Chmod(local, mode)
}
