import AcetateLayers

extension Document {
    /// As `init(contentsOf:animation:limits:)`, but on a thread of its own, so that no other task waits for the reading.
    public static func load(contentsOf url: URL, animation: String? = nil, limits: DocumentLimits = DocumentLimits())
        async throws
        -> sending Document
    {
        try await load { try Document(contentsOf: url, animation: animation, limits: limits) }
    }

    /// As `init(data:name:animation:limits:)`, but on a thread of its own, so that no other task waits for the reading.
    public static func load(
        data: Data, name: String = "document", animation: String? = nil, limits: DocumentLimits = DocumentLimits()
    )
        async throws -> sending Document
    {
        try await load { try Document(data: data, name: name, animation: animation, limits: limits) }
    }

    /// A document that the thread which read it has let go of.
    private struct Parcel: @unchecked Sendable {
        let document: Document
    }

    /// A cancelled task goes on at once, and leaves the thread to free what it has made.
    private static func load(by read: @escaping @Sendable () throws -> Document) async throws -> sending Document {
        try Task.checkCancellation()
        let (parcels, sender) = AsyncThrowingStream.makeStream(of: Parcel.self)
        let isAbandoned: Locked<Bool> = Locked(false)
        sender.onTermination = { _ in isAbandoned.withLock { $0 = true } }
        ReadingWatch.startThread {
            let condition: StopCondition = StopCondition { isAbandoned.withLock { $0 } }
            sender.yield(with: Result { Parcel(document: try condition.apply(to: read)) })
        }
        for try await parcel in parcels { return parcel.document }
        throw CancellationError()
    }
}
