/// Runs one step of a recursion over the tree, at some depths on a new stack.
@inlinable @inline(__always) package func descend(fromDepth depth: Int, _ body: () -> Void) {
    if depth & 511 == 64 { withFreshStack(body) } else { body() }
}

/// Runs `body` on a new thread and waits for it, so that no tree is too deep to walk.
@usableFromInline func withFreshStack(_ body: () -> Void) {
    final class Job {
        var body: (() -> Void)?
    }
    withoutActuallyEscaping(body) { body in
        let job: Job = Job()
        let stopCondition: StopCondition? = StopCondition.current
        job.body = { StopCondition.$current.withValue(stopCondition, operation: body) }
        defer { job.body = nil }
        var attributes: pthread_attr_t = pthread_attr_t()
        var thread: pthread_t = pthread_t()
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
