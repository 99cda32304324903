/// Whether a recursion over the tree should move to a new stack at this depth.
@inline(__always) func needsFreshStack(atDepth depth: Int) -> Bool { depth & 511 == 64 }

/// Runs `body` on a new thread and waits for it, so that no tree is too deep to walk.
func withFreshStack(_ body: () -> Void) {
    final class Job {
        var body: (() -> Void)?
    }
    withoutActuallyEscaping(body) { body in
        let job: Job = Job()
        job.body = body
        defer { job.body = nil }
        var (attributes, thread) = (pthread_attr_t(), pthread_t())
        pthread_attr_init(&attributes)
        defer { pthread_attr_destroy(&attributes) }
        pthread_attr_setstacksize(&attributes, 32 << 20)
        let status: Int32 = pthread_create(
            &thread, &attributes,
            { pointer in
                pointer.map { Unmanaged<Job>.fromOpaque($0).takeUnretainedValue() }?.body?()
                return nil
            }, Unmanaged.passUnretained(job).toOpaque())
        if status == 0 { pthread_join(thread, nil) } else { body() }
    }
}
