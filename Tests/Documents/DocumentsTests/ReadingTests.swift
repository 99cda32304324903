import Acetate
import AcetateTestSupport
import Testing

struct ReadingTests {
    @Test func yPointsUpUnlessALayerIsFlipped() throws {
        let corner: String =
            #"<sublayers><CALayer bounds="0 0 4 4" position="2 2" backgroundColor="1 0 0"/></sublayers>"#
        let plain: Stage = try Document(caml(corner)).makeStage()
        let flipped: Stage = try Document(caml(corner, root: #"geometryFlipped="1""#)).makeStage()
        #expect(
            try [plain.pixel(1, 8), plain.pixel(1, 1), flipped.pixel(1, 8), flipped.pixel(1, 1)] == [
                Color.red, 0, 0, Color.red,
            ])
    }

    @Test func everyFormOfPropertyIsRead() throws {
        let document: Document = try Document(
            caml(
                """
                <sublayers>
                  <CAShapeLayer name="a" opacity="0.5" hidden="true" lineCap="round" transform.rotation.z="1" transform="rotate(90deg)">
                    <fillColor value="1 0 0" opacity="0.25"/><mask type="CAGradientLayer"><type value="radial"/></mask>
                    <lineDashPattern><integer value="2"/><real value="1.5"/></lineDashPattern>
                    <p key="lineWidth" type="integer" value="7"/><cornerRadius>3</cornerRadius><shadowColor/>
                    <filters><CAFilter filter="gaussianBlur" name="soft edge" inputRadius="4"/></filters>
                  </CAShapeLayer>
                  <CALayer name="b" transform.scale.x="3"><contents><CGImage src="data:image/png;base64,\(try png(Color.red).base64EncodedString())"/></contents></CALayer>
                </sublayers>
                """))
        let shape: CAShapeLayer = try #require(try document["a"] as? CAShapeLayer)
        #expect(document.warnings.isEmpty && shape.opacity == 0.5 && shape.isHidden && shape.lineCap == .round)
        #expect(shape.fillColor?.rgba == RGBA(red: 1, green: 0, blue: 0, alpha: 0.25) && shape.shadowColor == nil)
        #expect(
            shape.lineDashPattern?.map(\.doubleValue) == [2, 1.5] && shape.lineWidth == 7 && shape.cornerRadius == 3)
        #expect((shape.mask as? CAGradientLayer)?.type == .radial && shape.transform.m12 == 1)
        #expect(shape.value(forKeyPath: "filters.soft edge.inputRadius") as? CGFloat == 4)
        #expect(try (document["b"].contents as? CGImage)?.width == 2 && document["b"].transform.m11 == 3)
    }

