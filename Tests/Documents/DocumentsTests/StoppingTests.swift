import Acetate
import AcetateTestSupport
import Testing

@testable import AcetateDocuments

/// Each stage of reading notices by itself that it should stop.
struct StoppingTests {
    private static let message: String = "late: was not read by its deadline"

    private var expired: DocumentLimits {
        var limits: DocumentLimits = DocumentLimits()
        limits.deadline = .now
        return limits.watching("late")
    }

    @Test func everyStageNoticesADeadline() throws {
        let scratch: ScratchFolder = try ScratchFolder()
        try scratch.write(["main.caml": caml("").data])
        let list: Data = try PropertyListSerialization.data(fromPropertyList: ["a": 1], format: .binary, options: 0)
        let bundle: CAMLBundle = CAMLBundle(file: "", caml: try Element(xml: caml("").data, file: ""))
        let stages: KeyValuePairs<String, () throws -> Any> = [
            "folder": { try FolderTree(scratch.url, limits: expired).entries(in: []) },
            "XML": { try Element(xml: caml("").data, file: "", limits: expired) },
            "zip": { try ZipTree(LoadedFile(name: "", data: try zipped(["a": Data()])), limits: expired) },
            "property list": { try PropertyList(LoadedFile(name: "", data: list), limits: expired) },
            "layers": { try CAMLReader(limits: expired, warnings: Warnings()).rootLayer(of: bundle) },
            "loop": { try LoopLength(of: CALayer(), watch: expired.watch) },
            "all": { try Document(data: caml("").data, name: "late", limits: expired) },
        ]
        for (name, stage) in stages { #expect(failure(stage) == Self.message, "\(name)") }
    }

    @Test func aCancelledTaskReadsNothing() async {
        let task: Task<Void, any Error> = Task {
            withUnsafeCurrentTask { $0?.cancel() }
            _ = try Document(caml(""))
        }
        await #expect(throws: CancellationError.self) { try await task.value }
    }

    @Test func loadingGivesTheDocumentOrItsError() async throws {
        let document: Document = try await Document.load(data: caml("", root: #"name="root""#).data)
        #expect(document.layer(named: "root") != nil)
        let error: DocumentError? = await #expect(throws: DocumentError.self) {
            _ = try await Document.load(data: caml("").data, name: "late", limits: expired)
        }
        #expect(error?.description == Self.message)
    }

    @Test func aLoadThatIsUnderWayIsCancelled() async throws {
        let data: Data = caml("<sublayers>\(String(repeating: "<CALayer/>", count: 1_000_000))</sublayers>").data
        let hasStarted: DispatchSemaphore = DispatchSemaphore(value: 0)
        let task: Task<Void, any Error> = Task {
            hasStarted.signal()
            _ = try await Document.load(data: data)
        }
        // A task would wait its turn behind the other tests, perhaps until the load is over.
        Thread.detachNewThread {
            hasStarted.wait()
            task.cancel()
        }
        await #expect(throws: CancellationError.self) { try await task.value }
    }

    @Test func keyframesCountEachTimeTheirAnimationIsShared() {
        let values: String = String(repeating: #"<real value="1"/>"#, count: 50)
        let text: String = caml(
            #"<animations><a type="CAKeyframeAnimation" id="k" keyPath="opacity"><values>\#(values)</values></a>"#
                + #"<b object="k"/><c object="k"/></animations>"#)
        var limits: DocumentLimits = DocumentLimits()
        limits.sharedObjects = 99
        #expect(failure { try Document(data: text.data, limits: limits) }.contains("'sharedObjects'"))
    }

    @Test func theCallerLeavesACallThatCannotBeInterruptedAndTheWorkThenHearsOfIt() async throws {
        let watch: ReadingWatch = ReadingWatch(document: "", deadline: nil)
        let gate: DispatchSemaphore = DispatchSemaphore(value: 0)
        let (events, report) = AsyncStream.makeStream(of: String.self)
        let task: Task<Void, any Error> = Task {
            try watch.waiting {
                report.yield("started")
                gate.wait()
                report.yield(failure(watch.check))
            }
        }
        var next: AsyncStream<String>.Iterator = events.makeAsyncIterator()
        #expect(await next.next() == "started")
        task.cancel()
        await #expect(throws: CancellationError.self) { try await task.value }
        gate.signal()
        #expect(await next.next() == "CancellationError()")
    }
}
