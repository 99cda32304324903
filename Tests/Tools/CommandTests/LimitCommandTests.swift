import AcetateTestSupport
import Foundation
import Testing

struct LimitCommandTests {
    @Test(arguments: ["layers", "replicatedLayers", "particles", "outputPixels", "offscreenBytes"])
    func aLimitCanBeChangedAndIsNamedWhenPassed(name: String) throws {
        let scratch: ScratchFolder = try ScratchFolder()
        let text: String = """
            <caml><CAReplicatorLayer bounds="0 0 8 8" instanceCount="2"><sublayers>
            <CAEmitterLayer bounds="0 0 8 8" backgroundColor="1 0 0" shouldRasterize="1">
            <emitterCells><CAEmitterCell birthRate="9" lifetime="1"><contents type="CGImage" src="b.png"/>
            </CAEmitterCell></emitterCells>
            </CAEmitterLayer></sublayers></CAReplicatorLayer></caml>
            """
        try Data(text.utf8).write(to: scratch["a.caml"])
        let line: [String] = ["render", scratch["a.caml"].path, "--time", "1", "-o", scratch["a.png"].path, "--limit"]
        let refused: CommandResult = CommandResult(line + ["\(name)=1"])
        #expect(refused.status == 1 && refused.errors.contains("(the limit '\(name)')"), "\(refused.errors)")
        #expect(!FileManager.default.fileExists(atPath: scratch["a.png"].path))
        #expect(CommandResult(line + ["\(name)=\(Int.max)"]).status == 0)
    }
}
