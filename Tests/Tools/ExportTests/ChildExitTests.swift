import Foundation
import Testing

@testable import AcetateExport

@Suite struct ChildExitTests {
    private func start(_ words: String...) throws -> pid_t {
        let arguments: [UnsafeMutablePointer<CChar>?] = words.map { strdup($0) }
        defer { for argument in arguments { free(argument) } }
        var child: pid_t = 0
        try #require(posix_spawnp(&child, words[0], nil, nil, arguments + [nil], environ) == 0)
        return child
    }

    @Test func aChildIsCollectedThoughNobodyAsksForItsStatus() throws {
        let child: pid_t = try start("false")
        let exit: ChildExit = ChildExit(of: child)
        try #require(exit.wait(upTo: .seconds(60)))
        #expect(waitpid(child, nil, WNOHANG) == -1)
        #expect(exit.status == 1 << 8)
    }

    @Test func aChildThatIsForcedEndsByTheSignal() throws {
        let exit: ChildExit = ChildExit(of: try start("sleep", "600"))
        #expect(exit.status == nil)
        exit.force()
        #expect(exit.status == SIGKILL)
    }
}
