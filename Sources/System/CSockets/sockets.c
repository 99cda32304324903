#define _GNU_SOURCE
#include "sockets.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/vfs.h>

const int acetate_add_seals = F_ADD_SEALS, acetate_get_seals = F_GET_SEALS;
const int acetate_seal_shrinking = F_SEAL_SHRINK, acetate_seal_growing = F_SEAL_GROW, acetate_seal_writing = F_SEAL_WRITE;

union control {
    struct cmsghdr header;
    char space[CMSG_SPACE(sizeof(int))];
};

int acetate_make_sealable_memory(void) { return memfd_create("acetate", MFD_CLOEXEC | MFD_ALLOW_SEALING); }

_Bool acetate_is_ordinary_memory(int file) {
    struct statfs status;
    return fstatfs(file, &status) == 0 && status.f_type == TMPFS_MAGIC;
}

int acetate_accept(int socket) { return accept4(socket, NULL, NULL, SOCK_CLOEXEC); }

_Bool acetate_get_peer(int socket, int *process, unsigned int *user) {
    struct ucred peer;
    socklen_t length = sizeof peer;
    if (getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &length) != 0) return 0;
    *process = peer.pid;
    *user = peer.uid;
    return 1;
}

long acetate_send(int socket, const void *bytes, long count, int file, int flags) {
    struct iovec range = {(void *)bytes, count};
    struct msghdr message = {.msg_iov = &range, .msg_iovlen = 1};
    union control control = {.space = {0}};
    if (file >= 0) {
        control.header = (struct cmsghdr){CMSG_LEN(sizeof file), SOL_SOCKET, SCM_RIGHTS};
        memcpy(CMSG_DATA(&control.header), &file, sizeof file);
        message.msg_control = &control;
        message.msg_controllen = sizeof control;
    }
    return sendmsg(socket, &message, flags | MSG_NOSIGNAL);
}

long acetate_receive(int socket, void *bytes, long count, int *file, int flags) {
    struct iovec range = {bytes, count};
    union control control = {.space = {0}};
    // There is room for only one file, so the kernel closes any others.
    struct msghdr message = {
        .msg_iov = &range, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = CMSG_LEN(sizeof *file)};
    long result = recvmsg(socket, &message, flags | MSG_CMSG_CLOEXEC);
    if (result > 0 && control.header.cmsg_type == SCM_RIGHTS && control.header.cmsg_len == CMSG_LEN(sizeof *file)) {
        memcpy(file, CMSG_DATA(&control.header), sizeof *file);
    }
    return result;
}