    @Test func animationsAreADictionaryAndGiveTheLoopItsLength() throws {
        let document: Document = try Document(
            caml(
                """
                <animations>
                  <animation type="CAKeyframeAnimation" keyPath="opacity" beginTime="1e-100" duration="3" speed="2" repeatCount="inf">
                    <values><integer value="0"/><real value="0.6"/></values>
                  </animation>
                  <p key="animation-1" type="CASpringAnimation" keyPath="zPosition" velocity="3" duration="1" autoreverses="1" repeatCount="Inf"/>
                </animations>
                """, root: #"name="root" backgroundColor="0 0 1""#))
        #expect(try document["root"].animationKeys() == ["animation", "animation-1"] && document.loopDuration == 6)
        #expect(try (document["root"].animation(forKey: "animation-1") as? CASpringAnimation)?.initialVelocity == 3)
        #expect(try document.makeStage().pixel(5, 5, at: 2).alpha == 51)
        #expect(try Document(caml("")).loopDuration == nil)
    }

    @Test func whatIsNotDrawnIsNamedOnce() throws {
        let odd: String = """
            <CASDFLayer nuggetId="1" opacity="0,5"><contents type="CGImage" src="assets/gone.png"/>
            <filters><CAFilter filter="displacementMap"/></filters><mask object="nobody"/></CASDFLayer>
            """
        let warnings: [String] = try Document(caml("<sublayers>\(odd)\(odd)</sublayers>")).warnings
        let causes: [String] = [
            "opacity is ignored: '0,5'", "'assets/gone.png' is missing", "'displacementMap'", "id 'nobody'",
            "CASDFLayer",
        ]
        #expect(warnings.count == causes.count && zip(warnings, causes).allSatisfy { $0.contains($1) }, "\(warnings)")
        #expect(warnings.first?.hasPrefix("test.caml:4: ") == true)
    }

    @Test func aBackdropThatIsSwitchedOffFiltersItsSublayers() throws {
        let document: Document = try Document(
            caml(
                """
                <sublayers><CABackdropLayer enabled="0"><filters><CAFilter filter="colorInvert"/></filters>
                <sublayers><CALayer bounds="0 0 40 40" backgroundColor="1 0 1"/></sublayers></CABackdropLayer></sublayers>
                """))
        #expect(try document.warnings.isEmpty && document.makeStage().pixel(5, 5) == Color.green)
    }

    @Test func malformedXMLGivesItsPlace() throws {
        #expect(
            failure { try Document("\n\n<caml>\n  <CALayer></caml>") }
                == "test.caml:4:14: malformed XML: mismatched tag")
        #expect(failure { try Document("<caml><CALayer>") }.contains("ends inside <CALayer>"))
        #expect(failure { try Document("<svg/>") }.contains("not CAML"))
        #expect(failure { try Document(data: try png(0)) }.contains("not CAML"))
        #expect(
            failure { try Document(data: #"<caml name="é"/>"#.data(using: .isoLatin1) ?? Data()) }.contains("UTF-8"))
    }

    @Test func entitiesAreNeverExpanded() throws {
        let scratch: ScratchFolder = try ScratchFolder()
        try scratch.write(["layer.xml": "<CALayer/>".data])
        for entity in [#"SYSTEM "\#(scratch["layer.xml"].path)""#, #""text""#] {
            #expect(
                failure { try Document("<!DOCTYPE caml [<!ENTITY e \(entity)>]><caml>&e;</caml>") }.contains(
                    "entity declarations"))
        }
    }

    @Test func theEncodingIsToldFromTheBytes() throws {
        let text: String = caml("", root: #"name="é ☃""#)
        let windows: String = "\u{FEFF}" + text.replacing("\n", with: "\r\n")
        let forms: [Data?] = [
            windows.data, windows.data(using: .utf16LittleEndian), windows.data(using: .utf16BigEndian),
            text.data(using: .utf16LittleEndian), ("\n  " + text.replacing("UTF-8", with: "utf-16")).data,
        ]
        for form in forms { #expect(try Document(data: form ?? Data()).rootLayers.first?.name == "é ☃") }
    }

    @Test func limitsAreNamed() throws {
        let text: String = caml(
            """
            <sublayers><CAShapeLayer id="a" path="0 0 m 1 1 l h"><contents type="CGImage" src="data:;base64,\(try png(1).base64EncodedString())"/>
            <mask type="CALayer"/></CAShapeLayer><CALayer object="a"/></sublayers>
            """)
        #expect(failure { try Document(text) }.isEmpty)
        for name in ["fileBytes", "nestingDepth", "sharedObjects", "elements", "layers", "pathSegments", "imagePixels"]
        {
            var limits: DocumentLimits = DocumentLimits()
            limits.set(name, to: 1)
            #expect(failure { try Document(text, limits: limits) }.contains("'\(name)'"), "\(name)")
        }
    }

    @Test func theDeepestAllowedTreeIsReadAndWritten() throws {
        func nested(_ depth: Int) -> String {
            caml(
                String(repeating: "<sublayers><CALayer>", count: depth)
                    + String(repeating: "</CALayer></sublayers>", count: depth))
        }
        let scratch: ScratchFolder = try ScratchFolder()
        try Document(nested(500)).writeBundle(to: scratch["deep.ca"])
        #expect(failure { try Document(contentsOf: scratch["deep.ca"]).makeStage().image(at: 0) }.isEmpty)
        #expect(failure { try Document(nested(100_000)) }.contains("'nestingDepth'"))
    }

    @Test func referencesCannotMultiplyWithoutBound() throws {
        var cells: String = #"<CAEmitterCell id="0"/>"#
        for level in 1...40 {
            let earlier: String = #"<CAEmitterCell object="\#(level - 1)"/>"#
            cells +=
                #"<CAEmitterCell id="\#(level)"><emitterCells>\#(earlier)\#(earlier)</emitterCells></CAEmitterCell>"#
        }
        let text: String = caml(
            "<sublayers><CAEmitterLayer><emitterCells>\(cells)</emitterCells></CAEmitterLayer></sublayers>")
        var limits: DocumentLimits = DocumentLimits()
        limits.sharedObjects = 5_000
        #expect(failure { try Document(text, limits: limits) }.contains("'sharedObjects'"))
    }
}
