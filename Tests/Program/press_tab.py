"""Types each line of standard input into a real shell on a terminal, presses Tab, and prints what the line became."""

import os
import pty
import re
import select
import sys

PATIENCE = 120  # seconds
# How to start each shell, and how a user's start-up file would turn its completions on.
SHELLS = {
    "bash": (["bash", "--norc"], ". /usr/share/bash-completion/bash_completion"),
    "zsh": (["zsh", "-f"], 'bindkey -e; fpath=("$FUNCTIONS" $fpath); autoload compinit; compinit -u -D'),
    "fish": (["fish", "--private"], "set fish_autosuggestion_enabled 0"),
}


def answer(terminal: int, keys: str) -> str:
    """Sends keys that end by printing something between double angle brackets, and returns that."""
    os.write(terminal, keys.encode())
    seen = ""
    while not (found := re.search(r"<<(.*?)>>", seen)):
        if not select.select([terminal], [], [], PATIENCE)[0]:
            sys.exit(f"no answer to {keys!r}: {seen!r}")
        more = os.read(terminal, 4096).decode(errors="replace")
        if re.search(r"\x1b\[0?c", more):  # Newer versions of fish wait to hear what the terminal is.
            os.write(terminal, b"\x1b[?6c")
        seen += more
    return found.group(1)


def main() -> None:
    command, setup = SHELLS[sys.argv[1]]
    lines = sys.stdin.read().splitlines()
    child, terminal = pty.fork()
    if child == 0:
        os.execvpe(command[0], command, {**os.environ, "TERM": "xterm"})
    show = r"printf '\74\74%s\76\76\n'"
    answer(terminal, f"{setup}; {show} ready\n")
    for line in lines:
        # Control-A and Control-E go to the ends of the line, to wrap it in a command that prints it.
        print(answer(terminal, f"{line}\t\x01{show} \"\x05\"\n").strip())
    os.write(terminal, b"exit\n")
    os.waitpid(child, 0)


if __name__ == "__main__":
    main()
