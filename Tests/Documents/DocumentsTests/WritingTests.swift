import Acetate
import AcetateTestSupport
import Testing

struct WritingTests {
    private final class Badge: CAShapeLayer {}

    private let scratch: ScratchFolder

    init() throws { scratch = try ScratchFolder() }

    private func sampleTree() throws -> CALayer {
        let root: CALayer = CALayer()
        let badge: Badge = Badge()
        let photo: CALayer = CALayer()
        let sky: CAGradientLayer = CAGradientLayer()
        root.frame = CGRect(x: 0, y: 0, width: 40, height: 30)
        root.name = "a <b> & \"c\"\n"
        sky.frame = root.bounds
        sky.type = .radial
        sky.locations = [0.1, 0.9]
        sky.colors = [CGColor.white, CGColor(RGBA(red: 0, green: 0.3, blue: 1, alpha: 0.4))]
        badge.path = CGPath(ellipseIn: CGRect(x: 2, y: 2, width: 12, height: 8), transform: nil)
        badge.fillColor = nil
        badge.strokeColor = .black
        badge.lineDashPattern = [3, 1]
        badge.shadowOpacity = 0.7
        photo.frame = CGRect(x: 20, y: 4, width: 12, height: 9)
        photo.contents = try CGImage.load(data: try png(Color.red))
        photo.transform = CATransform3DMakeRotation(0.5, 1, 0, 1)
        photo.compositingFilter = "multiplyBlendMode"
        let blur: CAFilter = CAFilter(type: "gaussianBlur")
        blur.setValue(1.5, forKey: "inputRadius")
        photo.filters = [blur]
        let slide: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: "position")
        let spring: CASpringAnimation = CASpringAnimation(keyPath: "opacity")
        slide.values = [CGPoint.zero, CGPoint(x: 9, y: 20), CGPoint.zero]
        slide.keyTimes = [0, 0.7, 1]
        slide.duration = 1
        slide.timingFunctions = [
            CAMediaTimingFunction(name: .easeIn), CAMediaTimingFunction(controlPoints: 0.1, 2, 0.3, 1),
        ]
        spring.fromValue = 0.1
        spring.initialVelocity = 2
        spring.stiffness = 4
        spring.duration = 1
        let group: CAAnimationGroup = CAAnimationGroup()
        group.animations = [slide, spring]
        group.duration = 1
        badge.add(group, forKey: nil)
        root.sublayers = [sky, badge, photo]
        return root
    }

    @Test func aLayerTreeLooksTheSameAfterSaving() throws {
        let root: CALayer = try sampleTree()
        try root.writeBundle(to: scratch["Tree.ca"])
        let document: Document = try Document(contentsOf: scratch["Tree.ca"])
        let original: Stage = try Stage(root: root, size: root.bounds.size)
        let copy: Stage = try document.makeStage()
        #expect(document.warnings.isEmpty && document.layer(named: root.name ?? "") != nil)
        for time in [0, 0.3, 0.8] {
            #expect(PixelDifference(try original.bitmap(at: time), try copy.bitmap(at: time)).largest <= 1)
        }
        #expect(PixelDifference(try copy.bitmap(at: 0), try copy.bitmap(at: 0.5)).largest > 50)
    }

    @Test func whatIsNotUnderstoodSurvives() throws {
        let odd: String = """
            <sublayers><CASDFLayer micaID="7"><contents type="CGImage" src="assets/gone.png"/><notes>a &amp; b</notes>
            <animations><spin type="CABasicAnimation" nuggetId="3" duration="1"/></animations></CASDFLayer></sublayers>
            <scriptObject src="assets/my%20script.js"/>
            """
        let index: String = "<plist><dict><key>loopEnd</key><real>+infinity</real></dict></plist>"
        try scratch.write([
            "In.ca/main.caml": caml(odd).data, "In.ca/index.xml": index.data, "In.ca/assets/my script.js": "code".data,
        ])
        try Document(contentsOf: scratch["In.ca"]).writeBundle(to: scratch["Out.ca"])
        let written: String = try ["main.caml", "index.xml", "assets/my script.js"].map {
            try String(contentsOf: scratch["Out.ca/\($0)"], encoding: .utf8)
        }.joined()
        for kept in [
            #"<CASDFLayer micaID="7""#, "assets/gone.png", "<notes>a &amp; b</notes>", #"nuggetId="3""#,
            "my%20script.js", "+infinity", "code",
        ] {
            #expect(written.contains(kept), "\(kept)")
        }
    }

    @Test func statesAreSavedOverTheTreeAsWritten() throws {
        let document: Document = try Document(StateTests.lamp)
        try document.setState("turned", animated: false)
        try document.writeBundle(to: scratch["Lamp.ca"])
        let copy: Document = try Document(contentsOf: scratch["Lamp.ca"])
        #expect(
            try document["lamp"].opacity == 0.5 && copy["lamp"].opacity == 1 && copy.stateNames == document.stateNames)
        try copy.setState("turned")
        #expect(try copy.warnings.isEmpty && copy["lamp"].sublayers == nil)
    }

    @Test func onlyABundleIsReplaced() throws {
        try scratch.write(["Old.ca/main.caml": Data(), "Photos.ca/mine.jpg": Data()])
        let document: Document = try Document(caml(""))
        try document.writeBundle(to: scratch["Old.ca"])
        #expect(failure { try document.writeBundle(to: scratch["Photos.ca"]) }.contains("not a .ca bundle"))
        #expect(failure { try document.writeBundle(to: scratch["no/New.ca"]) }.contains("cannot be written"))
        let files: [String] = try FileManager.default.subpathsOfDirectory(atPath: scratch.url.path).sorted()
        #expect(files == ["Old.ca", "Old.ca/index.xml", "Old.ca/main.caml", "Photos.ca", "Photos.ca/mine.jpg"])
    }
}
