// The test leaves this file out with --exclude.
let legacy: NoSuchType = 0
