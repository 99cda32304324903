// What Swift cannot reach of Linux's sockets and sealed memory: macros, and what is declared only under _GNU_SOURCE.
// It includes no system header, since this module would then hide that header's names from those who import Glibc.

extern const int acetate_add_seals, acetate_get_seals;
extern const int acetate_seal_shrinking, acetate_seal_growing, acetate_seal_writing;

int acetate_make_sealable_memory(void);
// Huge pages are not ordinary.
_Bool acetate_is_ordinary_memory(int file);

int acetate_accept(int socket);
_Bool acetate_get_peer(int socket, int *process, unsigned int *user);
// `send`, with a file unless that is negative.
long acetate_send(int socket, const void *bytes, long count, int file, int flags);
// `recv`, which sets `file` if one came with the bytes.
long acetate_receive(int socket, void *bytes, long count, int *file, int flags);
