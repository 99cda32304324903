import Acetate
import AcetateTestSupport
import Testing

struct ParticleDocumentTests {
    /// An emitter at (5, 5), whose cell has a picture of 16 × 8 pixels that is red and then blue.
    private func document(cell attributes: String, emitter: String = "", _ body: String = "") throws -> Document {
        let sheet: Bitmap = try #require(Bitmap(width: 16, height: 8))
        for x in 0..<16 {
            for y in 0..<8 { sheet.surface.address(x: x, y: y).pointee = x < 8 ? Color.red : Color.blue }
        }
        let text: String = """
            <caml><CAEmitterLayer bounds="0 0 40 10" position="20 5" emitterPosition="5 5" \(emitter)><emitterCells>
            <CAEmitterCell contentsRect="0 0 0.5 1" \(attributes)><contents src="a.png"/>\(body)</CAEmitterCell>
            </emitterCells></CAEmitterLayer></caml>
            """
        let files: [String: Data] = ["main.caml": text.data, "a.png": try CGImage(bitmap: sheet).encoded(as: .png)]
        return try Document(data: try zipped(files))
    }

    @Test func aSheetPlaysWhileAnAttractorSwingsItAcross() throws {
        let document: Document = try document(
            cell:
                #"birthRate="0.1" lifetime="9" contentsFrameMode="loop" contentsFrameCount="2" contentsFramesPerRow="2""#,
            #"<emitterBehaviors><CAEmitterBehavior behavior="attractor" position="20 5" stiffness="4"/></emitterBehaviors>"#
        )
        let stage: Stage = try document.makeStage()
        #expect(document.warnings.isEmpty)
        #expect(try stage.pixel(5, 5, at: 10.01) == Color.red)
        // Half a swing takes π / √4 seconds.
        #expect(try stage.pixel(35, 5, at: 10 + .pi / 2) == Color.blue && stage.pixel(5, 5, at: 10 + .pi / 2) == 0)
    }

    @Test(arguments: [
        ("", "", true), ("", #"beginTime="-1""#, true), (#"beginTime="1e-100""#, "", false),
        ("", #"beginTime="0.001""#, false), ("", #"duration="5""#, false),
    ])
    func anEmitterIsAlreadyRunningUnlessItHasAStart(emitter: String, cell: String, isRunning: Bool) throws {
        let stage: Stage = try document(cell: #"birthRate="1" lifetime="inf" velocity="10" \#(cell)"#, emitter: emitter)
            .makeStage()
        // The one that was born three seconds ago.
        #expect(try stage.pixel(35, 5, at: 0.01) == (isRunning ? Color.red : 0))
    }

    @Test func anUnknownFrameModeIsAWarning() throws {
        let warnings: [String] = try document(cell: #"contentsFrameMode="shuffle" contentsFrameCount="2""#).warnings
        #expect(warnings.count == 1 && warnings[0].contains("contentsFrameMode 'shuffle' is not drawn"))
    }

    @Test(arguments: 0..<6) func aStoppedFrameLeavesNoParticlesOut(questions: Int) throws {
        let stage: Stage = try document(cell: #"birthRate="40000" lifetime="1" velocity="30" scale="0.25""#).makeStage()
        let remaining: Locked<Int> = Locked(questions)
        let condition: StopCondition = StopCondition { remaining.withLock { exchange(&$0, with: $0 - 1) } <= 0 }
        _ = try? condition.apply { try stage.image(at: 2) }
        // The oldest particles are found last, and have gone furthest.
        #expect(try stage.pixel(34, 5, at: 2).alpha > 0)
    }
}
