package config

import "golang.org/x/sys/windows"

// foreign reports a file that neither this user nor the administrators own.
func foreign(path string) bool {
	security, err := windows.GetNamedSecurityInfo(path, windows.SE_FILE_OBJECT, windows.OWNER_SECURITY_INFORMATION)
	if err != nil {
		return true
	}
	owner, _, err := security.Owner()
	if err != nil || owner == nil {
		return true
	}
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	return err != nil || !owner.Equals(user.User.Sid) && !owner.IsWellKnown(windows.WinBuiltinAdministratorsSid)
}
