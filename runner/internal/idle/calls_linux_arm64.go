package idle

// This architecture has only the newer forms of these calls.
const (
	sysPoll = -1 - iota
	sysSelect
	sysEpollWait
)
