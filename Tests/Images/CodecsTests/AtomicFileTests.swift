import AcetateCodecs
import AcetateTestSupport
import Testing

struct AtomicFileTests {
    @Test func theOldFileStandsUntilCommit() throws {
        let folder: ScratchFolder = try ScratchFolder()
        try AtomicFile.write(Data("old".utf8), to: folder["a.txt"])
        let file: AtomicFile = try AtomicFile(folder["a.txt"])
        try file.append(Data("ne".utf8))
        try file.append(Data("w".utf8))
        #expect(try Data(contentsOf: folder["a.txt"]) == Data("old".utf8))
        try file.commit()
        #expect(try Data(contentsOf: folder["a.txt"]) == Data("new".utf8))
    }

    @Test func anAbandonedFileLeavesNothing() throws {
        let folder: ScratchFolder = try ScratchFolder()
        try AtomicFile(folder["a.txt"]).append(Data("half".utf8))
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder.url.path).isEmpty)
    }

    @Test func linksAreFollowedAndOthersCanWriteByPath() throws {
        let folder: ScratchFolder = try ScratchFolder()
        try AtomicFile.write(Data("old".utf8), to: folder["real"])
        try FileManager.default.createSymbolicLink(at: folder["link"], withDestinationURL: folder["real"])
        let file: AtomicFile = try AtomicFile(folder["link"])
        try FileHandle(forWritingAtPath: file.temporaryPath)?.write(contentsOf: Data("new".utf8))
        try file.commit()
        #expect(try Data(contentsOf: folder["real"]) == Data("new".utf8))
    }

    @Test func impossibleDestinationsFailAtOnce() throws {
        let folder: ScratchFolder = try ScratchFolder()
        for url in [folder["missing/a.png"], folder.url] {
            #expect(throws: AtomicFile.Failure.self) { try AtomicFile(url) }
        }
    }
}
