import AcetateDemos
import AcetateTestSupport
import Testing

/// A command gives the same bytes by itself, through a server, and from its recording.
struct SamePicturesTests {
    private func expectTheSame(_ command: [String]) throws {
        let folder: ScratchFolder = try ScratchFolder()
        let server: RunningCommand = try .server(at: folder["socket"])
        let recording: String = folder["run.acetrace"].path
        try RunningCommand.succeed(
            ["record", "-o", recording, "--", RunningCommand.path] + command + ["-o", folder["own.png"].path])
        try RunningCommand.succeed(command + ["-o", folder["served.png"].path], server: folder["socket"])
        try RunningCommand.succeed(["render", recording, "-o", folder["replayed.png"].path])
        let own: Data = try Data(contentsOf: folder["own.png"])
        #expect(try Data(contentsOf: folder["served.png"]) == own, "\(server.log)")
        #expect(try Data(contentsOf: folder["replayed.png"]) == own)
    }

    @Test(.enabled(if: SharedFiles.areExpected), arguments: SharedFiles.documents)
    func aDocument(_ path: String) throws {
        try expectTheSame(["render", SharedFiles.url("caml/\(path)").path, "--time", "0.7", "--scale", "0.5"])
    }

    /// The others play in real time, and first make their photos.
    @Test(arguments: Demo.all.filter { !$0.loadsInBackground }.map(\.name))
    func aDemo(_ name: String) throws { try expectTheSame(["demo", name, "--size", "480x300"]) }
}
